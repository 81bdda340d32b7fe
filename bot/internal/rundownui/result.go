package rundownui

import (
	"fmt"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// resultEmbed shows the whole sum of the round just resolved.
func resultEmbed(c *chase.Chase, v rundown.View) discord.Embed {
	round := v.Log[len(v.Log)-1]
	return discord.Embed{
		Title: roundLabel(round.Number) + " result", Color: ui.ResultColor,
		Description: fitting(discord.MaxDescription, func(d detail) string {
			var blocks []string
			for _, side := range table.Sides() {
				lines := []string{totalText(side, *round.Tally.Totals.Of(side))}
				for _, m := range v.Last {
					if m.Side == side {
						lines = append(lines, moveLine(c, m, d)+consequence(m))
					}
				}
				blocks = append(blocks, strings.Join(lines, "\n"))
			}
			return strings.Join(append(blocks, strings.Join(sumLines(round), "\n")), "\n\n")
		}),
	}
}

func totalText(side table.Side, t rundown.Total) string {
	text := fmt.Sprintf("__%s: %d__", capitalised(side), t.Sum())
	if parts := terms(term{t.Runner, "from the best Runner"}, term{t.Pressure, "from Pressure"}, term{t.Banks, "cashed in"}); parts != "" {
		text += " (" + parts + ")"
	}
	return text
}

type term struct {
	n    int
	from string
}

// terms writes a sum, leaving out its zeros.
func terms(list ...term) string {
	var parts []string
	for _, t := range list {
		if t.n > 0 {
			parts = append(parts, fmt.Sprint(t.n, " ", t.from))
		}
	}
	return strings.Join(parts, " + ")
}

func consequence(m rundown.Move) string {
	switch {
	case m.FailedGambit():
		return dot + "out of the chase, and the GM says how"
	case m.LosesBank():
		return dot + "loses any bank and sits out a round"
	case m.Role == rundown.Cutter && m.Roll != nil:
		return " banked"
	default:
		return ""
	}
}

// sumLines says how a round moved each track.
func sumLines(round rundown.Round) []string {
	t := round.Tally
	lines := []string{fmt.Sprintf("Net %d − %d = %s, so **%s**", t.Totals.Pursuers.Sum(), t.Totals.Prey.Sum(), signed(t.Net()), leadText(t))}
	if t.AllOut != "" {
		lines = append(lines, allOutText(t))
	}
	lines = append(lines, damageText(t))
	for _, side := range table.Sides() {
		if *t.Revealed.Of(side) {
			lines = append(lines, "A Spotter revealed the next rung to the "+string(side)+".")
		}
	}
	if round.Note != "" {
		lines = append(lines, noteText(round.Note))
	}
	return lines
}

// leadText is what the dice alone do to LEAD.
func leadText(t rundown.Tally) string {
	if t.LeadByDice() == t.Lead.From {
		return fmt.Sprintf("LEAD stays %d", t.Lead.From)
	}
	return fmt.Sprintf("LEAD %d → %d", t.Lead.From, t.LeadByDice())
}

func allOutText(t rundown.Tally) string {
	return fmt.Sprintf("With all the %s out, the chase ends at **LEAD %d**.", t.AllOut, t.Lead.To)
}

// roundLabel names a round as the board does.
func roundLabel(round int) string {
	if round > rundown.Rungs {
		return "Overtime " + ui.Number(round-rundown.Rungs)
	}
	return "Round " + ui.Number(round)
}

func damageText(t rundown.Tally) string {
	d := t.Damage
	if d.Made() == 0 {
		return "No Collateral made."
	}
	steps := []string{terms(term{d.Pressure, "from Pressure"}, term{d.Tolls, "from Tolls failed in a crowd"}, term{d.Gambits, "from failed Gambits"})}
	if d.Rate != 1 {
		steps = append(steps, "×"+d.Rate.String()+" for the terrain")
	}
	if d.Overtime {
		steps = append(steps, "×2 in overtime")
	}
	if d.Removed > 0 {
		steps = append(steps, fmt.Sprintf("−%d by Spotters", d.Removed))
	}
	if t.Collateral.From+d.Gained() > t.Collateral.To {
		steps = append(steps, "held at "+rundown.MaxCollateral.String())
	}
	return fmt.Sprintf("**Collateral %s → %s**: %s", t.Collateral.From, t.Collateral.To, strings.Join(steps, ", "))
}
