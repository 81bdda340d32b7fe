// Package ui is what the bot's handlers are written with: a Request in, a Reply
// out, and no sending in between. Each ruleset plugs in as a Ruleset.
package ui

import (
	"cmp"
	"context"
	"time"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/pool"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// A Handler answers one kind of request. A *table.Refusal reaches the person
// privately; any other error is a fault for the log.
type Handler func(*Request) (Reply, error)

// A Request is an interaction, with what it takes to act on it.
type Request struct {
	*discord.Interaction
	Context context.Context
	Button  ID // of the control that was used, if one was
	Now     time.Time
	Engine  *chase.Engine
	Store   *persist.Store
	Client  *discord.Client
	// Job is the asker's place in the pool, for work that costs far more than a press.
	Job *pool.Job
	// Suits refuses a chase that the request makes no sense in, such as one of
	// another ruleset.
	Suits func(*chase.Chase) error
}

// User returns who is asking.
func (r *Request) User() chase.User { return chase.User(r.Person.ID) }

// Place returns where they are asking.
func (r *Request) Place() chase.Place {
	return chase.Place{Guild: chase.Guild(r.Guild), Channel: chase.Channel(r.Channel)}
}

// Owner returns the key to their characters and ladders.
func (r *Request) Owner() persist.Owner {
	return persist.Owner{Guild: chase.Guild(r.Guild), User: r.User()}
}

// PlayerName returns their name on the server, fit to be a character's.
func (r *Request) PlayerName() string { return NameOf(r.Person) }

// NameOf returns a person's name on the server, fit to be a character's.
func NameOf(p discord.Person) string { return cmp.Or(table.Excerpt(p.Name, table.MaxName), "Someone") }

// Asking returns the request as the engine takes it.
func (r *Request) Asking(need chase.Right) chase.Request {
	return chase.Request{Place: r.Place(), Parent: chase.Channel(r.Parent), ID: r.ID, User: r.User(), Manager: r.Permissions.Moderates(), Need: need, Shown: r.Button.Shown}
}

// Look returns the channel's chase, if the asker has the right.
func (r *Request) Look(need chase.Right) (*chase.Chase, error) {
	c, err := r.Engine.Look(r.Asking(need))
	if err != nil {
		return nil, err
	}
	if err := r.Suits(c); err != nil {
		return nil, err
	}
	return c, nil
}

// Act changes the channel's chase, if the asker has the right, and replies by
// showing the table.
func (r *Request) Act(need chase.Right, change func(*chase.Chase) error) (Reply, error) {
	return Show(r.Engine.Act(r.Asking(need), func(c *chase.Chase) error {
		if err := r.Suits(c); err != nil {
			return err
		}
		return change(c)
	}))
}

// RequireGM refuses anyone but the GM, for an action that is open to all until
// they name somebody else.
func (r *Request) RequireGM(c *chase.Chase, what string) error {
	if r.User() != c.GM {
		return table.Refuse(table.NotAllowed, "Only the GM can %s. Ask them, or leave that option out to act for yourself.", what)
	}
	return nil
}

// RequireTypedDice refuses a player's own dice where the server has turned them off.
func (r *Request) RequireTypedDice(c *chase.Chase) error {
	settings, err := r.Store.Settings(c.Guild)
	if err == nil && settings.OnlyGMTypesDice && r.User() != c.GM {
		return table.Refuse(table.NotAllowed, "On this server only the GM types in dice and results. Leave those options out, and I will roll.")
	}
	return err
}

// Costly returns a handler, or an autocomplete, that runs in the pool.
func Costly[T any](handle func(*Request) (T, error)) func(*Request) (T, error) {
	return func(r *Request) (result T, err error) {
		err = r.Job.Run(r.Context, func() (err error) { result, err = handle(r); return err })
		return result, err
	}
}

// ReadUpload downloads the file given as an option, and parses it in the pool.
func ReadUpload[T any](r *Request, option string, parse func([]byte) (T, error)) (parsed T, err error) {
	upload := r.Uploads[r.Options[option]]
	if upload.Size > table.MaxFile {
		return parsed, table.Refuse(table.OverLimit, "The file %s is over the limit of 1 MiB. Send one that holds only what I should read.", table.Quote(upload.Name))
	}
	if err := r.Job.Begin(r.Context); err != nil {
		return parsed, err
	}
	data, err := r.Client.Download(r.Context, upload, table.MaxFile)
	if err != nil {
		return parsed, table.Refuse(table.BadInput, "I could not download %s from Discord. Attach it again.", table.Quote(upload.Name))
	}
	return Costly(func(*Request) (T, error) { return parse(data) })(r)
}
