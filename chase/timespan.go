package chase

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"chasebot/chase/table"
)

const (
	day         = 24 * time.Hour
	minDeadline = time.Minute
	maxDeadline = 14 * day
)

var (
	timeSpan  = regexp.MustCompile(`^(\d+(?:[.,]\d{1,2})?|an?\s|one\s)\s*(w|wks?|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)(?:[\s,]+(?:and\s)?|$|(\d))`)
	timeUnits = map[byte]time.Duration{'w': 7 * day, 'd': day, 'h': time.Hour, 'm': time.Minute, 's': time.Second}
)

func parseDeadline(typed string) (time.Duration, error) {
	text := strings.ToLower(table.Line(typed))
	if text == "off" || text == "none" || text == "0" {
		return 0, nil
	}
	var total float64
	for {
		m := timeSpan.FindStringSubmatch(text)
		if m == nil {
			return 0, table.Refuse(table.BadInput,
				"I cannot read the deadline %s. Give a time per round with its unit, such as 10m, 24h or 2 days, or off.", table.Quote(typed))
		}
		count, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
		if err != nil { // "a", "an" or "one"
			count = 1
		}
		total += count * float64(timeUnits[m[2][0]])
		if text = text[len(m[0])-len(m[3]):]; text == "" {
			break
		}
	}
	if total < float64(minDeadline) || total > float64(maxDeadline) {
		return 0, table.Refuse(table.BadInput, "A deadline runs from one minute to 14 days, and %s is outside that. Choose another, or off.", table.Quote(typed))
	}
	return time.Duration(total).Round(time.Second), nil
}

// SpellSeconds writes a deadline's length in words.
func SpellSeconds(seconds int) string {
	var parts []string
	for _, unit := range []struct {
		name string
		size int
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}} {
		if n := seconds / unit.size; n == 1 {
			parts = append(parts, "1 "+unit.name)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
		}
		seconds %= unit.size
	}
	return strings.Join(parts, " ")
}
