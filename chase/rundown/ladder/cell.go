package ladder

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// Limits on a rung's cells, in code points.
const (
	MaxObstacle = 100
	MaxCell     = 120
)

const (
	sideWord = `(prey|pursuers?|pursuing)`
	roleWord = `(runner|pressure|spotter|cutter)s?`
	// onlySide matches ", pursuers only", "(prey)" and the like, but not the
	// "prey" that starts a note such as "Mobility, prey go first".
	onlySide = `^[\s,;(–-]*(?:for\s+)?(?:the\s+)?(?:only\s+)?` + sideWord + `(?:\s+only\b\)?|\s*(?:\)|:|$))`
	wordEnd  = `(?:$|[\s,;:.(/–—])`
)

var (
	crowdMark   = regexp.MustCompile(`(?i)\[\s*c\s*\]`)
	wordBreak   = regexp.MustCompile(wordEnd)
	confinement = regexp.MustCompile(`(?i)` + onlySide)
	sideFirst   = regexp.MustCompile(`(?i)^(?:the\s+)?` + sideWord + `(?:['’]s?)?(?:[\s,]+` + roleWord + `)?(?:\s+only)?(` + wordEnd + `.*)`)
	roleFirst   = regexp.MustCompile(`(?i)^` + roleWord + `(?:\s+only)?(` + wordEnd + `.*)`)
)

// ParseRung reads a rung's three cells. [C] in any of them marks a crowd. A
// Toll that starts with no skill, or a Tilt with no side or role, is a note.
func ParseRung(obstacle, toll, tilt string) (rundown.Rung, error) {
	var rung rundown.Rung
	for _, cell := range []*string{&obstacle, &toll, &tilt} {
		for *cell = table.Line(*cell); crowdMark.MatchString(*cell); {
			*cell, rung.Crowded = table.Line(crowdMark.ReplaceAllString(*cell, " ")), true
		}
		if empty(*cell) {
			*cell = ""
		}
	}
	rung.Obstacle, rung.Toll, rung.Tilt = obstacle, parseToll(toll), parseTilt(tilt)

	// Cells are measured as they will be shown, so that an export always imports.
	_, obstacleErr := table.Text("The obstacle", rung.Obstacle, MaxObstacle)
	_, tollErr := table.Text("The Toll", rung.Toll.String(), MaxCell)
	_, tiltErr := table.Text("The Tilt", rung.Tilt.String(), MaxCell)
	return rung, cmp.Or(obstacleErr, tollErr, tiltErr)
}

func empty(cell string) bool {
	return strings.Trim(cell, "-–— ") == "" || strings.EqualFold(cell, "none")
}

func parseToll(cell string) rundown.Toll {
	// The longest match wins, so "Hand-to-Hand Combat" leaves no note.
	for _, end := range slices.Backward(wordBreak.FindAllStringIndex(cell, 4)) {
		if skill, ok := rundown.ParseSkill(cell[:end[0]]); ok && endsInLetter(cell[:end[0]]) {
			side, note := confined(cell[end[0]:])
			return rundown.Toll{Skill: skill, Side: side, Note: note}
		}
	}
	return rundown.Toll{Note: cell}
}

// endsInLetter keeps the 2 of "Mobility 2" in the note, though ParseSkill ignores it.
func endsInLetter(text string) bool {
	last := text[len(text)-1] | ' '
	return last >= 'a' && last <= 'z'
}

func parseTilt(cell string) rundown.Tilt {
	if m := sideFirst.FindStringSubmatch(cell); m != nil {
		return rundown.Tilt{Side: side(m[1]), Role: rundown.Role(strings.ToLower(m[2])), Note: note(m[3])}
	}
	if m := roleFirst.FindStringSubmatch(cell); m != nil {
		side, note := confined(m[2])
		return rundown.Tilt{Side: side, Role: rundown.Role(strings.ToLower(m[1])), Note: note}
	}
	return rundown.Tilt{Note: cell}
}

// confined reads what follows a skill or role: perhaps one side, then a note.
func confined(rest string) (table.Side, string) {
	if m := confinement.FindStringSubmatch(rest); m != nil {
		return side(m[1]), note(rest[len(m[0]):])
	}
	return "", note(rest)
}

func side(word string) table.Side {
	if strings.EqualFold(word, string(table.Prey)) {
		return table.Prey
	}
	return table.Pursuers
}

func note(rest string) string { return strings.TrimLeft(rest, " ,;:.–—") }

// nearestSkill returns the skill that a note's first words may be a slip for.
func nearestSkill(note string) (rundown.Skill, bool) {
	for _, end := range wordBreak.FindAllStringIndex(note, 3) {
		words := strings.ToLower(note[:end[0]])
		for _, skill := range rundown.Skills() {
			name := strings.ToLower(skill.String())
			if levenshtein.ComputeDistance(words, name) <= min(2, len(name)/3) {
				return skill, true
			}
		}
	}
	return "", false
}
