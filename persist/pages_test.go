package persist

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
)

// Half the flips go to the first bytes of a page, where its header, offsets and
// sizes are, since most of a file is text or nothing.
func TestAFlippedBitIsRefusedOrChangesNothing(t *testing.T) {
	r := newRig(t)
	for i := range 12 {
		gm := by(chase.User(fmt.Sprint("gm", i%3)), fmt.Sprint(i%2, "/", i%5))
		r.ok(r.start(gm))
		r.ok(r.act(gm, record(game{Over: true, Played: true}, strings.Repeat("long ", 200*i))))
		r.ok(r.Drafts(Owner{gm.Guild, gm.User}).Put(Item[Draft]{Name: fmt.Sprint(i)}))
	}
	lastButOne := dump(r.db.DB)
	r.ok(r.ChangeSettings("1", func(s *Settings) { s.GMRole = "7" }))
	written, pageSize := dump(r.db.DB), os.Getpagesize()
	var pages, newestHeader int
	r.ok(r.db.View(func(tx *bolt.Tx) error { pages, newestHeader = int(tx.Size())/pageSize, tx.ID()%2; return nil }))
	r.disconnect()

	data := r.read()
	file, err := os.OpenFile(r.path, os.O_WRONLY, 0)
	r.ok(err)
	defer file.Close()
	random, refused := rand.New(rand.NewPCG(9, 4)), 0
	const flips = 2000
	for i := range flips {
		page, bit := random.IntN(pages), random.IntN(8)
		at := page*pageSize + random.IntN([]int{pageSize, 80}[i%2])
		_, err := file.WriteAt([]byte{data[at] ^ 1<<bit}, int64(at))
		r.ok(err)
		if _, err := Check(r.path); errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) {
			refused++
		} else if got := r.dump(); err != nil || got != written && (page != newestHeader || got != lastButOne) {
			t.Fatalf("bit %d of byte %d on page %d got through: %v", bit, at%pageSize, page, err)
		}
		_, err = file.WriteAt(data[at:at+1], int64(at))
		r.ok(err)
	}
	t.Logf("%d of %d flips were refused", refused, flips)
}

// The checks are stricter than bbolt's own, so they could refuse a sound file.
func TestWhateverBboltWritesIsSound(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 2))
	var keys [][]byte
	for range 80 {
		r.ok(r.update(func(tx *bolt.Tx) (err error) {
			b := tx.Bucket(guildsBucket)
			for range random.IntN(400) {
				key := fmt.Appendf(nil, "%0*d", 1+random.IntN(200), random.Int())
				keys, err = append(keys, key), errors.Join(err, put(b, key, strings.Repeat("x", 1<<random.IntN(13))))
			}
			slices.SortFunc(keys, slices.Compare)
			from, to := random.IntN(len(keys)+1), random.IntN(len(keys)+1)
			if from > to && random.IntN(8) == 0 {
				from, to = 0, len(keys)
			}
			for _, key := range keys[min(from, to):to] {
				err = errors.Join(err, b.Delete(key))
			}
			keys = slices.Delete(keys, min(from, to), to)
			return err
		}))
		_, err := r.db.survey()
		r.ok(err)
	}
}

func TestABackupThatLosesItsNewestHeaderLosesNothing(t *testing.T) {
	s := newSpecimen(t)
	store := s.open()
	s.ok(store.ChangeSettings("1", func(s *Settings) { s.GMRole = "7" }))
	_, err := store.ChannelDeleted(specimenChase(1).Place, firstOfMarch) // in the last bucket to be copied
	s.ok(err)
	path, err := store.BackUpIfDue(firstOfMarch)
	s.ok(err)
	backup := specimen{t, path}
	whole := backup.read()
	for page := range 2 {
		data := slices.Clone(whole)
		data[page*os.Getpagesize()+pageHeader+20] ^= 1
		if backup.write(data); backup.dump() != dump(store.db.DB) {
			t.Errorf("the backup differs without header %d", page)
		}
	}
}
