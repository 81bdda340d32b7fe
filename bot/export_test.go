package bot

import (
	"time"

	"github.com/jonboulle/clockwork"

	"chasebot/bot/internal/chaseui"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase/table"
	"chasebot/internal/words"
)

// NewWithClock is New with a clock and languages of the test's, any more
// rulesets, and little patience with a gateway that has gone quiet.
func NewWithClock(config Config, clock clockwork.Clock, patience time.Duration, speak func(table.Language) *words.Printer, more ...*ui.Ruleset) *Bot {
	b := newBot(config, clock, speak, append(rulesets(), more...)...)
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

// HasEmoji reports whether boards are drawn with emoji yet.
func (b *Bot) HasEmoji() bool { return b.router.Emoji.Icons() != nil }

// Commands returns the list that a Bot registers.
func Commands() []discord.Command {
	router, _ := chaseui.NewRouter(rulesets()...) // every test that starts a Bot checks it
	return router.Commands()
}
