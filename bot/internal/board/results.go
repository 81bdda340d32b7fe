package board

import (
	"context"
	"fmt"
	"maps"
	"time"

	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/persist"
)

// maxResults is how far back an undo marks what it takes back.
const maxResults = 12

// A token is the way to a result by the interaction that posted it.
type token struct {
	handle discord.Handle
	at     time.Time
}

// keep returns the record of a result that has been posted.
func (l *lane) keep(handle discord.Handle, step, round int) persist.Result {
	maps.DeleteFunc(l.tokens, func(_ string, t token) bool { return l.Clock.Since(t.at) >= discord.TokenLife })
	l.tokens[handle.Message] = token{handle, l.Clock.Now()}
	return persist.Result{Step: step, Message: handle.Message, Round: round}
}

// results parts those that the table has been shown.
func (l *lane) results(c *chase.Chase) (stand, undone []persist.Result) {
	for _, r := range l.board.Results {
		if c.TookBack(r.Step) {
			undone = append(undone, r)
		} else {
			stand = append(stand, r)
		}
	}
	return stand, undone
}

// retractions returns a line that stays in the channel, if anything has been taken back.
func (l *lane) retractions(undone []persist.Result) []discord.Message {
	switch {
	case len(undone) == 0:
		return nil
	case undone[0].Round == 0:
		return []discord.Message{{Content: l.Words.Say("The GM took back the ending, and the chase goes on.")}}
	default:
		return []discord.Message{{Content: l.Words.Say("The GM took back the result of round %d, so it no longer counts.", undone[0].Round)}}
	}
}

// mark says on each undone result that it is. If that fails, the retraction still does.
func (l *lane) mark(ctx context.Context, undone []persist.Result) {
	for _, r := range undone {
		handle := l.Client.InChannel(string(l.place.Channel), r.Message)
		if t, held := l.tokens[r.Message]; held && l.Clock.Since(t.at) < discord.TokenLife {
			handle = t.handle
		} else if r.Message == "" || len(l.lacks) > 0 {
			continue
		}
		_ = handle.Caption(ctx, l.Words.Say("**Taken back.** The GM undid this, so it does not count."))
	}
}

// A missed is a round's result that could not be posted.
type missed struct {
	prompt int
	Result
}

const maxMissed = 5

// miss keeps a result, in case the GM plays on before its board gets through.
func (l *lane) miss(c *chase.Chase, result Result) {
	if n := len(l.missed); n < maxMissed && (n == 0 || l.missed[n-1].prompt < c.Prompt) {
		l.missed = append(l.missed, missed{c.Prompt, result})
	}
}

// postMissed posts the results that a newer board would otherwise pass over.
// One that Discord refuses outright is let go, lest it block every later board.
func (l *lane) postMissed(ctx context.Context, j *job) error {
	for ; len(l.missed) > 0 && l.missed[0].prompt < j.chase.Prompt; l.missed = l.missed[1:] {
		m := l.missed[0]
		if j.chase.TookBack(m.prompt) {
			continue
		}
		handle, err := l.send(ctx, j, alone(m.Embed), fmt.Sprint("missed ", m.prompt))
		if _, retryable := discord.Retryable(err); retryable {
			return err
		} else if err == nil {
			l.posted = append(l.posted, l.keep(handle, m.prompt, m.Round))
		}
	}
	return nil
}
