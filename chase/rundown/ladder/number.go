package ladder

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	numberCell = regexp.MustCompile(`(?i)^(?:rung\s*|#)?0?([1-9]\d?)(?:\.0|[.):])?$`)
	prefix     = regexp.MustCompile(`(?i)^(?:[-*•]\s+|(?:rung\s*|#)([1-9])(?:\s*[.):–-])?(?:\s+|$)|([1-9])(?:[.):]|\s+[–-])(?:\s+|$))`)
)

func leadingNumber(cell string) int {
	if n, ok := rungNumber(cell); ok {
		return n
	}
	n, _ := cutPrefix(cell)
	return n
}

func rungNumber(cell string) (int, bool) {
	m := numberCell.FindStringSubmatch(cell)
	if m == nil {
		return 0, false
	}
	n, err := strconv.Atoi(m[1])
	return n, err == nil
}

// cutPrefix takes "3. ", "Rung 3: " or a bullet off an obstacle.
func cutPrefix(obstacle string) (number int, rest string) {
	m := prefix.FindStringSubmatch(obstacle)
	if m == nil {
		return 0, obstacle
	}
	number, _ = strconv.Atoi(m[1] + m[2]) // 0 for a bullet
	return number, obstacle[len(m[0]):]
}

// countsAs reports whether an obstacle starts with the number of the rung at an index.
func countsAs(i int, obstacle string) bool {
	return len(obstacle) > 1 && int(obstacle[0]) == '1'+i && strings.ContainsRune(" .):", rune(obstacle[1]))
}

// takePrefixes moves rung numbers out of the obstacles. A bare number counts
// only when every row has its own, since "2 dogs" is an obstacle.
func takePrefixes(drafts []draft) {
	counted := len(drafts) > 1
	for i, d := range drafts {
		counted = counted && countsAs(i, d.obstacle)
	}
	for i := range drafts {
		d := &drafts[i]
		if d.number, d.obstacle = cutPrefix(d.obstacle); d.number == 0 && counted {
			d.obstacle = d.obstacle[2:]
		}
	}
}
