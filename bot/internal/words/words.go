// Package words puts messages into a language. Everything that a person reads in
// Discord, in a picture or in the Markdown log goes through a Printer.
//
// English is in the source. Other languages are gettext catalogs in locales,
// made from the template there, which go generate writes.
package words

//go:generate go run ./extract locales/chasebot.pot

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/leonelquinteros/gotext"
	"golang.org/x/text/language"

	"chasebot/chase/table"
)

//go:embed locales
var locales embed.FS

// A Printer is one language. It is safe for concurrent use.
type Printer struct {
	catalog *gotext.Po // nil for English
}

// English needs no catalog.
var English = &Printer{}

// Open returns the embedded language that best suits a locale, or else English.
func Open(locale language.Tag) *Printer { return open(locales, locale) }

func open(files fs.FS, locale language.Tag) *Printer {
	paths, _ := fs.Glob(files, "locales/*.po") // it fails only for a bad pattern
	tags := []language.Tag{language.English}
	for _, file := range paths {
		tags = append(tags, language.Make(strings.TrimSuffix(path.Base(file), ".po")))
	}
	_, best, sure := language.NewMatcher(tags).Match(locale)
	if best == 0 || sure == language.No {
		return English
	}
	catalog := gotext.NewPoFS(files)
	catalog.ParseFile(paths[best-1])
	return &Printer{catalog}
}

// Template returns the template of the catalogs.
func Template() []byte {
	text, _ := locales.ReadFile("locales/chasebot.pot") // it is embedded
	return text
}

// Parse returns the language of a catalog.
func Parse(po []byte) *Printer {
	catalog := gotext.NewPo()
	catalog.Parse(po)
	return &Printer{catalog}
}

// Print words a phrase, and the phrases and game terms among its arguments. What
// the catalog lacks stays in English.
func (p *Printer) Print(phrase table.Phrase) string {
	if p.catalog == nil || phrase.Message == "" {
		return phrase.String()
	}
	local := table.Phrase{Message: table.Message(p.lookUp(phrase)), Args: make([]any, len(phrase.Args))}
	for i, arg := range phrase.Args {
		switch arg := arg.(type) {
		case table.Phrase:
			local.Args[i] = p.Print(arg)
		case fmt.Stringer:
			local.Args[i] = p.Term(arg)
		default:
			local.Args[i] = arg
		}
	}
	return local.String()
}

func (p *Printer) lookUp(phrase table.Phrase) string {
	one, many := string(phrase.Message), string(phrase.Plural)
	var noArgs []any // so that the catalog returns the format itself
	if many == "" {
		return p.catalog.Get(one, noArgs...)
	}
	switch n := phrase.Args[0].(int); {
	case p.catalog.IsTranslatedN(one, n):
		return p.catalog.GetN(one, many, n, noArgs...)
	case n == 1: // the catalog would pick an English form by its own language's rule
		return one
	default:
		return many
	}
}

// Say words a message.
func (p *Printer) Say(m table.Message, args ...any) string { return p.Print(table.Say(m, args...)) }

// Count words a message in the form that suits n, which is its first argument.
func (p *Printer) Count(c table.Counted, n int, more ...any) string {
	return p.Print(table.Count(c, n, more...))
}

// Term words a game term, such as a skill.
func (p *Printer) Term(term fmt.Stringer) string { return p.Say(table.Message(term.String())) }

// And joins text as in "a, b and c".
func (p *Printer) And(items []string) string { return p.Print(table.List(items, "%s and %s")) }

// Unsay puts labels that a form was filled with back into English, for the
// parsers. The rest of the text stays as it was typed.
func (p *Printer) Unsay(text string, labels ...table.Message) string {
	var pairs []string
	for _, label := range labels {
		pairs = append(pairs, p.Say(label), string(label))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
