package osr

import "math/big"

// Odds is a fugitive group's exact outlook.
type Odds struct {
	Escape, Cornered *big.Rat // this round
	// InTheEnd is the chance of escaping sooner or later, if nothing changes
	// but that a maneuver lapses.
	InTheEnd *big.Rat
}

// OddsOf returns the outlook of a group, slower or not, with so many groups
// following it, which a maneuver hinders or not.
func OddsOf(slower bool, followers int, hindered bool) Odds {
	one := big.NewRat(1, 1)
	not := func(p *big.Rat) *big.Rat { return new(big.Rat).Sub(one, p) }

	escape := big.NewRat(1, 6)
	if slower {
		escape = big.NewRat(1, 36)
	}
	noDoubles := big.NewRat(1, 1)
	for range followers {
		noDoubles.Mul(noDoubles, big.NewRat(5, 6))
	}
	cornered := new(big.Rat).Mul(not(escape), not(noDoubles))
	inTheEnd := new(big.Rat).Quo(escape, new(big.Rat).Add(escape, cornered))
	if !hindered {
		return Odds{escape, cornered, inTheEnd}
	}
	later := inTheEnd.Mul(inTheEnd, not(escape))
	return Odds{escape, new(big.Rat), later.Add(later, escape)}
}

// Odds returns a running group's outlook as things stand.
func (s State) Odds(g Group) Odds {
	return OddsOf(s.Slower(g), len(s.Followers(g.ID)), g.Maneuver.Allowed)
}
