// Package persist keeps everything the bot remembers in one bbolt file.
// docs/storage.md describes the format.
package persist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"syscall"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"chasebot/chase"
)

// format is the version of the layout and of every record in it. Raise it, with
// a migration and a newly frozen file in testdata, whenever an older release
// would misread or lose something that this one writes.
const format = 1

var (
	metaBucket    = []byte("meta")
	chasesBucket  = []byte("chases")
	boardsBucket  = []byte("boards") // apart, so that saving many touches few pages
	shelvesBucket = []byte("shelves")
	guildsBucket  = []byte("guilds")
	recordBuckets = [][]byte{chasesBucket, boardsBucket, shelvesBucket, guildsBucket}

	formatKey = []byte("format")
	probeKey  = []byte("probe")
)

// The reasons that a file is refused. It is left as it was.
var (
	ErrInUse   = errors.New("another chasebot has it open")
	ErrNewer   = errors.New("it was written by a newer chasebot")
	ErrDamaged = errors.New("it is damaged, or is not a chasebot store")
)

var errNotAFile = errors.New("it is not a file")

// lockWait is how long to wait for another process to let go of the file.
const lockWait = 500 * time.Millisecond

// maxRecent chases take some 4 MiB.
const maxRecent = 256

// A Store is an open file. It is safe for concurrent use.
type Store struct {
	db *bolt.DB
	// recent holds the chases that were committed last, since the next action is
	// likely to be on one of them and decoding is half the cost of a press. Only
	// commits change it, so it follows their order.
	recent *lru.Cache[chase.Place, *chase.Chase]

	mu      sync.Mutex
	queue   []*write // the first is being committed
	failure error    // of the latest commit
}

// Open opens a store, making it if need be. An existing file is read through
// first, so that damage is found now and not in the middle of a chase.
func Open(path string) (*Store, error) {
	prepared := false
	// An empty file is a new store, unless its backups show that it was once more.
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || len(DailyBackups(path)) > 0) {
		err := inspect(path, func(tx *bolt.Tx) error {
			prepared = tx.Bucket(metaBucket) != nil
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	options := &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType, NoStatistics: true}
	if runtime.GOOS != "windows" && strconv.IntSize == 64 {
		// Remapping waits for readers, so a backup would stall a growing store.
		// Windows would grow the file to this size; elsewhere it is only addresses.
		options.InitialMmapSize = 1 << 30
	}
	db, err := bolt.Open(path, 0o600, options)
	if err != nil {
		return nil, openError(err)
	}
	db.AllocSize = 1 << 20                                     // the default would make the smallest store 16 MiB
	recent, _ := lru.New[chase.Place, *chase.Chase](maxRecent) // it fails only for a bad size
	store := &Store{db: db, recent: recent}
	if prepared { // with no write, so that a full disk cannot keep the bot from starting
		return store, nil
	}
	// Syncing a new file does not save its name.
	if err := errors.Join(db.Update(prepare), syncDir(filepath.Dir(path))); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return store, nil
}

func prepare(tx *bolt.Tx) error {
	for _, name := range append([][]byte{metaBucket}, recordBuckets...) {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(format)))
}

func openError(err error) error {
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrInUse
	}
	if _, ok := errors.AsType[syscall.Errno](err); ok { // the system's refusal is no fault of the file's
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// probeSize is more than any one action writes. An empty commit would prove
// nothing, since it fits in pages that the file already has.
const probeSize = 64 << 10

// Health returns nil while the store is taking writes. After a failed commit it
// tries one of its own, so that an idle bot finds out when there is room again.
func (s *Store) Health() error {
	s.mu.Lock()
	failed := s.failure != nil
	s.mu.Unlock()
	if !failed {
		return nil
	}
	if err := s.update(func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Put(probeKey, make([]byte, probeSize)) }); err != nil {
		return err
	}
	return s.update(func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Delete(probeKey) })
}

// Close closes the file. Writes that are under way finish first.
func (s *Store) Close() error { return s.db.Close() }
