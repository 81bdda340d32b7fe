// Package osrui is the OSR 2d6 chase in Discord: its commands, buttons and board.
package osrui

import (
	"cmp"
	"maps"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
	"chasebot/chase/table"
)

// Ruleset is the OSR 2d6 chase.
type Ruleset struct{}

// The verbs of this ruleset's controls, each with its arguments. Where a button
// opens a menu, the menu has the same verb.
const (
	joinVerb     ui.Verb = "osr-join" // perhaps a side
	keepVerb     ui.Verb = "osr-keep"
	maneuverVerb ui.Verb = "osr-maneuver"
	ruleVerb     ui.Verb = "osr-rule" // a group, "allow" or not, the maneuver's fingerprint
	splitVerb    ui.Verb = "osr-split"
	mergeVerb    ui.Verb = "osr-merge"
	followVerb   ui.Verb = "osr-follow"
	slowVerb     ui.Verb = "osr-slow" // "slower" or not
	downVerb     ui.Verb = "osr-down"
	diceVerb     ui.Verb = "osr-dice"
	deskVerb     ui.Verb = "osr-desk"
)

// Describe lists what the ruleset adds to the bot.
func (Ruleset) Describe() ui.Description {
	buttons := map[ui.Verb]ui.Handler{
		joinVerb: pressJoin, keepVerb: keepGoing, maneuverVerb: pressManeuver, ruleVerb: rule, splitVerb: pressSplit,
		mergeVerb: pressMerge, followVerb: pressFollow, slowVerb: pressSlow, downVerb: pressDown, diceVerb: openDice, deskVerb: openDesk,
	}
	maps.Copy(buttons, maneuverForm.Buttons(submitManeuver))
	maps.Copy(buttons, diceForm.Buttons(submitDice))
	return ui.Description{
		Rules: "osr", Name: "an OSR", Players: table.Prey,
		HowToPlay: "Use the board's buttons or /group, and the GM rolls the round with /resolve.",
		Commands:  groupCommands(), Buttons: buttons, Help: topics,
		Options: map[string][]ui.Option{"resolve": {
			ui.Opt(discord.TextOption, "fugitives", "OSR: their real dice, such as 4 6; part groups with commas, in board order"),
			ui.Opt(discord.TextOption, "pursuers", "OSR: their real dice, such as 4 6; part groups with commas, in board order"),
		}},
	}
}

// Start sets up one group a side, so that the GM can resolve at once.
func (Ruleset) Start(r *ui.Request, c *chase.Chase) error {
	v := r.Values()
	name := ui.Or(ui.Read(v, "npc", table.Name))
	var npcSide table.Side
	if c.Players != "" {
		npcSide = c.Players.Other()
	} else if name != "" {
		return table.Refuse(table.BadInput, "With players on both sides there is no NPC side. Leave out the npc option.")
	}
	state, events, err := osr.Start(npcSide, name)
	if err = cmp.Or(v.Err, err); err != nil {
		return err
	}
	c.Title = cmp.Or(c.Title, "The chase")
	return chase.Record(c, state, events)
}

// Join puts a player, or a character of the GM's, on a side.
func (Ruleset) Join(_ *ui.Request, c *chase.Chase, m chase.Member, side table.Side) error {
	return change(c, func(p *play) error { return p.join(m, side) })
}

// Leave takes a seat out of the chase.
func (Ruleset) Leave(c *chase.Chase, seat table.Seat) error { return apply(c, osr.Leave{Seat: seat}) }

// Resolve rolls the round, but for any dice that were typed.
func (Ruleset) Resolve(c *chase.Chase, v *ui.Values) error {
	return apply(c, osr.Resolve{Fugitives: ui.Or(v.Text("fugitives")), Pursuers: ui.Or(v.Text("pursuers"))})
}

// Adjust renames the NPC side, which is all that these rules have to adjust.
func (Ruleset) Adjust(r *ui.Request, c *chase.Chase) error {
	name, err := table.Name(r.Options["npc"])
	if err != nil {
		return err
	}
	return apply(c, osr.Rename{Name: name})
}

// End calls the chase off: these rules have no outcome short of a fate.
func (Ruleset) End(c *chase.Chase, _ bool) error { return apply(c, osr.End{}) }

// Cast lists the named characters.
func (Ruleset) Cast(c *chase.Chase) ([]table.Seat, error) {
	state, err := chase.StateOf[osr.State](c)
	return state.Seats(), err
}

var topics = []ui.Topic{{Name: "osr", Title: "The OSR 2d6 chase in brief", Text: `Each round the GM presses **Resolve**, and every group rolls 2d6.

Fugitives whose dice **all match** get away. Pursuers who roll **doubles** corner them. If both happen, the fugitives get away.
If a fugitive die **matches** a pursuer die, both sides may take a snap shot: missiles only, no reloading.
A side whose dice **total 7** may attack, cast, reload or otherwise act. Roll that in your own game; the GM marks who is **Down**.

**Slower** fugitives roll 3d6, so they need triples. Drop the treasure and press **Speed up**.
A **Maneuver** that the GM allows leaves your pursuers one die for a round, and one die cannot corner.
Anyone may **Split** off as a group with its own dice, or **Merge**. Each pursuer group **Follows** one fugitive group.
**Keep going** tells the GM that you try nothing this round.

The chase ends when no fugitive group is running. The GM can give real dice with ` + "`/resolve fugitives:3 4 pursuers:4 6`."}}
