package bot

import (
	"time"

	"golang.org/x/sync/errgroup"

	"chasebot/persist"
)

// catchUp takes up where the last run stopped: deadlines, and boards that are behind.
func (b *Bot) catchUp() {
	pending, err := b.store.Pending()
	b.fault(err, "looking for unfinished work")
	var late []persist.Pending
	for _, p := range pending {
		if p.Behind || !p.Alarm.After(b.clock.Now()) {
			late = append(late, p)
		} else {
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
				return safely(func() error { b.wake(p.Place); return nil })
			}
		})
	}
	b.fault(few.Wait(), "catching up")
}

// firstUpkeep gives Discord time to say which servers have added the bot back.
const firstUpkeep = 10 * time.Minute

func (b *Bot) scheduleUpkeep(in time.Duration) {
	b.clock.AfterFunc(in, func() { b.spawn(b.keepHouse) })
}

// keepHouse erases what has expired, daily.
func (b *Bot) keepHouse() {
	b.scheduleUpkeep(24 * time.Hour)
	b.fault(b.store.Sweep(b.clock.Now()), "clearing away what has expired")
	b.eraseAbsent()
	b.finishErasing()
}
