package board

import (
	"context"
	"slices"
	"time"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase"
	"chasebot/chase/table"
)

// byPostAfter is the age at which a board is taken to be played by post. Edits
// notify nobody, so from then on a passing turn gets a message of its own.
const byPostAfter = 10 * time.Minute

// pings returns the people in those seats who need telling. That is nobody who
// has just acted, and nobody at all once a deadline has given the chase up.
func pings(j *job, seats []table.Seat) (users []string) {
	if c := j.chase; c.Latest.By == chase.ByDeadline && c.Deadline.Paused() && !c.Now.Status.Stalled {
		return nil
	}
	for _, seat := range seats {
		user := string(j.chase.Player(seat))
		if user != "" && !slices.ContainsFunc(j.via, func(in *discord.Interaction) bool { return in.Person.ID == user }) {
			users = append(users, user)
		}
	}
	return users
}

func without(seats, others []table.Seat) []table.Seat {
	return slices.DeleteFunc(seats, func(seat table.Seat) bool { return slices.Contains(others, seat) })
}

// notify sends the pings that a board, now current, calls for.
func (l *lane) notify(ctx context.Context, j *job, overtaken bool) error {
	if overtaken {
		return nil
	}
	c := j.chase
	if owing := c.Owing(); !slices.Equal(owing, l.board.Owing) {
		err := l.nudge(ctx, j)
		if _, passing := discord.Passing(err); passing {
			return err
		}
		l.note(err, "pinging the next to act")
		l.board.Owing = owing
		l.remember(l.ref, l.board)
	}
	if !j.remind || c.Deadline.Due.IsZero() {
		return nil
	}
	return l.ping(ctx, j, pings(j, c.Unmoved()), "this round resolves by itself "+markup.Relative(c.Deadline.Due), "remind")
}

// nudge pings whoever an edit has passed the turn to.
func (l *lane) nudge(ctx context.Context, j *job) error {
	c := j.chase
	if l.Clock.Since(l.board.Posted) < byPostAfter {
		return nil
	}
	text := "your move"
	if status := c.Now.Status; status.Stalled {
		text = "the chase needs your call"
	} else if len(status.Waiting) == 0 {
		text = "everyone has acted, so the round is yours to resolve"
	}
	return l.ping(ctx, j, pings(j, without(c.Owing(), l.board.Owing)), text, "nudge")
}

func (l *lane) ping(ctx context.Context, j *job, users []string, text, part string) error {
	if len(users) == 0 {
		return nil
	}
	mentions := make([]string, len(users))
	for i, user := range users {
		mentions[i] = markup.Mention(user)
	}
	content := markup.And(mentions) + ": " + text + ". " + link(j.chase, l.board)
	_, err := l.send(ctx, j, discord.Message{Content: content, Pings: users}, part)
	return err
}
