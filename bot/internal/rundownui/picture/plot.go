package picture

import (
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"chasebot/chase/rundown"
)

const (
	leadHeight = 36 // of one point of LEAD
	plotHeight = (rundown.MaxLead + 1) * leadHeight
	bandGap    = 2
	nameLeft   = left + 10 // of the bands' and rows' names
	// The stages are spread between these, clear of the names.
	firstStageX = 186
	lastStageX  = right - 26

	stopRadius     = 16
	trackThickness = 5
	rowHeight      = 36
)

// A plot is LEAD by stage over the outcomes' bands, with rows below it that
// share its columns.
type plot struct {
	*sheet
	top    float64
	stages []stage
}

func (s *sheet) plot(stages []stage, outcome rundown.Outcome) {
	p := plot{s, s.y, stages}
	p.bands(outcome)
	p.track()
	p.stops(outcome)
	s.y += plotHeight + 4
	p.roundRow()
	p.collateralRow()
	if slices.ContainsFunc(stages, func(st stage) bool { return len(st.paidOff)+len(st.failed) > 0 }) {
		p.gambitRow()
	}
}

// x is the middle of a stage's column.
func (p plot) x(stage int) float64 {
	return firstStageX + (lastStageX-firstStageX)*float64(stage)/float64(len(p.stages)-1)
}

func (p plot) point(stage, lead int) gg.Point {
	return gg.Point{X: p.x(stage), Y: p.top + (float64(rundown.MaxLead-lead)+0.5)*leadHeight}
}

func (p plot) bands(reached rundown.Outcome) {
	rows := map[rundown.Outcome]float64{}
	for lead := range rundown.MaxLead + 1 {
		rows[rundown.OutcomeAt(lead)]++
	}
	y := p.top
	for _, outcome := range slices.Backward(rundown.Outcomes()) {
		height, tint := rows[outcome]*leadHeight, faint
		if outcome == reached {
			tint = lit
		}
		p.add(box(left, y+bandGap/2, right-left, height-bandGap, wash(hue(outcome), tint)))
		p.write(outcome.String(), strong, hue(outcome), gg.Point{X: nameLeft, Y: y + height/2}, flushLeft)
		y += height
	}
	for i := range p.stages {
		p.add(box(p.x(i)-bandGap/2, p.top, bandGap, plotHeight, night))
	}
}

// track joins the stages: solid where dice moved LEAD, and dashed where
// overtime or the GM did.
func (p plot) track() {
	dashed := func(from, to gg.Point) shape { return line(from, to, 3, chalk, 6, 4) }
	for i := 1; i < len(p.stages); i++ {
		st := p.stages[i]
		was, from, to := p.point(i-1, p.stages[i-1].lead.To), p.point(i-1, st.lead.From), p.point(i, st.lead.To)
		switch {
		case st.kind == end:
			p.add(dashed(was, to))
		case was != from:
			p.add(dashed(was, from), line(from, to, trackThickness, chalk), ring(from))
		default:
			p.add(line(from, to, trackThickness, chalk))
		}
	}
}

// stops writes LEAD on the track itself, which spares the eye an axis.
func (p plot) stops(outcome rundown.Outcome) {
	for i, st := range p.stages {
		at, ink := p.point(i, st.lead.To), chalk
		if i == len(p.stages)-1 {
			ink = hue(outcome)
			p.add(disc(at, stopRadius+6, ink), disc(at, stopRadius+3, night))
		}
		p.add(disc(at, stopRadius, ink))
		p.write(strconv.Itoa(st.lead.To), strong, night, at, centred)
	}
}

// row adds a named row at the foot, with a cell for each stage.
func (p plot) row(name string, cell func(stage, gg.Point)) {
	y := p.y + rowHeight/2
	p.write(name, strong, mist, gg.Point{X: nameLeft, Y: y}, flushLeft)
	for i, st := range p.stages {
		cell(st, gg.Point{X: p.x(i), Y: y})
	}
	p.y += rowHeight
}

func (p plot) roundRow() {
	p.row("Round", func(st stage, at gg.Point) { p.write(st.tick(), strong, chalk, at, centred) })
}

// collateralRow gives the running total, on a block wherever it has changed.
func (p plot) collateralRow() {
	const blockWidth, blockHeight = 38, 28
	var before rundown.Collateral
	p.row("Collateral", func(st stage, at gg.Point) {
		ink := mist
		if st.collateral.To != before {
			p.add(box(at.X-blockWidth/2, at.Y-blockHeight/2, blockWidth, blockHeight, coral))
			ink = night
		}
		before = st.collateral.To
		p.write(before.String(), strong, ink, at, centred)
	})
}

func (p plot) gambitRow() {
	const apart = iconRadius - 1
	p.row("Gambits", func(st stage, at gg.Point) {
		switch {
		case len(st.paidOff) > 0 && len(st.failed) > 0:
			p.add(star(gg.Point{X: at.X - apart, Y: at.Y}), cross(gg.Point{X: at.X + apart, Y: at.Y}))
		case len(st.paidOff) > 0:
			p.add(star(at))
		case len(st.failed) > 0:
			p.add(cross(at))
		}
	})
}
