package ui

import (
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase"
)

// Tell puts a whole journal entry into words, a line for each thing in it.
func Tell(rules Ruleset, c *chase.Chase, entry chase.Entry, telling Telling) ([]string, error) {
	if telling == InFull {
		c = c.AsOf(entry.Revision)
	}
	if entry.Undoes != nil {
		lines, err := rules.Tell(c.AsOf(entry.Undoes.Revision), *entry.Undoes, Briefly)
		if len(lines) > 1 {
			return append([]string{"**The GM undid:**"}, lines...), err
		}
		return []string{"**The GM undid:** " + strings.Join(lines, "")}, err
	}
	lines, err := rules.Tell(c, entry, telling)
	if entry.By == chase.ByDeadline && len(lines) > 0 {
		lines = append([]string{"Time ran out."}, lines...)
	}
	for _, notice := range entry.Notices {
		lines = append(lines, tellNotice(c, entry, notice, telling))
	}
	return lines, err
}

func tellNotice(c *chase.Chase, entry chase.Entry, n chase.Notice, telling Telling) string {
	switch {
	case n.Kind == chase.HandedOver && telling == Briefly:
		return markup.Mention(c.GM) + " is now the GM."
	case n.Kind == chase.HandedOver:
		return "The chase passed to another GM."
	case n.Kind == chase.Recast:
		was, is := markup.Bold(c.AsOf(entry.Revision-1).Member(n.Seat).Name), markup.Bold(c.Member(n.Seat).Name)
		if was == is {
			return is + " has new ratings."
		}
		return was + " is now " + is + "."
	case n.Kind == chase.DeadlineSet && n.Seconds == 0:
		return "Rounds have no deadline."
	case n.Kind == chase.DeadlineSet:
		return "Each round has " + chase.SpellSeconds(n.Seconds) + "."
	case n.Kind == chase.Graced:
		return "I was away when time ran out, so the round has ten more minutes."
	case n.Kind == chase.Delayed:
		return "This board reached you late, so the round's time runs from when it did."
	default:
		return "The deadline is paused until someone acts."
	}
}

// Told returns what the last action did, in at most limit code points.
func Told(rules Ruleset, c *chase.Chase, limit int) (string, error) {
	lines, err := Tell(rules, c, c.Latest, Briefly)
	return markup.Tail(lines, limit), err
}

// Content is a board's plain text, which is enough to play by with embeds off:
// the ruleset's summary, the last action, and who owes a move. idle is what to
// tell the GM when nobody does.
func Content(rules Ruleset, c *chase.Chase, summary, idle string) (string, error) {
	told, err := Told(rules, c, 750)
	lines := []string{summary}
	if told != "" {
		lines = append(lines, told)
	}
	if c.Over() {
		return strings.Join(lines, "\n"), err
	}
	if len(c.Now.Status.Waiting) == 0 {
		lines = append(lines, markup.Mention(c.GM)+": "+idle)
	} else {
		var mentions []string
		for _, seat := range c.Owing() {
			mentions = append(mentions, markup.Mention(c.Player(seat)))
		}
		lines = append(lines, "To act: "+strings.Join(mentions, " "))
	}
	if due := c.Deadline.Due; !due.IsZero() {
		lines = append(lines, "The round resolves "+markup.Relative(due)+".")
	} else if c.Deadline.Paused() && !strings.Contains(told, "paused") {
		lines = append(lines, "The deadline is paused.")
	}
	return strings.Join(lines, "\n"), err
}

// Confirm finishes the reply to an action that may have come from a private
// panel, which then says what was done in place of asking.
func Confirm(rules Ruleset, r *Request, reply Reply, err error) (Reply, error) {
	if err != nil || !r.InPanel {
		return reply, err
	}
	told, err := Told(rules, reply.Chase, discord.MaxContent)
	return reply.With(discord.Message{Content: told}), err
}
