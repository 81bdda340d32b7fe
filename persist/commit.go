package persist

import (
	"errors"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase/table"
)

// ErrNotSaved wraps the error of a write that did not happen.
var ErrNotSaved = errors.New("not saved")

// A write is one caller's change, waiting for its commit.
type write struct {
	change func(*bolt.Tx) error
	err    error
	done   bool
	wake   chan struct{}
}

// update commits change and returns once it is synced. A lone write commits at
// once, on its caller's goroutine; writes that queue meanwhile share the next
// commit, which the first of them leads. (bbolt's own Batch makes a lone write
// wait.) change may run twice, so it must do nothing outside the transaction.
func (s *Store) update(change func(*bolt.Tx) error) error {
	w := &write{change: change, wake: make(chan struct{}, 1)}
	s.mu.Lock()
	s.queue = append(s.queue, w)
	first := len(s.queue) == 1
	s.mu.Unlock()
	if !first {
		if <-w.wake; w.done {
			return w.err
		}
	}

	s.mu.Lock()
	batch := slices.Clone(s.queue)
	s.mu.Unlock()

	s.commit(batch)

	s.mu.Lock()
	defer s.mu.Unlock()
	if table.CodeOf(w.err) == "" {
		s.failure = w.err
	}
	if s.queue = slices.Delete(s.queue, 0, len(batch)); len(s.queue) > 0 {
		s.queue[0].wake <- struct{}{}
	}
	for _, follower := range batch[1:] {
		follower.done = true
		follower.wake <- struct{}{}
	}
	return w.err
}

// commit saves a batch. If that fails, each write is tried alone, so that one
// bad write cannot fail its neighbours.
func (s *Store) commit(batch []*write) {
	err := s.transact(batch)
	for _, w := range batch {
		if w.err = err; err != nil && len(batch) > 1 {
			w.err = s.transact([]*write{w})
		}
	}
}

func (s *Store) transact(batch []*write) (err error) {
	defer func() { // a panic here would leave the whole queue waiting for ever
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: panic: %v", ErrNotSaved, p)
		}
	}()
	err = s.db.Update(func(tx *bolt.Tx) error {
		for _, w := range batch {
			if err := w.change(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil && table.CodeOf(err) == "" {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return err
}
