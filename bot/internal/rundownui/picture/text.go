package picture

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/unicode/norm"

	"chasebot/chase/table"
)

// A style is a size and weight of type.
type style int

const (
	body   style = iota
	strong       // the smallest, at 11 points on a phone
	heading
	banner
	styleCount
)

func (st style) size() float64 {
	return [styleCount]float64{body: 24, strong: 22, heading: 30, banner: 52}[st]
}

// leading is the height of a line.
func (st style) leading() float64 { return st.size() * 5 / 4 }

// faces holds a face for each style. A face has scratch space of its own, so
// no two pictures may share one.
type faces [styleCount]font.Face

func loadFaces() (faces, error) {
	var f faces
	for st := range styleCount {
		ttf := gobold.TTF
		if st == body {
			ttf = goregular.TTF
		}
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			return f, fmt.Errorf("reading a font: %w", err)
		}
		const pixelPerPoint = 72
		if f[st], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: st.size(), DPI: pixelPerPoint}); err != nil {
			return f, fmt.Errorf("sizing a font: %w", err)
		}
	}
	return f, nil
}

func (f faces) measure(text string, st style) float64 {
	return float64(font.MeasureString(f[st], text).Ceil())
}

// covers reports whether the fonts, which all hold the same characters, can
// draw the whole text.
func (f faces) covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		_, ok := f[body].GlyphAdvance(r)
		return !ok
	})
}

// legible returns people's text as the fonts can draw it. An emoji or other
// symbol that they lack is dropped. If they lack part of a word, the result is
// "", since what remained would be fragments or another word.
func (f faces) legible(text string) string {
	var kept strings.Builder
	for _, r := range norm.NFC.String(text) {
		// The plain form of a full-width or fancy letter is the ordinary one.
		switch char, plain := string(r), norm.NFKC.String(string(r)); {
		case unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector): // invisible, or the glue of an emoji
		case f.covers(char):
			kept.WriteString(char)
		case f.covers(plain):
			kept.WriteString(plain)
		case unicode.Is(unicode.Dash, r):
			kept.WriteByte('-')
		case unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit):
			return ""
		}
	}
	return table.Line(kept.String())
}

const ellipsis = "…"

// wrap breaks text into lines no wider than room, between words where it can.
// If it needs more than maxLines, the last ends in an ellipsis.
func (f faces) wrap(text string, st style, room float64, maxLines int) []string {
	var lines []string
	for text != "" {
		end := f.fitting(text, st, room)
		if end < len(text) && len(lines) == maxLines-1 {
			end = f.fitting(text, st, room-f.measure(ellipsis, st))
			return append(lines, strings.TrimRight(text[:end], " ,.:;")+ellipsis)
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// fitting returns the length of the whole words that fit in room or, if not
// even one does, of the letters that do. It always takes a letter.
func (f faces) fitting(text string, st style, room float64) int {
	words, used := 0, 0.0
	for i, r := range text {
		if r == ' ' {
			words = i
		}
		advance, _ := f[st].GlyphAdvance(r)
		if used += float64(advance) / 64; used > room && i > 0 {
			return cmp.Or(words, i)
		}
	}
	return len(text)
}
