// Package exchange reads and writes the files that people bring to the program and take from it.
package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readText reads a file as people save them, in UTF-8, UTF-16 or Windows-1252 and with any line
// ending, and returns it as UTF-8 whose lines end in "\n".
func readText(r io.Reader, limit int) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if kind := foreignKind(raw); kind != "" {
		return nil, errors.New("the file is " + kind)
	}
	if len(raw) > limit {
		return nil, fmt.Errorf("the file is larger than %d MB", limit>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(guessEncoding(raw).NewDecoder()), raw)
	if err != nil {
		return nil, err
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	if at := bytes.IndexFunc(text, forbidden); at >= 0 {
		control, _ := utf8.DecodeRune(text[at:])
		return nil, fmt.Errorf("%s: %w", position(text, at), controlError(control))
	}
	return text, nil
}

// guessEncoding is for a file with no BOM. In UTF-16 every space, digit and line ending has a zero
// byte, always on the same side; other text has none.
func guessEncoding(raw []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range raw {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch wide := len(raw)%2 == 0 && max(zeros[0], zeros[1]) > len(raw)/16; {
	case wide && zeros[1] > zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case wide:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(raw):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// position says where a byte of a text is.
func position(text []byte, at int) string {
	before := text[:at]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}
