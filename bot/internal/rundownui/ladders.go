package rundownui

import (
	"cmp"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

var ladders = ui.Shelf[ladder.Scene]{
	Rules: rules, Kind: "ladder", Limit: 100,
	Which:   "Which of your ladders",
	Missing: "You have no ladder called %s on this server. See yours with /ladder list.",
	Full:    "You have %d ladders on this server, which is the limit. Make room with /ladder delete.",
}

var newName = ui.Opt(discord.TextOption, "name", "What to call it; only you see this")

func ladderCommands() []ui.Command {
	ownName := []ui.Option{ladders.NameOption().Needed()}
	return []ui.Command{
		{Name: "ladder new", Description: "Prepare a ladder of your own in a form", Handle: newLadder, Options: []ui.Option{newName.Needed()}},
		{Name: "ladder edit", Description: "Change one of your ladders", Handle: editLadder, Options: ownName},
		{Name: "ladder list", Description: "List your ladders and the built-in ones", Handle: listLadders},
		{Name: "ladder import", Description: "Save a ladder from a text, Markdown, CSV or Excel file", Handle: importLadder, Options: []ui.Option{
			newName.Needed(), ui.Opt(discord.FileOption, "file", "One rung a line: obstacle, Toll, Tilt").Needed(),
		}},
		{Name: "ladder export", Description: "Get one of your ladders as a text file", Handle: exportLadder, Options: ownName},
		{Name: "ladder delete", Description: "Delete one of your ladders", Handle: ladders.Delete, Options: ownName},
	}
}

// ladderForm's arguments are the fingerprint of the name being edited, if one is,
// and wholeScene if the form holds more than the rungs' rules.
var ladderForm = &ui.FormKind{Verb: "ladder-form", Title: "Your ladder", Inputs: []ui.Input{
	{Name: "name", Label: "Name (a new one saves a copy)"}, rungsInput,
}}

const wholeScene = "whole"

func fingerprint(name string) string { return ui.Fingerprint(strings.ToLower(name)) }

func ladderByPrint(r *ui.Request, mark string) (ui.Saved, bool, error) {
	own, err := ladders.Own(r).List()
	if at := slices.IndexFunc(own, func(item ui.Saved) bool { return fingerprint(item.Name) == mark }); at >= 0 {
		return own[at], true, err
	}
	return ui.Saved{}, false, err
}

func anyLadder(string) bool { return true }
func noLadder(string) bool  { return false }

// ladderName reads the name to save under. Unless it is of one that may be
// replaced, it must not be taken.
func ladderName(r *ui.Request, typed string, replaces func(name string) bool) (string, error) {
	name, err := table.Name(typed)
	if err != nil {
		return "", err
	}
	old, taken, err := ladders.Get(r, r.User(), name)
	switch {
	case !taken && ui.Same(name, blankLadder):
		return "", table.Refuse(table.BadInput, "The name blank means the empty ladder in /chase start. Choose another.")
	case taken && !replaces(old.Name):
		return "", table.Refuse(table.BadInput, "You already have a ladder called %s. Choose another name, or change that one with /ladder edit.", table.Quote(name))
	default:
		return name, err
	}
}

func newLadder(r *ui.Request) (ui.Reply, error) {
	name, err := ladderName(r, r.Options["name"], noLadder)
	return ladderForm.Open(r.Printer, ui.ID{}, map[string]string{"name": name}), err
}

// editLadder shows the whole scene if the form has room for it.
func editLadder(r *ui.Request) (ui.Reply, error) {
	item, saved, err := ladders.Named(r)
	id, text := ui.ID{Args: []string{fingerprint(item.Name)}}, formText(saved.Ladder)
	if whole := strings.TrimSpace(ladder.FormatScene(saved)); discord.Length(whole) <= discord.MaxInput && !isBare(saved) {
		id.Args, text = append(id.Args, wholeScene), whole
	}
	return ladderForm.Open(r.Printer, id, map[string]string{"name": item.Name, rungsInput.Name: text}), err
}

func submitLadder(r *ui.Request) (ui.Reply, error) {
	name, nameErr := ladderName(r, r.Options["name"], func(name string) bool { return fingerprint(name) == r.Button.Arg(0) })
	reading, readErr := readRungs(r)
	item, edited, err := ladderByPrint(r, r.Button.Arg(0))
	if err = cmp.Or(nameErr, readErr, err); err != nil {
		return ui.Reply{}, err
	}
	if old, err := ladders.Decode(item.Name, item.Value); edited && err == nil && r.Button.Arg(1) != wholeScene {
		reading.Ladder = dressed(r, reading.Ladder, old.Ladder)
		if isEmpty(reading.Setup) {
			reading.Setup = old.Setup
		}
	}
	return saveLadder(r, name, reading)
}

// importLadder replaces a ladder of the same name, since the file is where the
// GM keeps it.
func importLadder(r *ui.Request) (ui.Reply, error) {
	name, err := ladderName(r, r.Options["name"], anyLadder)
	if err != nil {
		return ui.Reply{}, err
	}
	reading, err := ui.ReadUpload(r, "file", ladder.Parse)
	if err != nil {
		return ui.Reply{}, err
	}
	return saveLadder(r, name, reading)
}

func saveLadder(r *ui.Request, name string, reading ladder.Reading) (ui.Reply, error) {
	name, isNew, err := ladders.Save(r, name, ladder.Scene{Setup: reading.Setup, Ladder: reading.Ladder})
	text := table.Message("Updated %s. Run it with the `ladder` option of `/chase start`. This is how I read it:")
	if isNew {
		text = "Saved %s. Run it with the `ladder` option of `/chase start`. This is how I read it:"
	}
	return ladderReply(r.Printer, r.Say(text, markup.Bold(name)), name, reading), err
}

func exportLadder(r *ui.Request) (ui.Reply, error) {
	item, saved, err := ladders.Named(r)
	return ui.Private(discord.Message{
		Content: r.Say("%s, as `/ladder import` reads it.", markup.Bold(item.Name)),
		Files:   []discord.File{sceneFile(saved)},
	}), err
}

func listLadders(r *ui.Request) (ui.Reply, error) {
	own, err := ladders.Own(r).List()
	m := discord.Message{Content: r.Say("Built in: %s.", strings.Join(ladderLabels(r.Printer, nil), ", "))}
	if len(own) == 0 {
		m.Content = r.Say("You have no ladders on this server. Make one with `/ladder new` or `/ladder import`.") + "\n" + m.Content
		return ui.Private(m), err
	}
	list := markup.Lines(ui.Names(own))
	if discord.Length(list) > discord.MaxDescription { // a hundred names full of symbols
		m.Files = []discord.File{{Name: "ladders.txt", Data: []byte(strings.Join(ui.Names(own), "\n"))}}
	} else {
		m.Embeds = []discord.Embed{{Title: r.Say("Your ladders"), Color: ui.PanelColor, Description: list}}
	}
	return ui.Private(m), err
}
