package chaseui

import (
	"cmp"
	"slices"

	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

const bothSides table.Side = "both"

// start is /chase start, and the button that starts the sample.
func (r *Router) start(req *ui.Request) (ui.Reply, error) {
	if err := mayStart(req); err != nil {
		return ui.Reply{}, err
	}
	reply, err := ui.Show(req.Engine.Start(req.Asking(chase.Anyone), func(c *chase.Chase) error {
		v := req.Values()
		c.Rules, c.Sample = cmp.Or(ui.Or(ui.OneOf(v, "rules", r.rulesNames()...)), r.rulesets[0].Rules), req.Button.Verb == sampleVerb
		c.Title = ui.Or(ui.Read(v, "title", func(typed string) (string, error) { return table.Text("The title", typed, table.MaxTitle) }))
		rules := r.rulesOf(c)
		if c.Players = cmp.Or(ui.Or(ui.OneOf(v, "players", table.Prey, table.Pursuers, bothSides)), rules.Players); c.Players == bothSides {
			c.Players = ""
		}
		if err := cmp.Or(v.Err, req.Suits(c), setDeadline(req, c)); err != nil {
			return err
		}
		return rules.Start(req, c)
	}))
	if len(req.BotLacks) > 0 {
		reply.Aside = "I lack " + markup.And(req.BotLacks) + " here. Buttons and commands will work, but I cannot post by myself, so deadlines will not."
	}
	return reply, err
}

func (r *Router) rulesNames() []chase.Rules {
	var names []chase.Rules
	for _, rules := range r.rulesets {
		names = append(names, rules.Rules)
	}
	return names
}

func mayStart(req *ui.Request) error {
	settings, err := req.Store.Settings(req.Place().Guild)
	if err == nil && settings.GMRole != "" && !slices.Contains(req.Roles, settings.GMRole) && !req.Permissions.ManagesServer() {
		return table.Refuse(table.NotAllowed, "On this server only members with the GM role can start a chase. Ask a manager for the role, which /chase settings names.")
	}
	return err
}

func setDeadline(req *ui.Request, c *chase.Chase) error {
	if typed := req.Values().Text("deadline"); typed != nil {
		return c.SetDeadline(*typed)
	}
	return nil
}
