package persist

import (
	"errors"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// TestQueuedWritesShareACommit holds one commit open while others queue.
func TestQueuedWritesShareACommit(t *testing.T) {
	for name, c := range map[string]struct {
		bad     func() error
		commits int
	}{
		"all good":   {func() error { return nil }, 1},
		"one fails":  {func() error { return errors.New("no") }, 4},
		"one panics": {func() error { panic("no") }, 4},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := Open(filepath.Join(t.TempDir(), "chasebot.db"))
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			var writers sync.WaitGroup
			holding, release := make(chan struct{}), make(chan struct{})
			writers.Go(func() {
				_ = s.update(func(*bolt.Tx) error { close(holding); <-release; return nil })
			})
			<-holding
			results, transactions := make([]error, 5), make([]int, 5)
			for i := range results {
				writers.Go(func() {
					results[i] = s.update(func(tx *bolt.Tx) error {
						if transactions[i] = tx.ID(); i == 0 {
							return c.bad()
						}
						return nil
					})
				})
			}
			for queued := 0; queued < 6; runtime.Gosched() {
				s.mu.Lock()
				queued = len(s.queue)
				s.mu.Unlock()
			}
			close(release)
			writers.Wait()

			distinct := map[int]bool{}
			for _, id := range transactions[1:] {
				distinct[id] = true
			}
			if len(distinct) != c.commits || errors.Join(results[1:]...) != nil || errors.Is(results[0], ErrNotSaved) != (c.commits > 1) {
				t.Errorf("the writes gave %v in transactions %v, want the good ones in %d", results, transactions, c.commits)
			}
		})
	}
}
