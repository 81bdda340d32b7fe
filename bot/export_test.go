package bot

import (
	"time"

	"github.com/jonboulle/clockwork"
)

// NewWithClock is New with a clock of the test's, and little patience with a
// gateway that has gone quiet.
func NewWithClock(config Config, clock clockwork.Clock, patience time.Duration) *Bot {
	b := newBot(config, clock)
	b.gateway.Patience = patience
	return b
}

// Idle reports whether the bot has nothing under way and no alarm due.
func (b *Bot) Idle() bool { return !b.AlarmDue() && b.busy.Load() == 0 }

// AlarmDue reports whether an alarm's time has come and its work has yet to begin.
func (b *Bot) AlarmDue() bool {
	b.alarms.mu.Lock()
	defer b.alarms.mu.Unlock()
	for _, a := range b.alarms.set {
		if !a.at.After(b.clock.Now()) {
			return true
		}
	}
	return false
}

// Alarms returns how many deadline timers are running.
func (b *Bot) Alarms() int {
	b.alarms.mu.Lock()
	defer b.alarms.mu.Unlock()
	return len(b.alarms.set)
}
