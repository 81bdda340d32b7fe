package rundown

import (
	"regexp"
	"strings"

	"chasebot/chase/table"
)

// A Rating is an attribute's or skill's grade, from A (d12) down to D (d6).
type Rating string

// The ratings, best first.
const (
	A Rating = "A"
	B Rating = "B"
	C Rating = "C"
	D Rating = "D"
)

// Ratings lists the ratings, best first.
func Ratings() []Rating { return []Rating{A, B, C, D} }

// Die returns the die that the rating rolls.
func (r Rating) Die() table.Die {
	switch r {
	case A:
		return table.D12
	case B:
		return table.D10
	case C:
		return table.D8
	default:
		return table.D6
	}
}

// ParseRating reads a letter or a die: "B", "d10" and "10" are the same.
func ParseRating(typed string) (Rating, bool) {
	typed = lowerDice(strings.TrimSpace(typed))
	for _, r := range Ratings() {
		die := r.Die().String()
		if typed == strings.ToLower(string(r)) || typed == die || typed == "1"+die || typed == die[1:] {
			return r, true
		}
	}
	return "", false
}

// otherDie is a die as German, Polish or Swedish writes it.
var otherDie = regexp.MustCompile(`[wkt](6|8|10|12)`)

func lowerDice(typed string) string { return otherDie.ReplaceAllString(strings.ToLower(typed), "d$1") }

// A Pair is the two dice that every roll starts from: attribute and skill.
type Pair [2]Rating

func (p Pair) String() string { return string(p[0]) + " and " + string(p[1]) }

const ratingPattern = `(1?d(?:6|8|10|12)|6|8|10|12|[a-d])`

var (
	twoRatings = regexp.MustCompile(`^` + ratingPattern + `(?:[\s,;/+&-]|and)*` + ratingPattern + `$`)
	twoOfAKind = regexp.MustCompile(`^2\s*(d(?:6|8|10|12))$`)
	oneDie     = regexp.MustCompile(`^d(?:6|8|10|12)$`)
)

// ParsePair reads "B C", "b/c", "BC", "d10 d8" and "d10+d8" alike, and "2d10".
func ParsePair(typed string) (Pair, error) {
	text := lowerDice(table.Line(typed))
	if m := twoOfAKind.FindStringSubmatch(text); m != nil {
		text = m[1] + " " + m[1]
	}
	m := twoRatings.FindStringSubmatch(text)
	if m == nil || oneDie.MatchString(text) { // "d10" is one die, not D and 10
		return Pair{}, table.Refuse(table.BadInput,
			"I cannot read %s as dice. Give two ratings from A to D or two dice from d6 to d12, such as B C or d10 d8.", table.Quote(typed))
	}
	first, _ := ParseRating(m[1])
	second, _ := ParseRating(m[2])
	return Pair{first, second}, nil
}

// An Edge is one advantage or disadvantage. The zero value is neither.
type Edge string

// The two edges.
const (
	Advantage    Edge = "advantage"
	Disadvantage Edge = "disadvantage"
)

// A Source is where an edge came from.
type Source string

// The sources of an edge.
const (
	FromTilt    Source = "tilt"
	FromSpotter Source = "spotter"
	FromGambit  Source = "gambit"
	FromNPC     Source = "npc"
	FromTyped   Source = "typed"
	FromGM      Source = "gm"
)

// A Modifier is an edge on one roll, with its reason.
type Modifier struct {
	Edge   Edge   `json:"edge"`
	Source Source `json:"source"`
}

// A Pool is the one, two or three dice of a roll.
type Pool []table.Die

// pool sums the modifiers: above zero adds a copy of the smaller die, and
// below zero drops it.
func (p Pair) pool(modifiers []Modifier) Pool {
	sum := 0
	for _, m := range modifiers {
		if m.Edge == Advantage {
			sum++
		} else {
			sum--
		}
	}
	first, second := p[0].Die(), p[1].Die()
	switch {
	case sum > 0:
		return Pool{first, second, min(first, second)}
	case sum < 0:
		return Pool{max(first, second)}
	default:
		return Pool{first, second}
	}
}

// Chance returns the exact chance of at least one success.
func (p Pool) Chance() float64 {
	miss := 1.0
	for _, die := range p {
		miss *= (firstSuccess - 1) / float64(die)
	}
	return 1 - miss
}

// worth is the pool's expected successes in 120ths. Every die divides 120, so
// equal pools tie exactly.
func (p Pool) worth() int {
	total := 0
	for _, die := range p {
		for face := firstSuccess; face <= int(die); face++ {
			total += Face{Die: die, Value: face}.Successes() * 120 / int(die)
		}
	}
	return total
}

func (p Pool) roll(dice table.Roller) []Face {
	faces := make([]Face, len(p))
	for i, die := range p {
		faces[i] = Face{Die: die, Value: dice.Roll(die)}
	}
	return faces
}

const (
	firstSuccess = 6
	firstDouble  = 10
)

// A Face is a die as it fell.
type Face struct {
	Die   table.Die `json:"die"`
	Value int       `json:"value"`
	// Was holds what the die showed before each push that re-rolled it.
	Was []int `json:"was,omitempty"`
}

// Successes is one for 6 to 9 and two for 10 or more.
func (f Face) Successes() int {
	switch {
	case f.Value >= firstDouble:
		return 2
	case f.Value >= firstSuccess:
		return 1
	default:
		return 0
	}
}

// A Roll is a Toll or a role roll. It is never changed: a push makes a new one.
type Roll struct {
	Skill     Skill      `json:"skill"`
	Faces     []Face     `json:"faces,omitempty"` // none when the result was typed
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Successes int        `json:"successes"`
	TypedDice bool       `json:"typed_dice,omitempty"`
	Pushes    int        `json:"pushes,omitempty"`
	Cost      Cost       `json:"cost,omitzero"`
	// Serial rises with every roll and push in the chase, so that a Push can
	// tell the roll its sender saw from a later one.
	Serial int `json:"serial"`
}

// Typed reports whether the result came from real dice.
func (r Roll) Typed() bool { return len(r.Faces) == 0 }

func successes(faces []Face) int {
	n := 0
	for _, f := range faces {
		n += f.Successes()
	}
	return n
}
