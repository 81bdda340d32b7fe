package bot

import (
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

// alarms holds a timer for each channel whose deadline is running, and so costs
// nothing between them. The store has the truth: an alarm only says when to look.
type alarms struct {
	mu  sync.Mutex
	set map[chase.Place]alarm
}

type alarm struct {
	at    time.Time
	timer clockwork.Timer
}

func (a *alarms) stopAll() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, alarm := range a.set {
		alarm.timer.Stop()
	}
}

// arm makes sure of a look at a channel no later than at. It never puts an alarm
// back, so two calls can come in either order; an early look just arms again.
func (b *Bot) arm(place chase.Place, at time.Time) {
	if at.IsZero() {
		return
	}
	a := &b.alarms
	a.mu.Lock()
	defer a.mu.Unlock()
	if old, ok := a.set[place]; ok {
		if !at.Before(old.at) {
			return
		}
		old.timer.Stop()
	}
	if a.set == nil {
		a.set = map[chase.Place]alarm{}
	}
	a.set[place] = alarm{at, b.clock.AfterFunc(b.clock.Until(at), func() {
		b.spawn(func() {
			a.mu.Lock()
			delete(a.set, place)
			a.mu.Unlock()
			b.wake(place, !b.gateway.Reaches(string(place.Guild)))
		})
	})}
}

// wake does what a channel's deadline calls for.
func (b *Bot) wake(place chase.Place, unreachable bool) {
	c, did, err := b.engine.Wake(place, unreachable, func(c *chase.Chase) error {
		if b.boards.Stuck(place) {
			return table.Refuse(table.NotOpen, "nobody can see the board, so it would be unfair to play on")
		}
		return b.router.Rules(c).Resolve(c, new(ui.Values))
	})
	switch {
	case err != nil:
		b.fault(err, "keeping a deadline")
		b.arm(place, b.clock.Now().Add(time.Minute))
	case did != chase.TooEarly:
		b.show(board.Update{Chase: c, Remind: did == chase.Remind})
	case c != nil:
		b.arm(place, c.Deadline.Alarm())
	}
}
