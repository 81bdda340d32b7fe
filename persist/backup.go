package persist

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
)

// stamp is the time in a file's name. It sorts, and has no colon to upset Windows.
const stamp = "2006-01-02T150405Z"

// Copy writes a checked copy of a store that no bot has open. If anything is at
// the destination already, it fails with fs.ErrExist.
func Copy(from, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	return inspect(from, func(tx *bolt.Tx) error { return writeCopy(tx, to) })
}

// Restore puts a checked copy of a backup in the place of a store, which may be
// damaged or missing. It returns the new name of the file that was there, if any.
func Restore(backup, path string) (kept string, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // so that the store stays on the disk it was put on
	}
	if err := checkClosed(path); err != nil {
		return "", err
	}
	var staged string
	if err := inspect(backup, func(tx *bolt.Tx) (err error) { staged, err = stage(tx, path); return err }); err != nil {
		return "", err
	}
	defer os.Remove(staged)
	if kept, err = setAside(path); err != nil {
		return "", err
	}
	if err := os.Rename(staged, path); err != nil {
		if kept != "" {
			err = errors.Join(err, os.Rename(kept, path))
		}
		return "", err
	}
	return kept, syncDir(filepath.Dir(path))
}

// checkClosed fails if a bot has the store open. It reads no further than the
// header, so no damage can upset it.
func checkClosed(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errNotAFile
	case info.Size() == 0:
		return nil
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err == nil {
		return db.Close()
	}
	if err = openError(err); errors.Is(err, ErrDamaged) {
		return nil
	}
	return err
}

// setAside moves a store, if there is one, to a name that nothing else has.
func setAside(path string) (string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err := checkClosed(path); err != nil { // a bot may have started during the copy
		return "", err
	}
	kept, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".replaced-"+time.Now().UTC().Format(stamp)+"-*")
	if err != nil {
		return "", err
	}
	if err := errors.Join(kept.Close(), os.Rename(path, kept.Name())); err != nil {
		return "", errors.Join(err, os.Remove(kept.Name()))
	}
	return kept.Name(), nil
}

// writeCopy gives a copy its name only once it is whole, synced and checked.
func writeCopy(tx *bolt.Tx, path string) error {
	staged, err := stage(tx, path)
	if err != nil {
		return err
	}
	if err := os.Rename(staged, path); err != nil {
		return errors.Join(err, os.Remove(staged))
	}
	return syncDir(filepath.Dir(path))
}

// partial is the pattern that ends the name of a copy until it has been checked.
const partial = ".*.partial"

// stage writes and checks a copy under a temporary name beside path.
func stage(tx *bolt.Tx, path string) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+partial)
	if err != nil {
		return "", err
	}
	_, err = tx.WriteTo(file)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		_, err = Check(file.Name())
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// syncDir makes the names in a directory survive a power cut.
func syncDir(path string) error {
	if runtime.GOOS == "windows" { // it has no such call
		return nil
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()
	// Some network and shared folders have none either, and say so.
	if err := dir.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil
}
