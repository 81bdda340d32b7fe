package rundownui

import (
	"cmp"
	"slices"
	"strings"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

// A view is what the table may see. Everything public is drawn from one, and
// never from the state.
type view struct {
	voice
	rundown.View
}

func (p *play) view() view { return view{voice{p.Teller}, p.View(p)} }

func (p *play) Summary() string { return p.view().summary() }

// Draw returns the board, under the last round's result if that is news.
func (p *play) Draw() (page board.Page, err error) {
	v := p.view()
	if v.Last != nil {
		page.Result = &board.Result{Round: len(v.Log), Embed: v.fitting(discord.MaxEmbedText, view.resultEmbed)}
	}
	if v.Phase == rundown.Over {
		v.drawEnding(&page)
	} else {
		page.Scene, page.Board, page.Rows = v.sceneEmbeds(), v.fitting(board.MaxBoard, view.boardEmbed), v.buttons()
	}
	page.Content, err = v.Content(v.summary(), v.idle())
	return page, err
}

// summary gives the tracks and the rung, or the outcome and the bill.
func (v view) summary() string {
	tracks := "**" + v.leadName() + "**" + ui.Dot + v.collateralName()
	if v.Phase == rundown.Over {
		return "**" + v.outcomeName() + "**" + ui.Dot + tracks + "\n" + strings.Join(append([]string{v.billText()}, v.aftermathLines(v.Aftermath, 320)...), "\n")
	}
	number, rung := v.Rung(v.Round)
	return tracks + ui.Dot + rungTitle(v.Printer, number, rung)
}

func (v view) leadName() string { return v.Say("LEAD %d", v.Lead) }

func (v view) collateralName() string {
	return v.Say("Collateral %s/%s", v.Collateral, rundown.MaxCollateral)
}

// idle is what to tell the GM when nobody owes a move.
func (v view) idle() string {
	var undecided []string
	for _, l := range v.Lines {
		if l.Undecided() && !v.Chase.Member(l.Seat).Extra {
			undecided = append(undecided, markup.Escape(v.Name(l.Seat)))
		}
	}
	switch {
	case v.Phase == rundown.Choosing:
		return v.Say("press Overtime or End.")
	case v.Phase == rundown.Narrating:
		return v.Say("tell what happens, then press Next rung.")
	case !v.bothSides():
		return v.Say("waiting for players to join by pressing a role.")
	case len(undecided) > 0:
		return v.Count("everyone has acted, but %[2]s may still push or spend.", len(undecided), markup.Shorten(v.And(undecided), 200))
	case v.Round == 1:
		return v.Say("all who have joined have acted and are done. Resolve when everyone is in.")
	default:
		return v.Say("everyone has acted and is done, so press Resolve.")
	}
}

func (v view) line(seat table.Seat) (rundown.Line, bool) {
	if at := slices.IndexFunc(v.Lines, func(l rundown.Line) bool { return l.Seat == seat }); at >= 0 {
		return v.Lines[at], true
	}
	return rundown.Line{}, false
}

func (v view) bothSides() bool {
	has := func(side table.Side) bool {
		return slices.ContainsFunc(v.Lines, func(l rundown.Line) bool { return l.Side == side && !l.Left })
	}
	return has(table.Prey) && has(table.Pursuers)
}

func (v view) boardEmbed(d detail) discord.Embed {
	number, rung := v.Rung(v.Round)
	embed := discord.Embed{
		Title: markup.Escape(v.Chase.Title) + ui.Dot + v.roundName() + ui.Dot + v.terrainName(), Color: ui.BoardColor,
		Description: v.rosterText(d), Fields: append(v.trackFields(), rungField(v.Printer, number, rung, termsInALine)),
	}
	if lesson := v.lesson(); lesson != "" {
		embed.Fields = append(embed.Fields, discord.Field{Name: v.Say("Try this"), Value: lesson})
	}
	return embed
}

func termsInALine(say ladder.Wording, rung rundown.Rung) []string {
	return []string{strings.Join(say.Terms(rung), ui.Dot)}
}

func (v view) roundName() string {
	names, round, of := [2]table.Message{"Round %d of %d", "Round %d of %d is done"}, v.Round, rundown.Rungs
	if round > of {
		names, round, of = [2]table.Message{"Overtime %d of %d", "Overtime %d of %d is done"}, round-of, rundown.LastRound-of
	}
	if v.Phase != rundown.Playing {
		return v.Say(names[1], round, of)
	}
	return v.Say(names[0], round, of)
}

// mixedTerrains is keyed by the pursuers' terrain, and then the prey's.
var mixedTerrains = map[rundown.Terrain]map[rundown.Terrain]table.Message{
	rundown.Foot:    {rundown.Vehicle: "Foot after vehicle", rundown.Spinner: "Foot after spinner"},
	rundown.Vehicle: {rundown.Foot: "Vehicle after foot", rundown.Spinner: "Vehicle after spinner"},
	rundown.Spinner: {rundown.Foot: "Spinner after foot", rundown.Vehicle: "Spinner after vehicle"},
}

func (v view) terrainName() string {
	if mixed, ok := mixedTerrains[v.Travel.Pursuers.Terrain][v.Travel.Prey.Terrain]; ok {
		return v.Say(mixed)
	}
	return v.Term(v.Travel.Prey.Terrain)
}

func (v view) rosterText(d detail) string {
	var blocks []string
	for _, side := range table.Sides() {
		lines := []string{"__" + v.Say(sideName(side)) + "__"}
		for _, line := range v.Lines {
			// Someone who has changed side is listed where this round's roll counts.
			if line.Move != nil && line.Move.Side == side || line.Move == nil && line.Side == side {
				lines = append(lines, v.boardLine(line, d))
			}
		}
		if len(lines) == 1 {
			lines = append(lines, v.Say("Nobody yet. Press a role to join."))
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	if v.Phase == rundown.Choosing {
		blocks = append(blocks, v.Say("**End** takes the outcome for this LEAD. **Overtime** plays rung 6 again: LEAD drops by 1 and Collateral is doubled."))
	} else if slices.ContainsFunc(v.Lines, func(l rundown.Line) bool { return l.Move != nil && !l.Move.Held }) {
		blocks = append(blocks, v.standing(v.Tally))
	}
	return strings.Join(append(blocks, v.notes(v.Note, map[detail]int{withDice: 2 * briefNotes, resultsOnly: briefNotes}[d])...), "\n")
}

// standing is how the round would come out if nobody else scored.
func (v voice) standing(t rundown.Tally) string {
	text := v.Say("As it stands: pursuers %d − prey %d, %s, Collateral +%s", t.Totals.Pursuers.Sum(), t.Totals.Prey.Sum(), v.leadText(t), t.Damage.Gained())
	if t.Collateral.From+t.Damage.Gained() > t.Collateral.To {
		text += ", " + v.Say(heldAt, rundown.MaxCollateral)
	}
	if t.AllOut != "" {
		text += "\n" + v.allOutText(t)
	}
	return text
}

// briefNotes is the least room that a round's notes are given. The log has them whole.
const briefNotes = 240

// notes is the GM's notes on a round, if there are any, cut to room code points.
func (v voice) notes(notes string, room int) []string {
	if notes == "" {
		return nil
	}
	list := strings.Split(notes, "\n")
	text := markup.Escape(strings.Join(list, ui.Dot))
	return []string{v.Count("GM's note: %[2]s|GM's notes: %[2]s", len(list), markup.Shorten(text, room))}
}

// boardLine is one character: their move so far, and all that bears on the next.
func (v view) boardLine(l rundown.Line, d detail) string {
	npc, who := l.Seat == v.NPC.Seat, l.Seat
	if npc {
		who = cmp.Or(v.NPC.Leader, who)
	}
	parts := []string{v.Bold(who)}
	add := func(when bool, label table.Message) {
		if when {
			parts = append(parts, v.Say(label))
		}
	}
	count := func(n int, label table.Counted) {
		if n > 0 {
			parts = append(parts, v.Count(label, n))
		}
	}
	if l.Move != nil {
		parts[0], who = v.moveLine(*l.Move, d), l.Move.Who()
		count(l.Move.Unspent(), "%d to spend")
	}
	if cashed := l.Move != nil && l.Move.Role == rundown.CashIn && !l.Move.Held; !cashed {
		count(l.Bank, "bank %d")
	}
	add(l.Out, "out of the chase")
	add(l.Left, "has left")
	add(l.SittingOut && !l.Out && v.Phase == rundown.Playing, "sits this round out")
	add(l.SittingOut && !l.Out && v.Phase != rundown.Playing, "sits the next round out")
	if d == withDice {
		count(l.Boosts, "+%d Spotter die to come|+%d Spotter dice to come")
		add(l.Edge == rundown.Advantage, "advantage to come")
		add(l.Edge == rundown.Disadvantage, "disadvantage to come")
		add(l.TollWaived && l.MayDeclare, "Toll negated")
		add(l.GambitUsed && !l.Out, "Gambit used")
	}
	finished := l.Move != nil && l.Move.Done
	add(l.MayPush && !finished, "may push")
	add(finished, "done")
	if l.MayDeclare && l.Move == nil {
		add(npc && v.NPC.Autopilot, "runs by itself")
		add(npc && !v.NPC.Autopilot, "the GM presses its role")
		add(!npc, "to act")
	}
	if npc && len(v.Faces) > 1 && d == withDice {
		parts = append(parts, v.Say("with %s", v.And(v.facesBeside(who))))
	}
	return strings.Join(parts, ui.Dot)
}

func (v view) facesBeside(leader table.Seat) (names []string) {
	for _, face := range v.Faces {
		if face != leader {
			names = append(names, markup.Escape(v.Name(face)))
		}
	}
	return names
}
