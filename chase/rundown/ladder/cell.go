package ladder

import (
	"cmp"
	"regexp"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// Limits on a rung's cells, in code points.
const (
	maxObstacle = 100
	maxCell     = 120
)

// maxTyped is the most bytes that could come to a cell within those limits, with room
// for marks and labels. Nothing longer is worth the work of looking for a rule in.
const maxTyped = 5 * maxCell

const (
	sideWord = `(prey|pursuers?|pursuing)`
	roleWord = `(runners?|pressure|spotters?|cutters?)`
)

// noteMark keeps as a note a cell that would otherwise be read as a rule.
const noteMark = "Note: "

var (
	crowdMark = regexp.MustCompile(`(?i)\[\s*c\s*\]`)
	// dressing is a cell's own label, or Markdown around its first words.
	dressing = regexp.MustCompile(`(?i)^(?:toll\s*:|tilt\s*:)?\s*(?:[*_]+([^*_]+)[*_]+)?`)
)

// ParseRung reads a rung's three cells. [C] in any of them marks a crowd. A
// Toll that starts with no skill, or a Tilt with no side or role, is a note.
func ParseRung(obstacle, toll, tilt string) (rundown.Rung, error) {
	var rung rundown.Rung
	for _, cell := range []*string{&obstacle, &toll, &tilt} {
		for *cell = oneLine(*cell); len(*cell) <= maxTyped && crowdMark.MatchString(*cell); {
			*cell, rung.Crowded = table.Line(crowdMark.ReplaceAllString(*cell, " ")), true
		}
		if empty(*cell) {
			*cell = ""
		}
	}
	rung.Obstacle, rung.Toll.Note, rung.Tilt.Note = obstacle, toll, tilt
	if len(toll) <= maxTyped && len(tilt) <= maxTyped {
		rung.Toll, rung.Tilt = parseToll(toll), parseTilt(tilt)
	}

	// Cells are measured as they will be shown, so that an export always imports.
	_, obstacleErr := table.Fit(rung.Obstacle, maxObstacle, "The obstacle is %d characters long and the limit is %d. Shorten it and try again.")
	_, tollErr := table.Fit(rung.Toll.String(), maxCell, "The Toll is %d characters long and the limit is %d. Shorten it and try again.")
	_, tiltErr := table.Fit(rung.Tilt.String(), maxCell, "The Tilt is %d characters long and the limit is %d. Shorten it and try again.")
	return rung, cmp.Or(obstacleErr, tollErr, tiltErr)
}

func empty(cell string) bool {
	return strings.Trim(cell, "-–— ") == "" || strings.EqualFold(cell, "none")
}

// isToll and isTilt report whether a cell would be a rule in that column.
func isToll(cell string) bool { return len(cell) <= maxTyped && parseToll(unmarked(cell)).Skill != "" }
func isTilt(cell string) bool { return len(cell) <= maxTyped && parseTilt(unmarked(cell)).Applies() }

// isBareRule reports whether a cell is a Toll or a Tilt and no more, as a sentence never is.
func isBareRule(cell string) bool {
	return isToll(cell) && parseToll(unmarked(cell)).Note == "" || isTilt(cell) && parseTilt(unmarked(cell)).Note == ""
}

func unmarked(cell string) string { return table.Line(crowdMark.ReplaceAllString(cell, " ")) }

func undress(cell string) string { return table.Line(dressing.ReplaceAllString(cell, "$1")) }

func side(word string) table.Side {
	if strings.EqualFold(word, string(table.Prey)) {
		return table.Prey
	}
	return table.Pursuers
}

func role(word string) rundown.Role {
	return rundown.Role(strings.TrimSuffix(strings.ToLower(word), "s"))
}

func note(rest string) string { return strings.Trim(strings.TrimLeft(rest, " ,;:.–—"), " ") }

// lexicon turns lists of words, each under what they mean, into a map from word to meaning.
func lexicon[T comparable](lists map[T]string) map[string]T {
	words := map[string]T{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
		}
	}
	return words
}

// answers has what spreadsheets in many languages write for a tick box.
var answers = lexicon(map[bool]string{
	true: "yes y true on 1 1.0 x [x] ✓ ✔ ☑ ☒ ✅ c [c] crowd crowded " +
		"wahr ja vrai oui verdadero sí si sì vero verdadeiro sim waar sant sand sann tosi prawda tak pravda igaz doğru истина да",
	false: "no n false off 0 0.0 n/a #n/a na [] ☐ ❌ uncrowded notcrowded " +
		"falsch nein faux non falso não onwaar nee falskt falsk usann nej epätosi fałsz nie nepravda hamis yanlış ложь нет",
})

func parseYesNo(cell string) (bool, error) {
	word := strings.NewReplacer(" ", "", "\uFE0F", "").Replace(strings.ToLower(oneLine(cell)))
	yes, known := answers[word]
	if !known && !empty(cell) {
		return false, table.Refuse(table.BadInput, "I cannot read %s as yes or no. Write one of those.", table.Quote(cell))
	}
	return yes, nil
}
