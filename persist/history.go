package persist

import (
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
