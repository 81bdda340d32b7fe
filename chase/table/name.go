package table

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Name is Fit for the name of a character, group or ladder, which must show.
func Name(typed string) (string, error) {
	name, err := Fit(typed, MaxName, "The name is %d characters long and the limit is %d. Shorten it and try again.")
	if err == nil && !strings.ContainsFunc(name, visible) {
		return "", Refuse(BadInput, "The name is blank. Type one and try again.")
	}
	return name, err
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) && r != blankBraille &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// lookAlikes are what Unicode's own normal forms keep apart, and keyboards do not.
var lookAlikes = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "“", `"`, "”", `"`, "„", `"`, "‐", "-", "‑", "-", "–", "-", "—", "-",
	"ł", "l", "ø", "o", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe",
)

// Fold returns what names are matched by, whatever they were typed on. It has no
// case, accents, fancy letters or curly quotes, and emoji only if that is all there is.
func Fold(name string) string {
	plain := lookAlikes.Replace(cases.Fold().String(norm.NFKD.String(lookAlikes.Replace(name))))
	without := func(drop func(rune) bool) string {
		return Line(strings.Map(func(r rune) rune {
			accent := r >= '\u0300' && r <= '\u036F' // other scripts' marks are parts of letters
			if accent || unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector) || drop(r) {
				return -1
			}
			return r
		}, plain))
	}
	return cmp.Or(without(func(r rune) bool { return unicode.In(r, unicode.So, unicode.Sk) }), without(func(rune) bool { return false }))
}
