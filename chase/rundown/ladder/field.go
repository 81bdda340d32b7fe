package ladder

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A key is what starts a "Key: value" line, as it is written out.
type key string

// The keys of the set-up, and then those of a rung's details. Terrain is both.
const (
	titleKey          key = "Title"
	premiseKey        key = "Premise"
	playersKey        key = "Players"
	leadKey           key = "LEAD"
	preyTerrainKey    key = "Prey terrain"
	pursuerTerrainKey key = "Pursuer terrain"
	vehicleKey        key = "Maneuverability"
	preyVehicleKey    key = "Prey maneuverability"
	pursuerVehicleKey key = "Pursuer maneuverability"
	deadlineKey       key = "Deadline"
	npcDiceKey        key = "NPC dice"
	npcEdgeKey        key = "NPC edge"
	narrateKey        key = "Narrate"
	autopilotKey      key = "Autopilot"
	npcKey            key = "NPC"

	terrainKey   key = "Terrain"
	readAloudKey key = "Read aloud"
	notesKey     key = "GM notes"
	imageKey     key = "Image"
	tollKey      key = "Toll"
	tiltKey      key = "Tilt"
)

// keys are found by their label.
var keys = map[string]key{
	"title": titleKey, "premise": premiseKey, "players": playersKey, "lead": leadKey, "deadline": deadlineKey, "autopilot": autopilotKey, "narrate": narrateKey,
	"terrain": terrainKey, "preyterrain": preyTerrainKey, "pursuerterrain": pursuerTerrainKey,
	"maneuverability": vehicleKey, "preymaneuverability": preyVehicleKey, "pursuermaneuverability": pursuerVehicleKey,
	"manoeuvrability": vehicleKey, "preymanoeuvrability": preyVehicleKey, "pursuermanoeuvrability": pursuerVehicleKey,
	"npc": npcKey, "npcdice": npcDiceKey, "npcedge": npcEdgeKey,
	"readaloud": readAloudKey, "readaloudtext": readAloudKey, "image": imageKey, "imageurl": imageKey, "picture": imageKey,
	"gmnotes": notesKey, "gmnote": notesKey, "gmsnotes": notesKey, "gmonly": notesKey, "notes": notesKey, "note": notesKey,
}

// lineKeys are keys before a colon, but in a cell of their own may be a header or an obstacle.
var lineKeys = lexicon(map[key]string{notesKey: secretWords, tollKey: "toll", tiltKey: "tilt"})

// secretWords mark what is only for the GM.
const secretWords = "gm gmsecret gmsecrets secret secrets spoiler spoilers"

// maxLabel is more bytes than any key or name of a column takes.
const maxLabel = 64

// label is what a key or a column's name is matched by: its letters and digits, up
// to any remark in brackets.
func label(name string) string {
	name = width.Fold.String(name[:min(len(name), maxLabel)])
	if at := strings.IndexAny(name, "(["); at > 0 {
		name = name[:at]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func (k key) isDetail() bool {
	return k == terrainKey || k == readAloudKey || k == notesKey || k == imageKey || k.isRule()
}

func (k key) isRule() bool { return k == tollKey || k == tiltKey }

func (k key) isProse() bool { return k == premiseKey || k == readAloudKey || k == notesKey }

// isFreeText reports whether a value may hold anything, separators included.
func (k key) isFreeText() bool { return k.isProse() || k.isRule() || k == titleKey || k == npcKey }

// A field is a key with its value.
type field struct {
	key   key
	value string
}

var fieldStart = regexp.MustCompile(`^\p{Cf}*(?:[-*+•][\t\pZ]+)?([*_]{0,3})(\pL[\pL\pZ\p{Cf}_'’-]{1,26}?)([*_]{0,3})\pZ?[:：]`)

// cutField reads a "Key: value" line, which may have a bullet or be in bold.
func cutField(line string) (field, bool) {
	line = strings.TrimSpace(line)
	m := fieldStart.FindStringSubmatch(line[:min(len(line), maxLabel)])
	if m == nil {
		return field{}, false
	}
	value := line[len(m[0]):]
	if opened, closed := m[1], m[3]; closed == "" {
		var found bool
		if value, found = strings.CutPrefix(value, opened); !found {
			value = strings.TrimSuffix(value, opened)
		}
	}
	name, value := label(m[2]), strings.TrimSpace(value)
	if side, ok := strings.CutPrefix(name, "npcwith"); ok && sideNames[side] != "" && value != "" { // as Wording.Setup puts it
		return field{npcKey, value + " | " + string(sideNames[side])}, true
	}
	k := cmp.Or(keys[name], lineKeys[name])
	return field{k, value}, k != ""
}

// moreMark starts each line of prose after its first.
const moreMark = ">"

// A spreadsheet that cuts a line at its separators would take what follows one for a
// formula if it started with any of these signs, so a backslash goes between.
var (
	formula = regexp.MustCompile(`([,;|]"*)(\\*[=+@-])`)
	defused = regexp.MustCompile(`([,;|]"*)\\(\\*[=+@-])`)
)

// A backslash also goes into what would open a comment.
var (
	opener   = regexp.MustCompile(`<(\\*!--)`)
	unopened = regexp.MustCompile(`<\\(\\*!--)`)
)

// line writes a field, or nothing if it has no value.
func (k key) line(value string) string {
	if value == "" {
		return ""
	}
	if k != npcKey { // whose pipes part its cells
		value = strings.ReplaceAll(value, "|", `\|`)
	}
	value = opener.ReplaceAllString(value, `<\$1`)
	text := string(k) + ": " + strings.ReplaceAll(formula.ReplaceAllString(value, `$1\$2`), "\n", "\n"+moreMark+" ") + "\n"
	return strings.ReplaceAll(text, " \n", "\n")
}

// maxEscaped is more bytes than a value within its limit is written in.
const maxEscaped = 8 * MaxProse

// unescape undoes what line does to a value.
func (k key) unescape(value string) string {
	if !strings.Contains(value, `\`) || len(value) > maxEscaped {
		return value
	}
	value = unopened.ReplaceAllString(value, "<$1")
	if value = defused.ReplaceAllString(value, "$1$2"); k == npcKey {
		return value
	}
	return strings.ReplaceAll(value, `\|`, "|")
}
