// Package persist keeps everything the bot remembers in one bbolt file.
// docs/storage.md describes the format.
package persist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// format is the version of the layout and of every record in it. Raise it, with
// a migration and a newly frozen file in testdata, whenever an older release
// would misread or lose something that this one writes.
const format = 1

var (
	metaBucket    = []byte("meta")
	chasesBucket  = []byte("chases")
	shelvesBucket = []byte("shelves")
	guildsBucket  = []byte("guilds")
	recordBuckets = [][]byte{chasesBucket, shelvesBucket, guildsBucket}

	formatKey = []byte("format")
)

// The reasons that a file is refused. It is left as it was.
var (
	ErrInUse   = errors.New("another chasebot has it open")
	ErrNewer   = errors.New("it was written by a newer chasebot")
	ErrDamaged = errors.New("it is damaged, or is not a chasebot store")
)

// lockWait is how long to wait for another process to let go of the file.
const lockWait = 500 * time.Millisecond

// A Store is an open file. It is safe for concurrent use.
type Store struct {
	db *bolt.DB

	mu      sync.Mutex
	queue   []*write // the first is being committed
	failure error    // of the latest commit
}

// Open opens a store, making it if need be. An existing file is read through
// first, so that damage is found now and not in the middle of a chase.
func Open(path string) (*Store, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if err := inspect(path, verify); err != nil {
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
	db.AllocSize = 1 << 20 // the default would make the smallest store 16 MiB
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db: db}, nil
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
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// Close closes the file. Writes that are under way finish first.
func (s *Store) Close() error { return s.db.Close() }
