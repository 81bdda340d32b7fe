package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
)

// A specimen is a store's file, holding enough chases to fill several pages.
type specimen struct {
	*testing.T
	path string
}

const specimenChases = 40

func newSpecimen(t *testing.T) specimen {
	s := specimen{t, filepath.Join(t.TempDir(), "chasebot.db")}
	store := s.open()
	store.db.NoSync = true
	for i := range specimenChases {
		s.ok(store.Commit(nil, specimenChase(i)))
	}
	s.ok(store.Close())
	return s
}

func specimenChase(channel int) *chase.Chase {
	place := chase.Place{Guild: "1", Channel: chase.Channel(fmt.Sprint(channel))}
	return &chase.Chase{Place: place, ID: 1, Title: "Night market", Revision: 1, Steps: []int{1}}
}

func (s specimen) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s specimen) open() *Store {
	s.Helper()
	store, err := Open(s.path)
	s.ok(err)
	s.Cleanup(func() { _ = store.Close() })
	return store
}

func (s specimen) read() []byte {
	data, err := os.ReadFile(s.path)
	s.ok(err)
	return data
}

func (s specimen) write(data []byte) { s.ok(os.WriteFile(s.path, data, 0o600)) }

// tamper changes the file behind the store's back.
func (s specimen) tamper(change func(*bolt.Tx) error) {
	db, err := bolt.Open(s.path, 0o600, nil)
	s.ok(err)
	s.ok(errors.Join(db.Update(change), db.Close()))
}

// pages returns where each page of a kind starts, of those in use.
func (s specimen) pages(kind string) (offsets []int) {
	db, err := bolt.Open(s.path, 0, &bolt.Options{ReadOnly: true, PreLoadFreelist: true})
	s.ok(err)
	defer db.Close()
	s.ok(db.View(func(tx *bolt.Tx) error {
		for id := 0; ; id++ {
			page, err := tx.Page(id)
			if page == nil {
				return err
			}
			if page.Type == kind {
				offsets = append(offsets, id*os.Getpagesize())
			}
		}
	}))
	return offsets
}

func (s specimen) isWhole(path string) {
	s.Helper()
	if census, err := Check(path); err != nil || census.Running != specimenChases {
		s.Errorf("%s: got %+v, %v; want %d running", path, census, err, specimenChases)
	}
}

func (s specimen) isRefused(want error) {
	s.Helper()
	before := s.read()
	_, openErr := Open(s.path)
	_, checkErr := Check(s.path)
	if !errors.Is(openErr, want) || !errors.Is(checkErr, want) {
		s.Errorf("Open gave %v and Check gave %v, want %v", openErr, checkErr, want)
	}
	if !bytes.Equal(before, s.read()) {
		s.Error("the file was changed")
	}
}

// damages are the ways that a disk, a bad copy or a slip of the hand spoils a file.
var damages = map[string]func(s specimen, data []byte) []byte{
	"another kind of file":  func(specimen, []byte) []byte { return []byte("discord:\n  token: x\n") },
	"cut within the header": func(_ specimen, data []byte) []byte { return data[:os.Getpagesize()+100] },
	"cut after the header":  func(_ specimen, data []byte) []byte { return data[:2*os.Getpagesize()] },
	"cut in the records":    func(s specimen, data []byte) []byte { return data[:s.pages("branch")[0]] },
	"no header":             func(_ specimen, data []byte) []byte { clear(data[:2*os.Getpagesize()]); return data },
	"a zeroed leaf":         func(s specimen, data []byte) []byte { clear(data[s.pages("leaf")[0]:][:512]); return data },
	"a zeroed free list":    func(s specimen, data []byte) []byte { clear(data[s.pages("freelist")[0]:][:512]); return data },
	"a changed letter":      func(_ specimen, data []byte) []byte { return bytes.ReplaceAll(data, []byte("Night"), []byte("Light")) },
	"a changed key":         func(_ specimen, data []byte) []byte { return bytes.ReplaceAll(data, []byte("1/9/"), []byte("1/Y/")) },
	"noise after the header": func(_ specimen, data []byte) []byte {
		_, _ = rand.NewChaCha8([32]byte{}).Read(data[2*os.Getpagesize():])
		return data
	},
	"a page both free and in use": func(s specimen, data []byte) []byte {
		binary.NativeEndian.PutUint64(data[s.pages("freelist")[0]+pageHeader:], uint64(s.pages("leaf")[0]/os.Getpagesize()))
		return data
	},
	"another program's database": func(s specimen, _ []byte) []byte {
		s.tamper(func(tx *bolt.Tx) error { return tx.DeleteBucket(metaBucket) })
		return s.read()
	},
}

func TestADamagedFileIsRefusedUntouchedAndCanBeRestored(t *testing.T) {
	backup := newSpecimen(t)
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			s := specimen{t, filepath.Join(t.TempDir(), "chasebot.db")}
			s.write(backup.read())
			damaged := damage(s, s.read())
			s.write(damaged)
			s.isRefused(ErrDamaged)

			kept, err := Restore(backup.path, s.path)
			s.ok(err)
			s.isWhole(s.path)
			if !bytes.Equal(specimen{t, kept}.read(), damaged) {
				t.Error("the damaged file was not kept")
			}
		})
	}
}

func TestANewerFileIsRefusedUntouched(t *testing.T) {
	s := newSpecimen(t)
	s.tamper(func(tx *bolt.Tx) error {
		return tx.Bucket(metaBucket).Put(formatKey, fmt.Append(nil, current.number+1))
	})
	s.isRefused(ErrNewer)
}

func TestAFileInUseIsRefused(t *testing.T) {
	s := newSpecimen(t)
	s.open()
	s.isRefused(ErrInUse)
}

func TestAMissingStepIsRefused(t *testing.T) {
	s, c := newSpecimen(t), specimenChase(3)
	s.tamper(func(tx *bolt.Tx) error { return tx.Bucket(chasesBucket).Delete(keyOf(c.Place, c.ID).snapshot(1)) })
	s.isRefused(ErrDamaged)
}

func TestAStoreThatWasKilledWhileBeingMadeOpens(t *testing.T) {
	s := specimen{t, filepath.Join(t.TempDir(), "chasebot.db")}
	db, err := bolt.Open(s.path, 0o600, nil)
	s.ok(err)
	s.ok(db.Close())
	s.ok(s.open().Commit(nil, specimenChase(1)))
}

func TestAnEmptyFileIsANewStoreUnlessItHasBackups(t *testing.T) {
	s := specimen{t, filepath.Join(t.TempDir(), "chasebot.db")}
	s.write(nil)
	store := s.open()
	_, err := store.BackUpIfDue(firstOfMarch)
	s.ok(errors.Join(err, store.Close()))
	s.write(nil)
	s.isRefused(ErrDamaged)
}

func TestOpeningAStoreWritesNothing(t *testing.T) {
	s := newSpecimen(t)
	before := s.read()
	if s.ok(s.open().Close()); !bytes.Equal(before, s.read()) {
		t.Error("the file was changed, which a full disk would not have allowed")
	}
}
