package rundown

import (
	"cmp"

	"chasebot/chase/table"
)

// A Tactic is how a Forecast supposes that everyone plays from here on.
type Tactic int

// The tactics.
const (
	EveryoneRuns Tactic = iota
	// KeepRoles has everyone repeat their latest role. A bank is cashed in the
	// last round, since otherwise it would never count.
	KeepRoles
)

// A Forecast is how many playings of the rest of a chase came out.
type Forecast struct {
	Chances    map[Outcome]float64
	Rounds     float64 // the mean length of the whole chase
	Collateral float64 // the mean at the end
}

// Forecast plays the chase out that many times, by the same actions as a table
// would, with no pushes, no new Gambits and no more overtime.
func (s State) Forecast(tactic Tactic, chases int, env Env) (Forecast, error) {
	if err := s.requireBothSides(); err != nil {
		return Forecast{}, err
	}
	f, share := Forecast{Chances: map[Outcome]float64{}}, 1/float64(chases)
	for range chases {
		t := turn{State: s.clone(), env: env, silent: true}
		if err := t.playOut(tactic); err != nil {
			return Forecast{}, err
		}
		f.Chances[OutcomeAt(t.Lead)] += share
		f.Rounds += share * float64(t.Round)
		f.Collateral += share * float64(t.Collateral)
	}
	return f, nil
}

func (t *turn) playOut(tactic Tactic) error {
	if t.Narrate = false; t.Phase == Narrating {
		t.beginRound()
		t.rollDue()
	}
	for t.Phase == Playing {
		for _, side := range table.Sides() {
			for i := range t.Cast {
				if c := &t.Cast[i]; tactic == KeepRoles && c.Side == side && t.undeclared(c) && !t.onAutopilot(c) {
					if err := t.play(Declare{Seat: c.Seat, Role: t.habit(c)}); err != nil {
						return err
					}
				}
			}
		}
		if err := t.play(Resolve{}); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) habit(c *Character) Role {
	switch last := s.Round >= Rungs; {
	case last && c.Bank > 0:
		return CashIn
	case c.LatestRole != Cutter && c.LatestRole != CashIn:
		return cmp.Or(c.LatestRole, Runner)
	case last:
		return Runner
	default:
		return Cutter
	}
}
