package bot

import (
	"time"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// keepAbsent is how long a server's data is kept once the bot is no member of
// it and nobody there uses it. With a commands-only install the bot never is a
// member, and Discord says nothing of a removal, so use is the only sign of life.
const keepAbsent = 30 * 24 * time.Hour

// notePresence starts or stops the count of a server's days. It goes by how
// things stand now, so it does not matter in what order events are handled.
func (b *Bot) notePresence(guild chase.Guild) {
	b.recount(guild, func(since time.Time) time.Time {
		switch {
		case b.gateway.InGuild(string(guild)):
			return time.Time{}
		case since.IsZero():
			return b.clock.Now().UTC()
		default:
			return since
		}
	})
}

// noteUse starts a running count again, but no more than once an hour.
func (b *Bot) noteUse(guild chase.Guild) {
	b.recount(guild, func(since time.Time) time.Time {
		if since.IsZero() || b.clock.Since(since) < time.Hour {
			return since
		}
		return b.clock.Now().UTC()
	})
}

// recount changes when a server's count began, and writes only if that differs.
func (b *Bot) recount(guild chase.Guild, next func(since time.Time) time.Time) {
	settings, err := b.store.Settings(guild)
	if err == nil && !next(settings.Removed).Equal(settings.Removed) {
		err = b.store.ChangeSettings(guild, func(s *persist.Settings) { s.Removed = next(s.Removed) })
	}
	b.fault(err, "noting whether the bot is on a server")
}

// takeRoll finds the servers that removed the bot while it was not connected.
func (b *Bot) takeRoll(roll discord.Roll) {
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild := range guilds {
		if roll.Lacks(string(guild)) {
			b.notePresence(guild)
		}
	}
}

// eraseAbsent erases the servers whose count has run out.
func (b *Bot) eraseAbsent() {
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild := range guilds {
		s, err := b.store.Settings(guild) // afresh, since the erasure before may have taken a while
		if err == nil && !s.Removed.IsZero() && b.clock.Since(s.Removed) >= keepAbsent &&
			b.gateway.Reaches(string(guild)) && !b.gateway.InGuild(string(guild)) {
			err = b.store.EraseGuild(guild)
		}
		b.fault(err, "erasing a server's data")
	}
}

// retire calls off the chases of a deleted channel and of its threads, and
// starts the count of days until they are erased.
func (b *Bot) retire(deleted chase.Place) {
	places, err := b.store.ChannelDeleted(deleted, b.clock.Now())
	b.fault(err, "noting a deleted channel")
	for _, place := range places {
		c, err := b.router.CallOff(b.engine, place)
		if table.CodeOf(err) != "" { // it is over already
			c, err = b.store.Latest(place)
		}
		if b.fault(err, "retiring a chase"); err == nil && c != nil {
			b.boards.Abandon(c)
		}
	}
}

// finishErasing completes any erasure that was cut short.
func (b *Bot) finishErasing() {
	b.fault(b.store.FinishErasing(func(user chase.User) error {
		changed, err := b.router.Forget(b.engine, b.store, user)
		b.showElsewhere(changed)
		return err
	}), "finishing an erasure")
}

func (b *Bot) showElsewhere(chases []*chase.Chase) {
	for _, c := range chases {
		b.spawn(func() { b.show(board.Update{Chase: c}) })
	}
}
