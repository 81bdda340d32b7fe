package osr

import (
	"cmp"
	"slices"

	"chasebot/chase/table"
)

const (
	maxNoteLength = 1000
	maxNotes      = 10 // a round, since every snapshot holds them
)

// Annotate adds to the GM's notes on this round.
type Annotate struct{ Note string }

func (a Annotate) apply(t *turn) error {
	note, err := table.Fit(a.Note, maxNoteLength, "The note is %d characters long and the limit is %d. Shorten it and try again.")
	switch err = cmp.Or(t.requireGM("Only the GM can add a note. Ask them."), err); {
	case err != nil:
		return err
	case note == "":
		return table.Refuse(table.BadInput, "The note is blank. Type one and try again.")
	case len(t.Notes) >= maxNotes:
		return table.Count("A round holds %d notes and this one is full. Keep yours for the next.", maxNotes).Refusal(table.OverLimit)
	}
	t.Notes = append(slices.Clip(t.Notes), note)
	t.tell(Event{Kind: Noted, Note: note})
	return nil
}
