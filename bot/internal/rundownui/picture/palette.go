package picture

import (
	"image"
	"image/color"

	"chasebot/chase/rundown"
)

// Colour only ever repeats what a word or a shape says too.
var (
	night = color.RGBA{0x12, 0x15, 0x1E, 0xFF} // the background
	chalk = color.RGBA{0xF4, 0xF1, 0xEA, 0xFF}
	mist  = color.RGBA{0xA9, 0xB1, 0xC2, 0xFF} // for what matters less
	slate = color.RGBA{0x2C, 0x32, 0x42, 0xFF}
	gold  = color.RGBA{0xFF, 0xD1, 0x5C, 0xFF} // a Gambit that paid off
	coral = color.RGBA{0xFF, 0x85, 0x7A, 0xFF} // harm: a failed Gambit, Collateral
)

// hue runs from hot, where the prey are caught, to cold.
func hue(o rundown.Outcome) color.RGBA {
	switch o {
	case rundown.Engaged:
		return color.RGBA{0xFF, 0x7A, 0x90, 0xFF}
	case rundown.Cornered:
		return color.RGBA{0xFF, 0xAE, 0x57, 0xFF}
	case rundown.LostBut:
		return color.RGBA{0xC5, 0xDB, 0x7E, 0xFF}
	case rundown.Gone:
		return color.RGBA{0x5C, 0xD3, 0xDE, 0xFF}
	case rundown.Ghost:
		return color.RGBA{0xBB, 0xA8, 0xFF, 0xFF}
	default: // called off
		return chalk
	}
}

// A strength is how much of an ink covers the background.
type strength int

const (
	faint strength = 3 // an outcome's band
	lit   strength = 6 // the band that the chase ended in
	solid strength = 24
)

// wash thins an ink with the background.
func wash(ink color.RGBA, by strength) color.RGBA {
	mix := func(ground, tint uint8) uint8 {
		return uint8((strength(ground)*(solid-by) + strength(tint)*by) / solid)
	}
	return color.RGBA{mix(night.R, ink.R), mix(night.G, ink.G), mix(night.B, ink.B), 0xFF}
}

// palette is every ink at every strength, which covers the soft edges of
// letters too. A PNG's palette has room for 256 colours, and so for ten inks.
func palette() color.Palette {
	inks := []color.RGBA{chalk, mist, slate, gold, coral}
	for _, outcome := range rundown.Outcomes() {
		inks = append(inks, hue(outcome))
	}
	colours := color.Palette{night}
	for _, ink := range inks {
		for by := range solid {
			colours = append(colours, wash(ink, by+1))
		}
	}
	return colours
}

// indexed reduces a canvas to the palette. Its PNG is then less than half the
// size and takes less than half the time. draw.Draw would do the same, but
// searches the palette for every pixel.
func indexed(canvas *image.RGBA) *image.Paletted {
	out := image.NewPaletted(canvas.Bounds(), palette())
	nearest := map[color.RGBA]uint8{}
	var last color.RGBA
	var index uint8
	for i := range out.Pix {
		p := canvas.Pix[4*i : 4*i+4]
		if c := (color.RGBA{p[0], p[1], p[2], p[3]}); c != last {
			var known bool
			if index, known = nearest[c]; !known {
				index = uint8(out.Palette.Index(c))
				nearest[c] = index
			}
			last = c
		}
		out.Pix[i] = index
	}
	return out
}
