package table_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

// fileForm is the form that a file's preview offers.
func fileForm(file string, fields ...string) table.Submission {
	return blank(command.Import, append(fields, "file", base64.RawURLEncoding.EncodeToString([]byte(file)))...)
}

func (p *person) pack() string {
	p.t.Helper()
	_, pack, err := p.sitting().Homebrew(p.t.Context())
	check(p.t, err)
	return string(pack)
}

func (p *person) startExport() table.Export {
	p.t.Helper()
	export, err := p.sitting().Export(p.t.Context())
	check(p.t, err)
	p.t.Cleanup(func() { check(p.t, export.Close()) })
	return export
}

// unzipped writes an export, and returns its lines.
func (e *evening) unzipped(export table.Export) string {
	e.t.Helper()
	var file bytes.Buffer
	check(e.t, export.Write(e.t.Context(), &file))
	zip, err := gzip.NewReader(&file)
	check(e.t, err)
	text, err := io.ReadAll(zip)
	check(e.t, err)
	return string(text)
}

func (p *person) export() string { return p.unzipped(p.startExport()) }

// importGame returns the owner of a game that has been imported and kept.
func (e *evening) importGame(file string) *person {
	e.t.Helper()
	p := e.newcomer()
	seat, err := e.hall.Import(e.t.Context(), p.device, strings.NewReader(file))
	check(e.t, err)
	p.seat = seat
	check(e.t, p.sitting().SetDeleted(e.t.Context(), false))
	return p
}

// numbered repeats a format for each of some numbers.
func numbered(format string, from, count int) string {
	var text strings.Builder
	for n := range count {
		fmt.Fprintf(&text, format, from+n)
	}
	return text.String()
}
