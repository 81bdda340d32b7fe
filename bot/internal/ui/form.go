package ui

import (
	"errors"
	"maps"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/words"
	"chasebot/chase/table"
	"chasebot/persist"
)

// A FormKind is a form that can reopen with its text. A form cannot answer a
// form, so when one is refused its text is saved, and the refusal carries a
// button that opens it again.
type FormKind struct {
	Verb   Verb
	Title  table.Message
	Inputs []Input
}

// An Input is one box of a form. What is typed arrives as the option of its Name.
type Input struct {
	Name               string
	Label, Placeholder table.Message
	Long, Optional     bool
}

// Open returns the form with an ID and with values by input name.
func (k *FormKind) Open(p *words.Printer, id ID, values map[string]string) Reply {
	id.Verb = k.Verb
	form := discord.Form{ID: id.String(), Title: p.Say(k.Title)}
	for _, in := range k.Inputs {
		form.Inputs = append(form.Inputs, discord.Input{
			Name: in.Name, Label: p.Say(in.Label), Placeholder: p.Say(in.Placeholder), Value: values[in.Name], Long: in.Long, Optional: in.Optional,
		})
	}
	return Reply{Form: &form}
}

// Handlers returns those of the form and of its reopening. If submit refuses the
// text, the person is offered the form again.
func (k *FormKind) Handlers(submit Handler) map[Verb]Handler {
	return map[Verb]Handler{
		k.Verb: func(r *Request) (Reply, error) {
			r.form = k
			reply, err := submit(r)
			if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Code != table.Outdated && refusal.Code != table.NotAllowed {
				return k.keep(r, refusal)
			}
			return reply, err
		},
		k.reopenVerb(): k.reopen,
	}
}

func (k *FormKind) reopenVerb() Verb { return k.Verb + "-again" }

func (k *FormKind) keep(r *Request, refusal *table.Refusal) (Reply, error) {
	draft := persist.Item[persist.Draft]{Name: string(k.Verb), Saved: r.Now, Value: maps.Clone(r.Options)}
	if err := r.drafts().Put(draft); err != nil {
		return Reply{}, err
	}
	again := r.Button
	again.Verb = k.reopenVerb()
	return Private(discord.Message{Content: Explain(r.Printer, refusal), Rows: discord.Buttons(again.Button(discord.Primary, r.Say("Fix it")))}), nil
}

func (k *FormKind) reopen(r *Request) (Reply, error) {
	draft, _, err := r.drafts().Get(string(k.Verb))
	return k.Open(r.Printer, r.Button, draft.Value), err
}

func (r *Request) drafts() persist.Shelf[persist.Draft] {
	return r.Store.Drafts(persist.Owner{Guild: r.Place().Guild, User: r.User()})
}
