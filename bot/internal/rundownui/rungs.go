package rundownui

import (
	"cmp"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
	"chasebot/internal/words"
)

// ladderReply shows how a ladder was read, with a file if it is too long to show whole.
func ladderReply(p *words.Printer, content, title string, reading ladder.Reading) ui.Reply {
	embed, whole := ladderEmbed(p, title, reading)
	m := discord.Message{Content: content, Embeds: []discord.Embed{embed}}
	if !whole {
		m.Files = []discord.File{sceneFile(ladder.Scene{Setup: reading.Setup, Ladder: reading.Ladder})}
	}
	return ui.Private(m)
}

func sceneFile(scene ladder.Scene) discord.File {
	return discord.File{Name: "ladder.txt", Data: []byte(ladder.FormatScene(scene))}
}

// ladderEmbed is for the ladder's owner alone. It cuts prose shorter until all of it fits.
func ladderEmbed(p *words.Printer, title string, reading ladder.Reading) (embed discord.Embed, whole bool) {
	say := ladder.Wording(p.Print)
	about := markup.Prose(strings.Join(append(say.Remarks(reading), say.Setup(reading.Setup)...), "\n"))
	draw := func(room int) discord.Embed {
		embed := discord.Embed{Title: markup.Escape(title), Color: ui.PanelColor, Description: markup.Shorten(about, min(discord.MaxDescription, 8*room))}
		for i, rung := range reading.Ladder {
			embed.Fields = append(embed.Fields, ownRungFields(p, i+1, rung, room)...)
		}
		return embed
	}
	room := discord.MaxField
	for embed = draw(room); embed.Size() > discord.MaxEmbedText; embed = draw(room) {
		room /= 2
	}
	return embed, embed.Description == about && embed.Size() == draw(discord.MaxEmbedText).Size()
}

// ownRungFields is a rung with all that its writer may see, each part in room code points.
func ownRungFields(p *words.Printer, number int, rung rundown.Rung, room int) []discord.Field {
	rules := rungField(p, number, rung, ladder.Wording.Explain)
	rules.Value = markup.Shorten(rules.Value, max(room, min(discord.MaxField, 4*room)))
	fields := []discord.Field{rules}
	for _, part := range []struct {
		name table.Message
		text string
	}{{"Read aloud", rung.ReadAloud}, {"GM notes", rung.Notes}, {"Image", rung.Image}} {
		if part.text != "" {
			fields = append(fields, discord.Field{Name: p.Say(part.name), Value: markup.Shorten(markup.Prose(part.text), room)})
		}
	}
	return fields
}

// rungField shows a rung with its Terms or, for whoever wrote it, with Explain.
func rungField(p *words.Printer, number int, rung rundown.Rung, lines func(ladder.Wording, rundown.Rung) []string) discord.Field {
	return discord.Field{Name: rungTitle(p, number, rung), Value: cmp.Or(markup.Lines(lines(p.Print, rung)), p.Say("No Toll or Tilt"))}
}

func rungTitle(p *words.Printer, number int, rung rundown.Rung) string {
	rung.Obstacle = markup.Escape(rung.Obstacle)
	return p.Say("Rung %d: %s", number, ladder.Title(rung, p.Say(blankRung)))
}
