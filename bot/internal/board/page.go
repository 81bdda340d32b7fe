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
	News []discord.Embed
	// Scene is what the GM would read out. It stays above the board if it is short,
	// and otherwise follows the News.
	Scene []discord.Embed
	Board discord.Embed
	Rows  []discord.Row
	// Picture, if set, draws a picture for an ending.
	Picture func() (discord.File, error)
}

// split returns what is posted once, and what is part of the board's message.
func (p Page) split() (news, live []discord.Embed) {
	if !fits(p.Scene, MaxBoard) {
		return slices.Concat(p.News, p.Scene), nil
	}
	for _, embed := range p.Scene {
		embed.Title = "" // the board below has it
		live = append(live, embed)
	}
	return p.News, live
}

func fits(embeds []discord.Embed, board int) bool {
	for _, embed := range embeds {
		board += embed.Size()
	}
	return board <= discord.MaxEmbedText
}

// message returns the board, with the news above it if asked for and it fits.
func (p Page) message(withNews bool) discord.Message {
	news, live := p.split()
	m := discord.Message{Content: p.Content, Embeds: append(live, p.Board), Rows: p.Rows}
	if withNews && fits(slices.Concat(news, m.Embeds), 0) {
		m.Embeds = slices.Concat(news, m.Embeds)
	}
	return m
}

// messages returns what to post: one message if the news leaves the board room
// to grow, and otherwise a message for each piece of news and then the board.
func (p Page) messages(withNews, final bool) (list []discord.Message, joined bool) {
	room := MaxBoard
	if final {
		room = p.Board.Size()
	}
	news, live := p.split()
	joined = withNews && fits(slices.Concat(news, live), room)
	if withNews && !joined {
		for _, embed := range news {
			list = append(list, alone(embed))
		}
	}
	return append(list, p.message(joined)), joined
}

// alone returns a piece of news as a message of its own.
func alone(news discord.Embed) discord.Message {
	return discord.Message{Content: "**" + news.Title + "**", Embeds: []discord.Embed{news}}
}
