package ui

import (
	"chasebot/bot/internal/board"
	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/chase/table"
)

// A Ruleset is one kind of chase as the bot's shared commands see it. Methods
// that change a chase are called within an action, and Record what they do.
type Ruleset interface {
	Describe() Description

	// Start sets up a new chase from the options of /chase start.
	Start(*Request, *chase.Chase) error
	// Join puts a member in the chase. side is "" if none was named.
	Join(r *Request, c *chase.Chase, m chase.Member, side table.Side) error
	Leave(*chase.Chase, table.Seat) error
	// Resolve ends the round, with the options of /resolve if any were given.
	Resolve(*chase.Chase, *Values) error
	// Adjust applies its own options of /chase adjust, at least one being given.
	Adjust(*Request, *chase.Chase) error
	End(c *chase.Chase, cancel bool) error

	// Cast lists the seats that are in the chase now.
	Cast(*chase.Chase) ([]table.Seat, error)
	Draw(*chase.Chase) (board.Page, error)
	// Tell puts a journal entry's events into words, a line each.
	Tell(*chase.Chase, chase.Entry, Telling) ([]string, error)
	// Summary says in a line or two how the chase stands, or how it ended.
	Summary(*chase.Chase) (string, error)
	// Odds returns the GM's private forecast.
	Odds(*chase.Chase) (discord.Message, error)
}

// A Telling is how much of an entry to tell.
type Telling int

// The tellings.
const (
	// Briefly leaves out what the board beside it shows anyway.
	Briefly Telling = iota
	// InFull is for the log.
	InFull
)

// A Description is what a ruleset adds to the bot.
type Description struct {
	Rules chase.Rules
	Name  string // as in "This is a RUNDOWN chase", with its article
	// HowToPlay names the commands to use, for someone who tried another ruleset's.
	HowToPlay string
	// Players is the side that players take unless the GM says otherwise.
	Players table.Side

	// Commands and Buttons work only on a chase of this ruleset.
	Commands []Command
	Buttons  map[Verb]Handler
	// Options adds to shared commands, by their names.
	Options map[string][]Option
	Help    []Topic
}

// A Command is a slash command or subcommand, such as "chase start".
type Command struct {
	Name        string
	Description string
	Handle      Handler
	Options     []Option
}

// A Topic is one page of /chase help.
type Topic struct {
	Name, Title, Text string
}
