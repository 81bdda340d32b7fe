// Package rundownui is RUNDOWN in Discord: its commands, buttons and board.
package rundownui

import (
	"cmp"
	"maps"
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// Ruleset is RUNDOWN.
type Ruleset struct{}

// The verbs of RUNDOWN's controls, each with its arguments. SEAT is 0 for
// whoever presses, and a seat when the GM acts from the desk.
const (
	roleVerb     ui.Verb = "role"     // an intent
	pushVerb     ui.Verb = "push"     // SEAT, the newest roll's serial, and perhaps a Reroll
	spendVerb    ui.Verb = "spend"    // SEAT
	purchaseVerb ui.Verb = "purchase" // SEAT, successes unspent, which of the menus
	peekVerb     ui.Verb = "peek"     //
	overtimeVerb ui.Verb = "overtime" //
	deskVerb     ui.Verb = "desk"     // none; its menu gives a seat
	clearVerb    ui.Verb = "clear"    // SEAT, the serial of the roll shown
	editVerb     ui.Verb = "edit"     // the verb of a desk form, SEAT
)

// Describe lists what RUNDOWN adds to the bot.
func (Ruleset) Describe() ui.Description {
	buttons := map[ui.Verb]ui.Handler{
		roleVerb: pressRole, pushVerb: push, spendVerb: offerPurchases, purchaseVerb: purchase, peekVerb: peek,
		overtimeVerb: overtime, deskVerb: openDesk, clearVerb: clearMove, editVerb: openDeskForm,
	}
	for _, form := range []map[ui.Verb]ui.Handler{
		sheetForm.Buttons(submitSheet), rungsForm.Buttons(submitRungs), ladderForm.Buttons(submitLadder),
		tracksForm.Buttons(submitEdits), characterForm.Buttons(submitEdits), noteForm.Buttons(submitNote),
	} {
		maps.Copy(buttons, form)
	}
	return ui.Description{
		Rules: "rundown", Name: "a RUNDOWN", Players: table.Pursuers,
		HowToPlay: "Press a role on the board or use /role, and the GM ends the round with /resolve.",
		Commands: slices.Concat(roleCommands(), obstacleCommands(), characterCommands(), ladderCommands(), []ui.Command{
			{Name: "chase overtime", Description: "GM: play another round after round 6 (RUNDOWN)", Handle: overtime},
		}),
		Buttons: buttons,
		Options: map[string][]ui.Option{"chase start": startOptions(), "chase adjust": adjustOptions()},
		Help:    topics,
	}
}

// Join puts a player, or a character of the GM's, on a side.
func (Ruleset) Join(r *ui.Request, c *chase.Chase, m chase.Member, side table.Side) error {
	return change(c, func(p *play) error {
		seat := c.SeatOf(m.User)
		if m.Extra {
			seat = 0
		}
		side, err := p.sideFor(seat, side)
		if err != nil {
			return err
		}
		if m.Extra && side == p.NPC.Side {
			return table.Refuse(table.NotOpen, "The %s are the NPC side, which makes one roll however many they are. Give them npc_edge with /chase adjust, or add this character to the other side.", side)
		}
		if seat != 0 {
			m = c.Member(seat)
		}
		if m, err = withCharacter(r, m); err != nil {
			return err
		}
		return p.do(rundown.Join{Seat: c.Seat(m), Side: side})
	})
}

// sideFor returns the side that was named, or else the players' side.
func (p *play) sideFor(seat table.Seat, named table.Side) (table.Side, error) {
	if current, present := p.SideOf(seat); present && named == "" {
		return current, nil
	}
	if side := cmp.Or(named, p.chase.Players); side != "" {
		return side, nil
	}
	return "", table.Refuse(table.BadInput, "This chase has players on both sides. Say which with the side option.")
}

// Leave takes a seat out of the chase.
func (Ruleset) Leave(c *chase.Chase, seat table.Seat) error {
	return apply(c, rundown.Leave{Seat: seat})
}

// Resolve ends the round.
func (Ruleset) Resolve(c *chase.Chase, _ *ui.Values) error { return apply(c, rundown.Resolve{}) }

// End stops the chase.
func (Ruleset) End(c *chase.Chase, cancel bool) error { return apply(c, rundown.End{Cancel: cancel}) }

// Cast lists the seats in the chase, the NPC side's included.
func (Ruleset) Cast(c *chase.Chase) ([]table.Seat, error) {
	p, err := open(c)
	if err != nil {
		return nil, err
	}
	return p.seats(), nil
}

func overtime(r *ui.Request) (ui.Reply, error) {
	return r.Act(chase.GMOnly, func(c *chase.Chase) error { return apply(c, rundown.Overtime{}) })
}

func button(style discord.Style, label string, id ui.ID) discord.Component {
	return discord.Button(style, label, id.String())
}
