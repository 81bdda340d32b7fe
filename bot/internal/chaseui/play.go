package chaseui

import (
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

func (r *Router) resolve(req *ui.Request) (ui.Reply, error) {
	return req.Act(chase.GMOnly, func(c *chase.Chase) error { return r.Rules(c).Resolve(c, req.Values()) })
}

func status(req *ui.Request) (ui.Reply, error) {
	c, err := req.Look(chase.Anyone)
	return ui.Reply{Chase: c, Repost: true}, err
}

func undo(req *ui.Request) (ui.Reply, error) {
	return ui.Show(req.Engine.Undo(req.Asking(chase.GMOnly)))
}

func (r *Router) end(req *ui.Request) (ui.Reply, error) {
	asking := req.Asking(chase.GMOrManager)
	asking.Ends = true
	cancel := ui.Or(req.Values().Bool("cancel")) || req.Button.Arg(0) == "cancel"
	return ui.Show(req.Engine.Act(asking, func(c *chase.Chase) error { return r.Rules(c).End(c, cancel) }))
}

// CallOff ends a channel's chase on the bot's own account.
func (r *Router) CallOff(engine *chase.Engine, place chase.Place) (*chase.Chase, error) {
	return engine.Act(chase.Request{Place: place, Ends: true}, func(c *chase.Chase) error { return r.Rules(c).End(c, true) })
}

func (r *Router) adjust(req *ui.Request) (ui.Reply, error) {
	return actOnDeadline(req, chase.GMOnly, func(c *chase.Chase) error {
		if len(req.Options) == 0 {
			return table.Refuse(table.BadInput, "Say what to change, with one or more of this command's options.")
		}
		_, timed := req.Options["deadline"]
		if err := setDeadline(req, c); err != nil || timed && len(req.Options) == 1 {
			return err
		}
		return r.Rules(c).Adjust(req, c)
	})
}

func (r *Router) odds(req *ui.Request) (ui.Reply, error) {
	c, err := req.Look(chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	if c.Over() {
		return ui.Reply{}, table.Refuse(table.NotOpen, "This chase is over, so there is nothing left to chance. Begin another with /chase start.")
	}
	m, err := r.Rules(c).Odds(c)
	return ui.Private(m), err
}
