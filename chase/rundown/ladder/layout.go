package ladder

import (
	"regexp"
	"slices"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// readTable reads rows among which the header, if there is one, has to be found.
func (reading *Reading) readTable(rows []row) error {
	for i, r := range rows {
		if i == maxRows || len(r.cells) > maxColumns && !r.isField() {
			return tooMuchText(r.line)
		}
		if r.unclosed {
			return lineFault(r.line, "A quote opens here and is not closed where its cell ends. Close it, or remove it.")
		}
	}
	header, err := findHeader(rows)
	if err != nil {
		return err
	}
	return reading.readRows(rows, header)
}

// readRows reads a set-up and titles, then the header at an index or -1 for none, and
// then the rungs.
func (reading *Reading) readRows(rows []row, header int) error {
	if len(rows) > maxRows {
		return tooMuchText(rows[maxRows].line)
	}
	if header < 0 {
		return reading.readBare(rows)
	}
	head, body := rows[header], rows[header+1:]
	for _, r := range rungRows(rows[:header]) {
		if cells := r.filled(); len(cells) > 2 && keys[label(cells[0])] != "" && !r.hasRule() {
			return lineFault(r.line, "There is an extra cell, %s. A line of the set-up has a key and one value.", table.Quote(cells[len(cells)-1]))
		} else if isToll(r.cell(1)) {
			return lineFault(r.line, "This looks like a rung, but the header is below it, on line %d. Move the header to the top.", head.line)
		}
	}
	if first := namedColumn(head.cells[0]); key(first).isDetail() || first == tollColumn || first == tiltColumn {
		for i, r := range body { // its cells may start as a field does
			if len(r.cells) > 1 {
				body[i].field = field{}
			}
		}
	}
	start := firstRung(body)
	if err := reading.readTop(slices.Concat(rows[:header], body[:start])); err != nil {
		return err
	}
	rungs, err := gatherDetails(body[start:])
	if err != nil {
		return err
	}
	columns, ignored, err := readHeader(head, rungs)
	if err != nil {
		return err
	}
	reading.Ignored = ignored
	return readRungs(&reading.Ladder, rungs, columns, head.width)
}

// readBare reads rows with no header: obstacle, Toll and Tilt, in that order.
func (reading *Reading) readBare(rows []row) error {
	start := firstRung(rows)
	for start < len(rows) && isTitle(rungRows(rows[start:])) {
		start += 1 + firstRung(rows[start+1:])
	}
	for _, r := range rows[:start] {
		if k := r.field.key; k.isDetail() && k != terrainKey && r.separator != 0 {
			return lineFault(r.line, "%s goes under a rung, and there is none above this line. Move it under its rung or, for a rung, start it with its number.", table.Quote(string(k)))
		}
	}
	if err := reading.readTop(rows[:start]); err != nil {
		return err
	}
	rows, err := gatherDetails(rows[start:])
	if err != nil {
		return err
	}
	if standsAlone(rows) && leadingNumber(rows[0].cells[0]) == 0 {
		reading.Doubtful = rows[0].line
	}
	for len(rows) > 0 && !slices.ContainsFunc(rows, func(r row) bool { return r.cells[0] != "" || r.width <= 3 }) {
		for i := range rows { // a spreadsheet's empty first column
			rows[i].cells, rows[i].width = rows[i].cells[1:], rows[i].width-1
		}
	}
	columns := []column{obstacleColumn, tollColumn, tiltColumn}
	if !slices.ContainsFunc(rows, func(r row) bool { _, ok := rungNumber(r.cells[0]); return !ok }) &&
		slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) > 1 }) {
		columns = slices.Insert(columns, 0, numberColumn)
	}
	return readRungs(&reading.Ladder, rows, columns, 0)
}

// firstRung returns the index of the first row that is no field, or the number of rows.
func firstRung(rows []row) int {
	if at := slices.IndexFunc(rows, func(r row) bool { return !r.isField() }); at >= 0 {
		return at
	}
	return len(rows)
}

// readTop reads what is above the rungs. A plain title is dropped without a word, but
// not what may have been meant for the set-up.
func (reading *Reading) readTop(rows []row) (err error) {
	var fields []row
	for _, r := range rows {
		switch k := r.field.key; {
		case k == terrainKey || k != "" && !k.isDetail():
			fields = append(fields, r)
		case k == "" && (heading.MatchString(r.text()) || keys[label(r.text())] != ""):
		case k != "" || len(fields) > 0 || strings.Contains(r.text(), ":") || len(r.filled()) > 1 && (r.separator != ',' || r.tight):
			reading.leaveOut(r.line)
		}
	}
	reading.Setup, err = readSetup(fields)
	return err
}

// gatherDetails moves each field into the rung above it. The first row is a rung.
func gatherDetails(rows []row) ([]row, error) {
	var rungs []row
	for i, r := range rows {
		switch {
		case r.field.key.isDetail():
			last := &rungs[len(rungs)-1]
			last.details = append(last.details, r)
		case r.isField():
			return nil, lineFault(r.line, "%s is part of the set-up, which goes above the rungs. Move it there or, for a rung, start it with its number.",
				table.Quote(string(r.field.key)))
		case i > 0 && mayGoOn(rows[i-1].field.key, r, rungs[len(rungs)-1]):
			return nil, lineFault(r.line, "This could be a rung, or more of the text above it. Start it with its number, or with >.")
		case i > 0 && mayBeDetail(r, rungs[len(rungs)-1]):
			return nil, lineFault(r.line, "%s is neither a numbered rung nor a detail. Start it with its number, or with Read aloud, GM notes, Image or Terrain and a colon.",
				table.Quote(r.text()))
		case i > 0 && mayBeAside(r, rungs):
			return nil, lineFault(r.line, "%s stands apart from the numbered rungs. Start it with its number for the players to see it, or with “GM notes:” to keep it from them.",
				table.Quote(r.text()))
		default:
			rungs = append(rungs, r)
		}
	}
	return rungs, nil
}

// mayGoOn reports whether a row under prose is too unlike the last rung to be taken for
// the next. Were it more of the GM's notes, the players would read it.
func mayGoOn(above key, r, rung row) bool {
	unlike := leadingNumber(rung.cells[0]) != 0 || r.width == 1 && (rung.width > 1 || above == notesKey)
	return above.isProse() && leadingNumber(r.cells[0]) == 0 && unlike
}

// mayBeDetail reports whether a row under a numbered rung looks like one with a mistyped key.
func mayBeDetail(r, rung row) bool {
	return r.width == 1 && strings.Contains(r.cells[0], ":") && leadingNumber(r.cells[0]) == 0 && leadingNumber(rung.cells[0]) != 0
}

// mayBeAside reports whether a row is a lone cell with no number, set off from numbered rungs.
func mayBeAside(r row, rungs []row) bool {
	if !r.apart || r.text() == "" || r.separator == '|' && r.width > 1 || leadingNumber(unstarred(r.text())) != 0 || countsAs(len(rungs), r.text()) {
		return false
	}
	last := rungs[len(rungs)-1].filled()[0]
	return leadingNumber(unstarred(last)) != 0 || len(rungs) > 1 && countsAs(len(rungs)-1, last)
}

var heading = regexp.MustCompile(`^(?:#+\s|sep=)`)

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
