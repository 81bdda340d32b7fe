package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"chasebot/bot/internal/markup"
	"chasebot/chase"
	"chasebot/chase/table"
	"chasebot/persist"
)

// A Shelf is a kind of thing that a ruleset lets members save under names.
type Shelf[T any] struct {
	// Rules and Kind are its key in the store, and never change.
	Rules chase.Rules
	Kind  string
	Limit int
	// Valid, if set, says whether a value that was decoded is whole.
	Valid func(T) bool

	// Which describes the name option. Missing takes a name, and Full the Limit.
	Which, Missing table.Message
	Full           table.Counted
}

// A Saved is an item that has not been decoded. So one that cannot be is still
// listed, and can be replaced or deleted.
type Saved = persist.Item[json.RawMessage]

// Of returns a member's shelf on the asker's server.
func (s Shelf[T]) Of(r *Request, member chase.User) persist.Shelf[json.RawMessage] {
	return r.Store.Shelf(persist.Owner{Guild: r.Place().Guild, User: member}, s.Rules, s.Kind, s.Limit)
}

// Own returns the asker's shelf.
func (s Shelf[T]) Own(r *Request) persist.Shelf[json.RawMessage] { return s.Of(r, r.User()) }

// Get returns a member's item of that spelling or, failing that, of the Same name.
func (s Shelf[T]) Get(r *Request, member chase.User, name string) (Saved, bool, error) {
	item, found, err := s.Of(r, member).Get(name)
	if found || err != nil {
		return item, found, err
	}
	all, err := s.Of(r, member).List()
	if at := slices.IndexFunc(all, func(item Saved) bool { return Same(item.Name, name) }); at >= 0 {
		return all[at], true, err
	}
	return Saved{}, false, err
}

// Decode refuses a value that cannot be read.
func (s Shelf[T]) Decode(name string, saved json.RawMessage) (value T, err error) {
	if json.Unmarshal(saved, &value) != nil || s.Valid != nil && !s.Valid(value) {
		err = table.Refuse(table.NotOpen, "I cannot read what is saved as %s. Its owner can delete it and save it afresh.", table.Quote(name))
	}
	return value, err
}

// Names lists the names of some items.
func Names(items []Saved) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	return names
}

// Complete lists the names on the asker's shelf.
func (s Shelf[T]) Complete(r *Request) ([]string, error) {
	items, err := s.Own(r).List()
	return Names(items), err
}

// NameOption autocompletes from the asker's shelf.
func (s Shelf[T]) NameOption() Option { return Completed("name", s.Which, s.Complete) }

// find takes only a whole name, since the next step may be to delete it.
func (s Shelf[T]) find(r *Request) (Saved, error) {
	item, found, err := s.Get(r, r.User(), r.Options["name"])
	if err == nil && !found {
		err = table.Say(s.Missing, table.Quote(r.Options["name"])).Refusal(table.BadInput)
	}
	return item, err
}

// Named returns the item that NameOption names, and its value.
func (s Shelf[T]) Named(r *Request) (item Saved, value T, err error) {
	if item, err = s.find(r); err == nil {
		value, err = s.Decode(item.Name, item.Value)
	}
	return item, value, err
}

// Put saves an item on the asker's shelf.
func (s Shelf[T]) Put(r *Request, item Saved) error {
	err := r.Saving(s.Own(r).Put(item))
	if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Remedy == table.DeleteItem {
		return table.Count(s.Full, s.Limit).Refusal(refusal.Code)
	}
	return err
}

// Save is Put for a value, and returns the name that it is kept under and whether
// that is new. A change to an old one keeps its time.
func (s Shelf[T]) Save(r *Request, name string, value T) (kept string, isNew bool, err error) {
	old, found, getErr := s.Get(r, r.User(), name)
	encoded, err := json.Marshal(value)
	if err = cmp.Or(getErr, err); err != nil {
		return "", false, err
	}
	if found && !strings.EqualFold(old.Name, name) { // another spelling would be another key
		name = old.Name
	}
	return name, !found, s.Put(r, Saved{Name: name, Saved: cmp.Or(old.Saved, r.Now), Value: encoded})
}

// Delete is the handler of a command with a NameOption.
func (s Shelf[T]) Delete(r *Request) (Reply, error) {
	item, err := s.find(r)
	if err != nil {
		return Reply{}, err
	}
	return Whisper(r.Say("Deleted %s. A chase that is using it keeps its own copy.", markup.Bold(item.Name))), r.Saving(s.Own(r).Delete(item.Name))
}
