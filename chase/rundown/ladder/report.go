package ladder

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
	"chasebot/internal/timespan"
)

// maxSetupLine is the longest line that Setup returns, in code points.
const maxSetupLine = 299

// Setup says how a set-up was read, a line for each thing that it sets. It is for the GM.
func (say Wording) Setup(s Setup) []string {
	var lines []string
	add := func(set bool, p table.Phrase) {
		if set {
			lines = append(lines, table.Excerpt(say(p), maxSetupLine))
		}
	}
	add(s.Title != "", table.Say("Title: %s", s.Title))
	add(s.Premise != "", table.Say("Premise: %s", table.Excerpt(s.Premise, 200)))
	add(s.Players == BothSides, table.Say("The players are on both sides."))
	add(s.Players != BothSides && s.Players != "", table.Say(s.Players.Pick("The players are the prey.", "The players are the pursuers.")))
	add(s.Lead != 0, table.Say("LEAD starts at %d.", s.Lead))
	for _, side := range table.Sides() {
		travel := s.Travel.Of(side)
		add(travel.Terrain != "", table.Say(side.Pick("The prey's terrain: %s", "The pursuers' terrain: %s"), travel.Terrain))
		add(travel.Maneuverability != "", table.Say(side.Pick("The prey's Maneuverability: %s", "The pursuers' Maneuverability: %s"), travel.Maneuverability))
	}
	add(s.Deadline != 0, table.Say("Time for each round: %s", timespan.Words(s.Deadline)))
	add(s.Narrate, table.Say("The chase waits after each result, for the GM to narrate."))
	add(s.NPCDice != rundown.Pair{}, table.Say("The NPC side rolls %s and %s.", s.NPCDice[0], s.NPCDice[1]))
	add(s.NPCEdge == rundown.Advantage, table.Say("The NPC side has an advantage on its role rolls."))
	add(s.NPCEdge == rundown.Disadvantage, table.Say("The NPC side has a disadvantage on its role rolls."))
	add(s.Autopilot, table.Say("The NPC side runs on autopilot."))
	for _, npc := range s.NPCs {
		add(true, say.npc(npc))
	}
	return lines
}

func (say Wording) npc(npc NPC) table.Phrase {
	who := table.Say("NPC: %s", npc.Name)
	if npc.Side != "" {
		who = table.Say(npc.Side.Pick("NPC with the prey: %s", "NPC with the pursuers: %s"), npc.Name)
	}
	if npc.Sheet == nil {
		return table.Say("%s (no sheet)", who)
	}
	ratings := cmp.Or(listRatings(say, *npc.Sheet), say(table.Say("attributes C and skills D")))
	if npc.Sheet.Nature == rundown.Replicant {
		return table.Say("%s (replicant: %s)", who, ratings)
	}
	return table.Say("%s (human: %s)", who, ratings)
}

// Remarks says what a GM should know about the ladder as a whole.
func (r Reading) Remarks() []string { return english.Remarks(r) }

// Remarks is Reading.Remarks.
func (say Wording) Remarks(r Reading) []string {
	var blank, remarks []string
	for i, rung := range r.Ladder {
		if rung.Blank() {
			blank = append(blank, strconv.Itoa(i+1))
		}
	}
	if len(blank) > 0 {
		remarks = append(remarks, say(table.Count("Rung %[2]s is left blank.|Rungs %[2]s are left blank.", len(blank), strings.Join(blank, ", "))))
	}
	if r.Doubtful != 0 {
		remarks = append(remarks, say(table.Say("Line %d is read as rung 1, though it has no other cells. If it is a title, start it with #.", r.Doubtful)))
	}
	if named := r.Ignored[:min(len(r.Ignored), 5)]; len(named) > 0 {
		remarks = append(remarks, say(table.Count("Left out, as no part of a ladder: column %[2]s.|Left out, as no part of a ladder: columns %[2]s.",
			len(named), table.List(named, "%s and %s"))))
	}
	if r.Outside != 0 {
		remarks = append(remarks, say(table.Say("Text outside the table was left out, the first of it on line %d.", r.Outside)))
	}
	if r.Sheet != "" {
		remarks = append(remarks, say(table.Say("Of the workbook's sheets, only %s was read.", table.Quote(r.Sheet))))
	}
	return remarks
}

// String says in plain English how everything was read, the GM's secrets included.
func (r Reading) String() string {
	var b strings.Builder
	prose := func(indent string, label table.Message, text string) {
		if text != "" {
			fmt.Fprintln(&b, indent+strings.ReplaceAll(table.Say(label, text).String(), "\n", "\n    "))
		}
	}
	rest := r.Setup
	rest.Title, rest.Premise = "", ""
	prose("", "Title: %s", r.Setup.Title)
	prose("", "Premise: %s", r.Setup.Premise)
	for _, line := range english.Setup(rest) {
		fmt.Fprintln(&b, line)
	}
	for i, rung := range r.Ladder {
		fmt.Fprintf(&b, "Rung %d: %s\n", i+1, Title(rung, "(blank)"))
		for _, line := range Explain(rung) {
			fmt.Fprintf(&b, "  %s\n", line)
		}
		prose("  ", "Read aloud: %s", rung.ReadAloud)
		prose("  ", "GM notes: %s", rung.Notes)
		prose("  ", "Image: %s", rung.Image)
	}
	for _, remark := range r.Remarks() {
		fmt.Fprintln(&b, remark)
	}
	return b.String()
}
