package exchange

import (
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"io"
	"regexp"
)

const (
	aGame     = "an exported game: import it on the home page"
	anImage   = "an image: for a One Page Dungeon, export its JSON instead"
	aSheet    = "a spreadsheet: save the sheet as CSV"
	aDocument = "a document: copy its text, and paste that"
	anArchive = "an archive: unpack it first"
	aWebPage  = "a web page: copy its text, and paste that"
)

var (
	// signatures match the first bytes of a file, in hexadecimal.
	signatures = []struct {
		start *regexp.Regexp
		kind  string
	}{
		// PNG, JPEG, GIF, TIFF, BMP, WebP, and HEIC or AVIF
		{regexp.MustCompile(`^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}0{8}|52494646.{8}57454250|.{8}66747970(686569|617669))`), anImage},
		{regexp.MustCompile(`^255044462d`), "a PDF: copy its text, and paste that"},
		{regexp.MustCompile(`^53514c69746520666f726d6174203300`), `a database: if it is a backup, use "chamberlain restore"`},
		{regexp.MustCompile(`^d0cf11e0`), "an old spreadsheet or document: save the sheet as CSV, or paste the text"},
		{regexp.MustCompile(`^7b5c727466`), aDocument},                       // RTF
		{regexp.MustCompile(`^(1f8b|377abcaf271c|526172211a07)`), anArchive}, // gzip, 7z and RAR
	}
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
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		return zipKind(raw)
	}
	start := hex.EncodeToString(raw[:min(len(raw), 16)])
	for _, signature := range signatures {
		if signature.start.MatchString(start) {
			return signature.kind
		}
	}
	return ""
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
