package rundown_test

import (
	"fmt"
	"math"
	"testing"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

func TestParsePair(t *testing.T) {
	for _, typed := range []string{"B C", "b/c", "BC", "d10 d8", "d10+d8", " D10, D8 ", "1d10 + 1d8", "B and C", "10 8", "Bd8"} {
		if got, err := rundown.ParsePair(typed); err != nil || got != (rundown.Pair{rundown.B, rundown.C}) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"DD", "d d", "2d6", "d6d6"} {
		if got, err := rundown.ParsePair(typed); err != nil || got != (rundown.Pair{rundown.D, rundown.D}) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "B", "d10", "D8", "B C D", "E C", "d20 d8", "d4+d6", "3d6", "fast"} {
		if got, err := rundown.ParsePair(typed); table.CodeOf(err) != table.BadInput {
			t.Errorf("%q: got %v, %v, want a refusal", typed, got, err)
		}
	}
}

func TestChanceOfOneSuccess(t *testing.T) {
	for want, pool := range map[string]rundown.Pool{
		"30.56": {table.D6, table.D6}, "47.92": {table.D6, table.D8}, "60.94": {table.D8, table.D8},
		"68.75": {table.D8, table.D10}, "75.00": {table.D10, table.D10}, "82.64": {table.D12, table.D12},
	} {
		if got := fmt.Sprintf("%.2f", 100*pool.Chance()); got != want {
			t.Errorf("%v: got %s%%, want %s%%", pool, got, want)
		}
	}
}

func TestPushOdds(t *testing.T) {
	offer := rundown.PushOffer{Roll: rundown.Roll{Successes: 1, Faces: []rundown.Face{{Die: table.D10, Value: 7}, {Die: table.D8, Value: 3}}}}
	for reroll, want := range map[rundown.Reroll]rundown.PushOdds{
		0b10: {Better: 3.0 / 8, NewOnes: 1.0 / 8},
		// Better is a 10, or both dice succeeding: 8 + 4×3 of 80. Worse is 5×5.
		0b11: {Better: 20.0 / 80, Worse: 25.0 / 80, NewOnes: 17.0 / 80},
	} {
		got := offer.Odds(reroll)
		if math.Abs(got.Better-want.Better)+math.Abs(got.Worse-want.Worse)+math.Abs(got.NewOnes-want.NewOnes) > 1e-9 {
			t.Errorf("re-rolling %b: got %+v, want %+v", reroll, got, want)
		}
	}
}
