package board

import (
	"slices"

	"chasebot/bot/internal/discord"
)

// MaxBoard is the most text that a running chase's board embed ever holds.
// Renderers keep to it, so that a board never outgrows its message mid-round.
const MaxBoard = 4400

// A Page is a chase drawn for the table.
type Page struct {
	Content string
	// News comes before the board: the last round's result, or the part of a
	// long log that the board has no room for.
	News  []discord.Embed
	Board discord.Embed
	Rows  []discord.Row
	// Picture, if set, draws a picture for an ending.
	Picture func() (discord.File, error)
}

// message returns the board, with the news above it if asked for and it fits.
func (p Page) message(withNews bool) discord.Message {
	m := discord.Message{Content: p.Content, Embeds: []discord.Embed{p.Board}, Rows: p.Rows}
	if withNews && p.newsFits(p.Board.Size()) {
		m.Embeds = append(slices.Clone(p.News), p.Board)
	}
	return m
}

func (p Page) newsFits(board int) bool {
	for _, embed := range p.News {
		board += embed.Size()
	}
	return board <= discord.MaxEmbedText
}

// messages returns what to post: one message if the news leaves the board room
// to grow, and otherwise a message for each piece of news and then the board.
func (p Page) messages(withNews, final bool) (list []discord.Message, joined bool) {
	room := MaxBoard
	if final {
		room = p.Board.Size()
	}
	joined = withNews && p.newsFits(room)
	if withNews && !joined {
		for _, embed := range p.News {
			list = append(list, alone(embed))
		}
	}
	return append(list, p.message(joined)), joined
}

// alone returns a piece of news as a message of its own.
func alone(news discord.Embed) discord.Message {
	return discord.Message{Content: "**" + news.Title + "**", Embeds: []discord.Embed{news}}
}
