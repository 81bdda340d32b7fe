package ladder

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A Wording puts phrases into one language. Its methods say in that language what
// the functions of the same names say in English.
type Wording func(table.Phrase) string

var english = Wording(table.Phrase.String)

// Terms returns a line for a rung's Toll and one for its Tilt, if it has them.
func Terms(rung rundown.Rung) []string { return english.Terms(rung) }

// Terms is the function Terms.
func (say Wording) Terms(rung rundown.Rung) (lines []string) {
	if toll := rung.Toll; toll.Skill != "" {
		lines = append(lines, say(table.Say("Toll: %s", confine(table.Say("%s", toll.Skill), toll.Side)))+noted(toll.Note))
	} else if toll.Note != "" {
		lines = append(lines, say(table.Say("Toll (only a note, for the GM to judge): %s", toll.Note)))
	}
	if tilt := rung.Tilt; tilt.Role != "" {
		lines = append(lines, say(table.Say("Tilt: %s", confine(table.Say(favoured[tilt.Role]), tilt.Side)))+noted(tilt.Note))
	} else if tilt.Side != "" {
		lines = append(lines, say(table.Say(tilt.Side.Pick("Tilt: prey", "Tilt: pursuers")))+noted(tilt.Note))
	} else if tilt.Note != "" {
		lines = append(lines, say(table.Say("Tilt (only a note, for the GM to judge): %s", tilt.Note)))
	}
	return lines
}

var favoured = map[rundown.Role]table.Message{rundown.Runner: "Runners", rundown.Pressure: "Pressure", rundown.Spotter: "Spotters", rundown.Cutter: "Cutters"}

func confine(rule table.Phrase, only table.Side) table.Phrase {
	if only == "" {
		return rule
	}
	return table.Say(only.Pick("%s, prey only", "%s, pursuers only"), rule)
}

func noted(note string) string {
	if note == "" {
		return ""
	}
	return " — " + note
}

var (
	// These find a note that its writer may have meant as a rule.
	tollRider = regexp.MustCompile(`(?i)^(?:or|and|/)\s*\w|^(?:not|except|but)\b|\b(?:exempt|only)\b`)
	penalty   = regexp.MustCompile(`(?i)disadvantage|penalt|lose a die|[-−]1\b`)
)

// Explain is Terms for whoever wrote the rung, with a word on any cell that may
// not do what they meant.
func Explain(rung rundown.Rung) []string { return english.Explain(rung) }

// Explain is the function Explain.
func (say Wording) Explain(rung rundown.Rung) []string {
	lines, toll := say.Terms(rung), rung.Toll
	if skill, near := nearestSkill(toll.Note); near && toll.Skill == "" {
		lines = append(lines, say(table.Say("Did you mean %s? Start the Toll with a skill and it is rolled.", skill)))
	}
	if toll.Skill != "" && toll.Side == "" && tollRider.MatchString(toll.Note) {
		lines = append(lines, say(table.Say("Both sides roll %s, and the rest is a note. To bind one side, write: %[1]s, prey only", toll.Skill)))
	}
	if rung.Tilt.Applies() && penalty.MatchString(rung.Tilt.Note) {
		lines = append(lines, say(table.Say("A Tilt gives an advantage die. To hinder one side, name the other.")))
	}
	return lines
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
	return remarks
}

// String says in plain English how each rung was read.
func (r Reading) String() string {
	var b strings.Builder
	for i, rung := range r.Ladder {
		fmt.Fprintf(&b, "Rung %d: %s\n", i+1, Title(rung, "(blank)"))
		for _, line := range Explain(rung) {
			fmt.Fprintf(&b, "  %s\n", line)
		}
	}
	for _, remark := range r.Remarks() {
		fmt.Fprintln(&b, remark)
	}
	return b.String()
}
