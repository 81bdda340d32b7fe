package chaseui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase/table"
	"chasebot/internal/words"
)

// A route leads to the handler of a command or a control.
type route struct {
	name        string // of a command
	description table.Message
	handle      ui.Handler
	options     []option
	only        *ui.Ruleset // nil if the route is shared
}

// An option is one of a command's. It has one version, or one for each ruleset
// that shares it.
type option []version

type version struct {
	ui.Option
	of *ui.Ruleset // nil if it is the command's own
}

// NewRouter returns a router for some rulesets, of which the first is the default.
// It fails if two of them lay claim to the same thing.
func NewRouter(rulesets ...*ui.Ruleset) (*Router, error) {
	r := &Router{rulesets: rulesets, buttons: map[ui.Verb]route{}}
	faults := []error{r.addCommands(r.sharedCommands(), nil), r.addButtons(r.sharedButtons(), nil)}
	for _, rules := range rulesets {
		faults = append(faults, r.addCommands(rules.Commands, rules), r.addButtons(rules.Buttons, rules))
		for form, submit := range rules.Forms {
			faults = append(faults, r.addButtons(form.Handlers(submit), rules))
		}
		for command, options := range rules.Options {
			faults = append(faults, r.addOptions(command, options, rules))
		}
	}
	return r, errors.Join(append(faults, distinct("ruleset", r.rulesNames()), distinct("help topic", r.topicNames()))...)
}

func distinct[T ~string](what string, names []T) error {
	for i, name := range names {
		if slices.Index(names, name) < i {
			return fmt.Errorf("there are two of the %s %s", what, name)
		}
	}
	return nil
}

func (r *Router) addButtons(handlers map[ui.Verb]ui.Handler, only *ui.Ruleset) error {
	for verb, handle := range handlers {
		if _, taken := r.buttons[verb]; taken {
			return fmt.Errorf("there are two of the verb %s", verb)
		}
		r.buttons[verb] = route{handle: handle, only: only}
	}
	return nil
}

func (r *Router) addCommands(commands []ui.Command, only *ui.Ruleset) error {
	for _, c := range commands {
		// A command with subcommands cannot be used by itself.
		if slices.ContainsFunc(r.commands, func(other route) bool {
			return strings.HasPrefix(other.name+" ", c.Name+" ") || strings.HasPrefix(c.Name+" ", other.name+" ")
		}) {
			return fmt.Errorf("there are two of the command /%s", c.Name)
		}
		r.commands = append(r.commands, route{name: c.Name, description: c.Description, handle: c.Handle, only: only})
		if err := r.commands[len(r.commands)-1].add(c.Options, nil); err != nil {
			return err
		}
	}
	return nil
}

func (r *Router) addOptions(command string, options []ui.Option, of *ui.Ruleset) error {
	at := slices.IndexFunc(r.commands, func(c route) bool { return c.name == command && c.only == nil })
	if at < 0 {
		return fmt.Errorf("%s adds options to /%s, which is no shared command", of.Rules, command)
	}
	return r.commands[at].add(options, of)
}

func (c *route) add(options []ui.Option, of *ui.Ruleset) error {
	for _, o := range options {
		at, v := slices.IndexFunc(c.options, func(other option) bool { return other[0].Name == o.Name }), version{o, of}
		switch {
		case of != nil && o.Required:
			return fmt.Errorf("%s requires the option %s of /%s, which other rulesets use too", of.Rules, o.Name, c.name)
		case at < 0:
			c.options = append(c.options, option{v})
		case slices.ContainsFunc(c.options[at], v.collides):
			return fmt.Errorf("there are two of the option %s of /%s, and they cannot be shared", o.Name, c.name)
		default:
			c.options[at] = append(c.options[at], v)
		}
	}
	return nil
}

// collides reports whether two versions cannot be one option in Discord, or
// leave it unclear which is meant.
func (v version) collides(other version) bool {
	return v.of == nil || other.of == nil || v.of == other.of || v.Type != other.Type ||
		(v.Choices == nil) != (other.Choices == nil) || (v.Min == nil) != (other.Min == nil)
}

// versionFor returns the version of an option that applies under a ruleset.
func (o option) versionFor(rules *ui.Ruleset) (ui.Option, bool) {
	for _, v := range o {
		if v.of == nil || v.of == rules {
			return v.Option, true
		}
	}
	return ui.Option{}, false
}

// listing is the option as Discord knows it: wide enough for all its versions.
func (o option) listing(p *words.Printer) discord.Option {
	listed := discord.Option{Type: o[0].Type, Name: o[0].Name, Required: o[0].Required, Min: o[0].Min, Max: o[0].Max}
	var descriptions []string
	for _, v := range o {
		descriptions = append(descriptions, p.Print(v.Description))
		listed.Autocomplete = listed.Autocomplete || v.Complete != nil
		if v.Min != nil {
			listed.Min, listed.Max = new(min(*listed.Min, *v.Min)), new(max(*listed.Max, *v.Max))
		}
		for _, word := range v.Choices {
			if !slices.ContainsFunc(listed.Choices, func(c discord.Choice) bool { return c.Value == word }) {
				listed.Choices = append(listed.Choices, discord.Choice{Name: word, Value: word})
			}
		}
	}
	listed.Description = discord.Clip(strings.Join(slices.Compact(descriptions), ui.Dot), discord.MaxLabel)
	return listed
}

// Commands returns the command list to register. Discord shows no description
// for a command that has subcommands, but demands one.
func (r *Router) Commands(p *words.Printer) []discord.Command {
	var list []discord.Command
	for _, route := range r.commands {
		var options []discord.Option
		for _, o := range route.options {
			options = append(options, o.listing(p))
		}
		description := discord.Clip(p.Say(route.description), discord.MaxLabel)
		name, sub, nested := strings.Cut(route.name, " ")
		if !nested {
			list = append(list, discord.Command{Name: name, Description: description, Options: options})
			continue
		}
		at := slices.IndexFunc(list, func(c discord.Command) bool { return c.Name == name })
		if at < 0 {
			at, list = len(list), append(list, discord.Command{Name: name, Description: p.Say("The %s commands", name)})
		}
		list[at].Options = append(list[at].Options, discord.Option{Type: discord.Subcommand, Name: sub, Description: description, Options: options})
	}
	return list
}
