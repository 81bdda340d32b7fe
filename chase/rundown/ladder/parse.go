// Package ladder reads and writes RUNDOWN ladders as text, in the forms that
// GMs keep them in, and holds the built-in ones. docs/ladders.md describes the
// forms.
package ladder

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A Reading is a ladder as it was understood.
type Reading struct {
	Ladder rundown.Ladder
	Setup  Setup
	// Ignored names the columns that are no part of a ladder.
	Ignored []string
	// Doubtful is the number of a line that was read as a rung but may be a title.
	Doubtful int
	// Outside is the number of the first line that was left out as no part of the table.
	Outside int
	// Sheet names the one that was read, of a workbook that has several.
	Sheet string
}

// Parse reads a ladder from a file's bytes or a form's text. Any error is a
// *table.Refusal, which names the line at fault.
func Parse(data []byte) (Reading, error) {
	text, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	if text, err = condense(text); err != nil {
		return Reading{}, err
	}
	var reading Reading
	rows := split(text)
	if at := slices.IndexFunc(rows, func(r row) bool { _, ok := header(r); return ok }); at >= 0 {
		reading.Ignored, err = readLabelled(&reading.Ladder, rows[:at], rows[at], rows[at+1:])
	} else {
		err = reading.readBare(rows)
	}
	if err != nil {
		return Reading{}, err
	}
	return reading, nil
}

// A draft is one rung's text, on its way into the ladder.
type draft struct {
	line                 int
	number               int // 0 for the next one
	obstacle, toll, tilt string
	crowded              bool
}

// readLabelled reads the rows under a header. What is above it is a title.
func readLabelled(l *rundown.Ladder, above []row, head row, rows []row) (ignored []string, err error) {
	for _, r := range above {
		if len(r.cells) > 1 && parseToll(r.cells[1]).Skill != "" {
			return nil, lineFault(r.line, "This looks like a rung, but the header is below it, on line %d. Move the header to the top.", head.line)
		}
	}
	if len(rows) > 0 && isRule(rows[0]) {
		rows = rows[1:]
	}
	columns, _ := header(head)
	findObstacles(columns, rows)
	for i, c := range columns {
		if c == otherColumn && head.cells[i] != "" {
			ignored = append(ignored, table.Quote(head.cells[i]))
		} else if c != otherColumn && slices.Index(columns, c) < i {
			return nil, lineFault(head.line, "The header names %s twice. Remove one of those columns.", table.Quote(head.cells[i]))
		}
	}
	var drafts []draft
	for _, r := range rows {
		d, err := labelledDraft(r, columns)
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, d)
	}
	if !slices.Contains(columns, numberColumn) {
		takePrefixes(drafts)
	}
	return ignored, place(l, drafts)
}

// isRule reports whether the row under a header is a Markdown table's rule with
// one dash a cell. Its closing pipe tells it from a blank rung.
func isRule(r row) bool {
	return r.width > len(r.cells) && !slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, ":") != "-" })
}

func labelledDraft(r row, columns []column) (draft, error) {
	d := draft{line: r.line}
	for i, cell := range r.cells {
		if i >= len(columns) {
			if err := d.takeSpare(cell); err != nil {
				return d, err
			}
			continue
		}
		switch columns[i] {
		case numberColumn:
			var ok bool
			if d.number, ok = rungNumber(cell); !ok && !empty(cell) {
				return d, lineFault(r.line, "%s is not a rung number. Number the rungs from 1 to %d.", table.Quote(cell), rundown.Rungs)
			}
		case obstacleColumn:
			d.obstacle = cell
		case tollColumn:
			d.toll = cell
		case tiltColumn:
			d.tilt = cell
		case crowdColumn:
			d.crowded = !empty(cell) && !slices.Contains([]string{"no", "n", "false", "0"}, strings.ToLower(cell))
		case otherColumn:
		}
	}
	if toll := parseToll(d.toll); r.byCommas && toll.Skill != "" && toll == (rundown.Toll{Skill: toll.Skill}) && sideOnly.MatchString(d.tilt) {
		return d, lineFault(r.line, "%s could belong to the Toll or be the Tilt. Put the whole Toll in quotes or, for a Tilt, leave out the word only.", table.Quote(d.tilt))
	}
	return d, nil
}

