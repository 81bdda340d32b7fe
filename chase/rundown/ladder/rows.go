package ladder

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"chasebot/chase/table"
)

// A row is one line of cells, without the empty ones at its end.
type row struct {
	line     int
	cells    []string
	width    int // cells there were, counting those
	byCommas bool
}

// maxText bounds the work on a file that is no ladder. It counts the bytes of
// rows that are not empty, and is twice what six of the longest rungs come to.
const maxText = 16 << 10

func decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	text := string(decoded)
	if before, _, binary := strings.Cut(text, "\x00"); binary || err != nil {
		return "", lineFault(strings.Count(before, "\n")+1,
			"This is not UTF-8 text. A picture or a workbook cannot be read: put the rungs in a text or CSV file and save as UTF-8.")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

// condense empties the lines that hold only separators or a code fence, keeping their numbers.
func condense(text string) (string, error) {
	var kept strings.Builder
	number, size := 0, 0
	for line := range strings.Lines(text) {
		number++
		if strings.Trim(line, " \t\n,;|") == "" || strings.HasPrefix(line, "```") {
			line = "\n"
		} else if size += len(line); size > maxText {
			return "", lineFault(number, "By here there is far more text than a ladder holds: six rungs, of up to %d characters a cell. Send only the rungs.", maxCell)
		}
		kept.WriteString(line)
	}
	return kept.String(), nil
}

// split cuts text into rows by whichever separator yields the most cells that
// read as a header, a Toll or a Tilt. Commas in a list of bare obstacles yield
// none, so those lines stay whole. Two pipes on every line, as in an export,
// settle it whatever the cells hold.
func split(text string) []row {
	var best []row
	bestScore := -1
	for _, separator := range []rune{'|', '\t', ';', ','} {
		if separator != '|' && !strings.ContainsRune(text, separator) {
			continue
		}
		rows := splitBy(text, separator)
		if separator == '|' && !slices.ContainsFunc(rows, func(r row) bool { return r.width < 3 }) {
			return rows
		}
		if score := score(rows, separator); score > bestScore {
			best, bestScore = rows, score
		}
	}
	return best
}

func score(rows []row, separator rune) int {
	score, columns := 0, 0
	for _, r := range rows {
		if _, ok := header(r); ok {
			score += 10 * len(r.cells)
		}
		for _, cell := range r.cells[1:] {
			cell = table.Line(crowdMark.ReplaceAllString(cell, ""))
			if empty(cell) || parseToll(cell).Skill != "" || parseTilt(cell).Applies() {
				score += 2
			}
		}
		// Prose has no pipes or tabs, and does not end in its comma.
		if r.width > len(r.cells) || r.width > 1 && (separator == '|' || separator == '\t') {
			score += 3
		}
		if r.width >= 3 {
			columns++
		}
	}
	if len(rows) > 1 && columns == len(rows) {
		score++
	}
	return score
}

func splitBy(text string, separator rune) []row {
	var rows []row
	add := func(line int, cells []string) {
		r := row{line: line, width: len(cells), byCommas: separator == ','}
		for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
			cells = cells[:len(cells)-1]
		}
		for _, cell := range cells {
			r.cells = append(r.cells, strings.TrimSpace(cell))
		}
		if len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	if separator == '|' {
		n := 0
		for line := range strings.Lines(text) {
			n++
			if line = strings.TrimSpace(line); line != "" && !tableRule.MatchString(line) {
				add(n, pipeCells(line))
			}
		}
		return rows
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if err != nil { // with LazyQuotes, only the end of the text
			return rows
		}
		line, _ := reader.FieldPos(0)
		add(line, cells)
	}
}

var (
	tableRule  = regexp.MustCompile(`^(?:\|?(?:\s*:?-{2,}:?\s*\|?)+|\|(?::?-:?\|)+)$`)
	quotedCell = regexp.MustCompile(`^\s*"((?:[^"]|"")*)"\s*(\||$)`)
	plainCell  = regexp.MustCompile(`^((?:\\\||[^|])*)(\||$)`)
)

// pipeCells is not left to encoding/csv because people type these lines: a
// quote is syntax only around a whole cell, and Markdown writes a pipe as \|.
func pipeCells(line string) []string {
	var cells []string
	for line = strings.TrimPrefix(line, "|"); ; {
		m := quotedCell.FindStringSubmatch(line)
		if m != nil {
			cells = append(cells, strings.ReplaceAll(m[1], `""`, `"`))
		} else {
			m = plainCell.FindStringSubmatch(line)
			cells = append(cells, strings.ReplaceAll(m[1], `\|`, `|`))
		}
		if line = line[len(m[0]):]; m[2] == "" {
			return cells
		}
	}
}

// A column is what a header calls a column of cells.
type column int

const (
	otherColumn column = iota
	numberColumn
	obstacleColumn
	tollColumn
	tiltColumn
	crowdColumn
)

var (
	columnNames = map[string]column{
		"rung": numberColumn, "round": numberColumn, "#": numberColumn, "no": numberColumn, "number": numberColumn, "rung #": numberColumn,
		"obstacle": obstacleColumn, "obstacles": obstacleColumn,
		"toll": tollColumn, "tolls": tollColumn, "tilt": tiltColumn, "tilts": tiltColumn,
		"crowded": crowdColumn, "crowd": crowdColumn, "c": crowdColumn,
	}
	headerTrim = regexp.MustCompile(`\(.*\)|\s\[c\]|[*_:.?\[\]]`)
)

// header returns what each cell of a row names, and whether that makes it a header.
func header(r row) ([]column, bool) {
	if leadingNumber(r.cells[0]) != 0 {
		return nil, false
	}
	columns := make([]column, len(r.cells))
	for i, cell := range r.cells {
		columns[i] = columnNames[table.Line(headerTrim.ReplaceAllString(strings.ToLower(cell), ""))]
	}
	return columns, slices.Contains(columns, obstacleColumn) || slices.Contains(columns, tollColumn) && slices.Contains(columns, tiltColumn)
}

// findObstacles marks their column where the header gives it no name or some
// other, such as "Place" or "Rung". A column of rung numbers is never it.
func findObstacles(columns []column, rows []row) {
	if slices.Contains(columns, obstacleColumn) {
		return
	}
	for _, kind := range []column{otherColumn, numberColumn} {
		for i, c := range columns {
			if c == kind && slices.ContainsFunc(rows, func(r row) bool { return r.hasWords(i) }) {
				columns[i] = obstacleColumn
				return
			}
		}
	}
}

func (r row) hasWords(i int) bool {
	if i >= len(r.cells) {
		return false
	}
	_, number := rungNumber(r.cells[i])
	return !number && !empty(r.cells[i])
}
