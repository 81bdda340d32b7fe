package persist

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/text/cases"

	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// An Owner is one member of one server.
type Owner struct {
	Guild chase.Guild
	User  chase.User
}

// An Item is something that a member has saved under a name.
type Item[T any] struct {
	Name  string    `json:"name"`
	Saved time.Time `json:"saved"`
	Value T         `json:"value"`
}

// A Shelf is one member's things of one kind. There is no way to reach it
// without its Owner. Names that differ only in case are the same name.
type Shelf[T any] struct {
	store  *Store
	owner  Owner
	prefix string
	kind   string
	limit  int
}

// Draft holds a refused form's text by field, so that the form can reopen with it.
type Draft map[string]string

const draftKind = "draft"

// Characters returns a player's characters.
func (s *Store) Characters(o Owner) Shelf[rundown.Sheet] {
	return shelf[rundown.Sheet](s, o, "character", 25)
}

// Sheets is Characters with each sheet left as JSON, as a chase's roster has it.
func (s *Store) Sheets(o Owner) Shelf[json.RawMessage] {
	return Shelf[json.RawMessage](s.Characters(o))
}

// Ladders returns a GM's prepared ladders.
func (s *Store) Ladders(o Owner) Shelf[rundown.Ladder] {
	return shelf[rundown.Ladder](s, o, "ladder", 100)
}

// Drafts returns a member's refused forms, the latest of each sort.
func (s *Store) Drafts(o Owner) Shelf[Draft] { return shelf[Draft](s, o, draftKind, 25) }

func shelf[T any](s *Store, o Owner, kind string, limit int) Shelf[T] {
	return Shelf[T]{s, o, string(guildPrefix(o.Guild)) + string(o.User) + "/" + kind + "/", kind, limit}
}

func (s Shelf[T]) key(name string) []byte {
	return []byte(s.prefix + cases.Fold().String(table.Line(name)))
}

// Get returns the item of that name, if there is one.
func (s Shelf[T]) Get(name string) (item Item[T], found bool, err error) {
	err = s.store.db.View(func(tx *bolt.Tx) error {
		found, err = find(tx.Bucket(shelvesBucket), s.key(name), &item)
		return err
	})
	return item, found, err
}

// List returns every item, by name.
func (s Shelf[T]) List() (items []Item[T], err error) {
	err = s.store.db.View(func(tx *bolt.Tx) error {
		for key, record := range under(tx.Bucket(shelvesBucket), []byte(s.prefix)) {
			var item Item[T]
			if err := decode(key, record, &item); err != nil {
				return err
			}
			items = append(items, item)
		}
		return nil
	})
	return items, err
}

// Put saves an item over any of its name. A full shelf refuses a new name.
func (s Shelf[T]) Put(item Item[T]) error {
	key := s.key(item.Name)
	record, err := encode(key, item)
	if err = cmp.Or(err, s.store.held.admit(s.owner.User, false)); err != nil {
		return err
	}
	return s.store.updateGuild(s.owner.Guild, func(tx *bolt.Tx) error {
		b, count := tx.Bucket(shelvesBucket), 0
		for range under(b, []byte(s.prefix)) {
			count++
		}
		if count >= s.limit && b.Get(key) == nil {
			return table.Refuse(table.OverLimit, "You have %d %ss on this server, which is the limit. Make room with /%[2]s delete.", s.limit, s.kind)
		}
		return s.store.shelve(tx, key, record)
	})
}

// Delete removes the item of that name, if there is one.
func (s Shelf[T]) Delete(name string) error {
	return s.store.update(func(tx *bolt.Tx) error { return s.store.shelve(tx, s.key(name), nil) })
}

// shelve puts an item's record, or with nil deletes it, on its owner's account.
func (s *Store) shelve(tx *bolt.Tx, key, record []byte) error {
	b := tx.Bucket(shelvesBucket)
	owner, _ := shelfOf(key)
	s.held.charge(tx, owner, weight(key, record)-weight(key, b.Get(key)))
	return putOrDelete(b, key, record)
}

// shelfOf reads an item's key. The kind is "" if it is no such key.
func shelfOf(key []byte) (owner chase.User, kind string) {
	parts := bytes.SplitN(key, []byte("/"), 4)
	if len(parts) < 4 {
		return "", ""
	}
	return chase.User(parts[1]), string(parts[2])
}
