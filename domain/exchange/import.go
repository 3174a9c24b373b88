package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

// An Import is what a file holds, read and checked but not yet part of a game.
type Import struct {
	Kind     string
	Pack     *content.Pack   // only the imported rows; nil for a level
	Survey   *dungeon.Survey // only for a level
	Warnings []string
}

// The kinds of import.
const (
	KindTable    = "table"
	KindBestiary = "bestiary"
	KindPack     = "pack"
	KindLevel    = "level"
)

// Read reads all of a file or none of it, and tells its kind from its content. The file's name, which
// may be empty, only titles a table that has no title. A Pack that it returns can be laid over base.
func Read(name string, r io.Reader, base *content.Pack) (Import, error) {
	text, err := readText(r)
	if err != nil {
		return Import{}, err
	}
	in := &importer{base: base, title: titleOf(name)}
	result, err := in.read(unfence(text))
	if err == nil && result.Pack != nil {
		err = in.admit(result.Pack)
	}
	if err != nil {
		return Import{}, abridge(err)
	}
	result.Warnings = in.warnings
	return result, nil
}

// An importer reads one file.
type importer struct {
	base     *content.Pack
	title    string // for a table or a level that has none
	warnings warnings
}

// A file that is broken must still be known for what it is, or it would pass for a table of bare lines.
var (
	looksLikeJSON = regexp.MustCompile(`^\s*(//.*\s*)*(\[\s*)?\{\s*(["'“}/]|$)`)
	looksLikePack = regexp.MustCompile(`^\s*\{\s*\w+\s*:` +
		`|(?m:^(foes|vessels|encounters|traps|tables)\s*:\s*([\[#&]|$))` +
		`|(?mi:^[ \t]*(-[ \t]+\{?|[ \t])[ \t]*["']?(id|name)["']?[ \t]*:\s)`)
)

var fence = regexp.MustCompile("(?m)^```\\w*[ \t]*$")

// unfence blanks the lines that Markdown puts round a block, which come along when it is copied.
func unfence(text []byte) []byte { return fence.ReplaceAll(text, nil) }

func (in *importer) read(text []byte) (Import, error) {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return Import{}, errors.New("the file is empty")
	case looksLikeJSON.Match(text), json.Valid(text):
		return in.readJSON(text)
	case looksLikePack.Match(text):
		return in.readPack(text)
	}
	if sheet, header, ok := findBestiary(string(text)); ok {
		return in.readBestiary(sheet, header)
	}
	draft, err := in.draftTable(string(text))
	if err != nil {
		return Import{}, err
	}
	return in.importTable(draft)
}

func titleOf(file string) string {
	file = file[strings.LastIndexAny(file, `/\`)+1:]
	title := strings.Map(func(r rune) rune {
		if r == '_' || forbidden(r) {
			return ' '
		}
		return r
	}, strings.TrimSuffix(file, path.Ext(file)))
	return cmp.Or(shorten(tidy(title)), "Untitled")
}
