package exchange_test

import (
	"strings"
	"testing"

	"chamberlain/domain/exchange"
)

func TestAFileOfAnotherKindIsNamedForWhatItIs(t *testing.T) {
	for _, c := range []struct{ start, want string }{
		{`{"kind":"chamberlain-game","format":1}` + "\n{}", "an exported game: import it on the home page"},
		{"\x89PNG\r\n\x1a\n", "an image"},
		{"\xff\xd8\xff\xe0", "an image"},
		{"GIF89a", "an image"},
		{"RIFF\x01\x02\x03\x04WEBP", "an image"},
		{"\x00\x00\x00\x18ftypheic", "an image"},
		{`<?xml version="1.0"?>` + "\n<svg>", "an image"},
		{"%PDF-1.7\n", "a PDF"},
		{"PK\x03\x04\x14\x00xl/workbook.xml", "a spreadsheet: save the sheet as CSV"},
		{"PK\x03\x04\x14\x00word/document.xml", "a document"},
		{`{\rtf1\ansi Rain}`, "a document"},
		{"<!DOCTYPE html>", "a web page"},
		{"SQLite format 3\x00", "a database"},
		{"\x1f\x8b\x08", "an archive"},
	} {
		for _, size := range []int{0, exchange.MaxFile} {
			wantRefusals(t, map[string]string{"the file is " + c.want: c.start + strings.Repeat(" ", size)})
		}
	}
	wantEqual(t, "text that starts alike", "BMX riders", mustImport(t, "BMX riders\nGIFts").Pack.Tables[0].Rows[0].Text)
}
