package rundownui

import (
	"cmp"
	"fmt"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

func pushID(c *chase.Chase, named table.Seat, serial int, more ...string) ui.ID {
	return ui.Now(c, pushVerb, append([]string{ui.Number(named), ui.Number(serial)}, more...)...)
}

// push acts at once, unless there is something to choose or a second push to confirm.
func push(r *ui.Request) (ui.Reply, error) {
	named, seen, chosen := r.Button.Seat(0), r.Button.Int(1), rundown.Reroll(r.Button.Int(2))
	reply, err := act(r, chase.Anyone, func(p *play) error {
		seat, err := p.actor(r, named)
		if err != nil {
			return err
		}
		offer, err := p.PushOffer(seat, p)
		switch {
		case err != nil:
			return err
		case offer.Roll.Serial > seen: // the second half of a double click
			return table.Refuse(table.Outdated, "Your dice have changed since that button was shown, so nothing more was pushed. Look at the board, and press Push if you still want to.")
		case chosen == 0 && !offer.Plain():
			return ui.Ask(pushPrompt(p.chase, named, offer))
		default:
			return p.do(rundown.Push{Seat: seat, Reroll: cmp.Or(chosen, offer.Choices[0])})
		}
	})
	return finish(r, named, reply, err)
}

func pushPrompt(c *chase.Chase, named table.Seat, offer rundown.PushOffer) discord.Message {
	question := "Push this roll?"
	if offer.Roll.Pushes > 0 {
		question = "Push a second time?"
	}
	lines := []string{fmt.Sprintf("**%s** It stands at %s → %d. Each 1 showing afterwards costs a point.", question, faces(offer.Roll), offer.Roll.Successes)}
	var buttons []discord.Component
	for _, reroll := range offer.Choices {
		var dice []string
		for i, f := range offer.Roll.Faces {
			if reroll.Has(i) {
				dice = append(dice, fmt.Sprint(f.Die, " ", f.Value))
			}
		}
		label, odds := "Re-roll "+markup.And(dice), offer.Odds(reroll)
		lines = append(lines, fmt.Sprintf("%s: **%s** better, %s worse, %s for a new 1.", label, markup.Exact(odds.Better), markup.Exact(odds.Worse), markup.Exact(odds.NewOnes)))
		buttons = append(buttons, button(discord.Primary, label, pushID(c, named, offer.Roll.Serial, ui.Number(reroll))))
	}
	return discord.Message{Content: strings.Join(lines, "\n"), Rows: discord.Buttons(buttons...)}
}
