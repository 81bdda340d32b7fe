package ladder

import (
	"regexp"
	"slices"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A draft is one rung's text, on its way into the ladder.
type draft struct {
	line                 int
	number               int // 0 for the next one
	obstacle, toll, tilt string
	crowded              bool
	literal              bool // asterisks in the obstacle are only text
	details              []row
}

// readRungs fills a ladder from rows whose columns are known. With no header, its width is 0.
func readRungs(l *rundown.Ladder, rows []row, columns []column, headerWidth int) error {
	drafts := make([]draft, len(rows))
	for i, r := range rows {
		if found := r.cutSpoiler(headerWidth); found != "" {
			return hiddenFault(r.line, found)
		}
		var err error
		if drafts[i], err = newDraft(r, columns); err != nil {
			return err
		}
	}
	if !slices.Contains(columns, numberColumn) {
		takePrefixes(drafts)
	}
	return place(l, drafts)
}

var sideOnly = regexp.MustCompile(`(?i)^` + sideWord + `\s+only\b`)

func newDraft(r row, columns []column) (draft, error) {
	d := draft{line: r.line}
	for i, cell := range r.cells {
		if i >= len(columns) {
			if err := d.takeSpare(cell); err != nil {
				return d, err
			}
			continue
		}
		c := columns[i]
		if found := hidden(cell); found != "" && (c == obstacleColumn || c == tollColumn || c == tiltColumn) && !r.isLiteral(cell) {
			return d, hiddenFault(r.line, found)
		}
		switch c {
		case numberColumn:
			var ok bool
			if d.number, ok = rungNumber(cell); !ok && !empty(cell) {
				return d, lineFault(r.line, "%s is not a rung number. Number the rungs from 1 to %d.", table.Quote(cell), rundown.Rungs)
			}
		case obstacleColumn:
			d.obstacle, d.literal = cell, r.isLiteral(cell) || r.addresses != nil // Markdown has undone its own
			d.unstar()                                                            // around the number too
		case tollColumn:
			d.toll = cell
		case tiltColumn:
			d.tilt = cell
		case crowdColumn:
			var err error
			if d.crowded, err = parseYesNo(cell); err != nil {
				return d, onLine(r.line, err)
			}
		case otherColumn:
		default:
			if key(c) == imageKey {
				cell = r.address(i)
			}
			if cell != "" {
				d.details = append(d.details, row{line: r.line, field: field{key(c), cell}})
			}
		}
	}
	d.details = append(d.details, r.details...)
	if r.separator == ',' && sideOnly.MatchString(d.tilt) && isToll(d.toll) {
		if toll := parseToll(unmarked(d.toll)); toll.Side == "" && toll.Note == "" {
			return d, lineFault(r.line, "%s could belong to the Toll or be the Tilt. Put the whole Toll in quotes or, for a Tilt, leave out the word only.", table.Quote(d.tilt))
		}
	}
	return d, nil
}

func (d *draft) unstar() {
	if !d.literal {
		d.obstacle = unstarred(d.obstacle)
	}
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

func (d draft) rung() (rundown.Rung, error) {
	rung, err := ParseRung(d.obstacle, d.toll, d.tilt)
	if err != nil {
		return rung, onLine(d.line, err)
	}
	rung.Crowded = rung.Crowded || d.crowded
	err = readFields(d.details, func(f field) error { return setDetail(&rung, f) })
	return rung, err
}

func place(l *rundown.Ladder, drafts []draft) error {
	var lines [rundown.Rungs]int
	number := 0
	for _, d := range drafts {
		d.unstar()
		rung, err := d.rung()
		if err != nil {
			return err
		}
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
		return noRungs()
	}
	return nil
}
