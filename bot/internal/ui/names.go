package ui

import (
	"slices"
	"strings"

	"chasebot/chase/table"
	"chasebot/internal/words"
)

// Same reports whether two names are one, whatever they were typed on.
func Same(a, b string) bool { return table.Fold(a) == table.Fold(b) }

// Holds reports whether a label has what has been typed so far.
func Holds(label, typed string) bool {
	return strings.Contains(table.Fold(label), table.Fold(typed)) || strings.Contains(label, typed)
}

// likenesses are the ways for a label to be what was typed, the surest first. So
// each of two names that are the Same can still be had by its own spelling.
var likenesses = []func(label, typed string) bool{
	strings.EqualFold,
	Same,
	func(label, typed string) bool { return strings.HasPrefix(table.Fold(label), table.Fold(typed)) },
}

// Find returns the index of the label that was typed, whole or as the start of
// just one. missing is the refusal if there is none, and takes the text.
func Find(labels []string, typed string, missing table.Message) (int, error) {
	typed = table.Line(typed)
	if i := slices.Index(labels, typed); i >= 0 {
		return i, nil
	}
	for _, like := range likenesses {
		var near []int
		for i, label := range labels {
			if like(label, typed) {
				near = append(near, i)
			}
		}
		if len(near) == 1 {
			return near[0], nil
		} else if len(near) > 1 {
			return 0, table.Refuse(table.BadInput, "%s could be %s or %s. Choose one from the list that appears as you type.", table.Quote(typed), labels[near[0]], labels[near[1]])
		}
	}
	return 0, table.Say(missing, table.Quote(typed)).Refusal(table.BadInput)
}

// FindIn is Find for labels that are translated. It tries the asker's language, and then
// every other.
func FindIn(r *Request, typed string, missing table.Message, labels func(*words.Printer) []string) (int, error) {
	own := labels(r.Printer)
	i, err := Find(own, typed, missing)
	if err == nil || slices.ContainsFunc(own, func(label string) bool { return Holds(label, typed) }) {
		return i, err
	}
	for _, language := range words.Languages() {
		if i, err := Find(labels(words.In(language)), typed, missing); err == nil {
			return i, nil
		}
	}
	return 0, err
}
