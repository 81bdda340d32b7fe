package persist

import (
	"bytes"
	"slices"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
)

// maxHistory is how many chases a channel keeps, and one more while they are all
// played but the newest.
const maxHistory = 100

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

// HistoryOf returns the latest chases on a server that a member ran or played in,
// newest first.
func (s *Store) HistoryOf(o Owner) (list []*chase.Chase, err error) {
	keys, err := s.findChases(guildPrefix(o.Guild), naming(o.User))
	// A key ends with its chase's ID, which is from the clock.
	slices.SortFunc(keys, func(a, b chaseKey) int { return bytes.Compare(b[len(b)-idSize:], a[len(a)-idSize:]) })
	if err != nil {
		return nil, err
	}
	err = s.viewChases(func(b *bolt.Bucket) error {
		for _, k := range keys {
			if len(list) == maxHistory || b.Get(k.header()) == nil {
				continue
			}
			c, err := load(b, k)
			if err != nil {
				return err
			}
			if c.IsGM(o.User) || c.SeatOf(o.User) != 0 || c.GM != "" && startedBy(b, k) == o.User {
				list = append(list, c)
			}
		}
		return nil
	})
	return list, err
}

func startedBy(b *bolt.Bucket, k chaseKey) chase.User {
	var u usage
	_ = get(b, k.usage(), &u) // a damaged record names nobody
	return u.Starter
}

// trim removes the chases that a channel has no room for.
func (s *Store) trim(tx *bolt.Tx, place chase.Place) error {
	keys := slices.Collect(chasesUnder(tx.Bucket(chasesBucket), placePrefix(place)))
	if len(keys) <= maxHistory {
		return nil
	}
	var played, unplayed []*folder
	for i, k := range keys {
		switch f, _, err := s.folder(tx, k); {
		case err != nil:
			return err
		case f.Played:
			played = append(played, f)
		case i < len(keys)-1: // the newest may yet be played
			unplayed = append(unplayed, f)
		}
	}
	spare := max(0, len(unplayed)-(len(keys)-maxHistory))
	for _, f := range append(surplus(unplayed, spare), surplus(played, maxHistory)...) {
		if _, err := f.remove(); err != nil {
			return err
		}
	}
	return nil
}

// surplus picks all but keep of some chases, which are oldest first. Each time
// it takes the oldest of whoever has started the most.
func surplus(chases []*folder, keep int) (picked []*folder) {
	started := map[chase.User]int{}
	for _, f := range chases {
		started[f.Starter]++
	}
	for len(chases) > keep {
		f := slices.MaxFunc(chases, func(a, b *folder) int { return started[a.Starter] - started[b.Starter] })
		started[f.Starter]--
		chases, picked = slices.DeleteFunc(chases, func(other *folder) bool { return other == f }), append(picked, f)
	}
	return picked
}
