package table_test

import (
	"testing"

	"chasebot/chase/table"
)

func TestEveryFaceComesUpAboutAsOften(t *testing.T) {
	dice := table.NewRoller()
	for _, die := range []table.Die{table.D6, table.D8, table.D10, table.D12} {
		seen := map[int]int{}
		for range 10_000 * int(die) {
			seen[dice.Roll(die)]++
		}
		for face := 1; face <= int(die); face++ {
			if n := seen[face]; n < 9_200 || n > 10_800 { // eight standard deviations
				t.Errorf("a %s showed %d %d times, want about 10,000", die, face, n)
			}
		}
	}
}
