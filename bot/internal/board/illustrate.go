package board

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"chasebot/bot/internal/discord"
)

// tidy gives memory back once no picture has been drawn for a while. A canvas
// is larger than the rest of the heap, and the runtime would keep its pages for
// as long as the bot then sat idle.
var tidy = sync.OnceValue(func() *time.Timer { return time.AfterFunc(tidyAfter, debug.FreeOSMemory) })

const tidyAfter = time.Second

// Illustrate adds a picture to a message. If drawing fails or panics it says
// why, and leaves the message as it was and fit to send.
func Illustrate(m *discord.Message, draw func() (discord.File, error)) (err error) {
	defer tidy().Reset(tidyAfter)
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	picture, err := draw()
	if err == nil {
		*m = m.WithPicture(picture)
	}
	return err
}

// pictureWait is how long a board waits for the pool before it goes without its picture.
const pictureWait = time.Second

// illustrate is Illustrate in the pool, for whoever asked or else for the channel.
func (l *lane) illustrate(ctx context.Context, j *job, m *discord.Message, draw func() (discord.File, error)) error {
	ctx, cancel := context.WithTimeout(ctx, pictureWait)
	defer cancel()
	asker := string(l.place.Channel)
	for _, in := range j.via {
		asker = in.Person.ID
	}
	drawing := l.Pool.Job(asker)
	defer drawing.End()
	return drawing.Run(ctx, func() error { return Illustrate(m, draw) })
}
