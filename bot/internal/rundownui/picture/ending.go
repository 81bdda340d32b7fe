package picture

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

const titleLines = 2

// An Ending is a finished chase. It holds only what the table may see, so its
// picture has no secret to leak.
type Ending struct {
	View  rundown.View
	Title string
	Name  func(table.Seat) string
}

// Draw plots LEAD by round, above a list of the rungs and Gambits. It fails if
// no round was resolved.
func (e Ending) Draw() (discord.File, error) {
	if len(e.View.Log) == 0 {
		return discord.File{}, errors.New("the chase has no round to plot")
	}
	s, err := newSheet()
	if err != nil {
		return discord.File{}, err
	}
	e.layOut(s)
	return s.file("chase.png", e.describe())
}

func (e Ending) layOut(s *sheet) {
	v, stages := e.View, stagesOf(e.View, e.Name)
	s.paragraph(s.legible(e.Title), heading, chalk, left, titleLines)
	s.y += 4

	y := s.nextLine(banner)
	s.write(fmt.Sprintf("LEAD %d after %s", v.Lead, e.length()), body, mist, gg.Point{X: right, Y: y - body.leading()/2}, flushRight)
	s.write(e.cost(), body, mist, gg.Point{X: right, Y: y + body.leading()/2}, flushRight)
	s.paragraph(e.outcome(), banner, hue(v.Outcome), left, 1)
	s.y += 12

	s.plot(stages, v.Outcome)
	s.story(stages)
}

func (e Ending) outcome() string { return cmp.Or(e.View.Outcome.String(), "Called off") }

func (e Ending) length() string { return markup.Count(len(e.View.Log), "round", "rounds") }

func (e Ending) cost() string {
	cost := fmt.Sprintf("Collateral %s/%s", e.View.Collateral, rundown.MaxCollateral)
	if e.View.Severe && e.View.Collateral.Bill() != "" {
		cost += ", severe"
	}
	return cost
}

func (e Ending) describe() string {
	stages := stagesOf(e.View, e.Name)
	var leads, collateral []string
	for _, st := range stages {
		if st.kind == played {
			leads, collateral = append(leads, strconv.Itoa(st.lead.To)), append(collateral, st.collateral.To.String())
		}
	}
	return fmt.Sprintf("A plot of LEAD by round in “%s”. %s at LEAD %d after %s, with %s. "+
		"LEAD began at %d, and after each round was %s. Collateral after each round was %s. %s",
		e.Title, e.outcome(), e.View.Lead, e.length(), e.cost(),
		stages[0].lead.To, strings.Join(leads, ", "), strings.Join(collateral, ", "), describeStory(stages))
}
