package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
)

// Limits on what the library is given. They leave room for the thousand empty but
// formatted rows that some spreadsheets save.
const (
	maxParts    = 500
	maxUnpacked = 1 << 20 // bytes
	maxNodes    = 100_000 // tags and attributes
	// keptWeight is what a node counts for outside a sheet, where the library keeps it.
	keptWeight = 8
	// maxShared bounds the bytes that cells could come to by all sharing the longest text.
	maxShared = 4 << 20
)

// strip returns a copy of a workbook with only the parts that its cells' text needs,
// once it has found them within the limits. Pictures and styles are never unpacked.
func strip(data []byte) (stripped []byte, sheets int, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, 0, ErrUnreadable
	}
	if len(archive.File) > maxParts {
		return nil, 0, ErrTooLarge
	}
	var (
		out                    bytes.Buffer
		kept                   = zip.NewWriter(&out)
		room                   = uint64(maxUnpacked)
		nodes, values, longest int
	)
	for _, part := range archive.File {
		folder, name := path.Split(strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/")))
		sheet := strings.HasSuffix(folder, "sheets/") && path.Ext(name) == ".xml"
		if !sheet && name != ".rels" && name != "workbook.xml" && name != "workbook.xml.rels" && name != "sharedstrings.xml" {
			continue
		}
		if part.UncompressedSize64 > room { // archive/zip unpacks no more than a part declares
			return nil, 0, ErrTooLarge
		}
		room -= part.UncompressedSize64
		text, err := unpack(part)
		if err != nil {
			return nil, 0, ErrUnreadable
		}
		n := bytes.Count(text, []byte("<")) + bytes.Count(text, []byte("="))
		if sheet {
			sheets++
			values += bytes.Count(text, []byte("</")) / 2 // one closes the value, and one its cell
		} else {
			n *= keptWeight
		}
		if nodes += n; nodes > maxNodes {
			return nil, 0, ErrTooLarge
		}
		if name == "sharedstrings.xml" {
			size, err := longestChild(text)
			if err != nil {
				return nil, 0, ErrUnreadable
			}
			longest = max(longest, size)
		}
		if kept.Copy(part) != nil {
			return nil, 0, ErrUnreadable
		}
	}
	if values*longest > maxShared {
		return nil, 0, ErrTooLarge
	}
	err = kept.Close()
	return out.Bytes(), sheets, err
}

func unpack(part *zip.File) ([]byte, error) {
	file, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// longestChild returns the size in bytes of the largest element under a document's root.
func longestChild(document []byte) (int, error) {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	var depth, start, longest int
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return longest, nil
		} else if err != nil {
			return 0, err
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		if at := int(decoder.InputOffset()); depth <= 1 {
			start = at
		} else {
			longest = max(longest, at-start)
		}
	}
}
