package rundown

import (
	"strings"
	"unicode"
)

// An Attribute is one of a character's four.
type Attribute string

// The attributes.
const (
	Strength     Attribute = "strength"
	Agility      Attribute = "agility"
	Intelligence Attribute = "intelligence"
	Empathy      Attribute = "empathy"
)

// Attributes lists the attributes in the order of the character sheet.
func Attributes() []Attribute { return []Attribute{Strength, Agility, Intelligence, Empathy} }

// A Skill is one of a character's thirteen.
type Skill string

// The skills.
const (
	Force        Skill = "force"
	HandToHand   Skill = "hand_to_hand"
	Stamina      Skill = "stamina"
	Firearms     Skill = "firearms"
	Mobility     Skill = "mobility"
	Stealth      Skill = "stealth"
	MedicalAid   Skill = "medical_aid"
	Observation  Skill = "observation"
	Tech         Skill = "tech"
	Connections  Skill = "connections"
	Insight      Skill = "insight"
	Manipulation Skill = "manipulation"
	Driving      Skill = "driving"
)

// Skills lists the skills in the order of the character sheet.
func Skills() []Skill {
	return []Skill{
		Force, HandToHand, Stamina, Firearms, Mobility, Stealth,
		MedicalAid, Observation, Tech, Connections, Insight, Manipulation, Driving,
	}
}

// attribute is "" for Driving, which takes the vehicle's Maneuverability.
func (s Skill) attribute() Attribute {
	switch s {
	case Force, HandToHand, Stamina:
		return Strength
	case Firearms, Mobility, Stealth:
		return Agility
	case MedicalAid, Observation, Tech:
		return Intelligence
	case Connections, Insight, Manipulation:
		return Empathy
	default:
		return ""
	}
}

// ParseSkill reads a skill's name, whatever its case, spaces and hyphens.
func ParseSkill(typed string) (Skill, bool) {
	skill, ok := skillsByLetters[letters(typed)]
	return skill, ok
}

var skillsByLetters = func() map[string]Skill {
	skills := map[string]Skill{}
	for _, s := range Skills() {
		skills[letters(string(s))], skills[letters(s.String())] = s, s
	}
	return skills
}()

// Nature decides how often a character may push, and what it costs.
type Nature string

// The natures.
const (
	Human     Nature = "human"
	Replicant Nature = "replicant"
)

func (n Nature) pushes() int {
	if n == Replicant {
		return 2
	}
	return 1
}

// A Sheet is as much of a character as a chase needs. The zero Sheet stands
// for someone who has saved no character: a human who rolls C and C.
type Sheet struct {
	Nature     Nature               `json:"nature"`
	Attributes map[Attribute]Rating `json:"attributes"`
	Skills     map[Skill]Rating     `json:"skills"`
}

// NewSheet returns an average, untrained human: attributes C and skills D.
func NewSheet() Sheet {
	s := Sheet{Nature: Human, Attributes: map[Attribute]Rating{}, Skills: map[Skill]Rating{}}
	for _, a := range Attributes() {
		s.Attributes[a] = C
	}
	for _, k := range Skills() {
		s.Skills[k] = D
	}
	return s
}

func (s Sheet) rated() bool { return s.Skills != nil }

func (s Sheet) pair(skill Skill, maneuverability Rating) Pair {
	p := Pair{s.Attributes[skill.attribute()], s.Skills[skill]}
	if skill == Driving {
		p[0] = maneuverability
	}
	for i := range p {
		if p[i] == "" {
			p[i] = C
		}
	}
	return p
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
