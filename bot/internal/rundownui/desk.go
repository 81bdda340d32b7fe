package rundownui

import (
	"slices"
	"strconv"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

// openDesk is the GM desk button, and the desk's own way from page to page.
func openDesk(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	if len(r.Chosen) == 0 {
		return ui.Private(p.desk()), nil
	}
	seat, _ := strconv.Atoi(r.Chosen[0])
	return ui.Private(p.characterDesk(table.Seat(seat))), nil
}

func (p *play) desk() discord.Message {
	seats := p.Seats()
	rungs, _ := ladderEmbed(p.Printer, p.Say(theLadder), ladder.Reading{Ladder: p.Ladder})
	var cast []discord.Item
	for i, label := range p.Labels(seats) {
		cast = append(cast, discord.Item{Label: label, Value: ui.Number(seats[i])})
	}
	var edits []discord.Component
	if p.FirstOpenRung() <= rundown.Rungs {
		edits = append(edits, p.Button(discord.Primary, "Edit ladder", p.UntilChaseEnds(editVerb, string(rungsForm.Verb))))
	}
	edits = append(edits, p.Button(discord.Primary, "Hand edits", p.UntilNextPrompt(editVerb, string(tracksForm.Verb))))
	if p.Phase == rundown.Playing {
		edits = append(edits, p.Button(discord.Primary, "Note", p.UntilNextPrompt(editVerb, string(noteForm.Verb))))
	}
	return discord.Message{
		Content: p.Say("**GM desk.** Only you see this."),
		Embeds:  []discord.Embed{rungs},
		Rows: slices.Concat(
			discord.Menu(p.UntilNextPrompt(deskVerb).String(), p.Say("Act for, clear or edit a character…"), 1, cast),
			discord.Buttons(edits...), p.leadButtons(),
			discord.Buttons(append(p.DeskButtons(), p.Button(discord.Danger, "End at this LEAD", p.UntilNextPrompt(ui.EndVerb)))...),
		),
	}
}

// characterDesk is the desk's page for one character.
func (p *play) characterDesk(seat table.Seat) discord.Message {
	v, named, seat := p.view(), seat, p.characterOf(seat)
	at := slices.IndexFunc(v.Lines, func(l rundown.Line) bool { return l.Seat == seat })
	if at < 0 {
		return p.desk()
	}
	line := v.Lines[at]
	others := []discord.Component{
		p.Button(discord.Secondary, "Edit", p.UntilNextPrompt(editVerb, string(characterForm.Verb), ui.Number(seat))),
		p.Button(discord.Secondary, "Back", p.UntilNextPrompt(deskVerb)),
	}
	if line.Move != nil {
		others = slices.Insert(others, 0, p.Button(discord.Danger, "Clear move", p.UntilNextPrompt(clearVerb, ui.Number(seat), ui.Number(line.Rolled()))))
	}
	if seat == p.NPC.Seat && slices.Contains(p.Faces(), named) {
		v.NPC.Leader = named // as pressing a role here will make it
	}
	rows := v.moveButtons(named, false, line)
	if seat == p.NPC.Seat {
		rows = append(rows, p.leadButtons()...)
	}
	return discord.Message{
		Content: p.Say("**GM desk.** You are acting for:") + "\n" + v.boardLine(line, withDice),
		Rows:    append(rows, discord.Buttons(others...)...),
	}
}

// leadButtons has one for each face of the NPC side that could take the lead.
func (p *play) leadButtons() []discord.Row {
	var buttons []discord.Component
	for _, face := range p.Faces() {
		if face != p.leader() {
			buttons = append(buttons, p.UntilChaseEnds(leadVerb, ui.Number(face)).Button(discord.Secondary, p.Say("%s leads", p.Name(face))))
		}
	}
	return discord.Buttons(buttons...)
}

func putForward(r *ui.Request) (ui.Reply, error) {
	face := r.Button.Seat(0)
	return actFor(r, chase.GMOnly, face, func(p *play) error { return p.do(rundown.PutForward{Seat: face}) })
}

func clearMove(r *ui.Request) (ui.Reply, error) {
	seat := r.Button.Seat(0)
	return actFor(r, chase.GMOnly, seat, func(p *play) error {
		if slices.ContainsFunc(p.View(p).Lines, func(l rundown.Line) bool { return l.Seat == seat && l.Rolled() > r.Button.Int(1) }) {
			return table.Refuse(table.Outdated, "%s has rolled since the desk showed that move, so nothing was cleared. Press Back, and look again.", p.Name(seat))
		}
		return p.do(rundown.Clear{Seat: seat})
	})
}

var noteForm = &ui.FormKind{Verb: "note-form", Title: "A note on this round", Inputs: []ui.Input{
	{Name: "note", Label: "Everyone sees it, and the log keeps it", Placeholder: "Up to 120 characters", Long: true, Optional: true},
}}

// openDeskForm opens one of the desk's forms, filled in with how things stand.
func openDeskForm(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	switch ui.Verb(r.Button.Arg(0)) {
	case rungsForm.Verb:
		return p.editRungs(), nil
	case noteForm.Verb:
		return noteForm.Open(p.Printer, p.UntilNextPrompt(""), map[string]string{"note": p.Note}), nil
	case characterForm.Verb:
		return p.editCharacter(r.Button.Seat(1)), nil
	default:
		return p.editTracks(), nil
	}
}

func submitNote(r *ui.Request) (ui.Reply, error) {
	return ui.Act(r, chase.GMOnly, func(p *play) error { return p.do(rundown.Annotate{Note: r.Options["note"]}) })
}
