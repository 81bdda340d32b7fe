// Package ladder reads RUNDOWN ladders in the forms that GMs keep them in, writes them
// as text, and holds the built-in ones. docs/ladders.md describes the forms.
//
// A workbook, a Markdown table or separated text is first cut into rows. From there
// all are read alike: a set-up, perhaps a header, and rungs with their details.
package ladder

import (
	"errors"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder/internal/workbook"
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
// *table.Refusal, which names the line at fault if there is one.
func Parse(data []byte) (Reading, error) {
	var reading Reading
	read := reading.readText
	if workbook.Is(data) {
		read = reading.readWorkbook
	}
	if err := read(data); err != nil {
		return Reading{}, err
	}
	return reading, nil
}

func (reading *Reading) readText(data []byte) error {
	text, err := decode(data)
	if err != nil {
		return err
	}
	if text, err = condense(text); err != nil {
		return err
	}
	lines := strings.Split(text, "\n")
	if rule := findRule(lines); rule != 0 && !inCell(lines, rule) {
		return reading.readMarkdown(lines, rule)
	}
	return reading.readTable(split(text))
}

func (reading *Reading) leaveOut(line int) {
	if reading.Outside == 0 || line < reading.Outside {
		reading.Outside = line
	}
}

func noRungs() error {
	return table.Refuse(table.BadInput, "There are no rungs here. Write one a line, such as: Noodle stalls [C] | Mobility | prey")
}

func lineFault(line int, fault table.Message, args ...any) error {
	return table.Refuse(table.BadInput, "Line %d: %s", line, table.Say(fault, args...))
}

// onLine names the line that a refusal is about.
func onLine(line int, err error) error {
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		return table.Refuse(refusal.Code, "Line %d: %s", line, refusal.Phrase())
	}
	return err
}
