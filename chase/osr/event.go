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
	Merged     EventKind = "merged"     // Other joins Group
	Followed   EventKind = "followed"   // Group follows Other
	Renamed    EventKind = "renamed"    // Other is now Group
	Slowed     EventKind = "slowed"     // Seats or Group, and On
	Downed     EventKind = "downed"     // Seats, and On
	Maneuvered EventKind = "maneuvered" // Group, How, and On if it is allowed already
	Ruled      EventKind = "ruled"      // Group, How, and On if it is allowed
	Resolved   EventKind = "resolved"   // Result
	Settled    EventKind = "settled"    // Group, Fate
	Ended      EventKind = "ended"      // On if it was called off
)

// An Event is one thing that happened. It names groups as they were called at
// the time. Its JSON is a stored and exported format.
type Event struct {
	Kind   EventKind    `json:"kind"`
	Seats  []table.Seat `json:"seats,omitempty"`
	Group  string       `json:"group,omitempty"`
	Other  string       `json:"other,omitempty"`
	On     bool         `json:"on,omitempty"`
	How    string       `json:"how,omitempty"`
	Fate   Fate         `json:"fate,omitempty"`
	Result *Round       `json:"result,omitempty"`
}
