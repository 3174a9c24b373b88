package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"

	"chamberlain/domain/command"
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
	return cmp.Or(shorten(tidy(title)), untitled)
}

const untitled = "Untitled"

// freeTitle numbers an untitled table, so that it does not replace the last.
func (in *importer) freeTitle() string {
	title := in.title
	for n := 2; in.title == untitled && in.base.Tables.Get(content.IDOf(title)) != nil; n++ {
		title = fmt.Sprint(untitled, " ", n)
	}
	return title
}

// Rename names an imported table. It may replace another only under the name that its preview warned of.
func (i Import) Rename(name string, base *content.Pack) error {
	table, id := i.Pack.Tables[0], content.IDOf(name)
	if old := base.Tables.Get(id); old != nil && id != table.ID {
		return command.Refuse("There is already a table called %s. Go back and choose another name, or remove that one.", old.Name)
	}
	table.ID, table.Name = id, name
	return nil
}

// CheckIcons warns of each icon that cannot be drawn, which only the caller knows.
func (i *Import) CheckIcons(drawn func(icon string) bool) {
	if i.Pack == nil {
		return
	}
	for _, row := range i.Pack.Entries() {
		if row.Icon != "" && !drawn(row.Icon) {
			i.Warnings = append(i.Warnings, fmt.Sprintf("There is no icon %s, so %s gets a stand-in.", quote(row.Icon), row.Name))
		}
	}
}
