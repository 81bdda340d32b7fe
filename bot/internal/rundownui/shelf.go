package rundownui

import (
	"cmp"

	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/table"
	"chasebot/persist"
)

func names[T any](items []persist.Item[T]) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = item.Name
	}
	return list
}

// A shelf finds the asker's own characters or ladders.
type shelf[T any] struct {
	of func(*persist.Store, persist.Owner) persist.Shelf[T]
	// noun names an item, and listing the command that shows them all.
	noun, listing string
}

func (s shelf[T]) at(r *ui.Request) persist.Shelf[T] { return s.of(r.Store, r.Owner()) }

// nameOption autocompletes from the shelf.
func (s shelf[T]) nameOption() ui.Option {
	return ui.Completed("name", "Which of your "+s.noun+"s", func(r *ui.Request) ([]string, error) {
		items, err := s.at(r).List()
		return names(items), err
	})
}

// named returns the item that nameOption names. It takes only a whole name,
// since the next step may be to delete it.
func (s shelf[T]) named(r *ui.Request) (persist.Item[T], error) {
	item, found, err := s.at(r).Get(r.Options["name"])
	if err == nil && !found {
		err = table.Refuse(table.BadInput, "You have no %s called %s on this server. See yours with %s.", s.noun, table.Quote(r.Options["name"]), s.listing)
	}
	return item, err
}

// save puts an item on the shelf, and reports whether it is new. A change to an
// old one keeps its time, which says which character is in use.
func (s shelf[T]) save(r *ui.Request, name string, value T) (isNew bool, err error) {
	old, found, err := s.at(r).Get(name)
	if err != nil {
		return false, err
	}
	return !found, s.at(r).Put(persist.Item[T]{Name: name, Saved: cmp.Or(old.Saved, r.Now), Value: value})
}

func (s shelf[T]) delete(r *ui.Request) (ui.Reply, error) {
	item, err := s.named(r)
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Whisper("Deleted " + markup.Bold(item.Name) + ". A chase that is using it keeps its own copy."), s.at(r).Delete(item.Name)
}
