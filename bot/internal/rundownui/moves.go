package rundownui

import (
	"fmt"
	"strconv"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A detail is how much of a roll to show. Dice are left out only when a full
// table would not otherwise fit in its embed.
type detail bool

const (
	withDice    detail = true
	resultsOnly detail = false
)

const dot = " · "

func boldName(c *chase.Chase, seat table.Seat) string { return markup.Bold(c.Member(seat).Name) }

// moveLine is a character's name and all that they did.
func moveLine(c *chase.Chase, m rundown.Move, d detail) string {
	parts := []string{boldName(c, m.Seat), roleName(m.Role, m.Gambit)}
	switch {
	case m.Held:
		parts = append(parts, "waits for the prey")
	case m.Role == rundown.CashIn:
		parts[1] = fmt.Sprintf("cashes in → **%d**", m.Cashed)
	case m.Roll != nil && (m.Role == rundown.Pressure || m.Typed.Skill != ""):
		parts[1] += ", " + m.Roll.Skill.String()
	}
	if toll := tollText(m, d); toll != "" {
		parts = append(parts, toll)
	}
	if m.Roll != nil && d == withDice {
		return strings.Join(append(parts, rollText(*m.Roll)), dot) + scoreText(m)
	}
	return strings.Join(parts, dot) + scoreText(m)
}

func roleName(role rundown.Role, gambit bool) string {
	if gambit {
		return role.String() + " Gambit"
	}
	return role.String()
}

func tollText(m rundown.Move, d detail) string {
	dice := ""
	if m.Toll != nil && d == withDice {
		dice = " (" + rollText(*m.Toll) + ")"
	}
	switch {
	case m.FailedToll():
		return "**failed the Toll**" + dice
	case d == resultsOnly:
		return ""
	case m.Negated:
		return "Toll negated" + dice
	case m.Toll != nil:
		return "passed the Toll" + dice
	default:
		return ""
	}
}

func scoreText(m rundown.Move) string {
	switch {
	case m.Roll == nil:
		return ""
	case m.FailedGambit():
		return " → **0, the Gambit fails**"
	case m.Gambit:
		return fmt.Sprintf(" → %d, doubled to **%d**", m.Roll.Successes, m.Score())
	default:
		return fmt.Sprintf(" → **%d**", m.Score())
	}
}

// rollText shows every die, and why the pool is as it is.
func rollText(roll rundown.Roll) string {
	text, why := faces(roll), reasons(roll.Modifiers)
	if roll.Typed() {
		text = "typed"
	} else if roll.TypedDice {
		why = append(why, "typed dice")
	}
	if len(why) > 0 {
		text += " (" + strings.Join(why, ", ") + ")"
	}
	if roll.Pushes == 0 {
		return text
	}
	text += map[int]string{1: ", pushed", 2: ", pushed twice"}[roll.Pushes]
	switch cost := roll.Cost; {
	case cost.Points == 0:
		return text
	case cost.Harm == rundown.TablesSay:
		return text + " with " + markup.Count(cost.Points, "die", "dice") + " on 1"
	default:
		return fmt.Sprintf("%s for %d %s", text, cost.Points, cost.Harm)
	}
}

func faces(roll rundown.Roll) string {
	list := make([]string, len(roll.Faces))
	for i, f := range roll.Faces {
		list[i] = f.Die.String() + " "
		for _, was := range f.Was {
			list[i] += strconv.Itoa(was) + " then "
		}
		list[i] += strconv.Itoa(f.Value)
	}
	return strings.Join(list, ", ")
}

var sourceNames = map[rundown.Source]string{
	rundown.FromTilt: "Tilt", rundown.FromSpotter: "Spotter", rundown.FromGambit: "Gambit", rundown.FromNPC: "NPC edge", rundown.FromTyped: "typed edge",
}

// reasons lists modifiers as "+Tilt" or "−Gambit", and a run of one as "+2 Spotter".
func reasons(modifiers []rundown.Modifier) []string {
	var list []string
	for i := 0; i < len(modifiers); {
		m, run := modifiers[i], 0
		for ; i < len(modifiers) && modifiers[i] == m; i++ {
			run++
		}
		sign := "+"
		if m.Edge == rundown.Disadvantage {
			sign = "−"
		}
		if run > 1 {
			sign += strconv.Itoa(run) + " "
		}
		list = append(list, sign+sourceNames[m.Source])
	}
	return list
}

// signed writes a number with its sign, and a real minus.
func signed(n int) string {
	switch {
	case n < 0:
		return "−" + strconv.Itoa(-n)
	case n > 0:
		return "+" + strconv.Itoa(n)
	default:
		return "0"
	}
}

// fitting returns draw with the dice if that comes within limit, and else without.
func fitting(limit int, draw func(detail) string) string {
	if text := draw(withDice); discord.Length(text) <= limit {
		return text
	}
	return draw(resultsOnly) + "\nThere is no room here for the dice. `/chase log` has them all."
}
