package chaseui

import (
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

func offerToForget(req *ui.Request) (ui.Reply, error) {
	erase := func(label, scope string) discord.Component {
		return discord.Button(discord.Danger, label, ui.ID{Verb: forgetVerb, Args: []string{scope}}.String())
	}
	text := "**Erase my data** deletes your characters and ladders on every server, and takes your ID and your characters' names out of every chase. You leave any chase you are in, and any that you are running is called off. A chase in which nobody else acted goes whole. In the others, what the table saw stays in the log: rolls, rungs played, notes and maneuvers. Daily backups hold the rest for up to a week."
	buttons := []discord.Component{erase("Erase my data", "me")}
	if req.Permissions.ManagesServer() {
		text += "\n**Erase this server's data** deletes all its chases, running or ended, its settings, and every member's characters and ladders here."
		buttons = append(buttons, erase("Erase this server's data", "server"))
	}
	return ui.Private(discord.Message{Content: text + "\nThis cannot be undone. To keep everything, dismiss this message.", Rows: discord.Buttons(buttons...)}), nil
}

// forget takes the asker's turn in the pool but no worker, since it mostly waits
// for the disk.
func (r *Router) forget(req *ui.Request) (ui.Reply, error) {
	if err := req.Job.Begin(req.Context); err != nil {
		return ui.Reply{}, err
	}
	if req.Button.Arg(0) == "server" {
		if !req.Permissions.ManagesServer() {
			return ui.Reply{}, table.Refuse(table.NotAllowed, "Only a member with Manage Server can erase the server's data. Ask one of them.")
		}
		return ui.Whisper("This server's data is erased. Messages that I have already posted stay until someone deletes them."), req.Store.EraseGuild(req.Place().Guild)
	}

	reply := ui.Whisper("Your data is erased. Messages that I have already posted stay until someone deletes them.")
	var err error
	reply.Elsewhere, err = r.Forget(req.Engine, req.Store, req.User())
	return reply, err
}

// Forget erases a person, and returns the running chases that changed by it.
func (r *Router) Forget(engine *chase.Engine, store *persist.Store, user chase.User) (changed []*chase.Chase, err error) {
	err = store.Forget(user, func(place chase.Place) error {
		c, err := r.withdraw(engine, place, user)
		if err == nil {
			changed = append(changed, c)
		} else if table.CodeOf(err) == "" { // a refusal means that no chase is running there
			return err
		}
		return engine.Exclusively(place, func() error { return store.EraseFromChases(place, user) })
	})
	return changed, err
}

// withdraw erases a person from a channel's running chase, which has to go on
// without them or, if they are its GM, stop.
func (r *Router) withdraw(engine *chase.Engine, place chase.Place, user chase.User) (*chase.Chase, error) {
	return engine.Act(chase.Request{Place: place, Ends: true}, func(c *chase.Chase) error {
		seat, wasGM := c.SeatOf(user), c.GM == user
		if !c.Erase(user) {
			return table.Refuse(table.NotOpen, "they are only in earlier chases")
		}
		if wasGM {
			return r.Rules(c).End(c, true)
		}
		if err := r.Rules(c).Leave(c, seat); table.CodeOf(err) == "" { // they may have left already
			return err
		}
		return nil
	})
}
