// Package picture draws RUNDOWN's two pictures: the course of a finished chase,
// and the odds of a running one.
//
// The package holds no state. Each picture parses the fonts afresh, which takes
// microseconds, so any number can be drawn at once and an idle bot keeps nothing.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"chasebot/bot/internal/discord"
	"chasebot/chase/table"
)

// A phone shows a picture about 330 points wide, so every length in this
// package is seen there at half its size.
const (
	width  = 660
	margin = 24
	left   = margin
	right  = width - margin
)

// maxDescription is Discord's limit on a file's description, in code points.
const maxDescription = 1024

// A sheet is a picture being laid out, from the top down. Nothing is painted
// until the end, because only then is its height known.
type sheet struct {
	faces
	y      float64 // the foot of what is laid out so far
	shapes []shape
	labels []label // painted over the shapes
}

// A label is one line of text in its place.
type label struct {
	text  string
	style style
	ink   color.RGBA
	x, y  float64 // the left end, and the middle of the capitals
}

// An anchor is the point of a label that is put at a given x, as a share of
// the label's width.
type anchor float64

const (
	flushLeft  anchor = 0
	centred    anchor = 0.5
	flushRight anchor = 1
)

func newSheet() (*sheet, error) {
	f, err := loadFaces()
	return &sheet{faces: f, y: margin}, err
}

func (s *sheet) add(shapes ...shape) { s.shapes = append(s.shapes, shapes...) }

// write puts one line at a point.
func (s *sheet) write(text string, st style, ink color.RGBA, at gg.Point, a anchor) {
	s.labels = append(s.labels, label{text, st, ink, at.X - float64(a)*s.measure(text, st), at.Y})
}

// paragraph adds at most that many lines at the foot, from x to the right margin.
func (s *sheet) paragraph(text string, st style, ink color.RGBA, x float64, maxLines int) {
	for _, line := range s.wrap(text, st, right-x, maxLines) {
		s.write(line, st, ink, gg.Point{X: x, Y: s.nextLine(st)}, flushLeft)
		s.y += st.leading()
	}
}

// nextLine is the middle of the line that a paragraph would start on.
func (s *sheet) nextLine(st style) float64 { return s.y + st.leading()/2 }

func (s *sheet) paint() *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, width, int(s.y)+margin))
	// Opaque, so that it looks the same in Discord's dark and light themes.
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(night), image.Point{}, draw.Src)
	dc := gg.NewContextForRGBA(canvas)
	for _, paint := range s.shapes {
		paint(dc)
	}
	// gg would resample every glyph, which is slower and blurs it.
	for _, l := range s.labels {
		face := s.faces[l.style]
		baseline := int(l.y) + face.Metrics().CapHeight.Round()/2
		pen := font.Drawer{Dst: canvas, Src: image.NewUniform(l.ink), Face: face, Dot: fixed.P(int(l.x), baseline)}
		pen.DrawString(l.text)
	}
	return canvas
}

// file paints the sheet as a PNG.
func (s *sheet) file(name, description string) (discord.File, error) {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&data, indexed(s.paint())); err != nil {
		return discord.File{}, fmt.Errorf("encoding %s: %w", name, err)
	}
	return discord.File{Name: name, Description: table.Excerpt(description, maxDescription), Data: data.Bytes()}, nil
}
