package exchange

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"slices"

	"github.com/gabriel-vasile/mimetype"
)

const (
	aGame     = "an exported game: import it on the home page"
	anImage   = "an image: for a One Page Dungeon, export its JSON instead"
	aSheet    = "a spreadsheet: save the sheet as CSV"
	aDocument = "a document: copy its text, and paste that"
	anArchive = "an archive: unpack it first"
	aWebPage  = "a web page: copy its text, and paste that"
)

// binaryKinds goes by media type. It lists only formats that no text could pass for.
var binaryKinds = map[string]string{
	"image/png": anImage, "image/jpeg": anImage, "image/gif": anImage, "image/tiff": anImage, "image/bmp": anImage,
	"image/webp": anImage, "image/heic": anImage, "image/avif": anImage,
	"application/gzip": anArchive, "application/x-7z-compressed": anArchive, "application/vnd.rar": anArchive,

	"text/rtf":                  aDocument,
	"application/vnd.sqlite3":   `a database: if it is a backup, use "chamberlain restore"`,
	"application/x-ole-storage": "an old spreadsheet or document: save the sheet as CSV, or paste the text",
}

// The library would take a table that starts with <b> for a web page, and one that mentions %PDF- for a PDF.
var (
	gameStart = regexp.MustCompile(`^\s*\{\s*"kind":\s*"chamberlain-game"`)
	svgStart  = regexp.MustCompile(`^\s*(<[?!][^>]*>\s*)*<svg\b`)
	htmlStart = regexp.MustCompile(`(?i)^\s*<(!doctype html|html)\b`)
)

// foreignKind says what a file is and what to do with it, if it is of a kind that is brought by mistake.
func foreignKind(raw []byte) string {
	switch start := raw[:min(len(raw), 512)]; {
	case gameStart.Match(start), gameStart.Match(gunzipStart(raw)):
		return aGame
	case svgStart.Match(start):
		return anImage
	case htmlStart.Match(start):
		return aWebPage
	case bytes.HasPrefix(raw, []byte("%PDF-")):
		return "a PDF: copy its text, and paste that"
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		return zipKind(raw)
	}
	// Given only a signature and a byte after it, the library names a format and not those that are built on it.
	signature := slices.Concat(raw[:min(len(raw), 18)], []byte(" "))
	return binaryKinds[mimetype.Detect(signature).String()]
}

func gunzipStart(raw []byte) []byte {
	zip, err := gzip.NewReader(bytes.NewReader(raw))
	if err != nil {
		return nil
	}
	start, _ := io.ReadAll(io.LimitReader(zip, 64)) // a damaged file gives what it can
	return start
}

// zipKind goes by the names within a zip file, which are stored as plain text.
func zipKind(raw []byte) string {
	has := func(name string) bool { return bytes.Contains(raw, []byte(name)) }
	switch {
	case has("xl/workbook"), has("xl/worksheets"), has("opendocument.spreadsheet"):
		return aSheet
	case has("word/document"), has("opendocument.text"):
		return aDocument
	}
	return "a workbook or an archive: save the sheet as CSV, or unpack it first"
}
