package ladder

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
)

// Format writes a ladder in the pipe form, which Parse reads back unchanged.
// Every line starts with its number, so a blank rung keeps its place and a
// spreadsheet takes no line for a formula.
func Format(l rundown.Ladder) string {
	var b strings.Builder
	for i, rung := range l {
		first := strconv.Itoa(i+1) + ". " + Title(rung, "-")
		fmt.Fprintf(&b, "%s | %s | %s\n", quoted(first), quoted(cmp.Or(rung.Toll.String(), "-")), quoted(cmp.Or(rung.Tilt.String(), "-")))
	}
	return b.String()
}

func quoted(cell string) string {
	if strings.Contains(cell, "|") || strings.HasPrefix(cell, `"`) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

// Title is a rung's obstacle, or blank if it has none, with its crowd mark.
func Title(rung rundown.Rung, blank string) string {
	title := cmp.Or(rung.Obstacle, blank)
	if rung.Crowded {
		title += " [C]"
	}
	return title
}

// Terms returns a line for a rung's Toll and one for its Tilt, if it has them.
func Terms(rung rundown.Rung) []string {
	var lines []string
	for _, term := range []struct {
		name, cell string
		applies    bool
	}{
		{"Toll", rung.Toll.String(), rung.Toll.Skill != ""},
		{"Tilt", rung.Tilt.String(), rung.Tilt.Applies()},
	} {
		if term.applies {
			lines = append(lines, term.name+": "+strings.Replace(term.cell, ": ", " — ", 1))
		} else if term.cell != "" {
			lines = append(lines, term.name+" (only a note, for the GM to judge): "+term.cell)
		}
	}
	return lines
}

var (
	// These find a note that its writer may have meant as a rule.
	tollRider = regexp.MustCompile(`(?i)^(?:or|and|/)\s*\w|^(?:not|except|but)\b|\b(?:exempt|only)\b`)
	penalty   = regexp.MustCompile(`(?i)disadvantage|penalt|lose a die|[-−]1\b`)
)

// Explain is Terms for whoever wrote the rung, with a word on any cell that may
// not do what they meant.
func Explain(rung rundown.Rung) []string {
	lines, toll := Terms(rung), rung.Toll
	if skill, near := nearestSkill(toll.Note); near && toll.Skill == "" {
		lines = append(lines, fmt.Sprintf("Did you mean %s? Start the Toll with a skill and it is rolled.", skill))
	}
	if toll.Skill != "" && toll.Side == "" && tollRider.MatchString(toll.Note) {
		lines = append(lines, fmt.Sprintf("Both sides roll %s, and the rest is a note. To bind one side, write: %[1]s, prey only", toll.Skill))
	}
	if rung.Tilt.Applies() && penalty.MatchString(rung.Tilt.Note) {
		lines = append(lines, "A Tilt gives an advantage die. To hinder one side, name the other.")
	}
	return lines
}

// Remarks says what a GM should know about the ladder as a whole.
func (r Reading) Remarks() []string {
	var blank, remarks []string
	for i, rung := range r.Ladder {
		if rung.Blank() {
			blank = append(blank, strconv.Itoa(i+1))
		}
	}
	if len(blank) == 1 {
		remarks = append(remarks, "Rung "+blank[0]+" is left blank.")
	} else if len(blank) > 1 {
		remarks = append(remarks, "Rungs "+strings.Join(blank, ", ")+" are left blank.")
	}
	if r.Doubtful != 0 {
		remarks = append(remarks, fmt.Sprintf("Line %d is read as rung 1, though it has no other cells. If it is a title, start it with #.", r.Doubtful))
	}
	if n := len(r.Ignored); n > 0 {
		remarks = append(remarks, "Left out, as no part of a ladder: column "+strings.Join(r.Ignored[:min(n, 5)], ", column ")+".")
	}
	return remarks
}

// String says in plain text how each rung was read.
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
