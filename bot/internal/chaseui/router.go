// Package chaseui holds the commands that every ruleset shares, and routes each
// request to its handler. It is the one place that picks a chase's ruleset.
package chaseui

import (
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/table"
)

// A Router knows every command and control.
type Router struct {
	Operator Operator

	rulesets []ruleset // the first is the default
	commands []route
	buttons  map[ui.Verb]route
}

type ruleset struct {
	ui.Ruleset
	ui.Description
}

type route struct {
	ui.Command
	only *ruleset // nil if the route is shared
}

// NewRouter returns a router for some rulesets, of which the first is the default.
func NewRouter(rulesets ...ui.Ruleset) *Router {
	r := &Router{buttons: map[ui.Verb]route{}}
	for _, rules := range rulesets {
		r.rulesets = append(r.rulesets, ruleset{rules, rules.Describe()})
	}
	for _, command := range r.sharedCommands() {
		for _, rules := range r.rulesets {
			command.Options = append(command.Options, rules.Options[command.Name]...)
		}
		r.commands = append(r.commands, route{Command: command})
	}
	r.addButtons(r.sharedButtons(), nil)
	for i := range r.rulesets {
		rules := &r.rulesets[i]
		for _, command := range rules.Commands {
			r.commands = append(r.commands, route{command, rules})
		}
		r.addButtons(rules.Buttons, rules)
	}
	return r
}

func (r *Router) addButtons(handlers map[ui.Verb]ui.Handler, only *ruleset) {
	for verb, handle := range handlers {
		if _, taken := r.buttons[verb]; taken {
			panic("two handlers for the verb " + verb)
		}
		r.buttons[verb] = route{ui.Command{Handle: handle}, only}
	}
}

// Rules returns a chase's ruleset.
func (r *Router) Rules(c *chase.Chase) ui.Ruleset { return r.rulesOf(c).Ruleset }

func (r *Router) rulesOf(c *chase.Chase) *ruleset {
	for i := range r.rulesets {
		if r.rulesets[i].Rules == c.Rules {
			return &r.rulesets[i]
		}
	}
	// A new ruleset comes with a new store format, so this is a bug.
	panic(fmt.Sprintf("chase %d has unknown rules %q", c.ID, c.Rules))
}

// Commands returns the command list to register. Discord shows no description
// for a command that has subcommands, but demands one.
func (r *Router) Commands() []discord.Command {
	var list []discord.Command
	for _, route := range r.commands {
		var options []discord.Option
		for _, o := range route.Options {
			options = append(options, o.Option)
		}
		name, sub, nested := strings.Cut(route.Name, " ")
		if !nested {
			list = append(list, discord.Command{Name: name, Description: route.Description, Options: options})
			continue
		}
		at := slices.IndexFunc(list, func(c discord.Command) bool { return c.Name == name })
		if at < 0 {
			at, list = len(list), append(list, discord.Command{Name: name, Description: "The " + name + " commands"})
		}
		list[at].Options = append(list[at].Options, discord.Option{Type: discord.Subcommand, Name: sub, Description: route.Description, Options: options})
	}
	return list
}

// route finds a request's route, and readies the request for it.
func (r *Router) route(req *ui.Request) (found route, err error) {
	if req.Guild == "" {
		return found, table.Refuse(table.NotOpen, "Chases are played in a server's channels. Try this there.")
	}
	if req.Command == "" {
		req.Button = ui.ParseID(req.CustomID)
		found = r.buttons[req.Button.Verb]
	} else if i := slices.IndexFunc(r.commands, func(c route) bool { return c.Name == req.Command }); i >= 0 {
		found = r.commands[i]
	}
	if found.Handle == nil {
		return found, table.Refuse(table.NotOpen, "I do not know that command or button. Use /chase status for a fresh board, or /chase help.")
	}
	req.Suits = func(c *chase.Chase) error { return r.suits(req, found, c) }
	return found, nil
}

// suits refuses a command, or an option, of a ruleset other than the chase's.
func (r *Router) suits(req *ui.Request, found route, c *chase.Chase) error {
	rules := r.rulesOf(c)
	if found.only != nil && found.only != rules {
		return table.Refuse(table.NotOpen, "That is for %s chase, and this is %s chase. %s", found.only.Name, rules.Name, rules.HowToPlay)
	}
	for i := range r.rulesets {
		other := &r.rulesets[i]
		for _, o := range other.Options[found.Name] {
			if _, given := req.Options[o.Name]; given && other != rules {
				return table.Refuse(table.BadInput, "The %s option is for %s chase, and this is %s chase. Leave it out.", o.Name, other.Name, rules.Name)
			}
		}
	}
	return nil
}

// Handle answers a command, a control or a form.
func (r *Router) Handle(req *ui.Request) (ui.Reply, error) {
	found, err := r.route(req)
	if err != nil {
		return ui.Reply{}, err
	}
	return found.Handle(req)
}

// Complete returns the suggestions that hold what has been typed so far.
func (r *Router) Complete(req *ui.Request) ([]discord.Choice, error) {
	found, err := r.route(req)
	at := slices.IndexFunc(found.Options, func(o ui.Option) bool { return o.Name == req.Focused && o.Complete != nil })
	if at < 0 {
		return nil, err
	}
	suggestions, err := found.Options[at].Complete(req)
	var choices []discord.Choice
	for _, s := range suggestions {
		if strings.Contains(strings.ToLower(s), strings.ToLower(table.Line(req.Options[req.Focused]))) {
			choices = append(choices, discord.Choice{Name: s, Value: s})
		}
	}
	return choices, err
}
