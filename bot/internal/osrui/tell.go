package osrui

import (
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
)

// Tell puts an action's events into words.
func (Ruleset) Tell(c *chase.Chase, entry chase.Entry, _ ui.Telling) ([]string, error) {
	events, err := chase.EventsOf[osr.Event](entry)
	var lines []string
	for _, e := range events {
		switch {
		case e.Kind == osr.Resolved:
			lines = append(lines, resultLines(*e.Result)...)
		case e.Fate != osr.Escaped && e.Fate != osr.Cornered: // the result has said so
			lines = append(lines, tell(c, e))
		}
	}
	return lines, err
}

func tell(c *chase.Chase, e osr.Event) string {
	group, other := markup.Bold(e.Group.Name), markup.Bold(e.Other.Name)
	who := group
	if n := len(e.Seats); n > 4 {
		who = markup.Count(n, "character", "characters")
	} else if n > 0 {
		names := make([]string, n)
		for i, seat := range e.Seats {
			names[i] = markup.Bold(c.Member(seat).Name)
		}
		who = markup.And(names)
	}
	switch e.Kind {
	case osr.Began:
		return group + " run, with " + other + " after them."
	case osr.Joined:
		return who + " joins " + group + "."
	case osr.Left:
		return who + " leaves the chase."
	case osr.KeptGoing:
		return who + " keeps going."
	case osr.SplitOff:
		if len(e.Seats) == 0 {
			return other + " split up, and some are now " + group + "."
		}
		return other + " split up: " + who + ", now " + group + "."
	case osr.Merged:
		return other + " join up with " + group + "."
	case osr.Followed:
		return group + " go after " + other + "."
	case osr.Renamed:
		return other + " are now called " + group + "."
	case osr.Slowed:
		return who + ": marked as slower."
	case osr.SpedUp:
		return who + ": no longer marked as slower."
	case osr.Downed:
		return who + " is down."
	case osr.StoodUp:
		return who + " is back up."
	case osr.Tried:
		return group + " try a maneuver: " + markup.Escape(e.How)
	case osr.Allowed, osr.Disallowed:
		return "A maneuver by " + group + " is " + string(e.Kind) + ": " + markup.Escape(e.How)
	case osr.CalledOff:
		return "The chase is called off."
	case osr.Settled:
		return group + ": " + fateNames[e.Fate] + "."
	default:
		return "The chase is over."
	}
}
