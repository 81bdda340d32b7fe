package persist

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
)

// draftLife is how long a refused form's text is kept.
const draftLife = 7 * 24 * time.Hour

// headers calls visit with each chase's header that holds needle, which spares
// decoding the many that cannot matter.
func (s *Store) headers(needle string, visit func(chaseKey, *chase.Chase)) error {
	return s.viewChases(func(b *bolt.Bucket) error {
		for k := range chasesUnder(b, nil) {
			if record := b.Get(k.header()); bytes.Contains(record, []byte(needle)) {
				var c chase.Chase
				if err := decode(k, record, &c); err != nil {
					return err
				}
				visit(k, &c)
			}
		}
		return nil
	})
}

// PlacesOf lists the channels, on any server, with a chase that names a person.
func (s *Store) PlacesOf(user chase.User) (places []chase.Place, err error) {
	err = s.headers(string(user), func(_ chaseKey, c *chase.Chase) {
		if c.Erase(user) {
			places = append(places, c.Place)
		}
	})
	return slices.Compact(places), err
}

// EraseFromChases takes a person out of every chase in a channel. The caller
// must keep actions off the channel meanwhile.
func (s *Store) EraseFromChases(place chase.Place, user chase.User) error {
	return s.updateChases(func(b *bolt.Bucket) error {
		for k := range chasesUnder(b, placePrefix(place)) {
			if err := s.amend(b, k, func(c *chase.Chase) bool {
				// Undo steps hold the ladder, and with no GM nobody can use them.
				found := c.Erase(user)
				return c.GM == "" && endUndo(c) || found
			}); err != nil {
				return err
			}
		}
		return nil
	})
}

// EraseShelves removes a person's characters, ladders and drafts on every server.
func (s *Store) EraseShelves(user chase.User) error {
	return s.update(func(tx *bolt.Tx) error {
		return deleteUnder(tx.Bucket(shelvesBucket), nil, func(key, _ []byte) bool {
			owner, _ := shelfOf(key)
			return owner == user
		})
	})
}

func shelfOf(key []byte) (owner chase.User, kind string) {
	parts := bytes.SplitN(key, []byte("/"), 4)
	return chase.User(parts[1]), string(parts[2])
}

// EraseGuild removes everything stored for a server.
func (s *Store) EraseGuild(guild chase.Guild) error {
	return s.update(func(tx *bolt.Tx) error {
		tx.OnCommit(s.recent.Purge)
		var err error
		for _, name := range recordBuckets {
			err = errors.Join(err, deleteUnder(tx.Bucket(name), guildPrefix(guild), nil))
		}
		return err
	})
}

// Sweep removes what has outlived its use: undo steps of chases that ended
// more than chase.UndoLife ago, and old drafts.
func (s *Store) Sweep(now time.Time) error {
	expired := func(c *chase.Chase) bool { return c.Over() && c.CanUndo() && now.Sub(c.Ended) > chase.UndoLife }
	var keys []chaseKey
	err := s.headers(`"ended"`, func(k chaseKey, c *chase.Chase) {
		if expired(c) {
			keys = append(keys, k)
		}
	})
	for _, k := range keys { // a commit each, so that play never waits long
		err = errors.Join(err, s.updateChases(func(b *bolt.Bucket) error {
			return s.amend(b, k, func(c *chase.Chase) bool { return expired(c) && endUndo(c) })
		}))
	}
	return errors.Join(err, s.update(func(tx *bolt.Tx) error {
		return deleteUnder(tx.Bucket(shelvesBucket), nil, func(key, record []byte) bool {
			var item Item[json.RawMessage]
			_, kind := shelfOf(key)
			return kind == draftKind && decode(key, record, &item) == nil && now.Sub(item.Saved) > draftLife
		})
	}))
}
