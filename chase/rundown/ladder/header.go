package ladder

import (
	"cmp"
	"slices"
	"strings"

	"chasebot/chase/table"
)

// A column is what a header calls a column of cells: one of these, or a detail's key.
type column string

const (
	otherColumn    column = ""
	numberColumn   column = "number"
	obstacleColumn column = "obstacle"
	tollColumn     column = "toll"
	tiltColumn     column = "tilt"
	crowdColumn    column = "crowd"
)

var (
	columnNames = lexicon(map[column]string{
		numberColumn:   "rung round # no nr number rung# d6 1d6 w6 1w6 die",
		obstacleColumn: "obstacle obstacles",
		tollColumn:     "toll tolls",
		tiltColumn:     "tilt tilts",
		crowdColumn:    "crowded crowd c",
	})
	// otherNames count for a column that the header does not name outright.
	otherNames = lexicon(map[column]string{
		numberColumn:     "roll dice",
		obstacleColumn:   "complication complications description hazard hazards place location name event encounter scene",
		tollColumn:       "check skill test skillcheck skillroll",
		tiltColumn:       "advantage edge favours favors",
		column(notesKey): "notes note " + secretWords,
	})
)

func namedColumn(cell string) column {
	if k := keys[label(cell)]; k.isDetail() && otherNames[label(cell)] == otherColumn {
		return column(k)
	}
	return columnNames[label(cell)]
}

func (r row) columns() []column {
	columns := make([]column, len(r.cells))
	for i, cell := range r.cells {
		columns[i] = namedColumn(cell)
	}
	return columns
}

// namesColumns reports whether a row is a header wherever it stands.
func (r row) namesColumns() bool {
	if leadingNumber(r.cell(0)) != 0 {
		return false
	}
	columns := r.columns()
	return slices.Contains(columns, obstacleColumn) || slices.Contains(columns, tollColumn) && slices.Contains(columns, tiltColumn)
}

// knownNames counts the cells that could be the name of a column.
func (r row) knownNames() (n int) {
	for _, cell := range r.cells {
		if cmp.Or(namedColumn(cell), otherNames[label(cell)]) != otherColumn {
			n++
		}
	}
	return n
}

// findHeader returns the index of the header, or -1. One in other words can only be the
// first row of several cells, and shows by its names or by the numbers under it.
func findHeader(rows []row) (int, error) {
	if at := slices.IndexFunc(rows, func(r row) bool { return !r.isField() && r.namesColumns() }); at >= 0 {
		return at, nil
	}
	at := slices.IndexFunc(rows, func(r row) bool { return !r.isField() && len(r.filled()) > 1 })
	if at < 0 {
		at = slices.IndexFunc(rows, func(r row) bool { return !r.isField() })
	}
	if at < 0 {
		return -1, nil
	}
	first, below := rows[at], rungRows(rows[at+1:])
	if len(below) == 0 || leadingNumber(first.filled()[0]) != 0 || first.hasRule() {
		return -1, nil
	}
	unnumbered := func(r row) bool { _, ok := rungNumber(r.filled()[0]); return !ok }
	switch {
	case len(first.filled()) == 1:
		if otherNames[label(first.text())] == obstacleColumn {
			return at, nil
		}
	case first.knownNames() > 1, slices.ContainsFunc(first.columns()[1:], isTelling), !slices.ContainsFunc(below, unnumbered):
		return at, nil
	case first.mayBeHeader() && (first.knownNames() > 0 || slices.ContainsFunc(below, row.hasRule)):
		return -1, lineFault(first.line, "I cannot tell whether %s names a column or is part of a rung. Name the columns Obstacle, Toll and Tilt, or number the rungs.",
			table.Quote(first.filled()[1]))
	}
	return -1, nil
}

// isTelling reports whether a column's name is one that no cell of a rung would hold.
func isTelling(c column) bool {
	return c == tollColumn || key(c) == notesKey || key(c) == readAloudKey
}

// namesNotes reports whether a cell is one of the other names for the GM's notes.
func namesNotes(cell string) bool { return key(otherNames[label(cell)]) == notesKey }

// mayBeHeader reports whether a cell could name the GM's notes, or each is a single word, as
// in a header in another language.
func (r row) mayBeHeader() bool {
	_, slip := nearestSkill(table.Excerpt(r.filled()[1], maxCell))
	return !slip && (len(r.cells) > 2 || r.separator != '|') && (slices.ContainsFunc(r.cells, namesNotes) ||
		!slices.ContainsFunc(r.filled(), func(cell string) bool { return empty(cell) || strings.Contains(cell, " ") }))
}

// readHeader says what each column holds, and quotes the names of those left out.
func readHeader(head row, rows []row) (columns []column, ignored []string, err error) {
	columns = head.columns()
	for i, c := range columns {
		if c != otherColumn && slices.Index(columns, c) < i {
			return nil, nil, lineFault(head.line, "The header names %s twice. Remove one of those columns.", table.Quote(head.cells[i]))
		}
	}
	rows = rows[:min(len(rows), 12)]
	claim := func(i int, c column) {
		if columns[i] == otherColumn && !slices.Contains(columns, c) {
			columns[i] = c
		}
	}
	for i, name := range head.cells {
		if c := otherNames[label(name)]; c != otherColumn && (c != numberColumn || !hasWords(rows, i)) {
			claim(i, c)
		}
	}
	if !head.namesColumns() {
		for i := 1; i < len(columns); i++ {
			if allAre(rows, i, isToll) {
				claim(i, tollColumn)
			} else if allAre(rows, i, isTilt) {
				claim(i, tiltColumn)
			}
		}
	}
	if err := findObstacles(head, columns, rows); err != nil {
		return nil, nil, err
	}
	for i, c := range columns {
		if c == otherColumn && head.cells[i] != "" {
			ignored = append(ignored, table.Quote(head.cells[i]))
		}
	}
	return columns, ignored, nil
}

// findObstacles marks their column where the header gives it no name or some
// other, such as "Rung". A column of rung numbers or notes is never it. Players will read
// it, so it is not guessed from among several.
func findObstacles(head row, columns []column, rows []row) error {
	for _, kind := range []column{otherColumn, numberColumn} {
		if slices.Contains(columns, obstacleColumn) {
			break
		}
		for i, c := range columns {
			if c != kind || namesNotes(head.cells[i]) || !hasWords(rows, i) {
				continue
			}
			if first := slices.Index(columns, obstacleColumn); first >= 0 {
				return lineFault(head.line, "The obstacles could be under %s or under %s. Name their column Obstacle.",
					table.Quote(head.cells[first]), table.Quote(head.cells[i]))
			}
			columns[i] = obstacleColumn
		}
	}
	return nil
}

func hasWords(rows []row, i int) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		_, number := rungNumber(r.cell(i))
		return !number && !empty(r.cell(i))
	})
}

// allAre reports whether a column has words, and every cell with any passes a test.
func allAre(rows []row, i int, test func(string) bool) bool {
	return hasWords(rows, i) && !slices.ContainsFunc(rows, func(r row) bool { return !empty(r.cell(i)) && !test(r.cell(i)) })
}
