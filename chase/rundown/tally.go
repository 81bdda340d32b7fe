package rundown

import (
	"slices"

	"chasebot/chase/table"
)

// Total is one side's score for a round.
type Total struct {
	Runner   int `json:"runner,omitempty"` // the best single one
	Pressure int `json:"pressure,omitempty"`
	Banks    int `json:"banks,omitempty"`
}

// Sum adds the parts.
func (t Total) Sum() int { return t.Runner + t.Pressure + t.Banks }

// A Shift is a value before and after a round.
type Shift[T any] struct {
	From T `json:"from"`
	To   T `json:"to"`
}

// A Tally is the whole sum of a round.
type Tally struct {
	Totals     BySide[Total]     `json:"totals"`
	Lead       Shift[int]        `json:"lead"`
	Damage     Damage            `json:"damage"`
	Collateral Shift[Collateral] `json:"collateral"`
	Revealed   BySide[bool]      `json:"revealed,omitzero"`
	AllOut     table.Side        `json:"all_out,omitempty"` // a side with nobody left in the chase
}

// Net is the pursuers' total less the prey's.
func (t Tally) Net() int { return t.Totals.Pursuers.Sum() - t.Totals.Prey.Sum() }

// LeadByDice is where the net alone takes LEAD. It is where LEAD ends up unless
// a side is AllOut.
func (t Tally) LeadByDice() int { return min(MaxLead, max(0, t.Lead.From-t.Net())) }

// tally sums the moves made so far. It serves both the running total on the
// board and the resolution, so the two cannot disagree.
func (s *State) tally() Tally {
	t := Tally{Damage: Damage{Rate: s.rate(), Overtime: s.Round > Rungs}}
	for i := range s.Moves {
		t.count(&s.Moves[i], s.rung().Crowded)
	}
	s.countSpotters(&t)
	t.Collateral = Shift[Collateral]{s.Collateral, min(MaxCollateral, s.Collateral+t.Damage.Gained())}
	t.Lead.From = s.Lead
	t.Lead.To = t.LeadByDice()

	// Our ruling: with no pursuer left the prey at least get away, even if
	// they are out too; with no prey left they are caught.
	switch {
	case s.allOut(table.Pursuers):
		t.AllOut, t.Lead.To = table.Pursuers, max(t.Lead.To, leadToEscape)
	case s.allOut(table.Prey):
		t.AllOut, t.Lead.To = table.Prey, 0
	}
	return t
}

func (t *Tally) count(m *Move, crowded bool) {
	switch total := t.Totals.Of(m.Side); m.Role {
	case Runner:
		total.Runner = max(total.Runner, m.Score())
	case Pressure:
		total.Pressure += m.Score()
		t.Damage.Pressure += m.Score()
	case CashIn:
		total.Banks += m.Score()
	case Spotter, Cutter: // neither moves LEAD
	}
	if crowded && m.FailedToll() {
		t.Damage.Tolls++
	}
	if m.FailedGambit() {
		t.Damage.Gambits++
	}
}

// countSpotters applies what Spotters bought and then, by our ruling, spends
// what they have left: on this round's Collateral. The rest lapses.
func (s *State) countSpotters(t *Tally) {
	for i := range s.Moves {
		for _, p := range s.Moves[i].Purchases {
			if p.Benefit == RemoveCollateral && t.Damage.Gained() > 0 {
				t.Damage.Removed++
			}
		}
	}
	for _, side := range table.Sides() {
		left := 0
		for i := range s.Moves {
			if s.Moves[i].Side == side {
				left += s.Moves[i].Unspent()
			}
		}
		for ; left > 0 && t.Damage.Gained() > 0; left-- {
			t.Damage.Removed++
		}
		*t.Revealed.Of(side) = s.revealedTo(side)
	}
}

// allOut reports whether the round, as it stands, leaves a whole side out. One
// who has left the side since rolling is with it for as long as the roll counts.
func (s *State) allOut(side table.Side) bool {
	return s.manned(side) && !slices.ContainsFunc(s.Cast, func(c Character) bool {
		if m := s.move(c.Seat); m != nil && m.Side == side {
			return !c.Out && !m.FailedGambit()
		}
		return c.Side == side && !c.Left && !c.Out
	})
}
