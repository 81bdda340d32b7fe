package board

import (
	"fmt"
	"runtime/debug"

	"chasebot/bot/internal/discord"
)

// Illustrate adds a picture to a message. If drawing fails or panics it says
// why, and leaves the message as it was and fit to send.
func Illustrate(m *discord.Message, draw func() (discord.File, error)) (err error) {
	// A canvas is larger than the rest of the heap, and the runtime would keep
	// its pages for as long as the bot then sat idle.
	defer debug.FreeOSMemory()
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
