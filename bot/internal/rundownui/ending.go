package rundownui

import (
	"cmp"
	"strings"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/rundownui/picture"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// drawEnding makes a page the last board: outcome, bill, round log and plot. A
// log too long for one embed starts in embeds of its own, above.
func (v view) drawEnding(page *board.Page) {
	verdict := v.Say(cmp.Or(table.Message(v.Outcome.Meaning()), "The chase was called off, with no outcome.")) + "\n" + v.billText()
	paginate := func(name func(table.Seat) string) []string {
		entries := make([]string, len(v.Log))
		for i, round := range v.Log {
			entries[i] = v.logEntry(round, name)
		}
		return markup.Pages(entries, "\n\n", discord.MaxDescription-discord.Length(verdict)-2)
	}
	pages := paginate(func(seat table.Seat) string { return markup.Escape(v.Name(seat)) + ", " })
	if len(pages) > 1 { // a large table's log is readable only without its names
		pages = paginate(func(table.Seat) string { return "" })
	}
	for ; len(pages) > 1; pages = pages[1:] {
		page.News = append(page.News, discord.Embed{Title: v.Say("Round log"), Color: ui.ResultColor, Description: pages[0]})
	}
	page.Board = discord.Embed{
		Title: v.outcomeName() + ui.Dot + markup.Escape(v.Chase.Title), Color: ui.EndingColor,
		Description: strings.Join(append([]string{verdict}, pages...), "\n\n"),
		Fields:      v.trackFields(),
	}
	if lesson := v.lesson(); lesson != "" {
		page.Board.Fields = append(page.Board.Fields, discord.Field{Name: v.Say("What next"), Value: lesson})
	}
	page.Rows = v.EndingButtons()
	if len(v.Log) > 0 {
		page.Picture = picture.Ending{Words: v.Printer, View: v.View, Title: v.Chase.Title, Name: v.Name}.Draw
	}
}

func (v view) outcomeName() string { return cmp.Or(v.Term(v.Outcome), v.Say("Called off")) }

func (v view) billText() string {
	switch bill := v.Say(table.Message(v.Collateral.Bill())); {
	case bill == "":
		return v.Say("The bill: nothing to pay.")
	case v.Severe:
		return v.Say("The bill, and each point is **severe**: %s", bill)
	case v.SeverePart > 0:
		return v.Say("The bill, with %s of its %s **severe**: %s", v.SeverePart, v.Collateral, bill)
	default:
		return v.Say("The bill: %s", bill)
	}
}

func (v view) logEntry(round rundown.Round, name func(table.Seat) string) string {
	heading := "**" + v.byRound(round.Number, "Round %d", "Overtime %d") + "**"
	if _, rung := v.Rung(round.Number); rung.Obstacle != "" && round.Number <= rundown.Rungs {
		heading += ui.Dot + markup.Escape(rung.Obstacle)
	}
	lines := []string{heading}
	for _, side := range table.Sides() {
		var plays []string
		for _, play := range round.Plays {
			if play.Side == side {
				plays = append(plays, name(play.Who())+v.playText(play))
			}
		}
		lines = append(lines, v.Say(sideName(side))+": "+cmp.Or(strings.Join(plays, ui.Dot), v.Say("nobody acted")))
	}
	t := round.Tally
	lines = append(lines, v.Say("Net %s · LEAD %d → %d · Collateral %s", signed(t.Net()), t.Lead.From, t.Lead.To, t.Collateral.To))
	if round.Note != "" {
		lines = append(lines, v.noteText(round.Note))
	}
	return strings.Join(lines, "\n")
}

func (v voice) playText(play rundown.Play) string {
	if play.FailedToll {
		return v.Say("%s failed the Toll", play.Role)
	}
	return v.roleName(play.Role, play.Gambit) + " " + ui.Number(play.Score)
}
