package rundownui

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/character"
	"chasebot/chase/table"
	"chasebot/persist"
)

var characters = shelf[rundown.Sheet]{(*persist.Store).Characters, "character", "/character show"}

func characterCommands() []ui.Command {
	name := characters.nameOption()
	set := []ui.Option{name.Needed(), ui.Choice("nature", "Replicants may push twice (human unless set)", rundown.Human, rundown.Replicant)}
	set[0].Description = "A new name, or one of yours to change"
	for _, a := range rundown.Attributes() {
		set = append(set, ui.Choice(string(a), a.String()+" (C unless set)", rundown.Ratings()...))
	}
	for _, s := range rundown.Skills() {
		set = append(set, ui.Choice(string(s), s.String()+" (D unless set)", rundown.Ratings()...))
	}
	return []ui.Command{
		{Name: "character set", Description: "Save a character, or change some of their ratings", Handle: setCharacter, Options: set},
		{Name: "character show", Description: "See your characters", Handle: showCharacter, Options: []ui.Option{name}},
		{Name: "character use", Description: "Choose the character you play", Handle: useCharacter, Options: []ui.Option{name.Needed()}},
		{Name: "character import", Description: "Save a character exported from Foundry VTT", Handle: importCharacter, Options: []ui.Option{
			ui.Opt(discord.FileOption, "file", "The JSON file from Export Data").Needed(),
		}},
		{Name: "character delete", Description: "Delete one of your characters", Handle: characters.delete, Options: []ui.Option{name.Needed()}},
	}
}

// inUse returns the character that was made or chosen last.
func inUse[T any](all []persist.Item[T]) persist.Item[T] {
	return slices.MaxFunc(all, func(a, b persist.Item[T]) int { return a.Saved.Compare(b.Saved) })
}

// withCharacter returns a member with their character as it is saved now. A
// seat keeps to the character it has, so a player can be someone else in
// another channel. A character of the GM's takes their saved one of that name.
func withCharacter(r *ui.Request, m chase.Member) (chase.Member, error) {
	owner := persist.Owner{Guild: chase.Guild(r.Guild), User: cmp.Or(m.User, r.User())}
	shelf := r.Store.Sheets(owner)
	item, found, err := shelf.Get(m.Name)
	if m.Sheet == nil && !m.Extra {
		var all []persist.Item[json.RawMessage]
		all, err = shelf.List()
		if found = len(all) > 0; found {
			item = inUse(all)
		}
	}
	if err != nil || !found {
		return m, err
	}
	m.Name, m.User, m.Sheet = item.Name, owner.User, item.Value
	return m, nil
}

func setCharacter(r *ui.Request) (ui.Reply, error) {
	name, err := table.Name(r.Options["name"])
	if err != nil {
		return ui.Reply{}, err
	}
	item, found, err := characters.at(r).Get(name)
	if err != nil {
		return ui.Reply{}, err
	}
	sheet, v := item.Value, r.Values()
	if !found {
		sheet = rundown.NewSheet()
	}
	sheet.Nature = cmp.Or(ui.Or(ui.OneOf(v, "nature", rundown.Human, rundown.Replicant)), sheet.Nature)
	readRatings(v, sheet.Attributes)
	readRatings(v, sheet.Skills)
	if v.Err != nil {
		return ui.Reply{}, v.Err
	}
	return saveCharacter(r, cmp.Or(item.Name, name), sheet)
}

func readRatings[T ~string](v *ui.Values, ratings map[T]rundown.Rating) {
	for trait, rating := range ratings {
		ratings[trait] = cmp.Or(ui.Or(ui.OneOf(v, string(trait), rundown.Ratings()...)), rating)
	}
}

func useCharacter(r *ui.Request) (ui.Reply, error) {
	item, err := characters.named(r)
	if err != nil {
		return ui.Reply{}, err
	}
	item.Saved = r.Now
	if err := characters.at(r).Put(item); err != nil {
		return ui.Reply{}, err
	}
	return recast(r, item.Name, item.Value, func(chase.Member) bool { return true }, "You now play "+markup.Bold(item.Name)+".")
}

func importCharacter(r *ui.Request) (ui.Reply, error) {
	actor, err := ui.ReadUpload(r, "file", character.FromFoundry)
	if err != nil {
		return ui.Reply{}, err
	}
	var remarks []string
	if len(actor.Defaulted) > 0 {
		remarks = append(remarks, "Missing from the file, so given a default: "+markup.And(actor.Defaulted)+".")
	}
	if actor.HasModifiers {
		remarks = append(remarks, "Some items have modifiers, which I do not apply. Use the `edge` option of `/role` when one counts.")
	}
	return saveCharacter(r, actor.Name, actor.Sheet, remarks...)
}

// saveCharacter saves a character. It takes the player's seat in this channel's
// chase only if that is theirs already, or has no character.
func saveCharacter(r *ui.Request, name string, sheet rundown.Sheet, remarks ...string) (ui.Reply, error) {
	isNew, err := characters.save(r, name, sheet)
	if err != nil {
		return ui.Reply{}, err
	}
	text := "Updated " + markup.Bold(name) + "."
	if isNew {
		text = "Saved a new character, " + markup.Bold(name) + ", whom you will play from now on. In a chase that you are already in, `/character use` changes over."
	}
	takes := func(m chase.Member) bool { return m.Sheet == nil && isNew || strings.EqualFold(m.Name, name) }
	return recast(r, name, sheet, takes, append([]string{text}, remarks...)...)
}

// recast shows a character, and puts it in the player's seat if it takes that.
func recast(r *ui.Request, name string, sheet rundown.Sheet, takes func(chase.Member) bool, lines ...string) (ui.Reply, error) {
	reply, err := r.Act(chase.Anyone, func(c *chase.Chase) error {
		seat := c.SeatOf(r.User())
		raw, err := json.Marshal(sheet)
		if m := c.Member(seat); seat == 0 || !takes(m) || m.Name == name && bytes.Equal(m.Sheet, raw) {
			return table.Refuse(table.NotOpen, "nothing to change")
		}
		c.Recast(seat, chase.Member{Name: name, User: r.User(), Sheet: raw})
		return err
	})
	if table.CodeOf(err) != "" { // there is no seat here to change, which is no fault
		err = nil
	}
	return reply.With(discord.Message{Content: strings.Join(lines, "\n"), Embeds: []discord.Embed{sheetEmbed(name, sheet)}}), err
}

func showCharacter(r *ui.Request) (ui.Reply, error) {
	all, err := characters.at(r).List()
	if err != nil || len(all) == 0 {
		return ui.Whisper("You have no characters on this server. Save one with `/character set` or `/character import`, or just press a role in a chase."), err
	}
	item := inUse(all)
	summary := "You play " + markup.Bold(item.Name) + ". All yours: " + markup.Escape(strings.Join(names(all), ", ")) + "."
	if r.Values().Text("name") != nil {
		item, err = characters.named(r)
	}
	return ui.Private(discord.Message{Content: summary, Embeds: []discord.Embed{sheetEmbed(item.Name, item.Value)}}), err
}

func sheetEmbed(name string, sheet rundown.Sheet) discord.Embed {
	return discord.Embed{Title: markup.Escape(name) + " · " + string(sheet.Nature), Color: ui.PanelColor, Fields: []discord.Field{
		{Name: "Attributes", Value: character.Format(rundown.Attributes(), sheet.Attributes, " · ")},
		{Name: "Skills", Value: character.Format(rundown.Skills(), sheet.Skills, " · ")},
	}}
}
