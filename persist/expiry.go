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

const (
	// draftLife is how long a refused form's text is kept.
	draftLife = 7 * 24 * time.Hour
	// deletedLife is how long a deleted channel's chases are.
	deletedLife = 30 * 24 * time.Hour
)

// ChannelDeleted starts the count of days for the chases of a channel and of its
// threads, and returns those of them that have any.
func (s *Store) ChannelDeleted(deleted chase.Place, now time.Time) (places []chase.Place, err error) {
	parent := []byte(`"parent":"` + deleted.Channel + `"`)
	keys, err := s.findChases(guildPrefix(deleted.Guild), func(b *bolt.Bucket, k chaseKey) bool {
		return k.place() == deleted || bytes.Contains(b.Get(k.header()), parent)
	})
	if err != nil {
		return nil, err
	}
	keys = slices.CompactFunc(keys, func(a, b chaseKey) bool { return a.place() == b.place() })
	for _, k := range keys {
		places = append(places, k.place())
	}
	return places, inSteps(s, keys, func(tx *bolt.Tx, k chaseKey) (int, error) {
		b, key := tx.Bucket(erasuresBucket), placePrefix(k.place())
		if b.Get(key) != nil {
			return 0, nil
		}
		return 1, put(b, key, erasure{Due: now.Add(deletedLife).UTC()})
	})
}

// Sweep removes what has outlived its use: the chases of channels deleted 30 days
// ago, the undo steps of chases that ended chase.UndoLife ago, and old drafts.
func (s *Store) Sweep(now time.Time) error {
	all, err := s.erasures()
	for key, e := range all {
		if !e.Due.IsZero() && !now.Before(e.Due) {
			err = errors.Join(err, s.eraseUnder([]byte(key)))
		}
	}
	undoExpired := func(b *bolt.Bucket, k chaseKey) bool {
		var c chase.Chase
		record := b.Get(k.header())
		return bytes.Contains(record, []byte(`"ended"`)) && decode(k.header(), record, &c) == nil &&
			c.Over() && c.CanUndo() && now.Sub(c.Ended) > chase.UndoLife
	}
	draftExpired := func(key, record []byte) bool {
		var item Item[json.RawMessage]
		_, kind := shelfOf(key)
		return kind == draftKind && decode(key, record, &item) == nil && now.Sub(item.Saved) > draftLife
	}
	return errors.Join(err,
		s.changeChases(nil, undoExpired, func(f *folder) (int, error) { return f.amend(endUndo) }),
		s.deleteMatching(shelvesBucket, nil, draftExpired),
	)
}
