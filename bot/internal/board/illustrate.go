package board

import (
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
