package rundown

import (
	"slices"

	"chasebot/chase/table"
)

// Harm is what the 1s of a pushed roll cost.
type Harm string

// The kinds of harm. By our ruling the bot only reports them, and leaves the
// cost of a Driving roll to the table.
const (
	Hurt      Harm = "damage"
	Stress    Harm = "stress"
	TablesSay Harm = "table"
)

// Cost is the whole price of a pushed roll: each 1 showing, counted once.
type Cost struct {
	Points int  `json:"points"`
	Harm   Harm `json:"harm"`
}

func cost(faces []Face, skill Skill, nature Nature) Cost {
	c := Cost{Harm: Stress}
	for _, f := range faces {
		if f.Value == 1 {
			c.Points++
		}
	}
	switch attribute := skill.attribute(); {
	case c.Points == 0:
		return Cost{}
	case skill == Driving:
		c.Harm = TablesSay
	case nature != Replicant && (attribute == Strength || attribute == Agility):
		c.Harm = Hurt
	}
	return c
}

// A Reroll is a set of a roll's dice: bit i stands for Faces[i].
type Reroll uint8

// Has reports whether the set holds the die at index i.
func (r Reroll) Has(i int) bool { return r&(1<<i) != 0 }

// A PushOffer is a roll that can be pushed, and the ways to push it.
type PushOffer struct {
	Roll Roll
	Toll bool // the roll is a failed Toll
	// Choices lists each distinct set of dice that may be re-rolled, the
	// smallest first. All hold the dice that show 2 to 5.
	Choices []Reroll
}

// Plain reports whether there is nothing to ask: it is a first push, and no
// success could be put at risk.
func (o PushOffer) Plain() bool {
	return o.Roll.Pushes == 0 && len(o.Choices) == 1 && o.Roll.kept(o.Choices[0]) == o.Roll.Successes
}

func (r Roll) kept(reroll Reroll) int {
	n := 0
	for i, f := range r.Faces {
		if !reroll.Has(i) {
			n += f.Successes()
		}
	}
	return n
}

// PushOdds is the exact outlook of one way to push.
type PushOdds struct {
	Better  float64 // ends with more successes than now
	Worse   float64 // ends with fewer
	NewOnes float64 // at least one more 1 shows
}

// Odds enumerates every way that the re-rolled dice can fall.
func (o PushOffer) Odds(reroll Reroll) PushOdds {
	var odds PushOdds
	var fall func(i, total int, one bool, chance float64)
	fall = func(i, total int, one bool, chance float64) {
		switch {
		case i == len(o.Roll.Faces):
			if total > o.Roll.Successes {
				odds.Better += chance
			} else if total < o.Roll.Successes {
				odds.Worse += chance
			}
			if one {
				odds.NewOnes += chance
			}
		case reroll.Has(i):
			die := o.Roll.Faces[i].Die
			for value := 1; value <= int(die); value++ {
				fall(i+1, total+Face{Value: value}.Successes(), one || value == 1, chance/float64(die))
			}
		default:
			fall(i+1, total, one, chance)
		}
	}
	fall(0, o.Roll.kept(reroll), false, 1)
	return odds
}

// PushOffer returns how a seat may push now, or a refusal that says why not.
func (s State) PushOffer(seat table.Seat, roster Roster) (PushOffer, error) {
	offer, why := s.pushOffer(seat, roster)
	if why != "" {
		return offer, table.Say(why, roster.Name(seat)).Refusal(table.NotOpen)
	}
	return offer, nil
}

// pushOffer's message takes the character's name.
func (s *State) pushOffer(seat table.Seat, roster Roster) (offer PushOffer, whyNot table.Message) {
	m := s.move(seat)
	switch {
	case m != nil && m.Roll != nil:
		offer.Roll = *m.Roll
	case m != nil && m.FailedToll():
		offer.Roll, offer.Toll = *m.Toll, true
	default:
		return offer, "%s has no roll to push this round. Push is for after the dice have fallen."
	}
	switch roll := offer.Roll; {
	case roll.Typed():
		return offer, "%s rolled real dice. Push those at the table, and have the GM clear the move so that the new result can be typed."
	case roll.Pushes > 0 && roll.Pushes >= roster.Sheet(m.Who()).Nature.pushes():
		return offer, "%s cannot push that roll again: humans push once and replicants twice. The roll stands."
	}
	offer.Choices = offer.Roll.rerolls(len(m.Purchases) == 0)
	if len(offer.Choices) == 0 {
		return offer, "%s has no die that a push could re-roll. The roll stands."
	}
	return offer, ""
}

// rerolls lists the sets of dice that a push may re-roll: all that show 2 to 5
// and, if mayRisk, any d10s and d12s that show 6 to 9. A Spotter who has spent
// successes may not risk them, by our ruling.
func (r Roll) rerolls(mayRisk bool) []Reroll {
	var must, may Reroll
	for i, f := range r.Faces {
		switch {
		case f.Value > 1 && f.Successes() == 0:
			must |= 1 << i
		case mayRisk && f.Successes() == 1 && f.Die >= table.D10:
			may |= 1 << i
		}
	}
	var sets []Reroll
	seen := map[[2]int]bool{} // risking one d10 is the same as risking its twin
	for extra := range may + 1 {
		var kind [2]int
		for i, f := range r.Faces {
			if extra.Has(i) {
				kind = [2]int{kind[0] + 1, kind[1] + int(f.Die)}
			}
		}
		if extra&^may == 0 && must|extra != 0 && !seen[kind] {
			seen[kind] = true
			sets = append(sets, must|extra)
		}
	}
	return sets
}

// Push re-rolls dice of a character's role roll or, before that is made, of
// their failed Toll.
type Push struct {
	Seat   table.Seat
	Reroll Reroll // one of the PushOffer's Choices
}

func (a Push) apply(t *turn) error {
	offer, err := t.PushOffer(a.Seat, t.env.Roster)
	if err != nil {
		return err
	}
	if !slices.Contains(offer.Choices, a.Reroll) {
		return table.Refuse(table.NotOpen, "Those dice cannot be re-rolled now. Press [[Push]] on the board to see which can.")
	}
	roll := offer.Roll
	roll.Faces = slices.Clone(roll.Faces)
	for i, f := range roll.Faces {
		if a.Reroll.Has(i) {
			roll.Faces[i] = Face{Die: f.Die, Value: t.env.Dice.Roll(f.Die), Was: append(slices.Clip(f.Was), f.Value)}
		}
	}
	roll.Pushes++
	roll.Serial = t.nextSerial()
	roll.Successes = successes(roll.Faces)
	m := t.move(a.Seat)
	roll.Cost = cost(roll.Faces, roll.Skill, t.env.Roster.Sheet(m.Who()).Nature)

	m.Done = false
	m.Autopilot = false // a person has now rolled on this rung
	if !offer.Toll {
		m.Roll = &roll
	} else if m.Toll = &roll; !m.FailedToll() {
		t.rollRole(m)
	}
	t.tellMove(Pushed, m)
	return nil
}
