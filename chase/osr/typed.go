package osr

import (
	"strings"

	"chasebot/chase/table"
)

// readDice reads one side's typed dice into faces by group. "4 6", "46", "4+6",
// "4-6" and "4/6" are the same. Commas part groups, where there are several.
func (s *State) readDice(side table.Side, typed string, into map[GroupID][]int) error {
	typed = table.Line(typed)
	if typed == "" {
		return nil
	}
	groups, parts := s.rolling(side), []string{typed}
	if len(groups) > 1 {
		parts = strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == ';' })
	}
	if len(parts) != len(groups) {
		return s.expected(side, table.Count("I cannot use %[3]s: it has dice for %[2]d of %[1]d group.|I cannot use %[3]s: it has dice for %[2]d of %[1]d groups.", len(groups), len(parts), table.Quote(typed)))
	}
	for i, g := range groups {
		var faces []int
		for _, r := range strings.ReplaceAll(strings.ToLower(parts[i]), "and", " ") {
			if r >= '1' && r <= '6' {
				faces = append(faces, int(r-'0'))
			} else if !strings.ContainsRune(" +-–/,;.&", r) {
				return s.expected(side, table.Say("I cannot use %s: a d6 cannot show %c.", table.Quote(typed), r))
			}
		}
		if len(faces) != s.Dice(g) {
			return s.expected(side, table.Count("I cannot use %[3]s: it has %[1]d die for %[2]s.|I cannot use %[3]s: it has %[1]d dice for %[2]s.", len(faces), g.Name, table.Quote(typed)))
		}
		into[g.ID] = faces
	}
	return nil
}

// expected follows a fault with what a side should have typed.
func (s *State) expected(side table.Side, fault table.Phrase) error {
	var wants []table.Phrase
	for _, g := range s.rolling(side) {
		wants = append(wants, table.Count("%d die for %s|%d dice for %s", s.Dice(g), g.Name))
	}
	return table.Refuse(table.BadInput, "%s Give %s, each from 1 to 6, as in: %s", fault, table.List(wants, "%s, then %s"), s.Example(side))
}

// Example shows the form that a side's typed dice take this round.
func (s State) Example(side table.Side) string {
	var parts []string
	for _, g := range s.rolling(side) {
		parts = append(parts, strings.Join([]string{"4", "6", "1"}[:s.Dice(g)], " "))
	}
	return strings.Join(parts, ", ")
}
