package persist

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"

	bolt "go.etcd.io/bbolt"
)

// A record is JSON followed by its CRC-32. bbolt checks only its own header
// pages, and without a sum one flipped bit could pass as a different LEAD.

func encode[T any](value T) ([]byte, error) {
	data, err := json.Marshal(value)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), err
}

// unseal returns a record's JSON, or false if the sum does not match.
func unseal(record []byte) ([]byte, bool) {
	n := len(record) - crc32.Size
	if n < 0 {
		return nil, false
	}
	return record[:n], binary.BigEndian.Uint32(record[n:]) == crc32.ChecksumIEEE(record[:n])
}

func decode[T any](key, record []byte, into *T) error {
	data, ok := unseal(record)
	if !ok {
		return fmt.Errorf("%w: record %q is missing or fails its checksum", ErrDamaged, key)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%w: record %q: %w", ErrDamaged, key, err)
	}
	return nil
}

// get decodes a record that must be there.
func get[T any](b *bolt.Bucket, key []byte, into *T) error { return decode(key, b.Get(key), into) }

// find decodes a record if it is there.
func find[T any](b *bolt.Bucket, key []byte, into *T) (bool, error) {
	record := b.Get(key)
	if record == nil {
		return false, nil
	}
	return true, decode(key, record, into)
}

func put[T any](b *bolt.Bucket, key []byte, value T) error {
	record, err := encode(value)
	if err != nil {
		return err
	}
	return b.Put(key, record)
}

// under yields the records whose keys start with prefix, in order.
func under(b *bolt.Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, record []byte) bool) {
		c := b.Cursor()
		for key, record := c.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix) && yield(key, record); {
			key, record = c.Next()
		}
	}
}

// deleteUnder removes the records under prefix, or those of them that match
// if that is not nil. The keys are gathered first: a cursor skips after a delete.
func deleteUnder(b *bolt.Bucket, prefix []byte, match func(key, record []byte) bool) error {
	var doomed [][]byte
	for key, record := range under(b, prefix) {
		if match == nil || match(key, record) {
			doomed = append(doomed, bytes.Clone(key))
		}
	}
	for _, key := range doomed {
		if err := b.Delete(key); err != nil {
			return err
		}
	}
	return nil
}
