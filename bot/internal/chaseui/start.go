package chaseui

import (
	"cmp"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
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
	reply.Aside = cannotPost(req)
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

// actOnDeadline is req.Act for a command that may set a deadline. If it does, the
// reply warns of whatever would keep the bot from seeing to it.
func actOnDeadline(req *ui.Request, need chase.Right, change func(*chase.Chase) error) (ui.Reply, error) {
	reply, err := req.Act(need, change)
	if _, given := req.Options["deadline"]; err == nil && given && reply.Chase.Deadline.Seconds > 0 {
		reply.Aside = cannotPost(req)
	}
	return reply, err
}

// cannotPost says why the bot cannot post here unprompted, and what would cure
// that. It is "" if the bot can.
func cannotPost(req *ui.Request) string {
	const warning = "Buttons and commands will work here, but I cannot post by myself, so deadlines will not. "
	if req.BotAbsent { // so it has no permissions to be given, and cannot be mentioned
		return warning + "This server has added only my commands. Ask a manager to add me again with the [invite link](<" +
			discord.InviteLink(req.Application) + ">). Without that, I erase this server's data after 30 days with no use."
	}
	var causes []string
	if len(req.BotLacks) > 0 {
		causes = append(causes, "I lack "+markup.And(req.BotLacks)+" here, which a manager can give me.")
	}
	if req.BotShutOut {
		causes = append(causes, "I am not in this private thread. Mention me in this thread to add me, or have a manager give me Manage Threads.")
	}
	if len(causes) == 0 {
		return ""
	}
	return warning + strings.Join(causes, " ")
}
