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
	maxObstacle = 100
	maxCell     = 120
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
	// favour is what may follow whom a Tilt favours. "Prey lose a die" is no Tilt.
	favour = regexp.MustCompile(`(?i)^[\s,]*(?:(?:\w+\s+)?(?:an?\s+|the\s+)?(?:advantage(?:\s+die)?|favou?red|\+1))?\.?\s*(?:$|[:(]|[-–—]\s)`)
	// dressing is a cell's own label, or Markdown around its first words.
	dressing = regexp.MustCompile(`(?i)^(?:toll\s*:|tilt\s*:)?\s*(?:[*_]+([^*_]+)[*_]+)?`)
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
	_, obstacleErr := table.Fit(rung.Obstacle, maxObstacle, "The obstacle is %d characters long and the limit is %d. Shorten it and try again.")
	_, tollErr := table.Fit(rung.Toll.String(), maxCell, "The Toll is %d characters long and the limit is %d. Shorten it and try again.")
	_, tiltErr := table.Fit(rung.Tilt.String(), maxCell, "The Tilt is %d characters long and the limit is %d. Shorten it and try again.")
	return rung, cmp.Or(obstacleErr, tollErr, tiltErr)
}

func empty(cell string) bool {
	return strings.Trim(cell, "-–— ") == "" || strings.EqualFold(cell, "none")
}

func parseToll(cell string) rundown.Toll {
	text := dressing.ReplaceAllString(cell, "$1")
	// The longest match wins, so "Hand-to-Hand Combat" leaves no note.
	for _, end := range slices.Backward(wordBreak.FindAllStringIndex(text, 4)) {
		if skill, ok := rundown.ParseSkill(text[:end[0]]); ok && endsInLetter(text[:end[0]]) {
			side, rest, _ := confined(text[end[0]:])
			return rundown.Toll{Skill: skill, Side: side, Note: note(rest)}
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
	var tilt rundown.Tilt
	text, rest, noted := dressing.ReplaceAllString(cell, "$1"), "", false
	if m := sideFirst.FindStringSubmatch(text); m != nil {
		tilt, rest = rundown.Tilt{Side: side(m[1]), Role: rundown.Role(strings.ToLower(m[2]))}, m[3]
	} else if m := roleFirst.FindStringSubmatch(text); m != nil {
		tilt.Role = rundown.Role(strings.ToLower(m[1]))
		tilt.Side, rest, noted = confined(m[2])
	}
	if lead := favour.FindString(rest); !tilt.Applies() || !noted && !favour.MatchString(rest) {
		return rundown.Tilt{Note: cell}
	} else if !noted {
		rest = rest[len(strings.TrimSuffix(lead, "(")):]
	}
	tilt.Note = note(rest)
	return tilt
}

// confined reads the one side that may follow a skill or role, and reports
// whether a colon after it has begun the note.
func confined(text string) (only table.Side, rest string, noted bool) {
	m := confinement.FindStringSubmatch(text)
	if m == nil {
		return "", text, false
	}
	if rest = text[len(m[0]):]; strings.Contains(m[0], "(") && !strings.Contains(m[0], ")") {
		return side(m[1]), strings.Replace(rest, ")", "", 1), true
	}
	return side(m[1]), rest, strings.HasSuffix(m[0], ":")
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
