package ladder

import (
	"cmp"
	"math"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// SetScenery gives a rung its read-aloud text, notes and picture. Nil keeps what is
// there, and "-" or "none" clears it. A refusal leaves the rung as it was.
func SetScenery(rung *rundown.Rung, readAloud, notes, image *string) error {
	changed := *rung
	for _, given := range []struct {
		key   key
		typed *string
	}{{readAloudKey, readAloud}, {notesKey, notes}, {imageKey, image}} {
		if given.typed == nil {
			continue
		}
		if err := setDetail(&changed, field{given.key, *given.typed}); err != nil {
			return err
		}
	}
	*rung = changed
	return nil
}

func setDetail(rung *rundown.Rung, f field) (err error) {
	switch f.key {
	case readAloudKey:
		rung.ReadAloud, err = parseProse(f.value, "The read-aloud text is %d characters long and the limit is %d. Shorten it and try again.")
	case notesKey:
		rung.Notes, err = parseProse(f.value, "The GM notes are %d characters long and the limit is %d. Shorten them and try again.")
	case imageKey:
		rung.Image, err = parseImage(f.value)
	case tollKey, tiltKey:
		err = setRule(rung, f)
	default:
		rung.Terrain, err = parseTerrain(f.value)
	}
	return err
}

// setRule gives a rung the Toll or the Tilt that is on a line of its own.
func setRule(rung *rundown.Rung, f field) error {
	cells := map[key]string{f.key: f.value}
	typed, err := ParseRung("", cells[tollKey], cells[tiltKey])
	if f.key == tollKey && rung.Toll != (rundown.Toll{}) || f.key == tiltKey && rung.Tilt != (rundown.Tilt{}) {
		return table.Refuse(table.BadInput, "%s is already given in the rung above. Keep one of them.", table.Quote(string(f.key)))
	}
	rung.Toll, rung.Tilt, rung.Crowded = cmp.Or(rung.Toll, typed.Toll), cmp.Or(rung.Tilt, typed.Tilt), rung.Crowded || typed.Crowded
	return err
}

// oneLine is table.Fit with no limit.
func oneLine(typed string) string { return table.Excerpt(typed, math.MaxInt) }

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

// parseProse is table.Fit for text that keeps its line breaks.
func parseProse(typed string, tooLong table.Counted) (string, error) {
	lines := strings.Split(lineBreaks.Replace(typed), "\n")
	for i := range lines {
		lines[i] = oneLine(lines[i])
	}
	text := strings.Trim(strings.Join(lines, "\n"), "\n")
	if n := utf8.RuneCountInString(text); n > MaxProse {
		return "", table.Count(tooLong, n, MaxProse).Refusal(table.OverLimit)
	}
	if empty(text) {
		return "", nil
	}
	return text, nil
}

// linked matches an address in Markdown's syntax for a link or a picture.
var linked = regexp.MustCompile(`^(?:!?\[[^\]]*\]\( ?<?(\S+?)>?(?: "[^"]*")? ?\)|<(\S+)>)$`)

func parseImage(typed string) (string, error) {
	address := oneLine(typed)
	if m := linked.FindStringSubmatch(address[:min(len(address), maxEscaped)]); m != nil && m[0] == address {
		address = m[1] + m[2]
	}
	if empty(address) {
		return "", nil
	}
	if _, err := table.Fit(address, MaxImage, "The image's address is %d characters long and the limit is %d. Use a shorter one."); err != nil {
		return "", err
	}
	u, err := url.Parse(address)
	unseen := func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }
	if err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsFunc(address, unseen) {
		return "", table.Refuse(table.BadInput,
			"I cannot use %s as an image. Give an address that starts with https:// and has no spaces, user name or password.", table.Quote(address))
	}
	return u.Scheme + address[len(u.Scheme):], nil // a phone types "Https"
}

func parseTerrain(typed string) (rundown.Terrain, error) {
	if empty(typed) {
		return "", nil
	}
	for _, terrain := range rundown.Terrains() {
		if m := terrainWord.FindStringSubmatch(label(typed)); m != nil && m[1] == string(terrain) {
			return terrain, nil
		}
	}
	return "", table.Refuse(table.BadInput, "I cannot read %s as a terrain. Give foot, vehicle or spinner.", table.Quote(typed))
}

var terrainWord = regexp.MustCompile(`^(?:on|by|in)?(\w+?)s?$`)
