package osr

import (
	"fmt"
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
		return s.expected(side, typed, fmt.Sprintf("it has dice for %d of %d groups", len(parts), len(groups)))
	}
	for i, g := range groups {
		var faces []int
		for _, r := range strings.ReplaceAll(strings.ToLower(parts[i]), "and", " ") {
			if r >= '1' && r <= '6' {
				faces = append(faces, int(r-'0'))
			} else if !strings.ContainsRune(" +-–/,;.&", r) {
				return s.expected(side, typed, fmt.Sprintf("a d6 cannot show %c", r))
			}
		}
		if len(faces) != s.Dice(g) {
			return s.expected(side, typed, fmt.Sprintf("it has %s for %s", diceCount(len(faces)), g.Name))
		}
		into[g.ID] = faces
	}
	return nil
}

func (s *State) expected(side table.Side, typed, fault string) error {
	var wants []string
	for _, g := range s.rolling(side) {
		wants = append(wants, diceCount(s.Dice(g))+" for "+g.Name)
	}
	return table.Refuse(table.BadInput, "I cannot use %s for the %s: %s. Give %s, each from 1 to 6, as in: %s",
		table.Quote(typed), strings.ToLower(SideName(side)), fault, strings.Join(wants, ", then "), s.Example(side))
}

// Example shows the form that a side's typed dice take this round.
func (s State) Example(side table.Side) string {
	var parts []string
	for _, g := range s.rolling(side) {
		parts = append(parts, strings.Join([]string{"4", "6", "1"}[:s.Dice(g)], " "))
	}
	return strings.Join(parts, ", ")
}

func diceCount(n int) string {
	if n == 1 {
		return "1 die"
	}
	return fmt.Sprint(n, " dice")
}
