package rundownui

import (
	"cmp"
	"errors"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/bot/internal/words"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/character"
	"chasebot/chase/table"
)

// sheetForm opens at a first press with no saved character. Its arguments are
// the intent of that press.
var sheetForm = &ui.FormKind{Verb: "sheet-form", Title: "Your character (asked only once)", Inputs: []ui.Input{
	{Name: "name", Label: "Name"},
	{Name: "nature", Label: "Human or replicant"},
	{Name: "attributes", Label: "Attributes, from A (d12) to D (d6)", Long: true, Optional: true},
	{Name: "skills", Label: "Skills (D is untrained)", Long: true, Optional: true},
}}

func sheetValues(p *words.Printer, name string, sheet rundown.Sheet) map[string]string {
	return map[string]string{
		"name": name, "nature": p.Say(natures[sheet.Nature]),
		"attributes": ratingsText(p, rundown.Attributes(), sheet.Attributes, "\n"),
		"skills":     ratingsText(p, everySkill(), sheet.Skills, "\n"),
	}
}

// submitSheet saves the character and goes on with the press.
func submitSheet(r *ui.Request) (ui.Reply, error) {
	sheet := rundown.NewSheet()
	name, nameErr := table.Name(r.Options["name"])
	nature, natureErr := character.ParseNature(r.Unsay(r.Options["nature"], natures[rundown.Human], natures[rundown.Replicant]))
	sheet.Nature = nature
	if err := cmp.Or(nameErr, natureErr,
		parseRatings(r.Printer, r.Options["attributes"], rundown.Attributes(), sheet.Attributes),
		parseRatings(r.Printer, r.Options["skills"], rundown.Skills(), sheet.Skills),
	); err != nil {
		return ui.Reply{}, err
	}
	name, _, err := characters.Save(r, name, sheet)
	if err != nil {
		return ui.Reply{}, err
	}

	saved := r.Say("%s is saved. From now on a role is one tap; `/character set` changes the ratings.", markup.Bold(name)) + "\n"
	reply, err := ui.Act(r, chase.Anyone, func(p *play) error { return p.pursue(r, intentOf(r.Button)) })
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		if refusal.Code == table.Outdated { // which brings a link to the live board
			return reply, table.Refuse(table.Outdated, "%s is saved, but the round has moved on. Press a role on the live board.", name)
		}
		return ui.Whisper(saved + ui.Explain(r.Printer, refusal)), nil
	}
	if err != nil {
		return reply, err
	}
	told, err := r.Teller(reply.Chase).Latest(discord.MaxContent - discord.Length(saved))
	return reply.With(discord.Message{Content: saved + told}), err
}
