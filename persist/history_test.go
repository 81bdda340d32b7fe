package persist

import (
	"slices"
	"testing"

	"chasebot/chase"
)

func (r *rig) wantNumbers(gm chase.User, first, last int) {
	r.Helper()
	if got := r.numbers("1/2")[gm]; len(got) != last-first+1 || got[0] != first || slices.Max(got) != last {
		r.Errorf("%s has chases %v, want %d to %d", gm, got, first, last)
	}
}

func TestUnplayedChasesAndSamplesPushOutOnlyEachOther(t *testing.T) {
	for played, firstUnplayed := range map[int]int{90: 231, 100: 250} {
		r := newRig(t)
		for range played {
			r.run(by("gm", "1/2"), true)
		}
		for i := range 150 {
			if i%2 == 0 {
				r.run(by("pest", "1/2"), false)
				continue
			}
			r.ok(r.start(by("pest", "1/2")))
			r.ok(r.act(by("pest", "1/2"), func(c *chase.Chase) error {
				c.Sample = true
				return record(game{Over: true, Played: true}, "ended")(c)
			}))
		}
		r.wantNumbers("gm", 1, played)
		r.wantNumbers("pest", firstUnplayed, played+150)
	}
}

func TestPlayedChasesGoFirstFromWhoeverStartedTheMost(t *testing.T) {
	r := newRig(t)
	for range 30 {
		r.run(by("gm", "1/2"), true)
	}
	for range 150 { // handing a chase over does not make it the other's
		r.ok(r.start(by("pest", "1/2")))
		r.ok(r.act(by("pest", "1/2"), func(c *chase.Chase) error { return c.HandOver("gm") }))
		r.ok(r.act(by("pest", "1/2"), record(game{Over: true, Played: true}, "ended")))
	}
	if got := r.numbers("1/2")["gm"]; len(got) != 100 || got[0] != 1 || got[29] != 30 || got[30] != 111 {
		t.Errorf("the channel has %v, want 1 to 30 and 111 to 180", got)
	}
}
