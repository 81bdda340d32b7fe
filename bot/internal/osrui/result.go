package osrui

import (
	"fmt"
	"slices"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/osr"
)

// An outcome is one thing that a round's dice did. The labels are a fixed set,
// and no other text of a result uses their words.
type outcome struct{ label, meaning string }

func outcomes(p osr.Pursuit) []outcome {
	var list []outcome
	switch p.Fate {
	case osr.Escaped:
		meaning := "their dice all match, and they get away"
		if slices.ContainsFunc(p.Pursuers, osr.Roll.Matched) {
			meaning += ", which beats the pursuers' doubles"
		}
		list = append(list, outcome{"Escaped", meaning})
	case osr.Cornered:
		list = append(list, outcome{"Cornered", "doubles for " + rolledBy(p, osr.Roll.Matched)})
	default:
	}
	const mayAct = " may attack in melee, cast, reload or otherwise act"
	if who := rolledBy(p, p.Fugitives.Shares); who != "" {
		list = append(list, outcome{"Missile fire", "a die is shared with " + who + ", so both sides may take a snap shot, with no reloading"})
	}
	if p.Fugitives.Seven() {
		list = append(list, outcome{"Fugitives act", "on a 7, they" + mayAct})
	}
	if who := rolledBy(p, osr.Roll.Seven); who != "" {
		list = append(list, outcome{"Pursuers act", "on a 7, " + who + mayAct})
	}
	return list
}

// rolledBy names the followers whose dice pass a test, or is "" for none.
func rolledBy(p osr.Pursuit, test func(osr.Roll) bool) string {
	var names []string
	for _, roll := range p.Pursuers {
		if test(roll) {
			names = append(names, markup.Escape(roll.Group.Name))
		}
	}
	return markup.And(names)
}

func rollsText(p osr.Pursuit, separator string) string {
	var lines []string
	for _, roll := range append([]osr.Roll{p.Fugitives}, p.Pursuers...) {
		faces := make([]string, len(roll.Faces))
		for i, face := range roll.Faces {
			faces[i] = ui.Number(face)
		}
		line := markup.Escape(roll.Group.Name) + ": **" + strings.Join(faces, " ") + "**"
		if roll.Typed {
			line += " (typed)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, separator)
}

func resultEmbed(round osr.Round) discord.Embed {
	var blocks []string
	for _, p := range round.Pursuits {
		lines := []string{rollsText(p, "\n")}
		for _, o := range outcomes(p) {
			lines = append(lines, "**"+o.label+"**: "+o.meaning+".")
		}
		if len(lines) == 1 {
			lines = append(lines, "Nothing comes of it, and the chase goes on.")
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	return discord.Embed{Title: fmt.Sprintf("Round %d result", round.Number), Color: ui.ResultColor, Description: strings.Join(blocks, "\n\n")}
}

// resultLines is a round in a line for each pursuit.
func resultLines(round osr.Round) []string {
	var lines []string
	for _, p := range round.Pursuits {
		line := fmt.Sprintf("Round %d: %s", round.Number, rollsText(p, dot))
		for _, o := range outcomes(p) {
			line += dot + o.label
		}
		lines = append(lines, line)
	}
	return lines
}
