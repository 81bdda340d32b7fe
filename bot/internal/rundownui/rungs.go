package rundownui

import (
	"cmp"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/bot/internal/words"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
)

func ladderReply(p *words.Printer, content, title string, reading ladder.Reading) ui.Reply {
	return ui.Private(discord.Message{Content: content, Embeds: []discord.Embed{ladderEmbed(p, title, reading)}})
}

// ladderEmbed shows how each rung was read. It is for the ladder's owner alone.
func ladderEmbed(p *words.Printer, title string, reading ladder.Reading) discord.Embed {
	embed := discord.Embed{Title: markup.Escape(title), Color: ui.PanelColor, Description: markup.Lines(ladder.Wording(p.Print).Remarks(reading))}
	for i, rung := range reading.Ladder {
		embed.Fields = append(embed.Fields, rungField(p, i+1, rung, ladder.Wording.Explain))
	}
	return embed
}

// rungField shows a rung with its Terms or, for whoever wrote it, with Explain.
func rungField(p *words.Printer, number int, rung rundown.Rung, lines func(ladder.Wording, rundown.Rung) []string) discord.Field {
	return discord.Field{Name: rungTitle(p, number, rung), Value: cmp.Or(markup.Lines(lines(p.Print, rung)), p.Say("No Toll or Tilt"))}
}

func rungTitle(p *words.Printer, number int, rung rundown.Rung) string {
	rung.Obstacle = markup.Escape(rung.Obstacle)
	return p.Say("Rung %d: %s", number, ladder.Title(rung, p.Say(blankRung)))
}
