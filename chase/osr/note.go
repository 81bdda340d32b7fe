package osr

import (
	"cmp"
	"slices"

	"chasebot/internal/scene"
)

// Annotate adds to the GM's notes on this round.
type Annotate struct{ Note string }

func (a Annotate) apply(t *turn) error {
	note, err := scene.FitNote(a.Note, len(t.Notes))
	if err = cmp.Or(t.requireGM("Only the GM can add a note. Ask them."), err); err != nil {
		return err
	}
	t.Notes = append(slices.Clip(t.Notes), note)
	t.tell(Event{Kind: Noted, Note: note})
	return nil
}
