package words

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// packed is a map of text that never changes, kept as one string. The catalogs are
// tens of thousands of strings, which the collector would else visit in every cycle.
type packed[K ~string] struct {
	text    string
	entries []entry // in the order of their keys
}

// An entry says where in the text its key begins, where its value begins, and where that ends.
type entry struct{ key, value, end int32 }

func pack[K ~string](m map[K]string) packed[K] {
	var text []byte
	add := func(s string) int32 { text = append(text, s...); return int32(len(text)) }
	entries := make([]entry, 0, len(m))
	for _, key := range slices.Sorted(maps.Keys(m)) {
		entries = append(entries, entry{key: add(""), value: add(string(key)), end: add(m[key])})
	}
	return packed[K]{string(text), entries}
}

// get returns "" for a key that is not there.
func (p packed[K]) get(key K) string {
	i, found := slices.BinarySearchFunc(p.entries, key, func(e entry, key K) int {
		return strings.Compare(p.text[e.key:e.value], string(key))
	})
	if !found {
		return ""
	}
	return p.text[p.entries[i].value:p.entries[i].end]
}

func (p packed[K]) all() iter.Seq2[K, string] {
	return func(yield func(K, string) bool) {
		for _, e := range p.entries {
			if !yield(K(p.text[e.key:e.value]), p.text[e.value:e.end]) {
				return
			}
		}
	}
}
