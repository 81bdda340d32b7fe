package rundownui

import (
	"strings"

	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
)

// adding is noteForm's argument. A form of the first release has none: it held the
// round's one note, and replaces it.
const adding = "add"

var noteForm = &ui.FormKind{Verb: "note-form", Title: "A note on this round", Inputs: []ui.Input{
	{Name: "note", Label: "Everyone sees it, and the log keeps it", Placeholder: "Up to 1,000 characters", Long: true, Optional: true},
}}

func submitNote(r *ui.Request) (ui.Reply, error) {
	return atDesk(r, 0, func(p *play) error {
		if r.Button.Arg(0) != adding {
			return p.do(rundown.Annotate{Note: r.Options["note"]})
		}
		return p.do(rundown.AddNote{Note: r.Options["note"]})
	})
}

// briefNotes is the least room that a round's notes are given. The log has them whole.
const briefNotes = 240

// notes is the GM's notes on a round, if there are any, cut to room code points.
func (v voice) notes(notes string, room int) []string {
	if notes == "" {
		return nil
	}
	list := strings.Split(notes, "\n")
	text := markup.Escape(strings.Join(list, ui.Dot))
	return []string{v.Count("GM's note: %[2]s|GM's notes: %[2]s", len(list), markup.Shorten(text, room))}
}
