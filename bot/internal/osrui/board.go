package osrui

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
	"chasebot/chase/table"
)

const dot = " · "

// Draw returns the board, under the last round's result if that is news.
func (rules Ruleset) Draw(c *chase.Chase) (board.Page, error) {
	p, err := open(c)
	if err != nil {
		return board.Page{}, err
	}
	var page board.Page
	if p.Last != nil {
		page.News = []discord.Embed{resultEmbed(*p.Last)}
	}
	if p.Over {
		page.Board, page.Rows = p.endingEmbed(), ui.EndingButtons(c)
	} else {
		page.Board, page.Rows = p.boardEmbed(), p.buttons()
	}
	idle := "press Resolve to roll the round."
	if err := p.Blocked(); err != nil {
		idle = markup.Escape(err.Error())
	}
	page.Content, err = ui.Content(rules, c, p.summary(), idle)
	return page, err
}

// Summary gives the round and who is running, or each group's fate.
func (Ruleset) Summary(c *chase.Chase) (string, error) {
	p, err := open(c)
	if err != nil {
		return "", err
	}
	return p.summary(), nil
}

func (p *play) summary() string {
	parts := []string{fmt.Sprintf("**Round %d**", p.Round)}
	if p.Over {
		parts[0] = fmt.Sprintf("**Ended in round %d**", p.Round)
	}
	if running := len(p.Active(table.Prey)); !p.Over {
		return parts[0] + dot + markup.Count(running, "group", "groups") + " of fugitives running"
	}
	for _, g := range p.Groups {
		if g.Side == table.Prey {
			parts = append(parts, markup.Escape(g.Name)+": "+fateNames[g.Fate])
		}
	}
	return strings.Join(parts, dot)
}

var fateNames = map[osr.Fate]string{
	osr.Escaped: "Escaped", osr.Cornered: "Cornered", osr.LetGo: "Let go", osr.WipedOut: "All down",
	osr.Unpursued: "Outlasted every pursuer", "": "Called off",
}

func (p *play) boardEmbed() discord.Embed {
	embed := discord.Embed{Title: markup.Escape(p.chase.Title) + dot + "Round " + ui.Number(p.Round), Color: ui.BoardColor}
	if g, ok := p.pending(); ok {
		embed.Fields = []discord.Field{{Name: "For the GM to allow or disallow", Value: markup.Bold(g.Name) + ": " + markup.Escape(g.Maneuver.How)}}
	}
	if embed.Description = p.groupsText(true); discord.Length(embed.Description) > min(discord.MaxDescription, board.MaxBoard-embed.Size()) {
		embed.Description = p.groupsText(false)
	}
	return embed
}

// groupsText is the body of the board. Unless roomy, it keeps to who and what dice.
func (p *play) groupsText(roomy bool) string {
	var blocks, out []string
	for _, g := range p.Active(table.Prey) {
		blocks = append(blocks, strings.Join(p.pursuitLines(g, roomy), "\n"))
	}
	for _, g := range p.Followers(0) {
		out = append(out, p.groupLine(g, "stopped"))
	}
	for _, g := range p.Groups {
		if g.Fate != "" {
			out = append(out, p.fateLine(g))
		}
	}
	if out != nil {
		blocks = append(blocks, "__Not running__\n"+strings.Join(out, "\n"))
	}
	if len(p.Seats()) == 0 {
		blocks = append(blocks, "Players press Join, or the GM can simply resolve.")
	}
	return strings.Join(blocks, "\n\n")
}

func (p *play) pursuitLines(g osr.Group, roomy bool) []string {
	lines, followers := []string{p.groupLine(g, p.diceText(g))}, p.Followers(g.ID)
	for _, follower := range followers {
		lines = append(lines, "Followed by "+p.groupLine(follower, p.diceText(follower)))
	}
	if len(followers) == 0 {
		return append(lines, "Nobody follows them. The GM sends pursuers or lets them go.")
	}
	if g.Maneuver.Allowed && roomy {
		lines = append(lines, "Maneuver: "+markup.Escape(g.Maneuver.How))
	}
	if now := p.openings(g); now != "" {
		lines = append(lines, "Now: "+now+".")
	}
	lines = append(lines, "This round: "+roundOdds(p.Odds(g)))
	if p.Slower(g) && roomy {
		lines = append(lines, "At full speed: "+roundOdds(osr.OddsOf(false, len(followers), g.Maneuver.Allowed)))
	}
	if !g.Maneuver.Allowed && roomy {
		lines = append(lines, "With a maneuver: no chance of cornering")
	}
	return lines
}

