package ui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/chase/table"
)

// Values reads a command's options or a form's inputs. Each method returns nil
// for what was left out. The first one that cannot be read is kept in Err.
type Values struct {
	given map[string]string
	Err   error
}

// Values returns a reader of the request's options.
func (r *Request) Values() *Values { return &Values{given: r.Options} }

// Text returns an option with its spaces tidied.
func (v *Values) Text(name string) *string {
	if text := table.Line(v.given[name]); text != "" {
		return &text
	}
	return nil
}

// Read returns an option as parse reads it.
func Read[T any](v *Values, name string, parse func(string) (T, error)) *T {
	text := v.Text(name)
	if text == nil {
		return nil
	}
	value, err := parse(*text)
	if err != nil && v.Err == nil {
		v.Err = err
	}
	return &value
}

func unreadable(name, text, want string) error {
	return table.Refuse(table.BadInput, "I cannot read %s for %s. Give %s.", table.Quote(text), strings.ReplaceAll(name, "_", " "), want)
}

// Int returns an option that is a whole number.
func (v *Values) Int(name string) *int {
	return Read(v, name, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil {
			return 0, unreadable(name, text, "a whole number")
		}
		return n, nil
	})
}

// Float returns an option that is a number, written as 1.5, 1,5 or 1½.
func (v *Values) Float(name string) *float64 {
	return Read(v, name, func(text string) (float64, error) {
		n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", " ½", ".5", "½", ".5").Replace(text), 64)
		if err != nil || math.IsNaN(n) {
			return 0, unreadable(name, text, "a number such as 2 or 2.5")
		}
		return n, nil
	})
}

// Bool returns an option that is yes or no.
func (v *Values) Bool(name string) *bool {
	return Read(v, name, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes", "y", "on":
			return true, nil
		case "false", "no", "n", "off":
			return false, nil
		default:
			return false, unreadable(name, text, "yes or no")
		}
	})
}

// OneOf returns an option that is one of a few words.
func OneOf[T ~string](v *Values, name string, words ...T) *T {
	return Read(v, name, func(text string) (T, error) {
		if i := slices.IndexFunc(words, func(w T) bool { return strings.EqualFold(string(w), text) }); i >= 0 {
			return words[i], nil
		}
		list := make([]string, len(words))
		for i, word := range words {
			list[i] = string(word)
		}
		return "", unreadable(name, text, "one of "+strings.Join(list, ", "))
	})
}

// Or returns what an option holds, or else the zero value.
func Or[T any](option *T) (value T) {
	if option != nil {
		value = *option
	}
	return value
}

// An Option is one of a command's options.
type Option struct {
	discord.Option
	// Complete lists what the option could be, if it autocompletes. The list is
	// narrowed to what has been typed. A suggestion is its own value, since
	// Discord's apps sometimes send the one for the other.
	Complete func(*Request) ([]string, error)
}

// Opt returns an optional option.
func Opt(kind discord.OptionType, name, description string) Option {
	return Option{Option: discord.Option{Type: kind, Name: name, Description: description}}
}

// Choice returns an optional option that is one of a few words.
func Choice[T ~string](name, description string, words ...T) Option {
	o := Opt(discord.TextOption, name, description)
	for _, word := range words {
		o.Choices = append(o.Choices, discord.Choice{Name: string(word), Value: string(word)})
	}
	return o
}

// Completed returns an optional text option that autocompletes.
func Completed(name, description string, complete func(*Request) ([]string, error)) Option {
	o := Opt(discord.TextOption, name, description)
	o.Autocomplete, o.Complete = true, complete
	return o
}

// Needed returns the option, made compulsory.
func (o Option) Needed() Option {
	o.Required = true
	return o
}

// Between returns the option with its range.
func (o Option) Between(least, most int) Option {
	o.Min, o.Max = &least, &most
	return o
}
