package scene

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	numberCell = regexp.MustCompile(`(?i)^(?:rung\s*|#)?0?([1-9]\d?)(?:\.0|[.):])?$`)
	prefix     = regexp.MustCompile(`(?i)^(?:[-*•]\s+|(?:rung\s*|#)([1-9]\d?)(?:\s*[.):–-])?(?:\s+|$)|([1-9]\d?)(?:[.):]|\s+[–-])(?:\s+|$))`)
)

func (l *Layout) leadingNumber(cell string) int {
	if n, ok := rungNumber(cell); ok {
		return n
	}
	n, _ := l.cutPrefix(cell)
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
func (l *Layout) cutPrefix(obstacle string) (number int, rest string) {
	m := prefix.FindStringSubmatch(obstacle)
	if m == nil {
		return 0, obstacle
	}
	if number, _ = strconv.Atoi(m[1] + m[2]); number > max(9, l.Rungs) { // 0 for a bullet
		return 0, obstacle
	}
	return number, obstacle[len(m[0]):]
}

// countsAs reports whether an obstacle starts with the number of the rung at an index.
func countsAs(i int, obstacle string) bool {
	rest, ok := strings.CutPrefix(obstacle, strconv.Itoa(i+1))
	return ok && strings.IndexAny(rest, " .):") == 0
}

// takePrefixes moves rung numbers out of the obstacles. A bare number counts
// only when every row has its own, since "2 dogs" is an obstacle.
func (l *Layout) takePrefixes(rungs []Rung) {
	counted := len(rungs) > 1
	for i, r := range rungs {
		counted = counted && countsAs(i, r.Obstacle)
	}
	for i := range rungs {
		r := &rungs[i]
		if r.number, r.Obstacle = l.cutPrefix(r.Obstacle); r.number == 0 && counted {
			r.Obstacle = r.Obstacle[len(strconv.Itoa(i+1))+1:]
		}
	}
}