func roundOdds(odds osr.Odds) string {
	return "escape " + chance(odds.Escape) + ", cornering " + chance(odds.Cornered)
}

// chance writes an exact chance as a percentage, with its fraction if that is short.
func chance(r *big.Rat) string {
	f, _ := r.Float64()
	if r.IsInt() || r.Denom().Cmp(big.NewInt(2000)) > 0 {
		return markup.Exact(f)
	}
	return markup.Exact(f) + " (" + r.RatString() + ")"
}

// openings says what the last round's dice let a group and its pursuers do.
func (p *play) openings(g osr.Group) string {
	if p.Last == nil {
		return ""
	}
	var parts []string
	for _, pursuit := range p.Last.Pursuits {
		if pursuit.Fugitives.Group.ID != g.ID {
			continue
		}
		if slices.ContainsFunc(pursuit.Pursuers, pursuit.Fugitives.Shares) {
			parts = append(parts, "both sides may take a snap shot")
		}
		if pursuit.Fugitives.Seven() {
			parts = append(parts, "the fugitives may attack or act")
		}
		if slices.ContainsFunc(pursuit.Pursuers, osr.Roll.Seven) {
			parts = append(parts, "the pursuers may attack or act")
		}
	}
	return strings.Join(parts, "; ")
}

func (p *play) diceText(g osr.Group) string {
	return map[int]string{1: "1d6, hindered", 2: "2d6", 3: "3d6, slower"}[p.Dice(g)]
}

// groupLine is a group's name, how it stands, and who is in it.
func (p *play) groupLine(g osr.Group, standing string) string {
	var names []string
	for _, m := range p.MembersOf(g.ID) {
		name := ui.Name(p.chase, m.Seat)
		switch running := g.Fate == "" && !p.Over; {
		case m.Down:
			name += " (down)"
		case running && m.Slow && g.Side == table.Prey:
			name += " (slower)"
		case running && m.Acted:
			name += " (ready)"
		}
		names = append(names, name)
	}
	if names == nil {
		return markup.Bold(g.Name) + dot + standing
	}
	if g.Unnamed {
		names = append(names, "others")
	}
	return markup.Bold(g.Name) + dot + standing + dot + markup.And(names)
}

func (p *play) fateLine(g osr.Group) string {
	if g.Fate == "" {
		return p.groupLine(g, "still running when the chase was called off")
	}
	return p.groupLine(g, fmt.Sprintf("%s in round %d", fateNames[g.Fate], g.FateIn))
}

func (p *play) endingEmbed() discord.Embed {
	var lines, fates []string
	for _, g := range p.Groups {
		if g.Side == table.Prey || g.Fate != "" {
			lines = append(lines, p.fateLine(g))
		}
		if g.Side == table.Prey && !slices.Contains(fates, fateNames[g.Fate]) {
			fates = append(fates, fateNames[g.Fate])
		}
	}
	title := "The chase is over"
	if len(fates) == 1 {
		title = fates[0]
	}
	return discord.Embed{Title: title + dot + markup.Escape(p.chase.Title), Color: ui.EndingColor, Description: strings.Join(lines, "\n")}
}

// Odds gives each running group's exact chances.
func (Ruleset) Odds(c *chase.Chase) (discord.Message, error) {
	p, err := open(c)
	var blocks []string
	for _, g := range p.Active(table.Prey) {
		text := "Nobody follows them yet."
		if odds := p.Odds(g); len(p.Followers(g.ID)) > 0 {
			text = "This round: " + roundOdds(odds) + "\nIn the end they escape " + chance(odds.InTheEnd)
		}
		blocks = append(blocks, markup.Bold(g.Name)+"\n"+text)
	}
	blocks = append(blocks, "These are exact. They assume that no group, load or follower changes, and that any maneuver lasts this round only.")
	return discord.Message{Content: strings.Join(blocks, "\n\n")}, err
}
