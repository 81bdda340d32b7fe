package ladder

import (
	"regexp"
	"slices"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A Wording puts phrases into one language. Its methods say in that language what
// the functions of the same names say in English.
type Wording func(table.Phrase) string

var english = Wording(table.Phrase.String)

// Terms returns a line each for a rung's Toll, Tilt and change of terrain, if it has
// them. Players may read these lines.
func Terms(rung rundown.Rung) []string { return english.Terms(rung) }

// Terms is the function Terms.
func (say Wording) Terms(rung rundown.Rung) (lines []string) {
	if toll := rung.Toll; toll.Skill != "" {
		lines = append(lines, say(table.Say("Toll: %s", confine(skills(toll), toll.Side)))+noted(toll.Note))
	} else if toll.Note != "" {
		lines = append(lines, say(table.Say("Toll (only a note, for the GM to judge): %s", toll.Note)))
	}
	if tilt := rung.Tilt; tilt.Applies() {
		lines = append(lines, say(tiltTerm(tilt))+noted(tilt.Note))
	} else if tilt.Note != "" {
		lines = append(lines, say(table.Say("Tilt (only a note, for the GM to judge): %s", tilt.Note)))
	}
	if rung.Terrain != "" {
		lines = append(lines, say(table.Say("Terrain: %s", rung.Terrain)))
	}
	return lines
}

func skills(toll rundown.Toll) table.Phrase {
	if toll.Or == "" {
		return table.Say("%s", toll.Skill)
	}
	return table.Say("%s or %s", toll.Skill, toll.Or)
}

var favoured = map[rundown.Role]table.Message{rundown.Runner: "Runners", rundown.Pressure: "Pressure", rundown.Spotter: "Spotters", rundown.Cutter: "Cutters"}

func tiltTerm(tilt rundown.Tilt) table.Phrase {
	var roles []table.Phrase
	for _, role := range tilt.Roles() {
		roles = append(roles, table.Say(favoured[role]))
	}
	whom := confine(table.List(roles, "%s and %s"), tilt.Side)
	switch {
	case roles == nil && tilt.Hinders:
		return table.Say(tilt.Side.Pick("Tilt: prey at disadvantage", "Tilt: pursuers at disadvantage"))
	case roles == nil:
		return table.Say(tilt.Side.Pick("Tilt: prey", "Tilt: pursuers"))
	case tilt.Hinders:
		return table.Say("Tilt: disadvantage for %s", whom)
	default:
		return table.Say("Tilt: %s", whom)
	}
}

func confine(rule table.Phrase, only table.Side) table.Phrase {
	if only == "" {
		return rule
	}
	return table.Say(only.Pick("%s, prey only", "%s, pursuers only"), rule)
}

func noted(note string) string {
	if note == "" {
		return ""
	}
	return " — " + note
}

var (
	// These find a note that its writer may have meant as a rule.
	tollRider = regexp.MustCompile(`(?i)^(?:or\b|and\b|/)\s*\w|^(?:not|except|but)\b|\b(?:exempt|only)\b`)
	penalty   = regexp.MustCompile(`(?i)disadvantage|penalt|lose a die|[-−]1\b|^1 die`)
	sideRole  = regexp.MustCompile(`(?i)\b(?:` + sideWord + `|` + roleWord + `)\b`)
)

// Explain is Terms for whoever wrote the rung, with a word on any cell that may
// not do what they meant.
func Explain(rung rundown.Rung) []string { return english.Explain(rung) }

// Explain is the function Explain.
func (say Wording) Explain(rung rundown.Rung) []string {
	lines, toll, tilt := say.Terms(rung), rung.Toll, rung.Tilt
	warn := func(p table.Phrase) { lines = append(lines, say(p)) }

	skill, near := nearestSkill(toll.Note)
	switch named := unheeded(toll.Note, toll.Side, nil); {
	case toll.Skill == "" && near:
		warn(table.Say("Did you mean %s? Start the Toll with a skill and it is rolled.", skill))
	case toll.Skill != "" && toll.Side == "" && (named != "" || tollRider.MatchString(toll.Note)):
		warn(table.Say("Both sides roll %s, and the rest is a note. To bind one side, write: %[1]s, prey only", skills(toll)))
	case named != "":
		warn(table.Say("In the Toll, %s is only part of a note. A rule reads like this: Force, pursuers only", table.Quote(named)))
	}
	if tilt.Applies() && !tilt.Hinders && penalty.MatchString(tilt.Note) {
		warn(table.Say("This Tilt gives an advantage die. One that hinders reads like this: prey at disadvantage"))
	} else if named := unheeded(tilt.Note, tilt.Side, tilt.Roles()); named != "" {
		warn(table.Say("In the Tilt, %s is only part of a note. A rule reads like this: Cutters and Spotters, prey only", table.Quote(named)))
	}
	return lines
}

// unheeded returns the first side or role that a note names and its rule does not.
func unheeded(note string, ruled table.Side, roles []rundown.Role) string {
	for _, m := range sideRole.FindAllStringSubmatch(note, -1) {
		if m[1] != "" && side(m[1]) != ruled || m[2] != "" && !slices.Contains(roles, role(m[2])) {
			return m[0]
		}
	}
	return ""
}
