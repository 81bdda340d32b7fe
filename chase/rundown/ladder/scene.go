package ladder

import (
	"encoding/json"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A Scene is a ladder with all that a chase on it starts from. Its JSON is a stored
// format: a list of the rungs and then the set-up, so that it reads as a Ladder too,
// and a Ladder as it.
type Scene struct {
	Setup  Setup
	Ladder rundown.Ladder
}

func (s *Scene) parts() (parts []any) {
	for i := range s.Ladder {
		parts = append(parts, &s.Ladder[i])
	}
	return append(parts, &s.Setup)
}

// MarshalJSON writes the list.
func (s Scene) MarshalJSON() ([]byte, error) { return json.Marshal(s.parts()) }

// UnmarshalJSON reads it.
func (s *Scene) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, new(s.parts())) }

// Limits on a scene. Text is counted in code points.
const (
	MaxProse = 1000 // a premise, or a rung's read-aloud text or notes
	MaxImage = 500  // a picture's address
	MaxNPCs  = 6
)

// BothSides is the Players of a chase with no NPC side.
const BothSides table.Side = "both"

// A Setup is a scene's start options. A zero field is one that it leaves alone.
type Setup struct {
	Title   string                         `json:"title,omitempty"`
	Premise string                         `json:"premise,omitempty"`
	Players table.Side                     `json:"players,omitempty"`
	Lead    int                            `json:"lead,omitempty"`
	Travel  rundown.BySide[rundown.Travel] `json:"travel,omitzero"`
	// Deadline is the seconds that a round may take.
	Deadline int  `json:"deadline,omitempty"`
	Narrate  bool `json:"narrate,omitempty"`

	NPCs      []NPC        `json:"npcs,omitempty"`
	NPCDice   rundown.Pair `json:"npc_dice,omitzero"`
	NPCEdge   rundown.Edge `json:"npc_edge,omitempty"`
	Autopilot bool         `json:"autopilot,omitempty"`
}

// An NPC is a character that the GM runs.
type NPC struct {
	Name string `json:"name"`
	// Side is "" for a face of the NPC side, of which the first leads.
	Side  table.Side     `json:"side,omitempty"`
	Sheet *rundown.Sheet `json:"sheet,omitempty"`
}
