package rundown

import (
	"slices"

	"chasebot/chase/table"
)

// A Benefit is one of the four things that a Spotter's success buys.
type Benefit string

// The benefits.
const (
	NegateToll       Benefit = "toll"
	RemoveCollateral Benefit = "collateral"
	GiveAdvantage    Benefit = "advantage"
	RevealRung       Benefit = "reveal"
)

// A Purchase is one success spent.
type Purchase struct {
	Benefit Benefit    `json:"benefit"`
	For     table.Seat `json:"for,omitempty"` // for a Toll or an advantage die
}

// Purchases lists what a seat's unspent Spotter successes can buy now, and how
// many of them there are.
func (s State) Purchases(seat table.Seat) (list []Purchase, unspent int) {
	spotter := s.move(seat)
	if spotter == nil || spotter.Unspent() == 0 {
		return nil, 0
	}
	var dice []Purchase
	for i := range s.Cast {
		c := &s.Cast[i]
		if c.Side != spotter.Side || c.Seat == seat || c.Left || c.Out {
			continue
		}
		if s.facesToll(c) {
			list = append(list, Purchase{NegateToll, c.Seat})
		}
		dice = append(dice, Purchase{GiveAdvantage, c.Seat})
	}
	list = append(append(list, dice...), Purchase{Benefit: RemoveCollateral})
	if s.Round < Rungs && !s.revealedTo(spotter.Side) {
		list = append(list, Purchase{Benefit: RevealRung})
	}
	return list, spotter.Unspent()
}

// facesToll reports whether a character has failed the Toll or has yet to pay it.
func (s *State) facesToll(c *Character) bool {
	if m := s.move(c.Seat); m != nil && !m.Held {
		return m.FailedToll()
	}
	return s.able(c) && !c.TollWaived && s.rung().Toll.binds(c.Side)
}

func (s *State) revealedTo(side table.Side) bool {
	return slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Side == side && m.reveals() })
}

func (m Move) reveals() bool { return slices.Contains(m.Purchases, Purchase{Benefit: RevealRung}) }

// Peek returns the next rung if it has been revealed to a seat: by its own
// purchase, or to a side that it was already on.
func (s State) Peek(seat table.Seat) (Rung, bool) {
	c, m := s.character(seat), s.move(seat)
	if m != nil && m.reveals() || c != nil && !c.Left && !c.Latecomer && s.revealedTo(c.Side) {
		return s.Ladder[s.Round].glimpsed(), true
	}
	return Rung{}, false
}

// Spend spends one of a Spotter's successes.
type Spend struct {
	Seat     table.Seat
	Purchase Purchase // one of Purchases
}

func (a Spend) apply(t *turn) error {
	open, unspent := t.Purchases(a.Seat)
	if unspent == 0 {
		return table.Refuse(table.NotOpen, "%s has no Spotter successes to spend this round.", t.name(a.Seat))
	}
	if !slices.Contains(open, a.Purchase) {
		return table.Refuse(table.NotOpen, "That cannot be bought now. Press [[Spend]] on the board to see what can.")
	}
	spotter := t.move(a.Seat)
	spotter.Purchases = append(slices.Clip(spotter.Purchases), a.Purchase)
	t.tell(Event{Kind: Spent, Seat: a.Seat, Purchase: a.Purchase})

	switch ally := t.character(a.Purchase.For); a.Purchase.Benefit {
	case GiveAdvantage:
		ally.Boosts++
	case NegateToll:
		ally.TollWaived = true
		if m := t.move(ally.Seat); m != nil && m.FailedToll() {
			m.Negated = true
			t.rollRole(m)
			t.tellMove(Moved, m)
		}
	case RemoveCollateral, RevealRung: // these are read from the Spotter's move
	}
	return nil
}

func (t *turn) refund(p Purchase) {
	switch ally := t.character(p.For); p.Benefit {
	case GiveAdvantage:
		ally.Boosts = max(0, ally.Boosts-1)
	case NegateToll:
		ally.TollWaived = false
	case RemoveCollateral, RevealRung: // these go with the Spotter's move
	}
}
