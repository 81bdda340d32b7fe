package osrui

import (
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
	"chasebot/chase/table"
)

// buttons leaves off whatever nobody could use now.
func (p *play) buttons() []discord.Row {
	var rows []discord.Row
	var row []discord.Component
	add := func(when bool, style discord.Style, label table.Message, verb ui.Verb, args ...string) {
		if when {
			row = append(row, p.Button(style, label, p.UntilNextPrompt(verb, args...)))
		}
	}
	endRow := func() { rows, row = append(rows, discord.Buttons(row...)...), nil }
	fugitives := p.Active(table.Prey)

	add(len(p.Seats()) < osr.MaxMembers, discord.Primary, "Join", joinVerb)
	add(slices.ContainsFunc(p.Members, p.Owes), discord.Primary, "Keep going", keepVerb)
	add(slices.ContainsFunc(fugitives, func(g osr.Group) bool { return g.Maneuver.How == "" }), discord.Primary, "Maneuver", maneuverVerb)
	add(true, discord.Secondary, "Slower", slowVerb, slowerArg)
	add(slices.ContainsFunc(fugitives, p.Slower), discord.Secondary, "Speed up", slowVerb, "faster")
	endRow()
	add(len(p.Groups) < osr.MaxGroups, discord.Secondary, "Split", splitVerb)
	add(len(fugitives) > 1 || len(p.Active(table.Pursuers)) > 1, discord.Secondary, "Merge", mergeVerb)
	add(len(fugitives) > 1 || len(p.Followers(0)) > 0, discord.Secondary, "Follow", followVerb)
	add(true, discord.Secondary, "Down", downVerb)
	endRow()
	g, pending := p.pending()
	add(pending, discord.Success, "Allow", ruleVerb, ui.Number(g.ID), "allow", ui.Fingerprint(g.Maneuver.How))
	add(pending, discord.Danger, "Disallow", ruleVerb, ui.Number(g.ID), "disallow", ui.Fingerprint(g.Maneuver.How))
	add(p.Blocked() == nil, discord.Success, "Resolve", ui.ResolveVerb)
	add(p.Blocked() == nil, discord.Secondary, "Real dice", diceVerb)
	if p.Chase.CanUndo() {
		row = append(row, p.UndoButton())
	}
	add(true, discord.Secondary, "GM desk", deskVerb)
	endRow()
	return rows
}

// pending returns the group whose maneuver the GM is asked about first.
func (p *play) pending() (osr.Group, bool) {
	if i := slices.IndexFunc(p.Groups, func(g osr.Group) bool { return g.Maneuver.Pending() }); i >= 0 {
		return p.Groups[i], true
	}
	return osr.Group{}, false
}

func pressJoin(r *ui.Request) (ui.Reply, error) {
	return r.Confirm(ui.Act(r, chase.Anyone, func(p *play) error {
		side := ui.ParseSide(r.Button.Arg(0))
		if side == "" && p.Chase.Players == "" {
			name := func(side table.Side) table.Message { return table.Message(osr.SideName(side)) }
			return p.AskSide(name, func(side table.Side) ui.ID { return p.UntilNextPrompt(joinVerb, string(side)) })
		}
		return p.Join(r, r.Newcomer(r.Person), side)
	}))
}

func keepGoing(r *ui.Request) (ui.Reply, error) {
	return act(r, chase.Anyone, func(p *play) error {
		if p.by = p.Chase.SeatOf(r.User()); p.by == 0 {
			return table.Refuse(table.NotOpen, "That is the players' way to say they are ready. As GM, press Resolve to roll the round.")
		}
		return p.do(osr.KeepGoing{})
	})
}

func rule(r *ui.Request) (ui.Reply, error) {
	return act(r, chase.GMOnly, func(p *play) error {
		if g, ok := p.pending(); ok && ui.Fingerprint(g.Maneuver.How) != r.Button.Arg(2) {
			return table.Refuse(table.Outdated, "It is another maneuver that waits for a ruling now. Read it on the board, and press again.")
		}
		return p.do(osr.Rule{Group: osr.GroupID(r.Button.Int(0)), Allow: r.Button.Arg(1) == "allow"})
	})
}

func openDesk(r *ui.Request) (ui.Reply, error) {
	c, err := r.Look(chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Private(discord.Message{
		Content: r.Say("**GM desk.** The board's buttons let you act for any group. `/chase add` brings in a named NPC."),
		Rows:    discord.Buttons(r.Teller(c).DeskButtons()...),
	}), nil
}
