package ladder

import (
	"cmp"
	"slices"
	"strings"
)

// A row is one line of cells, without the empty ones at its end.
type row struct {
	line      int
	cells     []string
	addresses []string // of the links in those cells, in Markdown
	width     int      // cells there were, counting the empty ones
	separator rune     // 0 in a workbook or a Markdown table
	typed     string   // the whole of a "Key: value" line, or of one that goes on from it
	source    string   // a line of pipes, or a field with its escapes, as it was written
	apart     bool     // an empty line is above it
	tight     bool     // a separator has no space after it, as in a saved spreadsheet
	unclosed  bool     // a quote runs on over the lines below

	field   field // if the row is one, and no rung
	details []row // the fields under a rung
}

// Limits on a table, far beyond any ladder's, that bound the work on one.
const (
	maxRows    = 200
	maxColumns = 64
)

func newRow(line int, cells []string) row {
	r := row{line: line, width: len(cells)}
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	for _, cell := range cells[:min(len(cells), maxColumns+1)] {
		r.cells = append(r.cells, strings.TrimSpace(cell))
	}
	return r
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// filled returns the cells from the first that holds something.
func (r row) filled() []string {
	return r.cells[max(0, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })):]
}

func (r row) isField() bool { return r.field.key != "" }

// hasRule reports whether the row has a Toll or a Tilt where a rung would.
func (r row) hasRule() bool {
	numbered := 0
	if _, ok := rungNumber(r.cell(0)); ok {
		numbered = 1
	}
	return isToll(r.cell(numbered+1)) || isTilt(r.cell(numbered+2))
}

// isParted reports whether the row was written as cells, and is no sentence cut at its commas.
func (r row) isParted() bool {
	return len(r.cells) > 1 && (r.separator != ',' && r.separator != ';' || r.tight || r.width > len(r.cells))
}

// markFields drops the empty rows, finds those that are fields, and joins to prose the
// lines that go on from it.
func markFields(all []row) []row {
	var rows []row
	for i := 0; i < len(all); i++ {
		r := all[i]
		if len(r.cells) == 0 {
			continue
		}
		if r.field = r.asField(); r.isField() {
			r.source = cmp.Or(r.text(), r.field.value)
		}
		if r.field.key.isProse() {
			lines, sources := []string{r.field.value}, []string{r.source}
			for ; i+1 < len(all) && strings.HasPrefix(all[i+1].text(), moreMark); i++ {
				more := strings.ReplaceAll(all[i+1].text()[len(moreMark):], "\n"+moreMark, "\n")
				lines, sources = append(lines, r.field.key.unescape(more)), append(sources, more)
			}
			r.field.value, r.source = strings.Join(lines, "\n"), strings.Join(sources, "\n")
		}
		rows = append(rows, r)
	}
	return rows
}

// text is what a row says if it is one piece of text, and otherwise "".
func (r row) text() string {
	if cells := r.filled(); r.typed == "" && len(cells) == 1 {
		return cells[0]
	}
	return r.typed
}

// asField reads "Key: value", or a key and its value in two cells. A row such as
// "Deadline: a bomb | Tech | prey" is a rung.
func (r row) asField() field {
	if f, ok := cutField(r.text()); ok {
		if !f.key.isFreeText() && (r.hasRule() || r.separator == '|' && r.width > 1) || r.onlyStartsLikeField() {
			return field{}
		}
		return field{f.key, f.key.unescape(f.value)}
	}
	cells := r.filled()
	k := keys[label(cells[0])]
	if lineKeys[label(cells[0])] == notesKey && r.isParted() && !r.onlyStartsLikeField() {
		k = notesKey
	}
	switch {
	case k == "" || len(cells) == 1 || len(cells) > 2 && k != npcKey || r.namesColumns():
		return field{}
	case k != notesKey && isToll(cells[1]) && (!k.isFreeText() || parseToll(unmarked(cells[1])).Note == ""):
		return field{}
	case k == npcKey && len(cells) > 2:
		return field{k, quoted(cells[1]) + " | " + strings.Join(cells[2:], " | ")}
	default:
		return field{k, cells[1]}
	}
}

// onlyStartsLikeField reports whether a row is a rung whose obstacle starts with one of the
// lineKeys, as in "Secret: a door | Force" or "Toll: a booth | pay up".
func (r row) onlyStartsLikeField() bool {
	cells := r.filled()
	name, _, _ := strings.Cut(cells[0], ":")
	switch k := lineKeys[label(name)]; {
	case k == "" || !r.isParted() || len(cells) == 1:
		return false
	case k.isRule():
		return !isToll(cells[0]) && !isTilt(cells[0])
	default:
		return slices.ContainsFunc(cells[1:min(len(cells), 3)], isBareRule)
	}
}

// rungRows returns the rows that are no fields.
func rungRows(rows []row) []row { return slices.DeleteFunc(slices.Clone(rows), row.isField) }
