package ladder

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
)

// Format writes a ladder in the pipe form, which Parse reads back unchanged.
// Every line starts with its number, so a blank rung keeps its place and a
// spreadsheet takes no line for a formula.
func Format(l rundown.Ladder) string {
	var b strings.Builder
	for i, rung := range l {
		first := strconv.Itoa(i+1) + ". " + Title(rung, "-")
		fmt.Fprintf(&b, "%s | %s | %s\n", quoted(first), quoted(cmp.Or(rung.Toll.String(), "-")), quoted(cmp.Or(rung.Tilt.String(), "-")))
	}
	return b.String()
}

func quoted(cell string) string {
	if strings.Contains(cell, "|") || strings.HasPrefix(cell, `"`) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

// Title is a rung's obstacle, or blank if it has none, with its crowd mark.
func Title(rung rundown.Rung, blank string) string {
	title := cmp.Or(rung.Obstacle, blank)
	if rung.Crowded {
		title += " [C]"
	}
	return title
}
