package rundown

import (
	"fmt"

	"chasebot/chase/table"
)

// MaxBank is the most that a bank can hold: the best roll in every round, one
// of them a Gambit.
const MaxBank = MaxSuccesses * (LastRound + 1)

// A Change is one hand edit, in the words that the table is told.
type Change struct {
	What string `json:"what"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Adjust is the GM's hand edits. Nil fields stay as they are. LEAD 0 or 8 ends
// the chase.
type Adjust struct {
	Lead       *int
	Collateral *Collateral

	Terrain         BySide[*Terrain]
	Maneuverability BySide[*Rating]

	NPCDice   *Pair
	NPCEdge   *Edge
	Autopilot *bool

	Seat       table.Seat // whom the next three are about
	Bank       *int
	Out        *bool
	GambitUsed *bool
}

func (a Adjust) apply(t *turn) error {
	if err := a.check(t); err != nil {
		return err
	}
	edit(t, 0, "LEAD", &t.Lead, a.Lead)
	edit(t, 0, "Collateral", &t.Collateral, a.Collateral)
	for _, side := range table.Sides() {
		edit(t, 0, "terrain of the "+string(side), &t.Travel.Of(side).Terrain, *a.Terrain.Of(side))
		edit(t, 0, "Maneuverability of the "+string(side), &t.Travel.Of(side).Maneuverability, *a.Maneuverability.Of(side))
	}
	edit(t, 0, "NPC dice", &t.NPC.Dice, a.NPCDice)
	edit(t, 0, "NPC edge", &t.NPC.Edge, a.NPCEdge)
	edit(t, 0, "autopilot", &t.NPC.Autopilot, a.Autopilot)
	if a.Seat != 0 {
		a.editCharacter(t)
	}
	if len(t.events) == 0 {
		return table.Refuse(table.NotOpen, "That would change nothing. Give a new value for what you want to change.")
	}
	if t.Lead == 0 || t.Lead == MaxLead {
		return End{}.apply(t)
	}
	return nil
}

func (a Adjust) check(t *turn) error {
	switch {
	case a.Lead != nil && (*a.Lead < 0 || *a.Lead > MaxLead):
		return table.Refuse(table.BadInput, "LEAD runs from 0 to %d. Give a whole number in that range.", MaxLead)
	case a.Collateral != nil && !a.Collateral.valid():
		return table.Refuse(table.BadInput, "Collateral runs from 0 to %s in half points. Give a number such as 2 or 2.5.", MaxCollateral)
	case a.Bank != nil && (*a.Bank < 0 || *a.Bank > MaxBank):
		return table.Refuse(table.BadInput, "A bank holds 0 to %d. Give a whole number in that range.", MaxBank)
	case t.NPC.Seat == 0 && (a.NPCDice != nil || a.NPCEdge != nil || a.Autopilot != nil):
		return table.Refuse(table.BadInput, "This chase has players on both sides and no NPC side. Leave out the NPC options.")
	case a.Seat == 0 && (a.Bank != nil || a.Out != nil || a.GambitUsed != nil):
		return table.Refuse(table.BadInput, "Bank, out and Gambit belong to one character. Say which with the who option.")
	case a.Seat != 0:
		_, err := t.present(a.Seat)
		return err
	default:
		return nil
	}
}

func (a Adjust) editCharacter(t *turn) {
	c := t.character(a.Seat)
	edit(t, a.Seat, "bank", &c.Bank, a.Bank)
	edit(t, a.Seat, "out", &c.Out, a.Out)
	edit(t, a.Seat, "Gambit used", &c.GambitUsed, a.GambitUsed)
	switch m := t.move(a.Seat); {
	case m == nil:
	case m.Held && t.barTo(c, m.Role, m.Gambit) != "": // the edit has closed the role they were waiting to play
		t.clear(a.Seat)
	case m.Role == CashIn && !m.Held:
		m.Cashed = c.Bank
	}
}

// edit sets one field, and tells the table if that changed it.
func edit[T comparable](t *turn, seat table.Seat, what string, field, to *T) {
	if to == nil || *to == *field {
		return
	}
	t.tell(Event{Kind: Adjusted, Seat: seat, Change: Change{what, spoken(*field), spoken(*to)}})
	*field = *to
}

func spoken[T comparable](value T) string {
	switch word := fmt.Sprint(value); word {
	case "true":
		return "yes"
	case "false":
		return "no"
	case "":
		return "none"
	default:
		return word
	}
}

// Annotate sets the GM's note on this round, which the log keeps.
type Annotate struct{ Note string }

func (a Annotate) apply(t *turn) error {
	note, err := table.Text("The note", a.Note, table.MaxNote)
	if err != nil {
		return err
	}
	if err := t.requirePlaying(); err != nil {
		return err
	}
	if note == t.Note {
		return table.Refuse(table.NotOpen, "The note already reads that way.")
	}
	t.Note = note
	t.tell(Event{Kind: Noted, Note: note})
	return nil
}
