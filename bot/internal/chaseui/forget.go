package chaseui

import (
	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

func offerToForget(req *ui.Request) (ui.Reply, error) {
	erase := func(label, scope string) discord.Component {
		return discord.Button(discord.Danger, label, ui.ID{Verb: forgetVerb, Args: []string{scope}}.String())
	}
	text := "**Erase my data** deletes your characters and ladders on every server, and takes your ID and your characters' names out of every chase. You leave any chase you are in, and any that you are running is called off. What the table saw stays in its logs: rolls, rungs played, notes and maneuvers. Daily backups hold the rest for up to a week."
	buttons := []discord.Component{erase("Erase my data", "me")}
	if req.Permissions.ManagesServer() {
		text += "\n**Erase this server's data** deletes all its chases, running or ended, its settings, and every member's characters and ladders here."
		buttons = append(buttons, erase("Erase this server's data", "server"))
	}
	return ui.Private(discord.Message{Content: text + "\nThis cannot be undone. To keep everything, dismiss this message.", Rows: discord.Buttons(buttons...)}), nil
}

func (r *Router) forget(req *ui.Request) (ui.Reply, error) {
	if req.Button.Arg(0) == "server" {
		if !req.Permissions.ManagesServer() {
			return ui.Reply{}, table.Refuse(table.NotAllowed, "Only a member with Manage Server can erase the server's data. Ask one of them.")
		}
		return ui.Whisper("This server's data is erased. Messages that I have already posted stay until someone deletes them."), req.Store.EraseGuild(req.Place().Guild)
	}

	reply := ui.Whisper("Your data is erased. Messages that I have already posted stay until someone deletes them.")
	places, err := req.Store.PlacesOf(req.User())
	if err != nil {
		return ui.Reply{}, err
	}
	for _, place := range places {
		c, err := r.withdraw(req, place)
		if err == nil {
			reply.Elsewhere = append(reply.Elsewhere, c)
		} else if table.CodeOf(err) == "" { // a refusal means that no chase is running there
			return ui.Reply{}, err
		}
		if err := req.Engine.Exclusively(place, func() error { return req.Store.EraseFromChases(place, req.User()) }); err != nil {
			return ui.Reply{}, err
		}
	}
	return reply, req.Store.EraseShelves(req.User())
}

// withdraw erases the asker from a channel's running chase, which has to go on
// without them or, if they are its GM, stop.
func (r *Router) withdraw(req *ui.Request, place chase.Place) (*chase.Chase, error) {
	return req.Engine.Act(chase.Request{Place: place, Ends: true}, func(c *chase.Chase) error {
		seat, wasGM := c.SeatOf(req.User()), c.GM == req.User()
		if !c.Erase(req.User()) {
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
