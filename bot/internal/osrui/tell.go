package osrui

import (
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/osr"
)

func tell(t ui.Teller, entry chase.Entry, _ ui.Telling) (lines []string, err error) {
	events, err := chase.EventsOf[osr.Event](entry)
	for _, e := range events {
		switch {
		case e.Kind == osr.Resolved:
			lines = append(lines, resultLines(t.Printer, *e.Result)...)
		case e.Fate != osr.Escaped && e.Fate != osr.Cornered: // the result has said so
			lines = append(lines, tellEvent(t, e))
		}
	}
	return lines, err
}

func tellEvent(t ui.Teller, e osr.Event) string {
	group, other := markup.Bold(e.Group.Name), markup.Bold(e.Other.Name)
	who := group
	if n := len(e.Seats); n > 4 {
		who = t.Count("%d character|%d characters", n)
	} else if n > 0 {
		names := make([]string, n)
		for i, seat := range e.Seats {
			names[i] = t.Bold(seat)
		}
		who = t.And(names)
	}
	switch e.Kind {
	case osr.Began:
		return t.Say("%s run, with %s after them.", group, other)
	case osr.Joined:
		return t.Say("%s joins %s.", who, group)
	case osr.Left:
		return t.Say("%s leaves the chase.", who)
	case osr.KeptGoing:
		return t.Say("%s keeps going.", who)
	case osr.SplitOff:
		if len(e.Seats) == 0 {
			return t.Say("%s split up, and some are now %s.", other, group)
		}
		return t.Say("%s split up: %s, now %s.", other, who, group)
	case osr.Merged:
		return t.Say("%s join up with %s.", other, group)
	case osr.Followed:
		return t.Say("%s go after %s.", group, other)
	case osr.Renamed:
		return t.Say("%s are now called %s.", other, group)
	case osr.Slowed:
		return t.Say("%s: marked as slower.", who)
	case osr.SpedUp:
		return t.Say("%s: no longer marked as slower.", who)
	case osr.Downed:
		return t.Say("%s is down.", who)
	case osr.StoodUp:
		return t.Say("%s is back up.", who)
	case osr.Tried:
		return t.Say("%s try a maneuver: %s", group, markup.Escape(e.How))
	case osr.Allowed:
		return t.Say("A maneuver by %s is allowed: %s", group, markup.Escape(e.How))
	case osr.Disallowed:
		return t.Say("A maneuver by %s is disallowed: %s", group, markup.Escape(e.How))
	case osr.CalledOff:
		return t.Say("The chase is called off.")
	case osr.Settled:
		return group + ": " + t.Say(fates[e.Fate].name) + "."
	default:
		return t.Say("The chase is over.")
	}
}
