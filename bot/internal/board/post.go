package board

import (
	"context"
	"slices"
	"strconv"

	"chasebot/bot/internal/discord"
	"chasebot/chase/table"
	"chasebot/persist"
)

// post puts a new board at the foot of the channel, under whatever is news, and
// retires the old one.
func (l *lane) post(ctx context.Context, j *job, page Page) error {
	c := j.chase
	fresh := c.Prompt != l.board.Prompt
	if !fresh || c.Rewound {
		page.Result = nil
	}
	stand, undone := l.results(c)
	messages := l.retractions(undone)
	resultAt := -1
	if page.Result != nil {
		resultAt, messages = len(messages), append(messages, alone(page.Result.Embed))
	}
	if apart, _ := page.split(); fresh && !c.Rewound || c.Over() {
		for _, embed := range apart {
			messages = append(messages, alone(embed))
		}
	}
	board := page.message(false)
	if page.Picture != nil {
		l.note(l.illustrate(ctx, j, &board, page.Picture), "drawing the picture")
	}
	if !j.remind || fresh { // else the reminder follows, and pings
		board.Pings = pings(c, l.untold(c))
	}
	messages = append(messages, board)

	if err := l.postMissed(ctx, j); err != nil {
		return err
	}
	var handle discord.Handle
	for j.sent = min(j.sent, len(messages)-1); j.sent < len(messages); j.sent++ {
		var err error
		if handle, err = l.send(ctx, j, messages[j.sent], strconv.Itoa(j.sent)); err != nil {
			if j.sent <= resultAt {
				l.miss(c, *page.Result)
			}
			return err
		}
		if j.sent == resultAt {
			l.posted = append(l.posted, l.keep(handle, c.Prompt, page.Result.Round))
		}
	}
	if stand = append(stand, l.posted...); c.Over() {
		stand = append(stand, l.keep(handle, c.Prompt, 0))
	}
	j.sent, j.repost, l.missed, l.posted = 0, false, nil, nil

	l.replace(ctx, j, handle, stand[max(0, len(stand)-maxResults):])
	l.mark(ctx, undone)
	return nil
}

// replace records a new board, and takes the buttons off the old.
func (l *lane) replace(ctx context.Context, j *job, handle discord.Handle, results []persist.Result) {
	c := j.chase
	shown := persist.Board{
		Message: handle.Message, Prompt: c.Prompt, Revision: c.Revision, Posted: l.Clock.Now().UTC(), Asked: l.board.Asked,
		Final: c.Over(), Owing: c.Owing(), Surprised: c.Now.Status.Surprised, Stopped: c.Deadline.Paused(), Results: results,
	}
	if c.Prompt != l.board.Prompt {
		shown.Asked = shown.Posted
	}
	l.remember(l.ref, shown)
	l.Flush() // at once: to forget a new message is to post it again
	if l.board.Prompt != 0 && !l.board.Final && l.board.Message != handle.Message {
		mentioned := players(c, slices.Concat(l.board.Owing, l.board.Surprised, []table.Seat{0}))
		// If this fails the old buttons stay, and a press on one is refused.
		_ = l.reach(func(h discord.Handle) error { return h.RemoveButtons(ctx, mentioned) })
	}
	l.board = shown
	l.hold(handle)
	if c.Deadline.RanBefore(shown.Asked) {
		l.Revisit(l.place, 0)
	}
}
