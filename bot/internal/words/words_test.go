package words

import (
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

var polish = fstest.MapFS{"locales/pl.po": {Data: []byte(`msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "%d die"
msgid_plural "%d dice"
msgstr[0] "jedna kość"
msgstr[1] "%d kości"
msgstr[2] "%d kostek"

msgid "%d day"
msgid_plural "%d days"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""

msgid "%s rolls %s for %s."
msgstr "%[3]s: %[1]s rzuca %[2]s."

msgid "Mobility"
msgstr "Sprawność"
`)}}

func TestALanguageWordsPluralsTermsAndNestedPhrases(t *testing.T) {
	p := open(polish, language.MustParse("pl-PL"))
	for got, want := range map[string]string{
		p.Count("%d die|%d dice", 1): "jedna kość", p.Count("%d die|%d dice", 22): "22 kości", p.Count("%d die|%d dice", 5): "5 kostek",
		p.Count("%d day|%d days", 1): "1 day", p.Count("%d day|%d days", 5): "5 days", p.Say("Not there."): "Not there.",
		p.Unsay("Sprawność B", "Mobility"): "Mobility B",
		// The first argument is someone's name, and so is not looked up.
		p.Say("%s rolls %s for %s.", "Mobility", table.Count("%d die|%d dice", 2), rundown.Mobility): "Sprawność: Mobility rzuca 2 kości.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALocaleWithNoCatalogGetsEnglish(t *testing.T) {
	for _, locale := range []string{"en-GB", "ja", "und"} {
		if open(polish, language.MustParse(locale)) != English {
			t.Errorf("%s did not", locale)
		}
	}
}

func TestFigures(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.004: "under 1%", 1.0 / 6: "17%", 0.996: "over 99%", 1: "100%"} {
		if got := English.Percent(chance); got != want {
			t.Errorf("Percent(%v) = %q, want %q", chance, got, want)
		}
	}
	if got := English.Date(time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)); got != "1 March 2030" {
		t.Errorf("got %q", got)
	}
}
