package ui

import (
	"hash/crc32"
	"strconv"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/chase"
	"chasebot/chase/table"
)

// A Verb names the handler of a button, menu or form.
type Verb string

// An ID is everything a button knows, so that it works after any restart. It is
// written VERB:CHASE:PROMPT:REVISION:ARG:ARG… Buttons already posted must keep
// working, so verbs and the order of their arguments never change.
type ID struct {
	Verb  Verb
	Shown chase.Shown
	Args  []string
}

// For returns the ID of a control that works until the chase ends.
func For(c *chase.Chase, verb Verb, args ...string) ID {
	return ID{verb, chase.Shown{Chase: c.ID}, args}
}

// Now returns the ID of a control that answers the chase's present prompt.
func Now(c *chase.Chase, verb Verb, args ...string) ID {
	return ID{verb, chase.Shown{Chase: c.ID, Prompt: c.Prompt}, args}
}

// Exactly returns the ID of a control that any further action puts out of date.
func Exactly(c *chase.Chase, verb Verb, args ...string) ID {
	return ID{verb, chase.Shown{Chase: c.ID, Prompt: c.Prompt, Revision: c.Revision}, args}
}

func (id ID) String() string {
	parts := []string{string(id.Verb), strconv.FormatInt(int64(id.Shown.Chase), 36), Number(id.Shown.Prompt), Number(id.Shown.Revision)}
	return strings.Join(append(parts, id.Args...), ":")
}

// ParseID reads an ID. What it cannot read has a Verb that nothing handles.
func ParseID(text string) ID {
	parts := strings.Split(text, ":")
	if len(parts) < 4 {
		return ID{}
	}
	id, idErr := strconv.ParseInt(parts[1], 36, 64)
	prompt, promptErr := strconv.Atoi(parts[2])
	revision, revisionErr := strconv.Atoi(parts[3])
	if idErr != nil || promptErr != nil || revisionErr != nil {
		return ID{}
	}
	return ID{Verb(parts[0]), chase.Shown{Chase: chase.ID(id), Prompt: prompt, Revision: revision}, parts[4:]}
}

// Number writes a number as an argument.
func Number[N ~int | ~uint8](n N) string { return strconv.Itoa(int(n)) }

// Arg returns an argument, or "" if there are not that many.
func (id ID) Arg(i int) string {
	if i >= len(id.Args) {
		return ""
	}
	return id.Args[i]
}

// Int returns a numeric argument, or 0.
func (id ID) Int(i int) int {
	n, _ := strconv.Atoi(id.Arg(i))
	return n
}

// Seat returns an argument that is a seat, or 0.
func (id ID) Seat(i int) table.Seat { return table.Seat(id.Int(i)) }

// The verbs that every ruleset's board and desk may use.
const (
	ResolveVerb Verb = "resolve"
	UndoVerb    Verb = "undo"
	EndVerb     Verb = "end" // with the argument "cancel" to call the chase off
	OddsVerb    Verb = "odds"
	LogVerb     Verb = "log"
)

// EndingButtons are those of every ruleset's last board.
func EndingButtons(c *chase.Chase) []discord.Row {
	return discord.Buttons(
		discord.Button(discord.Secondary, "Full log", For(c, LogVerb).String()),
		UndoButton(c),
	)
}

// UndoButton takes back the last step that the board shows, and no newer one.
func UndoButton(c *chase.Chase) discord.Component {
	label := "Undo"
	if c.Latest.Events == nil && c.Latest.Undoes == nil { // the latest news is outside undo
		label = "Undo last move"
	}
	return discord.Button(discord.Secondary, label, Exactly(c, UndoVerb).String())
}

// Fingerprint stands in an ID for text that might not fit, or is not for all to see.
func Fingerprint(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 36)
}

// DeskButtons are those at the foot of every ruleset's GM desk.
func DeskButtons(c *chase.Chase) []discord.Component {
	return []discord.Component{
		discord.Button(discord.Secondary, "Odds", For(c, OddsVerb).String()),
		discord.Button(discord.Danger, "Call it off", Now(c, EndVerb, "cancel").String()),
	}
}
