package persist

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
	"chasebot/chase/table"
)

// game is a ruleset whose state is its status.
type game table.Status

func (g game) Status() table.Status { return table.Status(g) }

// A rig is an engine on an open store. When a test ends the store must be sound,
// and must have counted each member's bytes as a fresh start would.
type rig struct {
	specimen
	*Store
	engine *chase.Engine
	now    time.Time
}

func newRig(t *testing.T) *rig {
	r := &rig{specimen: specimen{t, filepath.Join(t.TempDir(), "chasebot.db")}, now: firstOfMarch}
	r.connect()
	return r
}

func (r *rig) connect() {
	store, err := Open(r.path)
	r.ok(err)
	store.db.NoSync = true
	r.Store, r.engine = store, chase.NewEngine(store, func() time.Time { return r.now })
	r.Cleanup(func() {
		if r.Store == store {
			r.disconnect()
		}
	})
}

func (r *rig) disconnect() {
	r.ok(r.Close())
	found, err := surveyPath(r.path)
	r.ok(err)
	maps.DeleteFunc(found.held, func(_ chase.User, bytes int64) bool { return bytes == 0 })
	maps.DeleteFunc(r.held.bytes, func(_ chase.User, bytes int64) bool { return bytes == 0 })
	if !maps.Equal(found.held, r.held.bytes) {
		r.Errorf("the store counted %v, and a fresh start counts %v", r.held.bytes, found.held)
	}
	r.Store = nil
}

func (r *rig) restart() {
	r.disconnect()
	r.connect()
}

// by returns a request by a person in a channel, written as "GUILD/CHANNEL" or
// for a thread "GUILD/THREAD/PARENT".
func by(user chase.User, where string) chase.Request {
	parts := append(strings.Split(where, "/"), "")
	return chase.Request{User: user, Place: chase.Place{Guild: chase.Guild(parts[0]), Channel: chase.Channel(parts[1])}, Parent: chase.Channel(parts[2])}
}

func record(g game, event string) func(*chase.Chase) error {
	return func(c *chase.Chase) error { return chase.Record(c, g, []string{event}) }
}

func (r *rig) start(request chase.Request) error {
	_, err := r.engine.Start(request, record(game{}, "began"))
	return err
}

func (r *rig) act(request chase.Request, change func(*chase.Chase) error) error {
	_, err := r.engine.Act(request, change)
	return err
}

// run plays a whole chase.
func (r *rig) run(request chase.Request, played bool) {
	r.Helper()
	r.ok(r.start(request))
	r.ok(r.act(request, record(game{Over: true, Played: played}, "ended")))
}

// numbers lists a channel's chases by GM, oldest first.
func (r *rig) numbers(where string) map[chase.User][]int {
	list, err := r.History(by("", where).Place)
	r.ok(err)
	numbers := map[chase.User][]int{}
	for _, c := range list {
		numbers[c.GM] = append([]int{c.Number}, numbers[c.GM]...)
	}
	return numbers
}

func (r *rig) isRefused(err error, want string) {
	r.Helper()
	if table.CodeOf(err) == "" || !strings.Contains(err.Error(), want) {
		r.Errorf("got %v, want a refusal with %q", err, want)
	}
}

// dump returns every record of an open store, as bbolt reads it.
func dump(db *bolt.DB) string {
	var all strings.Builder
	_ = db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			return b.ForEach(func(key, value []byte) error {
				_, err := fmt.Fprintf(&all, "%s %s %s\n", name, key, value)
				return err
			})
		})
	})
	return all.String()
}

func (s specimen) dump() string {
	db, err := bolt.Open(s.path, 0, &bolt.Options{ReadOnly: true})
	s.ok(err)
	defer db.Close()
	return dump(db)
}
