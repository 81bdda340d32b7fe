package rundownui

import (
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

// viewOf returns what the table may see. Everything public is drawn from that
// and from the roster, never from the state.
func viewOf(c *chase.Chase) (rundown.View, error) {
	p, err := open(c)
	if err != nil {
		return rundown.View{}, err
	}
	return p.View(p), nil
}

// Draw returns the board, under the last round's result if that is news.
func (rules Ruleset) Draw(c *chase.Chase) (board.Page, error) {
	v, err := viewOf(c)
	if err != nil {
		return board.Page{}, err
	}
	var page board.Page
	if v.Last != nil {
		page.News = []discord.Embed{resultEmbed(c, v)}
	}
	if v.Phase == rundown.Over {
		drawEnding(&page, c, v)
	} else {
		page.Board, page.Rows = boardEmbed(c, v), boardButtons(c, v)
	}
	page.Content, err = ui.Content(rules, c, summary(v), idleText(v))
	return page, err
}

// Summary gives the tracks and the rung, or the outcome and the bill.
func (Ruleset) Summary(c *chase.Chase) (string, error) {
	v, err := viewOf(c)
	if err != nil {
		return "", err
	}
	return summary(v), nil
}

func summary(v rundown.View) string {
	tracks := fmt.Sprintf("**LEAD %d** · Collateral %s/%s", v.Lead, v.Collateral, rundown.MaxCollateral)
	if v.Phase == rundown.Over {
		return "**" + outcomeName(v.Outcome) + "** · " + tracks + "\n" + billText(v)
	}
	return tracks + dot + rungTitle(v.Rung(v.Round))
}

func idleText(v rundown.View) string {
	switch {
	case v.Phase == rundown.Choosing:
		return "press Overtime or End."
	case !bothSides(v):
		return "waiting for players to join by pressing a role."
	case v.Round == 1:
		return "all who have joined have acted. Resolve when everyone is in and has pushed."
	default:
		return "everyone has acted. Resolve when the pushes are in."
	}
}

func bothSides(v rundown.View) bool {
	has := func(side table.Side) bool {
		return slices.ContainsFunc(v.Lines, func(l rundown.Line) bool { return l.Side == side && !l.Left })
	}
	return has(table.Prey) && has(table.Pursuers)
}

func boardEmbed(c *chase.Chase, v rundown.View) discord.Embed {
	number, rung := v.Rung(v.Round)
	embed := discord.Embed{
		Title: markup.Escape(c.Title) + dot + roundName(v) + dot + terrainName(v), Color: ui.BoardColor,
		Fields: append(trackFields(v), rungField(number, rung, ladder.Terms(rung))),
	}
	if lesson := lessonFor(c, v); lesson != "" {
		embed.Fields = append(embed.Fields, discord.Field{Name: "Try this", Value: lesson})
	}
	embed.Description = fitting(min(discord.MaxDescription, board.MaxBoard-embed.Size()), func(d detail) string { return rosterText(c, v, d) })
	return embed
}

func roundName(v rundown.View) string {
	name := fmt.Sprintf("Round %d of %d", v.Round, rundown.Rungs)
	if v.Round > rundown.Rungs {
		name = fmt.Sprintf("Overtime %d of %d", v.Round-rundown.Rungs, rundown.LastRound-rundown.Rungs)
	}
	if v.Phase == rundown.Choosing {
		name += " is done"
	}
	return name
}

func terrainName(v rundown.View) string {
	if prey, pursuers := v.Travel.Prey.Terrain, v.Travel.Pursuers.Terrain; prey != pursuers {
		return pursuers.String() + " after " + string(prey)
	}
	return v.Travel.Prey.Terrain.String()
}

func trackFields(v rundown.View) []discord.Field {
	track := "ENGAGED ◀ " + strings.Repeat("·", v.Lead) + "◆" + strings.Repeat("·", rundown.MaxLead-v.Lead) + " ▶ GHOST"
	if v.Phase != rundown.Over {
		track += "\nIf it ends here: " + rundown.OutcomeAt(v.Lead).String()
	}
	var pips []string
	for pip := rundown.Collateral(1); pip <= rundown.MaxCollateral; pip++ {
		switch {
		case v.Collateral >= pip:
			pips = append(pips, "●")
		case v.Collateral > pip-1:
			pips = append(pips, "◐")
		default:
			pips = append(pips, "○")
		}
	}
	return []discord.Field{
		{Name: "LEAD " + ui.Number(v.Lead), Value: track},
		{Name: "Collateral " + v.Collateral.String() + "/" + rundown.MaxCollateral.String(), Value: strings.Join(pips, " ")},
	}
}

func rosterText(c *chase.Chase, v rundown.View, d detail) string {
	var blocks []string
	for _, side := range table.Sides() {
		lines := []string{"__" + capitalised(side) + "__"}
		for _, line := range v.Lines {
			// Someone who has changed side is listed where this round's roll counts.
			if line.Move != nil && line.Move.Side == side || line.Move == nil && line.Side == side {
				lines = append(lines, boardLine(c, v, line, d))
			}
		}
		if len(lines) == 1 {
			lines = append(lines, "Nobody yet. Press a role to join.")
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	if v.Phase == rundown.Choosing {
		blocks = append(blocks, "**End** takes the outcome for this LEAD. **Overtime** plays rung 6 again: LEAD drops by 1 and Collateral is doubled.")
	} else if slices.ContainsFunc(v.Lines, func(l rundown.Line) bool { return l.Move != nil && !l.Move.Held }) {
		blocks = append(blocks, standing(v.Tally))
	}
	if v.Note != "" {
		blocks = append(blocks, noteText(v.Note))
	}
	return strings.Join(blocks, "\n\n")
}

// standing is how the round would come out if nobody else scored.
func standing(t rundown.Tally) string {
	text := fmt.Sprintf("As it stands: pursuers %d − prey %d, %s, Collateral +%s", t.Totals.Pursuers.Sum(), t.Totals.Prey.Sum(), leadText(t), t.Damage.Gained())
	if t.Collateral.From+t.Damage.Gained() > t.Collateral.To {
		text += ", held at " + rundown.MaxCollateral.String()
	}
	if t.AllOut != "" {
		text += "\n" + allOutText(t)
	}
	return text
}

func noteText(note string) string { return "GM's note: " + markup.Escape(note) }

// boardLine is one character: their move so far, and all that bears on the next.
func boardLine(c *chase.Chase, v rundown.View, l rundown.Line, d detail) string {
	parts := []string{boldName(c, l.Seat)}
	add := func(when bool, text string) {
		if when {
			parts = append(parts, text)
		}
	}
	if l.Move != nil {
		parts[0] = moveLine(c, *l.Move, d)
		add(l.Move.Unspent() > 0, ui.Number(l.Move.Unspent())+" to spend")
	}
	cashed := l.Move != nil && l.Move.Role == rundown.CashIn && !l.Move.Held
	add(l.Bank > 0 && !cashed, "bank "+ui.Number(l.Bank))
	add(l.Out, "out of the chase")
	add(l.Left, "has left")
	add(l.SittingOut && !l.Out, "sits this round out")
	if d == withDice {
		add(l.Boosts > 0, "+"+markup.Count(l.Boosts, "Spotter die", "Spotter dice")+" to come")
		add(l.TollWaived && l.MayDeclare, "Toll negated")
		add(l.GambitUsed && !l.Out, "Gambit used")
	}
	add(l.MayPush, "may push")
	if l.MayDeclare && l.Move == nil {
		npc := l.Seat == v.NPC.Seat
		add(npc && v.NPC.Autopilot, "runs by itself")
		add(npc && !v.NPC.Autopilot, "the GM presses its role")
		add(!npc, "to act")
	}
	return strings.Join(parts, dot)
}
