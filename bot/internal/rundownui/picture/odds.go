package picture

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/fogleman/gg"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase/rundown"
)

// Odds is a forecast under two plans, side by side.
type Odds struct {
	Title string
	Plans [2]Plan
}

// A Plan is one way to play on, and each ending's chance under it.
type Plan struct {
	Name    string
	Chances map[rundown.Outcome]float64
}

const (
	barLeft   = 176
	barHeight = 26
	barGap    = 6
	// longestBar leaves room after it for "over 99%".
	longestBar = right - barLeft - 124
	keyWidth   = 48
)

// Draw charts each ending's chances as a pair of bars.
func (o Odds) Draw() (discord.File, error) {
	s, err := newSheet()
	if err != nil {
		return discord.File{}, err
	}
	o.layOut(s)
	return s.file("odds.png", o.describe())
}

func (o Odds) layOut(s *sheet) {
	s.paragraph(o.Title, heading, chalk, left, 1)
	s.y += barGap
	for i, plan := range o.Plans {
		s.bar(i, gg.Point{X: left, Y: s.nextLine(body)}, keyWidth, chalk)
		s.paragraph(plan.Name, body, chalk, left+keyWidth+12, 1)
		s.y += barGap
	}
	s.y += barGap

	const pitch, padding = barHeight + barGap, 6
	const bandHeight = 2 * (pitch + padding)
	best := o.best()
	for _, outcome := range rundown.Outcomes() {
		ink := hue(outcome)
		s.add(box(left, s.y, right-left, bandHeight, wash(ink, faint)))
		s.write(outcome.String(), strong, ink, gg.Point{X: nameLeft, Y: s.y + bandHeight/2}, flushLeft)
		for i, plan := range o.Plans {
			chance := plan.Chances[outcome]
			y, length := s.y+padding+(float64(i)+0.5)*pitch, longestBar*chance/best
			s.bar(i, gg.Point{X: barLeft, Y: y}, length, ink)
			s.write(markup.Percent(chance), body, chalk, gg.Point{X: barLeft + length + 10, Y: y}, flushLeft)
		}
		s.y += bandHeight + 2*bandGap
	}
}

// best is the greatest chance, which gets the longest bar.
func (o Odds) best() float64 {
	best := 0.0
	for _, plan := range o.Plans {
		for _, chance := range plan.Chances {
			best = max(best, chance)
		}
	}
	return best
}

// bar is solid for the first plan and hollow for the second, so that telling
// them apart takes no colour.
func (s *sheet) bar(plan int, from gg.Point, length float64, ink color.RGBA) {
	const wall = 3
	top := from.Y - barHeight/2
	s.add(box(from.X, top, length, barHeight, ink))
	if plan > 0 && length > 2*wall {
		s.add(box(from.X+wall, top+wall, length-2*wall, barHeight-2*wall, night))
	}
}

func (o Odds) describe() string {
	sentences := []string{o.Title + ", as a bar chart."}
	for _, plan := range o.Plans {
		var chances []string
		for _, outcome := range rundown.Outcomes() {
			chances = append(chances, outcome.String()+" "+markup.Percent(plan.Chances[outcome]))
		}
		sentences = append(sentences, fmt.Sprintf("%s: %s.", plan.Name, strings.Join(chances, "; ")))
	}
	return strings.Join(sentences, " ")
}
