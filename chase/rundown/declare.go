package rundown

import (
	"slices"

	"chasebot/chase/table"
)

// Declare chooses a character's role. The prey roll at once; a pursuer is held
// until the prey have acted, and may declare again meanwhile.
type Declare struct {
	Seat   table.Seat
	Role   Role
	Gambit bool
	Typed  Typed
}

func (a Declare) apply(t *turn) error {
	c, err := t.ready(a.Seat, a.Role, a.Gambit)
	if err != nil {
		return err
	}
	if err := a.checkTyped(t.rung().Toll, c.Side); err != nil {
		return err
	}
	if m := t.move(a.Seat); m != nil && m.Role == a.Role && m.Gambit == a.Gambit && m.Typed == a.Typed {
		return table.Refuse(table.NotOpen, "%s is already down as %s, and rolls once the prey have acted. Press another role to change.", t.name(a.Seat), a.Role)
	}
	t.dropHeld(a.Seat)
	m := t.addMove(c, a.Role)
	m.Gambit, m.Typed = a.Gambit, a.Typed
	if c.Side == table.Pursuers && !t.preyHaveActed() {
		m.Held = true
		t.tellMove(Held, m)
		return nil
	}
	t.perform(m)
	return nil
}

// ready returns the character in a seat if a role is open to them.
func (t *turn) ready(seat table.Seat, role Role, gambit bool) (*Character, error) {
	if err := t.requirePlaying(); err != nil {
		return nil, err
	}
	c, err := t.present(seat)
	if err != nil {
		return nil, err
	}
	if why := t.barTo(c, role, gambit); why != "" && c.Out {
		return nil, table.Say(why, t.name(seat)).Refusal(table.NotOpen, table.BringBack)
	} else if why != "" {
		return nil, table.Say(why, t.name(seat)).Refusal(table.NotOpen)
	}
	return c, nil
}

// barTo says why a character cannot take a role, in a message that takes their
// name, or is "" if they can. Both Declare and the View's buttons go by it.
func (s *State) barTo(c *Character, role Role, gambit bool) table.Message {
	m := s.move(c.Seat)
	switch {
	case c.Out:
		return "%s is out of the chase."
	case c.SitsOut == s.Round:
		return "%s sits this round out after a failed Cutter roll, and acts again next round."
	case m != nil && m.FailedToll():
		return "%s failed the Toll this round. A push or a Spotter's help can still get them past it."
	case m != nil && !m.Held:
		return "%s has already acted this round. Wait for the next, or ask the GM to clear the move."
	case gambit && c.GambitUsed:
		return "%s has used their one Gambit of this chase. Take the role without it."
	case role == CashIn && gambit:
		return "%s cannot cash in as a Gambit, since cashing in has no roll. Choose one or the other."
	case role == CashIn && c.Bank == 0:
		return "%s has no bank to cash in. Roll as Cutter first to build one."
	default:
		return ""
	}
}

func (a Declare) checkTyped(toll Toll, side table.Side) error {
	typed, skills := a.Typed, a.Role.Skills()
	switch {
	case a.Role == CashIn && typed != Typed{}:
		return table.Refuse(table.BadInput, "Cashing in has no roll and no Toll. Leave out the other options.")
	case a.Role != CashIn && skills == nil:
		return table.Refuse(table.BadInput, "%s is not a role. Choose Runner, Pressure, Spotter or Cutter.", table.Quote(string(a.Role)))
	case typed.Skill != "" && !slices.Contains(skills, typed.Skill) && (!toll.binds(side) || !toll.takes(typed.Skill)):
		return table.Refuse(table.BadInput, "%s rolls %s, not %s. Choose another skill or role.", a.Role, table.List(skills, "%s or %s"), typed.Skill)
	case typed.Successes != nil && (*typed.Successes < 0 || *typed.Successes > MaxSuccesses):
		return table.Count("A roll shows 0 to %d successes. For a Gambit, give the count before doubling.", MaxSuccesses).Refusal(table.BadInput)
	case typed.Toll == Fail && !toll.binds(side) && !toll.judged():
		return table.Say(side.Pick(
			"The prey have no Toll to fail on this rung. Leave out the toll option.",
			"The pursuers have no Toll to fail on this rung. Leave out the toll option.")).Refusal(table.BadInput)
	default:
		return nil
	}
}

// judged reports whether the Toll is only a note, whose result can be typed.
func (t Toll) judged() bool { return t.Skill == "" && t.Note != "" }

func (t *turn) addMove(c *Character, role Role) *Move {
	t.Moves = append(t.Moves, Move{Seat: c.Seat, Face: t.face(c.Seat), Side: c.Side, Role: role})
	return &t.Moves[len(t.Moves)-1]
}

// undeclared reports whether a character can act this round and has not.
func (s *State) undeclared(c *Character) bool { return s.able(c) && s.move(c.Seat) == nil }

// preyHaveActed follows our ruling that pursuers wait until there are prey and
// all of them who can act have done so.
func (s *State) preyHaveActed() bool {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Side == table.Prey && s.undeclared(c) {
			return false
		}
	}
	return s.manned(table.Prey)
}

// owing lists a side's characters who have a move to make.
func (s *State) owing(side table.Side) (seats []table.Seat) {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Side == side && s.undeclared(c) && !s.onAutopilot(c) {
			seats = append(seats, c.Seat)
		}
	}
	return seats
}

func (s *State) onAutopilot(c *Character) bool { return s.NPC.Autopilot && c.Seat == s.NPC.Seat }

// rollDue makes the rolls that wait for no one's word: prey on autopilot, and
// then held pursuers.
func (t *turn) rollDue() {
	if t.Phase != Playing {
		return
	}
	if npc := t.character(t.NPC.Seat); npc != nil && t.onAutopilot(npc) && npc.Side == table.Prey && t.undeclared(npc) {
		pursued := slices.ContainsFunc(t.Moves, func(m Move) bool { return m.Side == table.Pursuers })
		if pursued || !t.rung().reached().Blank() {
			m := t.addMove(npc, Runner)
			m.Autopilot = true
			t.perform(m)
		}
	}
	if !t.preyHaveActed() {
		return
	}
	for _, spotters := range [...]bool{true, false} {
		for i := range t.Moves {
			if m := &t.Moves[i]; m.Held && (m.Role == Spotter) == spotters {
				t.perform(m)
			}
		}
	}
}
