package picture

import (
	"slices"
	"strings"
	"testing"
)

func TestTextIsDrawnWholeOrNotAtAll(t *testing.T) {
	s := blankSheet(t)
	for typed, want := range map[string]string{
		"Zoë, Łukasz, Дмитрий, Ελένη": "Zoë, Łukasz, Дмитрий, Ελένη",
		"Zoe\u0308":          "Zoë",
		"Pier 9½":            "Pier 9½",
		"Ana 🔥 Vega":         "Ana Vega",
		"👩🏽\u200d🚀 Bo 🇸🇪":    "Bo",
		"Gate 1\ufe0f\u20e3": "Gate 1",
		"𝓐𝓷𝓪 Ｖｅｇａ":           "Ana Vega",
		"Jean\u2011Luc":      "Jean-Luc",
		"🔥":                  "",
		"レオン":                "",
		"K9の花子":              "",
		"ليلى":               "",
		"Nguyễn":             "",
	} {
		if got := s.legible(typed); got != want {
			t.Errorf("%q is drawn as %q, want %q", typed, got, want)
		}
	}
}

func TestWrapping(t *testing.T) {
	s := blankSheet(t)
	room := s.measure("0000000000", body) // digits are all one width, and a space is less
	for text, want := range map[string][]string{
		"":                            nil,
		"0000000000":                  {"0000000000"},
		"1111 2222 3333":              {"1111 2222", "3333"},
		"111111111122":                {"1111111111", "22"},
		"1111 2222 3333, 444444 5555": {"1111 2222", "3333…"},
		strings.Repeat("1", 21):       {"1111111111", "11111111…"},
	} {
		if got := s.wrap(text, body, room, 2); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
