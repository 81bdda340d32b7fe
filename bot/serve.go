package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// deferAfter leaves a second of Discord's three for the deferral to get there.
const deferAfter = 1800 * time.Millisecond

// serve answers one interaction. Handlers only decide; all sending is done here
// and by the board writer, after the chase is saved and its lock let go.
func (b *Bot) serve(in *discord.Interaction) {
	began := time.Now()
	slow := time.AfterFunc(deferAfter, func() { b.warn(in, in.Defer(b.work, true)) })
	defer slow.Stop()
	req := &ui.Request{Interaction: in, Context: b.work, Now: b.clock.Now().UTC(), Engine: b.engine, Store: b.store, Client: b.client, Job: b.pool.Job(in.Person.ID)}
	defer req.Job.End()
	admitted := b.flood.admit(in.Person.ID, began)
	if in.BotAbsent {
		b.noteUse(req.Place().Guild)
	}
	if in.Kind == discord.Typing {
		b.suggest(req, admitted)
		return
	}

	var reply ui.Reply
	err := table.Refuse(table.OverLimit, "Slow down: that is more than %g actions a second, so this one was not done. Wait a moment and try again.", b.flood.rate)
	if admitted {
		err = safely(func() (err error) {
			reply, err = b.router.Handle(req)
			return err
		})
	}
	b.metrics.observe(err, time.Since(began))
	if errors.Is(err, chase.ErrDuplicate) {
		return // its first delivery has the only answer that Discord will take
	}
	if err != nil {
		saved := reply.Chase // whatever went wrong after that, the table must see it
		reply = b.explain(req, err)
		reply.Chase = saved
	}
	b.answer(in, reply, table.CodeOf(err) == "")
	req.Job.End() // not before, since a file takes memory until it is sent
	b.publish(in, reply)
	if stuck, _ := b.boards.Stuck(req.Place()); stuck && admitted && reply.Chase == nil {
		b.refresh(req.Place(), in)
	}
}

func (b *Bot) suggest(req *ui.Request, admitted bool) {
	var cancel context.CancelFunc
	req.Context, cancel = context.WithTimeout(req.Context, deferAfter) // suggestions cannot be deferred
	defer cancel()
	var choices []discord.Choice
	err := safely(func() (err error) {
		if admitted {
			choices, err = b.router.Complete(req)
		}
		return err
	})
	b.fault(err, "completing /"+req.Command)
	b.warn(req.Interaction, req.Suggest(b.work, choices))
}

// explain turns a handler's error into what the person is told.
func (b *Bot) explain(req *ui.Request, err error) ui.Reply {
	if question, ok := errors.AsType[*ui.Question](err); ok {
		return question.Reply
	}
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		text := markup.Escape(refusal.Text)
		if refusal.Code == table.Outdated {
			if c, err := b.store.Latest(req.Place()); err == nil && c != nil {
				text += " " + b.boards.Link(c)
			}
		}
		return ui.Whisper(text)
	}
	b.log.Error().Err(err).Str("channel", req.Channel).Str("request", fmt.Sprint(req.Command, req.CustomID)).Msg("a request failed")
	if errors.Is(err, persist.ErrNotSaved) {
		return ui.Whisper("That was not saved, so nothing changed. Try again in a moment; if it keeps happening, tell whoever runs this bot to check its disk.")
	}
	return ui.Whisper("Something went wrong on my side, and nothing changed. Try again; if it keeps happening, tell whoever runs this bot to check its log.")
}

// answer sends the private part of a reply. mayReplace is false for a refusal,
// which leaves a panel as it is to be used again.
func (b *Bot) answer(in *discord.Interaction, reply ui.Reply, mayReplace bool) {
	switch m := reply.Message; {
	case reply.Form != nil:
		if err := in.Open(b.work, *reply.Form); err != nil {
			b.warn(in, err)
			b.say(in, discord.Message{Private: true, Content: "I was too slow to open that form. Please try again."})
		}
	case m != nil && mayReplace && in.InPanel && len(m.Files) == 0:
		if _, err := in.Update(b.work, *m); err != nil {
			b.warn(in, err)
			b.say(in, *m)
		}
	case m != nil:
		b.say(in, *m)
	}
}

// publish sends the part of a reply that is for the table.
func (b *Bot) publish(in *discord.Interaction, reply ui.Reply) {
	c := reply.Chase
	// A new board says what happened. So does an edited one, to whoever pressed it.
	newBoard := c != nil && (reply.Repost || c.Prompt == c.Revision)
	if c != nil && !newBoard && (reply.Announce || reply.Message == nil && !in.OnPublicMessage()) {
		told, err := ui.Told(b.router.Rules(c), c, discord.MaxContent)
		b.fault(err, "telling the table")
		b.say(in, discord.Message{Content: cmp.Or(told, "Done."), Pings: newGM(c)})
	}
	b.showElsewhere(reply.Elsewhere)
	if c != nil {
		b.show(board.Update{Chase: c, Via: in, Repost: reply.Repost})
	}
	if reply.Aside != "" {
		b.say(in, discord.Message{Private: true, Content: reply.Aside})
	}
}

// newGM lists whoever has just been handed a chase, which may be waiting for them.
func newGM(c *chase.Chase) []string {
	if c.GM == c.Author || !slices.Contains(c.Latest.Notices, chase.Notice{Kind: chase.HandedOver}) {
		return nil
	}
	return []string{string(c.GM)}
}

func (b *Bot) say(in *discord.Interaction, m discord.Message) {
	_, err := in.Say(b.work, m)
	b.warn(in, err)
}

// warn logs an answer that did not get through. The action stands regardless.
func (b *Bot) warn(in *discord.Interaction, err error) {
	if err != nil && b.work.Err() == nil {
		b.log.Warn().Err(err).Str("channel", in.Channel).Msg("an answer did not reach Discord")
	}
}

// show follows up a saved chase: its deadline, and then its board.
func (b *Bot) show(u board.Update) {
	b.arm(u.Chase.Place, u.Chase.Deadline.Alarm())
	b.boards.Show(b.work, u)
}

// refresh publishes a channel's chase if its board is behind. via may be nil.
func (b *Bot) refresh(place chase.Place, via *discord.Interaction) {
	c, err := b.store.Latest(place)
	if b.fault(err, "loading a chase"); c != nil {
		b.show(board.Update{Chase: c, Via: via})
	}
}
