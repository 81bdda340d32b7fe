package ladder

import (
	"regexp"
	"slices"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// Terms returns a line each for a rung's Toll, Tilt and change of terrain, if it has
// them. Players may read these lines.
func Terms(rung rundown.Rung) []string { return english.Terms(rung) }

// Terms is the function Terms.
func (l Language) Terms(rung rundown.Rung) (lines []string) {
	say := l.say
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

func favouredRoles(tilt rundown.Tilt) table.Phrase {
	var roles []table.Phrase
	for _, role := range tilt.Roles() {
		roles = append(roles, table.Say(favoured[role]))
	}
	return confine(table.List(roles, "%s and %s"), tilt.Side)
}

func tiltTerm(tilt rundown.Tilt) table.Phrase {
	switch whom := favouredRoles(tilt); {
	case tilt.Role == "" && tilt.Hinders:
		return table.Say(tilt.Side.Pick("Tilt: prey at disadvantage", "Tilt: pursuers at disadvantage"))
	case tilt.Role == "":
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
	word      = regexp.MustCompile(`[\pL\pM]+`)
	sideRole  = regexp.MustCompile(`(?i)\b(?:` + sideWord + `|` + roleWord + `)\b`)
)

// Explain is Terms for whoever wrote the rung, with a word on any cell that may
// not do what they meant.
func Explain(rung rundown.Rung) []string { return english.Explain(rung) }

// Explain is the function Explain.
func (l Language) Explain(rung rundown.Rung) []string {
	lines, toll, tilt := l.Terms(rung), rung.Toll, rung.Tilt
	warn := func(p table.Phrase) { lines = append(lines, l.say(p)) }

	skill, near := nearestSkill(toll.Note)
	switch named := l.unheeded(toll.Note, toll.Side, nil); {
	case toll.Skill == "" && near:
		warn(table.Say("Did you mean %s? Start the Toll with a skill and it is rolled.", skill))
	case toll.Skill != "" && toll.Side == "" && (named != "" || tollRider.MatchString(toll.Note)):
		warn(table.Say("Both sides roll %s, and the rest is a note. To bind one side, write: %[1]s, prey only", skills(toll)))
	case named != "":
		warn(table.Say("In the Toll, %s is only part of a note. A rule reads like this: Force, pursuers only", table.Quote(named)))
	}
	if tilt.Applies() && !tilt.Hinders && penalty.MatchString(tilt.Note) {
		warn(table.Say("This Tilt gives an advantage die. One that hinders reads like this: prey at disadvantage"))
	} else if named := l.unheeded(tilt.Note, tilt.Side, tilt.Roles()); named != "" {
		warn(table.Say("In the Tilt, %s is only part of a note. A rule reads like this: Cutters and Spotters, prey only", table.Quote(named)))
	}
	return lines
}

// unheeded returns the first side or role that a note names and its rule does not.
func (l Language) unheeded(note string, ruled table.Side, roles []rundown.Role) string {
	for _, typed := range word.FindAllString(note, -1) {
		m := sideRole.FindStringSubmatch(l.words.First().English(typed, tiltSpellings...))
		if m != nil && (m[1] != "" && side(m[1]) != ruled || m[2] != "" && !slices.Contains(roles, role(m[2]))) {
			return typed
		}
	}
	return ""
}
