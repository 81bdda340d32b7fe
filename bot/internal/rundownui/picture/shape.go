package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"
)

// A shape paints itself.
type shape func(*gg.Context)

// box fills whole pixels, so its edges are sharp and a large one is quick.
func box(x, y, w, h float64, ink color.RGBA) shape {
	return func(dc *gg.Context) {
		area := image.Rect(int(x), int(y), int(x+w), int(y+h))
		draw.Draw(dc.Image().(draw.Image), area, image.NewUniform(ink), image.Point{}, draw.Src)
	}
}

func disc(at gg.Point, radius float64, ink color.RGBA) shape {
	return func(dc *gg.Context) {
		dc.SetColor(ink)
		dc.DrawCircle(at.X, at.Y, radius)
		dc.Fill()
	}
}

// line is solid unless it is given the lengths of a dash and a gap.
func line(from, to gg.Point, thickness float64, ink color.RGBA, dashes ...float64) shape {
	return func(dc *gg.Context) {
		dc.SetColor(ink)
		dc.SetLineWidth(thickness)
		dc.SetLineCapButt()
		dc.SetDash(dashes...)
		dc.DrawLine(from.X, from.Y, to.X, to.Y)
		dc.Stroke()
	}
}

// iconRadius makes an icon about as tall as a line of small text.
const iconRadius = 12

// An icon is a small shape that can be put anywhere. The fonts have none of these.
type icon func(at gg.Point) shape

func star(at gg.Point) shape {
	const corners = 10 // five points, and the five notches between them
	return func(dc *gg.Context) {
		for i := range corners {
			radius := iconRadius * [...]float64{1.1, 0.48}[i%2]
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
			dc.LineTo(at.X+radius*sin, at.Y+1-radius*cos)
		}
		dc.SetColor(gold)
		dc.Fill()
	}
}

func cross(at gg.Point) shape {
	const arm = iconRadius * 2 / 3
	return func(dc *gg.Context) {
		for _, dy := range []float64{arm, -arm} {
			line(gg.Point{X: at.X - arm, Y: at.Y - dy}, gg.Point{X: at.X + arm, Y: at.Y + dy}, 5, coral)(dc)
		}
	}
}

// ring marks a LEAD that no roll led to.
func ring(at gg.Point) shape {
	return func(dc *gg.Context) {
		disc(at, 8, chalk)(dc)
		disc(at, 5, night)(dc)
	}
}
