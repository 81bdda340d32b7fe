package bot

import (
	"slices"
	"time"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/persist"
)

// keepAbsent is how long a server's data is kept once the bot is no member of
// it and nobody there uses it. With a commands-only install the bot never is a
// member, and Discord says nothing of a removal, so use is the only sign of life.
const keepAbsent = 30 * 24 * time.Hour

// upkeepGap is longer than a running bot goes between two upkeeps.
const upkeepGap = 48 * time.Hour

// notePresence starts or stops the count of a server's days.
func (b *Bot) notePresence(guild chase.Guild) {
	b.recount(guild, func(s *persist.Settings, now time.Time) {
		if s.Removed.IsZero() {
			s.Removed = now
		} else if off := now.Sub(s.Watched); !s.Watched.IsZero() && off > upkeepGap {
			s.Removed, s.Watched = s.Removed.Add(off), now // nobody could use a bot that was off
		}
	})
}

// noteUse starts the count again, but no more than once an hour.
func (b *Bot) noteUse(guild chase.Guild) {
	b.recount(guild, func(s *persist.Settings, now time.Time) {
		if s.Watched.IsZero() || now.Sub(s.Removed) >= time.Hour {
			s.Removed, s.Watched = now, now
		}
	})
}

// recount changes the count of a server that the bot is no member of, and writes
// only if that differs. It goes by how things stand now, so it does not matter in
// what order events are handled.
func (b *Bot) recount(guild chase.Guild, absent func(s *persist.Settings, now time.Time)) {
	change := func(s *persist.Settings) {
		if b.gateway.InGuild(string(guild)) {
			s.Removed, s.Watched = time.Time{}, time.Time{}
		} else {
			absent(s, b.clock.Now().UTC())
		}
	}
	was, err := b.store.Settings(guild)
	is := was
	if change(&is); err == nil && is != was {
		err = b.store.ChangeSettings(guild, change)
	}
	b.fault(err, "noting whether the bot is on a server")
}

// noteLogin finds the servers that removed the bot while it was not connected.
func (b *Bot) noteLogin(login discord.Login) {
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild := range guilds {
		if login.Lacks(string(guild)) {
			b.notePresence(guild)
		}
	}
}

// eraseAbsent erases the servers whose count has run out.
func (b *Bot) eraseAbsent() {
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild := range guilds {
		if !b.gateway.Reaches(string(guild)) { // so it is not known whether the bot is a member
			continue
		}
		b.recount(guild, func(s *persist.Settings, now time.Time) {
			if !s.Watched.IsZero() {
				s.Watched = now
			}
		})
		s, err := b.store.Settings(guild) // afresh, since the erasure before may have taken a while
		if err == nil && !s.Removed.IsZero() && b.clock.Since(s.Removed) >= keepAbsent {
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
		c, err := b.engine.Tidy(place, func(c *chase.Chase) (bool, error) {
			return true, ui.Change(b.router.Teller(c), func(game ui.Game) error { return game.End(true) })
		})
		if c == nil && err == nil { // it is over already
			c, err = b.store.Latest(place)
		}
		if b.fault(err, "retiring a chase"); err == nil && c != nil {
			b.boards.Abandon(c)
		}
	}
}

// finishErasing completes any erasure that was cut short, or tries again soon.
func (b *Bot) finishErasing() {
	err := b.store.FinishErasing(func(user chase.User) error {
		changed, err := b.router.Forget(b.engine, b.store, user)
		b.showElsewhere(changed)
		return err
	})
	if b.fault(err, "finishing an erasure"); err != nil {
		b.finishErasingSoon()
	}
}

func (b *Bot) finishErasingSoon() {
	if b.erasureOwed.CompareAndSwap(false, true) {
		b.clock.AfterFunc(time.Minute, func() {
			b.erasureOwed.Store(false)
			b.spawn(b.finishErasing)
		})
	}
}

func (b *Bot) showElsewhere(chases []*chase.Chase) {
	for _, c := range chases {
		b.spawn(func() { b.show(board.Update{Chase: c, Repost: slices.ContainsFunc(c.Latest.Notices, unnames)}) })
	}
}

// unnames reports whether a notice changes the table's NPCs, which an edit would do unseen.
func unnames(n chase.Notice) bool { return n.Kind == chase.Unnamed }
