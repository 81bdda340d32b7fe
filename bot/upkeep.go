package bot

import (
	"time"

	"golang.org/x/sync/errgroup"

	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// catchUp takes up where the last run stopped: deadlines, and boards that are behind.
func (b *Bot) catchUp() {
	pending, err := b.store.Pending()
	b.fault(err, "looking for unfinished work")
	now := b.clock.Now()
	overdue := func(p persist.Pending) bool { return !p.Alarm.IsZero() && !p.Alarm.After(now) }
	var late []persist.Pending
	for _, p := range pending {
		if overdue(p) || p.Behind {
			late = append(late, p)
		}
		if !overdue(p) {
			b.arm(p.Place, p.Alarm)
		}
	}
	var few errgroup.Group
	few.SetLimit(8)
	for _, p := range late {
		few.Go(func() error {
			select {
			case <-b.stopping:
				return nil
			default:
			}
			return safely(func() error {
				if overdue(p) {
					b.wake(p.Place, true)
				}
				b.refresh(p.Place, nil)
				return nil
			})
		})
	}
	b.fault(few.Wait(), "catching up")
}

// retire calls off the chase of a channel that has been deleted.
func (b *Bot) retire(place chase.Place) {
	c, err := b.router.CallOff(b.engine, place)
	if table.CodeOf(err) != "" { // there is none, or it is over
		c, err = b.store.Latest(place)
	}
	if b.fault(err, "retiring a chase"); err == nil && c != nil {
		b.boards.Abandon(c)
	}
}

// notePresence starts or stops the count of days since the bot left a server.
func (b *Bot) notePresence(guild chase.Guild, present bool) {
	settings, err := b.store.Settings(guild)
	if err == nil && settings.Removed.IsZero() != present {
		err = b.store.ChangeSettings(guild, func(s *persist.Settings) {
			if s.Removed = b.clock.Now().UTC(); present {
				s.Removed = time.Time{}
			}
		})
	}
	b.fault(err, "noting whether the bot is on a server")
}

// takeRoll finds the servers that removed the bot while it was not connected.
func (b *Bot) takeRoll(roll discord.Roll) {
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild := range guilds {
		if roll.Lacks(string(guild)) {
			b.notePresence(guild, false)
		}
	}
}

// keepAfterRemoval is how long a server's data waits for the bot to be added back.
const keepAfterRemoval = 30 * 24 * time.Hour

// firstUpkeep gives Discord time to say which servers have added the bot back.
const firstUpkeep = 10 * time.Minute

func (b *Bot) scheduleUpkeep(in time.Duration) {
	b.clock.AfterFunc(in, func() { b.spawn(b.keepHouse) })
}

// keepHouse erases what has expired, daily.
func (b *Bot) keepHouse() {
	b.scheduleUpkeep(24 * time.Hour)
	b.fault(b.store.Sweep(b.clock.Now()), "clearing old undo steps")
	guilds, err := b.store.Guilds()
	b.fault(err, "listing the servers")
	for guild, s := range guilds {
		if !s.Removed.IsZero() && b.clock.Since(s.Removed) >= keepAfterRemoval && b.gateway.Reaches(string(guild)) {
			b.fault(b.store.EraseGuild(guild), "erasing a server's data")
		}
	}
}
