// Package table holds the few words that the engine and every ruleset share:
// seats, sides, dice, messages and refusals.
package table

// A Seat is a character's number in one chase, counted from 1. Rules and
// records speak only of seats, so they hold nothing about the people in them.
type Seat int

// A Side is those who flee or those who follow.
type Side string

// The two sides.
const (
	Prey     Side = "prey"
	Pursuers Side = "pursuers"
)

// Sides lists both sides in the order they act.
func Sides() [2]Side { return [2]Side{Prey, Pursuers} }

// Other returns the opposing side.
func (s Side) Other() Side {
	if s == Prey {
		return Pursuers
	}
	return Prey
}

// Pick returns the message for a side. Sentences about a side are written out for
// each, since in most languages more changes than its name.
func (s Side) Pick(prey, pursuers Message) Message {
	if s == Prey {
		return prey
	}
	return pursuers
}

// Status is all that the engine needs to know about a ruleset's state.
type Status struct {
	Round int  `json:"round"`
	Over  bool `json:"over,omitempty"`
	// Played is set once a round has been resolved.
	Played bool `json:"played,omitempty"`
	// Prompt names the question the board is asking. When it changes, the
	// buttons that asked the last one are out of date.
	Prompt string `json:"prompt"`
	// Waiting lists the seats that owe a move. When it is empty, the chase
	// waits for the GM.
	Waiting []Seat `json:"waiting,omitempty"`
	// Later lists those whose turn has yet to come, and who may move early.
	Later []Seat `json:"later,omitempty"`
	// Surprised lists those whose dice fell while they waited, and who may yet answer them.
	Surprised []Seat `json:"surprised,omitempty"`
	// Interlude is set between rounds, while the GM tells what happened.
	Interlude bool `json:"interlude,omitempty"`
	// Stalled is set while only a choice by the GM can move the chase on.
	Stalled bool `json:"stalled,omitempty"`
}
