package persist

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
)

// This file reads bbolt's pages without bbolt, which trusts every count and
// offset in them: one flipped bit can make it loop for ever or fault. Here each
// is checked before it is followed. Reading, where bbolt maps, also keeps a
// large file out of the bot's resident memory.

const (
	pageHeader   = 16 // ID (8 bytes), kind (2), count of elements (2), extra pages (4)
	elementSize  = 16
	bucketHeader = 16 // root page (8), or 0 if the page follows inline; sequence (8)

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	// maxExtraPages is far more than any record takes. It keeps a damaged count
	// from asking for gigabytes.
	maxExtraPages = 1 << 16
)

var native = binary.NativeEndian

type pageID uint64

// A tree is one commit of a file.
type tree struct {
	file      io.ReaderAt
	pageSize  int64
	root, end pageID // no page from end on is in use
}

// freelistOf returns the first page of a commit's list of free pages, which
// bbolt does not disclose.
func (t tree) freelistOf(commit int) (pageID, error) {
	const freelistAt, commitAt, sumAt = 32, 48, 56
	for page := range int64(2) {
		meta := make([]byte, sumAt+8)
		if _, err := t.file.ReadAt(meta, page*t.pageSize+pageHeader); err != nil {
			return 0, err
		}
		sum := fnv.New64a()
		sum.Write(meta[:sumAt])
		if sum.Sum64() == native.Uint64(meta[sumAt:]) && native.Uint64(meta[commitAt:]) == uint64(commit) {
			return pageID(native.Uint64(meta[freelistAt:])), nil
		}
	}
	return 0, damaged("its header is unreadable")
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

// A walk is one pass over a tree. It meets no page twice, and so must end.
type walk struct {
	tree
	met []bool
}

func (t tree) walk() *walk { return &walk{t, make([]bool, t.end)} }

func (w *walk) meet(id pageID) error {
	if id < 2 || id >= w.end || w.met[id] {
		return damaged("page %d is out of range, or has two uses", id)
	}
	w.met[id] = true
	return nil
}

type page []byte

func (p page) id() pageID   { return pageID(native.Uint64(p)) }
func (p page) kind() uint16 { return native.Uint16(p[8:]) }
func (p page) count() int   { return int(native.Uint16(p[10:])) }

// page returns a page with the extra ones that it runs on to.
func (w *walk) page(id pageID) (page, error) {
	if err := w.meet(id); err != nil {
		return nil, err
	}
	p, at := make(page, w.pageSize), int64(id)*w.pageSize
	if _, err := w.file.ReadAt(p, at); err != nil {
		return nil, err
	}
	extra := native.Uint32(p[12:])
	if p.id() != id || extra > maxExtraPages {
		return nil, damaged("page %d has a bad header", id)
	}
	for i := range pageID(extra) {
		if err := w.meet(id + 1 + i); err != nil {
			return nil, err
		}
	}
	p = append(p, make([]byte, int64(extra)*w.pageSize)...)
	_, err := w.file.ReadAt(p[w.pageSize:], at+w.pageSize)
	return p, err
}

// An element is a leaf's key and value, or a branch's child and its first key.
type element struct {
	key, value []byte
	isBucket   bool
	child      pageID
}

// elements returns what is on a page. bbolt packs keys and values straight after
// the elements and leaves zeros after them, so no wrong count or size fits.
func (p page) elements() ([]element, error) {
	bad := func() ([]element, error) { return nil, damaged("page %d is garbled", p.id()) }
	next, size := uint64(pageHeader+p.count()*elementSize), uint64(len(p))
	if next > size || p.kind() != leafPage && (p.kind() != branchPage || p.count() == 0) {
		return bad()
	}
	list := make([]element, p.count())
	for i := range list {
		at := pageHeader + i*elementSize
		field := func(n int) uint64 { return uint64(native.Uint32(p[at+4*n:])) }
		flags, offset, keySize, valueSize := field(0), field(1), field(2), field(3)
		if p.kind() == branchPage {
			flags, offset, keySize, valueSize = 0, field(0), field(1), 0
			list[i].child = pageID(native.Uint64(p[at+8:]))
		}
		split := next + keySize
		end := split + valueSize
		if flags > 1 || uint64(at)+offset != next || end > size {
			return bad()
		}
		list[i].key, list[i].value, list[i].isBucket, next = p[next:split:split], p[split:end:end], flags == 1, end
	}
	if len(list) == 0 && bytes.Count(p[pageHeader:], []byte{0}) != len(p)-pageHeader {
		return bad()
	}
	return list, nil
}

// buckets returns the header of each bucket, by name.
func (w *walk) buckets() (map[string][]byte, error) {
	root, err := w.page(w.root)
	if err != nil {
		return nil, err
	}
	headers := map[string][]byte{}
	return headers, w.leaves(root, func(e element) error {
		if !e.isBucket || len(e.value) < bucketHeader {
			return damaged("%q is not a bucket", e.key)
		}
		headers[string(e.key)] = e.value
		return nil
	})
}

// bucket visits a bucket's keys and values, which the visitor may keep.
func (w *walk) bucket(header []byte, visit visitor) (err error) {
	root, id := page(header[bucketHeader:]), pageID(native.Uint64(header))
	if id != 0 && len(root) == 0 {
		root, err = w.page(id)
	} else if id != 0 || len(root) < pageHeader {
		err = damaged("a bucket has a bad header")
	}
	if err != nil {
		return err
	}
	return w.leaves(root, func(e element) error {
		if e.isBucket {
			return damaged("record %q is marked as a bucket", e.key)
		}
		return visit(e.key, e.value)
	})
}

// leaves visits the leaf elements under a root page, which must be in order.
func (w *walk) leaves(root page, visit func(element) error) error {
	var last []byte
	return w.descend(root, nil, func(e element) error {
		if bytes.Compare(last, e.key) >= 0 {
			return damaged("record %q is out of order", e.key)
		}
		last = e.key
		return visit(e)
	})
}

// descend is given the key that the page's parent knows it by, if it has a parent.
func (w *walk) descend(p page, first []byte, visit func(element) error) error {
	elements, err := p.elements()
	if err != nil {
		return err
	}
	if first != nil && (len(elements) == 0 || !bytes.Equal(first, elements[0].key)) {
		return damaged("page %d is not the one that its parent names", p.id())
	}
	for _, e := range elements {
		var child page
		if p.kind() == leafPage {
			err = visit(e)
		} else if child, err = w.page(e.child); err == nil {
			err = w.descend(child, e.key, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// restAreFree checks that the free pages are just those that a whole walk did
// not meet. A page both in use and free would be written over by the next commit.
func (w *walk) restAreFree(freelist pageID) error {
	p, err := w.page(freelist)
	if err != nil {
		return err
	}
	ids, count := p[pageHeader:], uint64(p.count())
	if count == 0xFFFF { // too many for the header
		ids, count = ids[8:], native.Uint64(ids)
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/8) {
		return damaged("its list of free pages is garbled")
	}
	for i := range count {
		if err := w.meet(pageID(native.Uint64(ids[8*i:]))); err != nil {
			return err
		}
	}
	for id := pageID(2); id < w.end; id++ {
		if !w.met[id] {
			return damaged("page %d is neither in use nor free", id)
		}
	}
	return nil
}
