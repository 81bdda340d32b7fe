package persist

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// inspect opens a file read-only, and runs look if its records and pages are
// sound. On bad pages bbolt panics or reads past the end of its map, and both
// come back as ErrDamaged.
func inspect(path string, look func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, p)
		}
	}()
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errNotAFile
	}
	if info.Size() == 0 {
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait, PreLoadFreelist: true})
	if err != nil {
		return openError(err)
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error {
		if info.Size() < tx.Size() {
			return fmt.Errorf("%w: the file is cut short", ErrDamaged)
		}
		// The records go first: the pages are read on a goroutine of bbolt's own,
		// where a wild one would be fatal.
		if err := verifyRecords(tx); err != nil {
			return err
		}
		if err := verifyPages(tx); err != nil {
			return err
		}
		return look(tx)
	})
}

// verifyRecords checks the format version and every record's checksum.
func verifyRecords(tx *bolt.Tx) error {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		if name, _ := tx.Cursor().First(); name == nil && tx.ID() <= 1 {
			return nil // the bot was stopped while it was making the file
		}
		return fmt.Errorf("%w: it has no format version", ErrDamaged)
	}
	if version, err := strconv.Atoi(string(meta.Get(formatKey))); err != nil {
		return fmt.Errorf("%w: its format version is unreadable", ErrDamaged)
	} else if version > format {
		return fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, version, format)
	}
	for _, name := range recordBuckets {
		b := tx.Bucket(name)
		if b == nil {
			return fmt.Errorf("%w: it has no %s", ErrDamaged, name)
		}
		for key, record := range under(b, nil) {
			if _, ok := unseal(record); !ok {
				return fmt.Errorf("%w: record %q fails its checksum", ErrDamaged, key)
			}
		}
	}
	return nil
}

// verifyPages finds what no checksum can, such as a page in use that is also
// listed as free, which the next commit would write over.
func verifyPages(tx *bolt.Tx) (first error) {
	for fault := range tx.Check() { // to the end, since it is reading the file until then
		if first == nil {
			first = fmt.Errorf("%w: %w", ErrDamaged, fault)
		}
	}
	return first
}

// A Census is what a sound store holds.
type Census struct {
	Running, Ended int // chases
}

// Check reads the whole of a store that no bot has open: every page, every
// checksum, and every chase with all its steps. It changes nothing.
func Check(path string) (census Census, err error) {
	err = inspect(path, func(tx *bolt.Tx) error {
		if b := tx.Bucket(chasesBucket); b != nil {
			return census.count(b)
		}
		return nil
	})
	return census, err
}

func (census *Census) count(b *bolt.Bucket) error {
	for k := range chasesUnder(b, nil) {
		c, err := load(b, k)
		if err != nil {
			return err
		}
		for _, revision := range c.Steps {
			if b.Get(k.snapshot(revision)) == nil || b.Get(k.entry(revision)) == nil {
				return fmt.Errorf("%w: chase %q lacks step %d", ErrDamaged, k, revision)
			}
		}
		if c.Over() {
			census.Ended++
		} else {
			census.Running++
		}
	}
	return nil
}
