package osr

import "chasebot/chase/table"

// EventKind says what an Event is about, and so which of its fields are set.
type EventKind string

// The kinds of event, each with the fields it sets.
const (
	Began      EventKind = "began"      // Group flees from Other
	Joined     EventKind = "joined"     // Seats, Group
	Left       EventKind = "left"       // Seats
	KeptGoing  EventKind = "kept_going" // Seats
	SplitOff   EventKind = "split"      // Seats, if any, leave Other as Group
	Merged     EventKind = "merged"     // Other joins Group; By
	Followed   EventKind = "followed"   // Group follows Other; By
	Renamed    EventKind = "renamed"    // Other is now Group
	Slowed     EventKind = "slowed"     // Group, and Seats for one member or By for the whole group
	SpedUp     EventKind = "sped_up"    // the same
	Downed     EventKind = "downed"     // Seats
	StoodUp    EventKind = "stood_up"   // Seats
	Tried      EventKind = "tried"      // Group, How, By
	Allowed    EventKind = "allowed"    // the same
	Disallowed EventKind = "disallowed" // the same
	Dropped    EventKind = "dropped"    // the same
	Noted      EventKind = "noted"      // Note
	Resolved   EventKind = "resolved"   // Result
	Settled    EventKind = "settled"    // Group, Fate
	Ended      EventKind = "ended"
	CalledOff  EventKind = "called_off"
)

// An Event is one thing that happened. Its JSON is a stored and exported format.
type Event struct {
	Kind   EventKind    `json:"kind"`
	Seats  []table.Seat `json:"seats,omitempty"`
	Group  Tag          `json:"group,omitzero"`
	Other  Tag          `json:"other,omitzero"`
	How    string       `json:"how,omitempty"`
	Note   string       `json:"note,omitempty"`
	Fate   Fate         `json:"fate,omitempty"`
	Result *Round       `json:"result,omitempty"`
	// By is the player who chose for the group, or whose maneuver it is. It is 0 for the GM.
	By table.Seat `json:"by,omitempty"`
}

// A Tag is a group, with its name at the time.
type Tag struct {
	ID   GroupID `json:"id"`
	Name string  `json:"name"`
}

func (g Group) tag() Tag { return Tag{g.ID, g.Name} }