// readBare reads rows with no header: obstacle, Toll and Tilt, in that order.
func (reading *Reading) readBare(rows []row) error {
	for len(rows) > 0 && isTitle(rows) {
		rows = rows[1:]
	}
	if standsAlone(rows) && leadingNumber(rows[0].cells[0]) == 0 {
		reading.Doubtful = rows[0].line
	}
	for len(rows) > 0 && !slices.ContainsFunc(rows, func(r row) bool { return r.cells[0] != "" || r.width <= 3 }) {
		for i := range rows { // a spreadsheet's empty first column
			rows[i].cells, rows[i].width = rows[i].cells[1:], rows[i].width-1
		}
	}
	numbered := !slices.ContainsFunc(rows, func(r row) bool { _, ok := rungNumber(r.cells[0]); return !ok }) &&
		slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) > 1 })
	columns := []column{obstacleColumn, tollColumn, tiltColumn}
	if numbered {
		columns = slices.Insert(columns, 0, numberColumn)
	}
	drafts := make([]draft, len(rows))
	for i, r := range rows {
		var err error
		if drafts[i], err = labelledDraft(r, columns); err != nil {
			return err
		}
	}
	if !numbered {
		takePrefixes(drafts)
	}
	return place(&reading.Ladder, drafts)
}

// standsAlone reports whether the first row has no separator, and all the others do.
func standsAlone(rows []row) bool {
	return len(rows) > 2 && rows[0].width == 1 && !slices.ContainsFunc(rows[1:], func(r row) bool { return r.width == 1 })
}

// isTitle reports whether the first row is plainly no rung: a Markdown heading,
// a spreadsheet's hint, or a lone cell above rung number 1 or six full rungs.
func isTitle(rows []row) bool {
	if len(rows[0].cells) > 1 {
		return false
	}
	if heading.MatchString(rows[0].cells[0]) || standsAlone(rows) && len(rows) == rundown.Rungs+1 {
		return true
	}
	return len(rows) > 1 && leadingNumber(rows[0].cells[0]) == 0 && leadingNumber(rows[1].cells[0]) == 1
}

func leadingNumber(cell string) int {
	if n, ok := rungNumber(cell); ok {
		return n
	}
	n, _ := cutPrefix(cell)
	return n
}

// takeSpare accepts a cell past the last column only if nothing is lost by it.
func (d *draft) takeSpare(cell string) error {
	rest := crowdMark.ReplaceAllString(cell, "")
	if !empty(rest) {
		return lineFault(d.line, "There is an extra cell, %s. A rung is obstacle, Toll and Tilt; put quotes around a cell that holds the separator.", table.Quote(cell))
	}
	d.crowded = d.crowded || rest != cell
	return nil
}

var (
	sideOnly   = regexp.MustCompile(`(?i)^` + sideWord + `\s+only\b`)
	heading    = regexp.MustCompile(`^(?:#+\s|sep=)`)
	numberCell = regexp.MustCompile(`(?i)^(?:rung\s*|#)?0?([1-9]\d?)(?:\.0|[.):])?$`)
	prefix     = regexp.MustCompile(`(?i)^(?:[-*•]\s+|(?:rung\s*|#)([1-9])(?:\s*[.):–-])?(?:\s+|$)|([1-9])(?:[.):]|\s+[–-])(?:\s+|$))`)
)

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

// takePrefixes moves rung numbers out of the obstacles. A bare number counts
// only when every row has its own, since "2 dogs" is an obstacle.
func takePrefixes(drafts []draft) {
	counted := len(drafts) > 1
	for i, d := range drafts {
		counted = counted && len(d.obstacle) > 1 && d.obstacle[0] == byte('1'+i) && strings.ContainsRune(" .):", rune(d.obstacle[1]))
	}
	for i := range drafts {
		d := &drafts[i]
		if d.number, d.obstacle = cutPrefix(d.obstacle); d.number == 0 && counted {
			d.obstacle = d.obstacle[2:]
		}
	}
}

func place(l *rundown.Ladder, drafts []draft) error {
	var lines [rundown.Rungs]int
	number := 0
	for _, d := range drafts {
		rung, err := ParseRung(d.obstacle, d.toll, d.tilt)
		if refusal, ok := errors.AsType[*table.Refusal](err); ok {
			return table.Refuse(refusal.Code, "Line %d: %s", d.line, refusal.Phrase())
		}
		rung.Crowded = rung.Crowded || d.crowded
		if number++; d.number != 0 {
			number = d.number
		}
		switch {
		case number > rundown.Rungs && rung.Blank():
		case number > rundown.Rungs:
			return lineFault(d.line, "This would be rung %d, and a ladder has six. Remove a line or, if the first is a title, start it with #.", number)
		case lines[number-1] != 0:
			return lineFault(d.line, "Rung %d is already on line %d. Give each rung its own number.", number, lines[number-1])
		default:
			l[number-1], lines[number-1] = rung, d.line
		}
	}
	if lines == [rundown.Rungs]int{} {
		return table.Refuse(table.BadInput, "There are no rungs here. Write one a line, such as: Noodle stalls [C] | Mobility | prey")
	}
	return nil
}

func lineFault(line int, fault table.Message, args ...any) error {
	return table.Refuse(table.BadInput, "Line %d: %s", line, table.Say(fault, args...))
}
