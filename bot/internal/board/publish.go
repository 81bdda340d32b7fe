package board

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// publish edits the board if it is the job's prompt that it shows, and
// otherwise posts a new one.
func (l *lane) publish(ctx context.Context, j *job, overtaken bool) error {
	c := j.chase
	if c.Prompt < l.board.Prompt || c.Revision < l.board.Revision {
		return nil
	}
	samePrompt := c.Prompt == l.board.Prompt
	if samePrompt && (overtaken || !j.repost && c.Revision == l.board.Revision) {
		return l.notify(ctx, j, overtaken)
	}
	page, err := l.Draw(c)
	if err != nil {
		return err
	}
	if samePrompt && !j.repost {
		err := l.edit(ctx, j, page.message(l.board.Result))
		if err == nil {
			l.board.Revision = c.Revision
			l.remember(l.ref, l.board)
			return l.notify(ctx, j, false)
		}
		if _, retryable := discord.Retryable(err); retryable || !worthPosting(err) {
			return err
		}
	}
	if err := l.post(ctx, j, page); err != nil {
		return err
	}
	return l.notify(ctx, j, overtaken)
}

// worthPosting reports whether a new message may go where an edit was refused:
// the board was deleted, say, or its thread archived.
func worthPosting(editErr error) bool {
	switch discord.CodeOf(editErr) {
	case discord.UnknownChannel, discord.UnknownGuild, discord.ThreadLocked, discord.BlockedByFilter, discord.BlockedLink:
		return false
	default:
		return true
	}
}

// edit tries a press on the board, then a token it holds, then the channel.
func (l *lane) edit(ctx context.Context, j *job, m discord.Message) error {
	for _, in := range slices.Backward(j.via) {
		if !in.OnPublicMessage() || in.Message != l.board.Message && l.board.Message != "" {
			continue
		}
		l.board.Message = in.Message // news, if the answer to its posting was lost
		handle, err := in.Update(ctx, m)
		if err == nil {
			l.hold(handle)
			return nil
		}
		l.note(err, "updating the board that was pressed")
		break
	}
	return l.reach(func(h discord.Handle) error { return h.Edit(ctx, m) })
}

var errNoRoute = &discord.Error{Code: discord.MissingRight, Detail: "the bot has no way to write in this channel"}

// reach does something to the board by the held token or else by the channel.
func (l *lane) reach(do func(discord.Handle) error) error {
	if l.held != (discord.Handle{}) && l.Clock.Since(l.heldAt) < discord.TokenLife {
		err := do(l.held)
		if _, retryable := discord.Retryable(err); err == nil || retryable {
			return err
		}
		l.held = discord.Handle{}
	}
	if l.board.Message == "" || len(l.lacks) > 0 {
		return errNoRoute
	}
	return do(l.Client.InChannel(string(l.place.Channel), l.board.Message))
}

func (l *lane) hold(handle discord.Handle) { l.held, l.heldAt = handle, l.Clock.Now() }

// post puts a new board at the foot of the channel, and retires the old one.
func (l *lane) post(ctx context.Context, j *job, page Page) error {
	c := j.chase
	fresh := c.Prompt != l.board.Prompt
	messages, joined := page.messages(c.Over() || fresh && !c.Rewound, c.Over())
	last := &messages[len(messages)-1]
	if page.Picture != nil {
		l.note(l.illustrate(ctx, j, last, page.Picture), "drawing the picture")
	}
	last.Pings = pings(c, l.untold(c))

	if err := l.postMissed(ctx, j); err != nil {
		return err
	}
	var handle discord.Handle
	for j.sent = min(j.sent, len(messages)-1); j.sent < len(messages); j.sent++ {
		var err error
		if handle, err = l.send(ctx, j, messages[j.sent], strconv.Itoa(j.sent)); err != nil {
			if fresh && !c.Rewound && j.sent == 0 && len(page.News) > 0 {
				l.miss(c.Prompt, page.News[0])
			}
			return err
		}
	}
	j.sent, j.repost, l.missed = 0, false, nil

	shown := persist.Board{
		Message: handle.Message, Prompt: c.Prompt, Revision: c.Revision, Posted: l.Clock.Now().UTC(), Asked: l.board.Asked,
		Result: joined, Final: c.Over(), Owing: c.Owing(), Stopped: c.Deadline.Paused(),
	}
	if fresh {
		shown.Asked = shown.Posted
	}
	l.remember(l.ref, shown)
	l.Flush() // at once: to forget a new message is to post it again
	if l.board.Prompt != 0 && !l.board.Final && l.board.Message != handle.Message {
		mentioned := append(players(c, l.board.Owing), players(c, []table.Seat{0})...)
		// If this fails the old buttons stay, and a press on one is refused.
		_ = l.reach(func(h discord.Handle) error { return h.RemoveButtons(ctx, mentioned) })
	}
	l.board = shown
	l.hold(handle)
	if c.Deadline.RanBefore(shown.Asked) {
		l.Revisit(l.place, 0)
	}
	return nil
}

// A missed is a round's result that could not be posted.
type missed struct {
	prompt int
	result discord.Embed
}

const maxMissed = 5

// miss keeps a result, in case the GM plays on before its board gets through.
func (l *lane) miss(prompt int, result discord.Embed) {
	if n := len(l.missed); n < maxMissed && (n == 0 || l.missed[n-1].prompt < prompt) {
		l.missed = append(l.missed, missed{prompt, result})
	}
}

// postMissed posts the results that a newer board would otherwise pass over.
// One that Discord refuses outright is let go, lest it block every later board.
func (l *lane) postMissed(ctx context.Context, j *job) error {
	for len(l.missed) > 0 && l.missed[0].prompt < j.chase.Prompt {
		_, err := l.send(ctx, j, alone(l.missed[0].result), fmt.Sprint("missed ", l.missed[0].prompt))
		if _, retryable := discord.Retryable(err); retryable {
			return err
		}
		l.missed = l.missed[1:]
	}
	return nil
}

// send posts one message through an interaction, which needs no permissions,
// or else through the channel. part tells it from the job's other messages.
func (l *lane) send(ctx context.Context, j *job, m discord.Message, part string) (discord.Handle, error) {
	if len(j.via) > 0 {
		in := j.via[len(j.via)-1]
		if i := slices.IndexFunc(j.via, (*discord.Interaction).Owed); i >= 0 {
			in = j.via[i]
		}
		handle, err := in.Say(ctx, m)
		if err == nil || !worthPosting(err) || len(l.lacks) > 0 {
			return handle, err
		}
		l.note(err, "posting through an interaction")
	}
	return l.Client.Post(ctx, string(l.place.Channel), m, nonce(j.chase, l.board, part))
}

// nonce is the same for a retry, even after a restart, and for nothing else.
func nonce(c *chase.Chase, replacing persist.Board, part string) string {
	h := fnv.New64a()
	fmt.Fprintln(h, c.Channel, c.ID, c.Revision, replacing.Message, part)
	return strconv.FormatUint(h.Sum64(), 36)
}
