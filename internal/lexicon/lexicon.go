// Package lexicon reads what people type in their own languages, by turning the words
// that a parser knows into English. It holds no words itself: the catalogs do.
package lexicon

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"chasebot/chase/table"
)

// A Word is something that people type, in the English that its parser reads. A
// constant of this type gets an entry in the catalogs, where each language lists its
// spellings. Any short Message is also spelled as it is translated.
type Word string

// A Language gives what each spelling can mean. English is nil.
type Language map[string][]Word

// umlauts are how German is typed without them.
var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// Add teaches the language one way to type a word.
func (l Language) Add(word Word, spelled string) {
	for _, s := range []string{spelling(spelled), spelling(umlauts.Replace(strings.ToLower(spelled)))} {
		if s != "" && !slices.Contains(l[s], word) {
			l[s] = append(l[s], word)
		}
	}
}

// spelling is what text is looked up by: its letters and digits, with no case or accents.
func spelling(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = table.Fold(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func (l Language) means(spelled string, among []Word) Word {
	for _, word := range among {
		if l == nil && isSpelled(word, spelled) || slices.Contains(l[spelled], word) {
			return word
		}
	}
	return ""
}

func isSpelled(word Word, spelled string) bool {
	return spelled != "" && word[0]|' ' == spelled[0] && spelling(string(word)) == spelled
}

// A Lexicon is the languages that input may be in. Where a spelling means two things,
// the first language decides. The nil Lexicon reads English.
type Lexicon []Language

func (l Lexicon) languages() []Language {
	if l == nil {
		return []Language{nil}
	}
	return l
}

// First leaves out all but the language that decides.
func (l Lexicon) First() Lexicon { return l.languages()[:1] }

// maxSpelling is more bytes than any word is spelled in.
const maxSpelling = 80

// Means returns which of some words the whole text is, or "".
func (l Lexicon) Means(text string, among ...Word) Word {
	if len(text) > maxSpelling {
		return ""
	}
	spelled := spelling(text)
	for _, language := range l.languages() {
		if word := language.means(spelled, among); word != "" {
			return word
		}
	}
	return ""
}

// English returns the word that the whole text is, or else the text.
func (l Lexicon) English(text string, among ...Word) string {
	if word := l.Means(text, among...); word != "" {
		return string(word)
	}
	return text
}

// Swap replaces a word wherever it stands between two others.
func (l Lexicon) Swap(text string, word Word, with string) string {
	parts := strings.Fields(text)
	for i := 1; i < len(parts)-1; i++ {
		if !strings.ContainsFunc(parts[i], unicode.IsPunct) && l.Means(parts[i], word) != "" {
			parts[i] = with
		}
	}
	return strings.Join(parts, " ")
}

// Readings yields the text as each language reads it, with those of the words that it
// finds there put into English. The text itself is English's reading.
func (l Lexicon) Readings(text string, among ...Word) iter.Seq[string] {
	return func(yield func(string) bool) {
		var terms []term
		for _, language := range l.languages() {
			reading := text
			if language != nil {
				if terms == nil {
					terms = cut(text)
				}
				reading = language.read(text, terms, among)
			}
			if (language == nil || reading != text) && !yield(reading) {
				return
			}
		}
	}
}

// Read returns the first of the Readings that parses, or else the fault in the text as
// it was typed.
func Read[T any](l Lexicon, text string, among []Word, parse func(string) (T, error)) (T, error) {
	for reading := range l.Readings(text, among...) {
		if value, err := parse(reading); err == nil {
			return value, nil
		}
	}
	return parse(text)
}

// Openings yields ever longer starts of the text that one language finds to be nothing
// but those words: each in English, with the rest of the text as it was typed.
func (l Lexicon) Openings(text string, among ...Word) iter.Seq2[string, string] {
	return func(yield func(start, rest string) bool) {
		all := cut(text[:min(len(text), 2*maxSpelling)])
		for _, language := range l {
			start, done := "", 0
			for terms := all; len(terms) > 0 && language != nil; {
				word, n := language.longest(text, terms, among)
				if word = cmp.Or(word, Language(nil).means(terms[0].spelled, among)); word == "" {
					break
				}
				start, done, terms = start+text[done:terms[0].start]+string(word), terms[n-1].end, terms[n:]
				if !yield(start, text[done:]) {
					return
				}
			}
		}
	}
}

// A term is one run of letters in a text.
type term struct {
	start, end int
	spelled    string
}

var letters = regexp.MustCompile(`[\pL\pM]+`)

func cut(text string) (terms []term) {
	for _, at := range letters.FindAllStringIndex(text, -1) {
		terms = append(terms, term{at[0], at[1], spelling(text[at[0]:at[1]])})
	}
	return terms
}

func (l Language) read(text string, terms []term, among []Word) string {
	var b strings.Builder
	done := 0
	for len(terms) > 0 {
		word, n := l.longest(text, terms, among)
		if word != "" {
			b.WriteString(text[done:terms[0].start] + string(word))
			done = terms[n-1].end
		}
		terms = terms[n:]
	}
	return b.String() + text[done:]
}

// longest returns the word that the most terms at the start spell, and how many do.
func (l Language) longest(text string, terms []term, among []Word) (word Word, n int) {
	const mostTerms = 4
	spelled, n := "", 1
	for i, t := range terms[:min(len(terms), mostTerms)] {
		if i > 0 && strings.Trim(text[terms[i-1].end:t.start], " -'’") != "" {
			break
		}
		if spelled += t.spelled; l[spelled] == nil {
			continue
		}
		if found := l.means(spelled, among); found != "" {
			word, n = found, i+1
		}
	}
	return word, n
}

// Terms returns the Words of game terms, such as skills.
func Terms[T interface{ String() string }](terms []T) []Word {
	words := make([]Word, len(terms))
	for i, t := range terms {
		words[i] = Word(t.String())
	}
	return words
}

// The words that many parsers read.
const (
	Yes  Word = "yes"
	No   Word = "no"
	None Word = "none"
	And  Word = "and"
	Or   Word = "or"
)
