package rundown

import (
	"slices"

	"chasebot/chase/table"
)

// A Character is what the rules remember about a seat. It outlasts leaving
// and changing side, so neither is a way out of a consequence.
type Character struct {
	Seat       table.Seat `json:"seat"`
	Side       table.Side `json:"side"`
	Left       bool       `json:"left,omitempty"`
	Out        bool       `json:"out,omitempty"`
	Bank       int        `json:"bank,omitempty"`
	GambitUsed bool       `json:"gambit_used,omitempty"`
	SitsOut    int        `json:"sits_out,omitempty"` // the round to miss
	Boosts     int        `json:"boosts,omitempty"`   // Spotters' dice for the next role roll
	Edge       Edge       `json:"edge,omitempty"`     // the GM's, for the next role roll
	TollWaived bool       `json:"toll_waived,omitempty"`
	Latecomer  bool       `json:"latecomer,omitempty"` // joined a side after this round's reveal to it
	LatestRole Role       `json:"latest_role,omitempty"`
}

func (s *State) character(seat table.Seat) *Character {
	for i := range s.Cast {
		if s.Cast[i].Seat == seat {
			return &s.Cast[i]
		}
	}
	return nil
}

// SideOf returns a seat's side, or false if the seat is not in the chase now.
func (s State) SideOf(seat table.Seat) (table.Side, bool) {
	if c := s.character(seat); c != nil && !c.Left {
		return c.Side, true
	}
	return "", false
}

// present returns the character in a seat, unless they are not in the chase.
func (t *turn) present(seat table.Seat) (*Character, error) {
	if c := t.character(seat); c != nil && !c.Left {
		return c, nil
	}
	return nil, table.Say("%s is not in this chase.", t.name(seat)).Refusal(table.NotOpen, table.JoinChase)
}

func (t *turn) name(seat table.Seat) string { return t.env.Roster.Name(seat) }

// able reports whether a character has a role to play this round.
func (s *State) able(c *Character) bool {
	return !c.Left && !c.Out && c.SitsOut != s.Round
}

// listed reports whether a character takes a line on the board. One who has
// left keeps it for the round if their roll still counts.
func (s *State) listed(c *Character) bool { return !c.Left || s.move(c.Seat) != nil }

func (s *State) manned(side table.Side) bool {
	return slices.ContainsFunc(s.Cast, func(c Character) bool { return c.Side == side && !c.Left })
}

// Join puts a seat on a side, or moves it to the other.
type Join struct {
	Seat table.Seat
	Side table.Side
}

func (a Join) apply(t *turn) error {
	c := t.character(a.Seat)
	if c != nil && !c.Left && c.Side == a.Side {
		return table.Say(a.Side.Pick(
			"%s is already with the prey. Press a role to act.",
			"%s is already with the pursuers. Press a role to act."), t.name(a.Seat)).Refusal(table.NotOpen)
	}
	if (c == nil || !t.listed(c)) && t.headcount() >= maxCharacters {
		return table.Count("A chase holds %d characters and this one is full.", maxCharacters).Refusal(table.OverLimit, table.MakeRoom)
	}
	if c == nil {
		t.Cast = append(t.Cast, Character{Seat: a.Seat})
		c = &t.Cast[len(t.Cast)-1]
	}
	c.Side, c.Left, c.Latecomer = a.Side, false, t.revealedTo(a.Side)
	t.dropHeld(a.Seat)
	t.tell(Event{Kind: Joined, Seat: a.Seat, Side: a.Side})
	return nil
}

func (s *State) headcount() int {
	n := 0
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Seat != s.NPC.Seat && s.listed(c) {
			n++
		}
	}
	return n
}

// Leave takes a seat out of the chase. A roll it has made this round stands.
type Leave struct{ Seat table.Seat }

func (a Leave) apply(t *turn) error {
	if slices.Contains(t.Allies, a.Seat) {
		t.dropFace(a.Seat)
		return nil
	}
	c, err := t.present(a.Seat)
	if err != nil {
		return err
	}
	if a.Seat == t.NPC.Seat {
		return table.Say("%s is the NPC side and cannot be removed.", t.name(a.Seat)).Refusal(table.NotOpen, table.MarkOut)
	}
	c.Left = true
	t.dropHeld(a.Seat)
	t.tell(Event{Kind: Left, Seat: a.Seat})
	return nil
}
