package ui

import (
	"errors"
	"maps"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase/table"
	"chasebot/persist"
)

// A FormKind is a form that can reopen with its text. A form cannot answer a
// form, so when one is refused its text is saved, and the refusal carries a
// button that opens it again.
type FormKind struct {
	Verb   Verb
	Title  string
	Inputs []discord.Input
}

// Open returns the form with an ID and with values by input name.
func (k FormKind) Open(id ID, values map[string]string) Reply {
	id.Verb = k.Verb
	form := discord.Form{ID: id.String(), Title: k.Title}
	for _, input := range k.Inputs {
		input.Value = values[input.Name]
		form.Inputs = append(form.Inputs, input)
	}
	return Reply{Form: &form}
}

// Buttons returns the handlers of the form and of its reopening. If submit
// refuses the text, the person is offered the form again.
func (k FormKind) Buttons(submit Handler) map[Verb]Handler {
	return map[Verb]Handler{
		k.Verb: func(r *Request) (Reply, error) {
			reply, err := submit(r)
			if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Code != table.Outdated && refusal.Code != table.NotAllowed {
				return k.keep(r, refusal)
			}
			return reply, err
		},
		k.reopenVerb(): k.reopen,
	}
}

func (k FormKind) reopenVerb() Verb { return k.Verb + "-again" }

func (k FormKind) keep(r *Request, refusal *table.Refusal) (Reply, error) {
	draft := persist.Item[persist.Draft]{Name: string(k.Verb), Saved: r.Now, Value: maps.Clone(r.Options)}
	if err := r.Store.Drafts(r.Owner()).Put(draft); err != nil {
		return Reply{}, err
	}
	again := r.Button
	again.Verb = k.reopenVerb()
	return Private(discord.Message{
		Content: markup.Escape(refusal.Text),
		Rows:    discord.Buttons(discord.Button(discord.Primary, "Fix it", again.String())),
	}), nil
}

func (k FormKind) reopen(r *Request) (Reply, error) {
	draft, _, err := r.Store.Drafts(r.Owner()).Get(string(k.Verb))
	return k.Open(r.Button, draft.Value), err
}
