package persist

import (
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
)

// maxHistory is how many chases a channel keeps.
const maxHistory = 100

func (s *Store) viewChases(read func(*bolt.Bucket) error) error {
	return s.db.View(func(tx *bolt.Tx) error { return read(tx.Bucket(chasesBucket)) })
}

func (s *Store) updateChases(change func(*bolt.Bucket) error) error {
	return s.update(func(tx *bolt.Tx) error { return change(tx.Bucket(chasesBucket)) })
}

// Latest returns a channel's newest chase, or nil if it has had none. Other
// callers may hold the same value, so it must not be changed.
func (s *Store) Latest(place chase.Place) (c *chase.Chase, err error) {
	if c, ok := s.recent.Get(place); ok {
		return c, nil
	}
	err = s.viewChases(func(b *bolt.Bucket) error {
		if k := newestUnder(b, placePrefix(place)); k != nil {
			c, err = load(b, k)
		}
		return err
	})
	return c, err
}

// History returns a channel's chases, newest first.
func (s *Store) History(place chase.Place) (list []*chase.Chase, err error) {
	err = s.viewChases(func(b *bolt.Bucket) error {
		for k := range chasesUnder(b, placePrefix(place)) {
			c, err := load(b, k)
			if err != nil {
				return err
			}
			list = append(list, c)
		}
		return nil
	})
	slices.Reverse(list)
	return list, err
}

func load(b *bolt.Bucket, k chaseKey) (*chase.Chase, error) {
	c := new(chase.Chase)
	if err := get(b, k.header(), c); err != nil {
		return nil, err
	}
	if err := errors.Join(get(b, k.snapshot(c.Steps[len(c.Steps)-1]), &c.Now), get(b, k.entry(c.Revision), &c.Latest)); err != nil {
		return nil, err
	}
	return c, nil
}

// Step returns the snapshot and journal entry of one of a chase's Steps.
func (s *Store) Step(c *chase.Chase, revision int) (snapshot chase.Snapshot, entry chase.Entry, err error) {
	k := keyOf(c.Place, c.ID)
	err = s.viewChases(func(b *bolt.Bucket) error {
		return errors.Join(get(b, k.snapshot(revision), &snapshot), get(b, k.entry(revision), &entry))
	})
	return snapshot, entry, err
}

// Journal returns every action of a chase, up to the revision of c.
func (s *Store) Journal(c *chase.Chase) ([]chase.Entry, error) {
	k, entries := keyOf(c.Place, c.ID), make([]chase.Entry, c.Revision)
	return entries, s.viewChases(func(b *bolt.Bucket) error {
		for i := range entries {
			if err := get(b, k.entry(i+1), &entries[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// Commit saves an action, as chase.Store describes. A new chase also ends undo
// for the one before it, and trims the channel's history.
func (s *Store) Commit(before, after *chase.Chase) error {
	k := keyOf(after.Place, after.ID)
	// Encoding comes first, to keep it out of the one writer's way.
	records, err := encodeChase(k, after)
	if err != nil {
		return err
	}
	return s.updateChases(func(b *bolt.Bucket) error {
		b.Tx().OnCommit(func() { s.recent.Add(after.Place, after) })
		var err error
		switch {
		case before == nil:
			err = s.makeRoom(b, after.Place)
		case b.Get(k.header()) == nil:
			return errors.New("the chase has been erased")
		default:
			err = dropSteps(b, k, before.Steps, after.Steps)
		}
		for _, r := range records {
			err = errors.Join(err, b.Put(r.key, r.value))
		}
		return err
	})
}

type keyed struct{ key, value []byte }

func encodeChase(k chaseKey, c *chase.Chase) ([]keyed, error) {
	header, headerErr := encode(c)
	entry, entryErr := encode(c.Latest)
	records, err := []keyed{{k.header(), header}, {k.entry(c.Revision), entry}}, errors.Join(headerErr, entryErr)
	if c.Steps[len(c.Steps)-1] == c.Revision {
		snapshot, snapshotErr := encode(c.Now)
		records, err = append(records, keyed{k.snapshot(c.Revision), snapshot}), errors.Join(err, snapshotErr)
	}
	return records, err
}

func dropSteps(b *bolt.Bucket, k chaseKey, had, kept []int) error {
	for _, revision := range had {
		if _, ok := slices.BinarySearch(kept, revision); !ok {
			if err := b.Delete(k.snapshot(revision)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) makeRoom(b *bolt.Bucket, place chase.Place) error {
	keys := slices.Collect(chasesUnder(b, placePrefix(place)))
	if len(keys) == 0 {
		return nil
	}
	for _, k := range keys[:max(0, len(keys)+1-maxHistory)] {
		if err := errors.Join(deleteUnder(b, k, nil), b.Tx().Bucket(boardsBucket).Delete(k)); err != nil {
			return err
		}
	}
	return s.amend(b, keys[len(keys)-1], endUndo)
}

// amend rewrites a chase's header outside any action, if change says to.
func (s *Store) amend(b *bolt.Bucket, k chaseKey, change func(*chase.Chase) bool) error {
	var c chase.Chase
	if found, err := find(b, k.header(), &c); err != nil || !found {
		return err
	}
	had := c.Steps
	if !change(&c) {
		return nil
	}
	b.Tx().OnCommit(func() { s.recent.Remove(c.Place) })
	return errors.Join(dropSteps(b, k, had, c.Steps), put(b, k.header(), &c))
}

func endUndo(c *chase.Chase) bool {
	c.Steps = c.Steps[len(c.Steps)-1:]
	return true
}
