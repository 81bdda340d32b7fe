package rundownui

import (
	"cmp"
	"fmt"
	"strings"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/rundownui/picture"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// drawEnding makes a page the last board: outcome, bill, round log and plot. A
// log too long for one embed starts in embeds of its own, above.
func drawEnding(page *board.Page, c *chase.Chase, v rundown.View) {
	verdict := cmp.Or(v.Outcome.Meaning(), "The chase was called off, with no outcome.") + "\n" + billText(v)
	paginate := func(name func(table.Seat) string) []string {
		entries := make([]string, len(v.Log))
		for i, round := range v.Log {
			entries[i] = logEntry(v, round, name)
		}
		return markup.Pages(entries, "\n\n", discord.MaxDescription-discord.Length(verdict)-2)
	}
	pages := paginate(func(seat table.Seat) string { return ui.Name(c, seat) + ", " })
	if len(pages) > 1 { // a large table's log is readable only without its names
		pages = paginate(func(table.Seat) string { return "" })
	}
	for ; len(pages) > 1; pages = pages[1:] {
		page.News = append(page.News, discord.Embed{Title: "Round log", Color: ui.ResultColor, Description: pages[0]})
	}
	page.Board = discord.Embed{
		Title: outcomeName(v.Outcome) + dot + markup.Escape(c.Title), Color: ui.EndingColor,
		Description: strings.Join(append([]string{verdict}, pages...), "\n\n"),
		Fields:      trackFields(v),
	}
	if lesson := lessonFor(c, v); lesson != "" {
		page.Board.Fields = append(page.Board.Fields, discord.Field{Name: "What next", Value: lesson})
	}
	page.Rows = ui.EndingButtons(c)
	if len(v.Log) > 0 {
		name := func(seat table.Seat) string { return c.Member(seat).Name }
		page.Picture = picture.Ending{View: v, Title: c.Title, Name: name}.Draw
	}
}

func outcomeName(o rundown.Outcome) string { return cmp.Or(o.String(), "Called off") }

func billText(v rundown.View) string {
	switch bill := v.Collateral.Bill(); {
	case bill == "":
		return "The bill: nothing to pay."
	case v.Severe:
		return "The bill, and each point is **severe**: " + bill
	default:
		return "The bill: " + bill
	}
}

func logEntry(v rundown.View, round rundown.Round, name func(table.Seat) string) string {
	heading := "**" + roundLabel(round.Number) + "**"
	if _, rung := v.Rung(round.Number); rung.Obstacle != "" && round.Number <= rundown.Rungs {
		heading += dot + markup.Escape(rung.Obstacle)
	}
	lines := []string{heading}
	for _, side := range table.Sides() {
		var plays []string
		for _, play := range round.Plays {
			if play.Side == side {
				plays = append(plays, name(play.Seat)+playText(play))
			}
		}
		lines = append(lines, capitalised(side)+": "+cmp.Or(strings.Join(plays, dot), "nobody acted"))
	}
	t := round.Tally
	lines = append(lines, fmt.Sprintf("Net %s · LEAD %d → %d · Collateral %s", signed(t.Net()), t.Lead.From, t.Lead.To, t.Collateral.To))
	if round.Note != "" {
		lines = append(lines, noteText(round.Note))
	}
	return strings.Join(lines, "\n")
}

func playText(play rundown.Play) string {
	if play.FailedToll {
		return play.Role.String() + " failed the Toll"
	}
	return roleName(play.Role, play.Gambit) + " " + ui.Number(play.Score)
}
