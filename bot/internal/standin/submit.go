package standin

import (
	"maps"
	"slices"
)

// SubmitForm sends a form that the stand-in never saw opened, such as one that
// was left open while the bot was upgraded. The values are by custom_id. Like a
// form that a command opened, it comes with no message.
func (c Client) SubmitForm(customID string, values map[string]string) (*Interaction, error) {
	var rows []object
	for _, name := range slices.Sorted(maps.Keys(values)) {
		input := object{"type": TextInput, "custom_id": name, "value": values[name]}
		rows = append(rows, object{"type": ActionRow, "components": []object{input}})
	}
	return c.send(InteractionModalSubmit, object{"custom_id": customID, "components": rows}, &exchange{})
}
