package rundownui

import (
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
)

// Tell puts an action's events into words.
func (Ruleset) Tell(c *chase.Chase, entry chase.Entry, telling ui.Telling) ([]string, error) {
	events, err := chase.EventsOf[rundown.Event](entry)
	if at := slices.IndexFunc(events, func(e rundown.Event) bool { return e.Kind == rundown.Resolved }); at > 0 && telling == ui.Briefly {
		events = events[at:] // the result shows the rolls
	}
	var lines []string
	for i, e := range events {
		if e.Kind == rundown.Held && slices.ContainsFunc(events[i:], func(later rundown.Event) bool { return later.Kind == rundown.Moved && later.Move.Seat == e.Move.Seat }) {
			continue // the wait was over at once
		}
		if telling == ui.InFull {
			lines = append(lines, tellInFull(c, e)...)
		} else if line := tell(c, e); line != "" {
			if i == 0 && entry.By == chase.ByGM && forAPlayer(c, e) {
				line += " (the GM acting)"
			}
			lines = append(lines, line)
		}
	}
	return lines, err
}

// forAPlayer reports whether an event is something its player would usually do.
func forAPlayer(c *chase.Chase, e rundown.Event) bool {
	seat := e.Seat
	if e.Move != nil {
		seat = e.Move.Seat
	}
	m := c.Member(seat)
	return (e.Move != nil || e.Kind == rundown.Spent) && !m.Extra && m.User != c.GM
}

func tellInFull(c *chase.Chase, e rundown.Event) []string {
	switch e.Kind {
	case rundown.RoundBegan:
		line := fmt.Sprintf("**%s** begins at LEAD %d. %s", roundLabel(e.Round), *e.Lead, rungTitle(min(e.Round, rundown.Rungs), *e.Rung))
		for _, term := range ladder.Terms(*e.Rung) {
			line += dot + markup.Escape(term)
		}
		return []string{line}
	case rundown.Resolved:
		return append([]string{fmt.Sprintf("%s is resolved. %s", roundLabel(e.Result.Number), rungTitle(min(e.Result.Number, rundown.Rungs), *e.Rung))}, sumLines(*e.Result)...)
	default:
		return []string{tell(c, e)}
	}
}

func tell(c *chase.Chase, e rundown.Event) string {
	name := boldName(c, e.Seat)
	switch e.Kind {
	case rundown.RoundBegan:
		if e.Round > rundown.Rungs {
			return fmt.Sprintf("The GM calls overtime, and LEAD drops to %d.", *e.Lead)
		}
	case rundown.Joined:
		return name + " joins the " + string(e.Side) + "."
	case rundown.Left:
		return name + " leaves the chase."
	case rundown.Held, rundown.Moved, rundown.Pushed:
		return moveLine(c, *e.Move, withDice)
	case rundown.Spent:
		return name + " " + purchaseText(c, e.Purchase) + "."
	case rundown.Cleared:
		return "The move of " + name + " is cleared."
	case rundown.LadderChanged:
		return "The GM changed the ladder."
	case rundown.Adjusted:
		return "Hand edit: " + changeText(c, e) + "."
	case rundown.Noted:
		if e.Note == "" {
			return "The GM removed the note."
		}
		return noteText(e.Note)
	case rundown.Resolved:
		t := e.Result.Tally
		return fmt.Sprintf("%s resolved: pursuers %d − prey %d, LEAD %d → %d.", roundLabel(e.Result.Number), t.Totals.Pursuers.Sum(), t.Totals.Prey.Sum(), t.Lead.From, t.Lead.To)
	case rundown.Ended:
		return endingText(e)
	}
	return ""
}

func purchaseText(c *chase.Chase, p rundown.Purchase) string {
	switch p.Benefit {
	case rundown.NegateToll:
		return "negates the Toll for " + boldName(c, p.For)
	case rundown.GiveAdvantage:
		return "gives " + boldName(c, p.For) + " an advantage die"
	case rundown.RemoveCollateral:
		return "spends a success against any Collateral made this round"
	default:
		return "reveals the next rung to their side, who can Peek"
	}
}

func endingText(e rundown.Event) string {
	text := "The chase is called off."
	if e.Outcome != "" {
		text = "The chase ends " + e.Outcome.String() + "."
	}
	if e.Round != 0 {
		text += " " + roundLabel(e.Round) + " was not resolved, so its moves do not count."
	}
	return text
}

var settingNames = map[rundown.Setting]string{
	rundown.SetLead: "LEAD", rundown.SetCollateral: "Collateral", rundown.SetTerrain: "terrain", rundown.SetManeuverability: "Maneuverability",
	rundown.SetNPCDice: "NPC dice", rundown.SetNPCEdge: "NPC edge", rundown.SetAutopilot: "autopilot",
	rundown.SetBank: "bank", rundown.SetOut: "out", rundown.SetGambitUsed: "Gambit used", rundown.SetSittingOut: "sitting out",
}

// spoken turns the JSON of a setting's value into words.
var spoken = strings.NewReplacer(`""`, "none", `","`, " and ", `"`, "", "[", "", "]", "", "true", "yes", "false", "no", "0.5", "½", ".5", "½")

func changeText(c *chase.Chase, e rundown.Event) string {
	what := settingNames[e.Change.Setting]
	if e.Seat != 0 {
		what = boldName(c, e.Seat) + ", " + what
	} else if e.Side != "" {
		what += " of the " + string(e.Side)
	}
	return what + " " + spoken.Replace(string(e.Change.From)) + " → " + spoken.Replace(string(e.Change.To))
}
