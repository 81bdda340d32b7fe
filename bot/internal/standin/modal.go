package standin

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxInputLength = 4000

// Modal is a form that the bot put in front of a member.
type Modal struct {
	CustomID   string `json:"custom_id"`
	Title      string `json:"title"`
	Components []Row  `json:"components"`
}

// Inputs lists the modal's text inputs from the top.
func (m Modal) Inputs() []Component { return flatten(m.Components) }

// CheckModal reports every reason Discord would have to refuse the JSON of a
// modal: the data of a type 9 callback.
func CheckModal(body []byte) error {
	_, no := readModal(body)
	return no.asError()
}

func readModal(body []byte) (*Modal, *refusal) {
	var m Modal
	if no := decode(body, &m); no != nil {
		return nil, no
	}
	var f form
	f.length("title", m.Title, 1, 45)
	f.length("custom_id", m.CustomID, 1, maxCustomID)
	f.count("components", len(m.Components), 1, 5)
	ids := map[string]bool{}
	for i, row := range m.Components {
		at := f.row(i, row, 1)
		for j, c := range row.Components {
			f.input(at.item(j), c, ids)
		}
	}
	return &m, f.refusal()
}

func (f *form) input(at fieldPath, c Component, ids map[string]bool) {
	if c.Type != TextInput {
		f.reject(at+".type", "is %d, must be a text input", c.Type)
		return
	}
	f.customID(at, c, ids)
	f.between(at+".style", int(c.Style), int(ShortInput), int(ParagraphInput))
	f.length(at+".label", c.Label, 1, 45)
	f.length(at+".placeholder", c.Placeholder, 0, 100)
	least, most := c.lengthRange()
	f.between(at+".min_length", least, 0, most)
	f.between(at+".max_length", most, 1, maxInputLength)
	if c.Value != "" {
		f.length(at+".value", c.Value, least, most)
	}
}

func (c Component) lengthRange() (least, most int) {
	return valueOr(c.MinLength, 0), valueOr(c.MaxLength, maxInputLength)
}

// fill types values over the pre-filled ones and returns the rows to submit.
func (m Modal) fill(values map[string]string) ([]object, error) {
	unused := maps.Clone(values)
	var rows []object
	for _, input := range m.Inputs() {
		text := input.Value
		for _, key := range []string{input.Label, input.CustomID} {
			if typed, ok := values[key]; ok {
				text = typed
				delete(unused, key)
			}
		}
		if err := input.accepts(text); err != nil {
			return nil, err
		}
		rows = append(rows, object{
			"type":       ActionRow,
			"components": []object{{"type": TextInput, "custom_id": input.CustomID, "value": text}},
		})
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("the form %q has no input %q", m.Title, slices.Sorted(maps.Keys(unused))[0])
	}
	return rows, nil
}

func (c Component) accepts(text string) error {
	least, most := c.lengthRange()
	switch n := utf8.RuneCountInString(text); {
	case n == 0 && valueOr(c.Required, true):
		return fmt.Errorf("%q is required", c.Label)
	case n > 0 && (n < least || n > most):
		return fmt.Errorf("%q takes %d to %d characters, not %d", c.Label, least, most, n)
	case c.Style == ShortInput && strings.Contains(text, "\n"):
		return fmt.Errorf("%q takes a single line", c.Label)
	}
	return nil
}
