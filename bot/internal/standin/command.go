package standin

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	slashCommand    = 1
	maxOptionLength = 6000
)

// Command is a slash command that the bot registered.
type Command struct {
	ID                       ID              `json:"id"`
	ApplicationID            ID              `json:"application_id"`
	Type                     int             `json:"type"`
	Name                     string          `json:"name"`
	Description              string          `json:"description"`
	Options                  []CommandOption `json:"options,omitempty"`
	DefaultMemberPermissions *Permissions    `json:"default_member_permissions"`
	Contexts                 []int           `json:"contexts"`
	IntegrationTypes         []int           `json:"integration_types"`
}

// openTo knows that an empty set, unlike none at all, means administrators only.
func (c Command) openTo(m *Member) bool {
	return c.DefaultMemberPermissions == nil || m.permissions.has(cmp.Or(*c.DefaultMemberPermissions, Administrator))
}

// OptionType is Discord's number for a kind of command option.
type OptionType int

// The kinds of option.
const (
	OptionSubcommand OptionType = iota + 1
	OptionGroup
	OptionString
	OptionInteger
	OptionBoolean
	OptionUser
	OptionChannel
	OptionRole
	OptionMentionable
	OptionNumber
	OptionAttachment
)

// CommandOption is a parameter, a subcommand or a group of subcommands.
type CommandOption struct {
	Type         OptionType      `json:"type"`
	Name         string          `json:"name"`
	Description  string          `json:"description"`
	Required     bool            `json:"required,omitempty"`
	Autocomplete bool            `json:"autocomplete,omitempty"`
	Choices      []Choice        `json:"choices,omitempty"`
	Options      []CommandOption `json:"options,omitempty"`
	MinValue     *float64        `json:"min_value,omitempty"`
	MaxValue     *float64        `json:"max_value,omitempty"`
	MinLength    *int            `json:"min_length,omitempty"`
	MaxLength    *int            `json:"max_length,omitempty"`
}

// Choice is one of an option's fixed choices, or an autocomplete suggestion.
type Choice struct {
	Name  string  `json:"name"`
	Value Literal `json:"value"`
}

func (t OptionType) nests() bool { return t == OptionSubcommand || t == OptionGroup }

func (t OptionType) numeric() bool { return t == OptionInteger || t == OptionNumber }

func (o CommandOption) lengthRange() (least, most int) {
	return valueOr(o.MinLength, 0), valueOr(o.MaxLength, maxOptionLength)
}

func (o CommandOption) valueRange() (least, most float64) {
	const limit = 1<<53 - 1
	return valueOr(o.MinValue, -limit), valueOr(o.MaxValue, limit)
}

func readCommands(body []byte) ([]Command, *refusal) {
	commands := []Command{}
	if no := decode(body, &commands); no != nil {
		return nil, no
	}
	var f form
	f.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for i := range commands {
		c, at := &commands[i], fieldPath(strconv.Itoa(i))
		if c.Type != 0 && c.Type != slashCommand {
			f.reject(at+".type", "is %d, but the stand-in supports only slash commands", c.Type)
		}
		c.Type = slashCommand
		for _, context := range c.Contexts {
			f.between(at+".contexts", context, 0, 2)
		}
		for _, integration := range c.IntegrationTypes {
			f.between(at+".integration_types", integration, 0, 1)
		}
		if size := f.heading(at, c.Name, c.Description, names) + f.options(at, c.Options, 0); size > 8000 {
			f.reject(at, "has %d characters in all, may have 8000", size)
		}
	}
	return commands, f.refusal()
}

// heading checks a name and a description. Like the two checks after it, it
// returns how much they count towards the size of their command.
func (f *form) heading(at fieldPath, name, description string, siblings map[string]bool) int {
	f.unique(at+".name", name, siblings)
	if name != strings.ToLower(name) || strings.ContainsFunc(name, outsideName) {
		f.reject(at+".name", "may hold only lower-case letters, digits, -, _ and '")
	}
	return f.length(at+".name", name, 1, 32) + f.length(at+".description", description, 1, 100)
}

func outsideName(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Devanagari, unicode.Thai) && !strings.ContainsRune("-_'", r)
}

// options checks one level of options. The parent is zero for a command itself.
func (f *form) options(owner fieldPath, options []CommandOption, parent OptionType) int {
	f.count(owner+".options", len(options), 0, 25)
	size, names := 0, map[string]bool{}
	for i, o := range options {
		at := (owner + ".options").item(i)
		f.between(at+".type", int(o.Type), int(OptionSubcommand), int(OptionAttachment))
		switch {
		case parent == OptionGroup && o.Type != OptionSubcommand, parent == OptionSubcommand && o.Type.nests():
			f.reject(at+".type", "cannot be nested here")
		case o.Type.nests() != options[0].Type.nests():
			f.reject(at+".type", "mixes subcommands with parameters")
		case o.Required && o.Type.nests():
			f.reject(at+".required", "does not apply to a subcommand or group")
		case o.Required && i > 0 && !options[i-1].Required:
			f.reject(at+".required", "follows an optional option")
		}
		f.parameter(at, o)
		size += f.heading(at, o.Name, o.Description, names) + f.choices(at+".choices", o.Choices)
		if o.Type.nests() {
			size += f.options(at, o.Options, o.Type)
		} else if len(o.Options) > 0 {
			f.reject(at+".options", "belong only on a subcommand or group")
		}
	}
	return size
}

func (f *form) choices(at fieldPath, choices []Choice) int {
	f.count(at, len(choices), 0, 25)
	size := 0
	for i, choice := range choices {
		size += f.length(at.item(i)+".name", choice.Name, 1, 100) + utf8.RuneCountInString(choice.Value.String())
		if choice.Value.isString() {
			f.length(at.item(i)+".value", choice.Value.String(), 0, 100)
		}
	}
	return size
}

func (f *form) choiceTypes(at fieldPath, choices []Choice, t OptionType) {
	for i, choice := range choices {
		n, err := strconv.ParseFloat(string(choice.Value), 64)
		suits := t == OptionString && choice.Value.isString() ||
			t == OptionNumber && err == nil ||
			t == OptionInteger && err == nil && n == math.Trunc(n)
		if !suits {
			f.reject(at.item(i)+".value", "does not suit an option of type %d", t)
		}
	}
}

func (f *form) parameter(at fieldPath, o CommandOption) {
	f.choiceTypes(at+".choices", o.Choices, o.Type)
	if o.Autocomplete && (len(o.Choices) > 0 || o.Type != OptionString && !o.Type.numeric()) {
		f.reject(at+".autocomplete", "needs a string or number with no fixed choices")
	}
	shortest, longest := o.lengthRange()
	f.between(at+".min_length", shortest, 0, longest)
	f.between(at+".max_length", longest, 1, maxOptionLength)
	if least, most := o.valueRange(); least > most {
		f.reject(at+".min_value", "is above max_value")
	}
}
