package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"regexp"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/refuse"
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
	unread := &io.LimitedReader{R: r, N: math.MaxInt64}
	text, err := readText(unread, content.MaxPack)
	if err != nil {
		return Import{}, err
	}
	in := &importer{base: base, title: titleOf(name), large: math.MaxInt64-unread.N > MaxFile}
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
	large    bool   // only a pack may be
	warnings warnings
}

var errLarge = fmt.Errorf("the file is larger than %d MB, which only a pack may be", MaxFile>>20)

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
	case in.large:
		return Import{}, errLarge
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
	table, name := i.Pack.Tables[0], tidyName(name)
	id := content.IDOf(name)
	others := base.Tables.Where(func(t *content.RollTable) bool { return t.ID != table.ID })
	if old := cmp.Or(others.Get(id), namesake(others, name)); old != nil {
		return refuse.Because(
			"There is already a table called %s. Go back and choose another name, or remove that one.", old.Name)
	}
	if old := base.Tables.Get(table.ID); old != nil && nameKey(old.Name) == nameKey(name) {
		id = old.ID // it was renamed to this, and must be replaced and not doubled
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
			i.Warnings = append(i.Warnings,
				fmt.Sprintf("There is no icon %s, so %s gets a stand-in.", quote(row.Icon), row.Name))
		}
	}
}
