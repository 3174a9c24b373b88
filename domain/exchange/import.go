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
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// An Import is what a file holds, read and checked but not yet part of a game.
type Import struct {
	Kind     string
	Pack     *content.Pack   // only the imported rows; nil for a level
	Survey   *dungeon.Survey // only for a level
	Bundle   Bundle          // only for an adventure
	Warnings []string

	Spare content.Table[content.RollTable] // tables that come in only if they are asked for
}

// The kinds of import.
const (
	KindTable    = "table"
	KindTables   = "tables"
	KindBestiary = "bestiary"
	KindPack     = "pack"
	KindLevel    = "level"

	KindAdventure = "adventure"
)

// Named says what the file is, as a sentence would: "a pack".
func (i Import) Named() string {
	if i.Kind == KindTables {
		return "a set of tables"
	}
	return event.A(i.Kind)
}

// Read reads all of a file or none of it, and tells its kind from its content. The file's name, which
// may be empty, only titles a table that has no title. A Pack that it returns can be laid over base.
func Read(name string, r io.Reader, base *content.Pack) (Import, error) {
	return read(name, r, base, content.MaxPack)
}

// ReadAny is [Read] with room for an adventure and all its pictures.
func ReadAny(name string, r io.Reader, base *content.Pack) (Import, error) {
	return read(name, r, base, MaxAdventure)
}

func read(name string, r io.Reader, base *content.Pack, limit int) (Import, error) {
	unread := &io.LimitedReader{R: r, N: math.MaxInt64}
	text, err := readText(unread, limit)
	size := math.MaxInt64 - unread.N
	switch {
	case err != nil:
		return Import{}, err
	case looksLikeAdventure.Match(text):
		return readAdventure(text, base)
	case size > content.MaxPack:
		return Import{}, fmt.Errorf("the file is larger than %d MB, which only an adventure may be",
			content.MaxPack>>20)
	}
	in := &importer{base: base, title: titleOf(name), large: size > MaxFile}
	result, err := in.read(text)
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
	odds     oddsBook
	warnings warnings
}

var (
	errEmpty = errors.New("the file is empty")
	errLarge = fmt.Errorf("the file is larger than %d MB, which only a pack may be", MaxFile>>20)
)

// A file that is broken must still be known for what it is, or it would pass for a table of bare lines.
var (
	looksLikeJSON = regexp.MustCompile(`^\s*(//.*\s*)*(\[\s*)?\{\s*(["'“}/]|$)`)
	packShelf     = regexp.MustCompile(`(?m)^(foes|vessels|encounters|traps|items|tables)\s*:\s*([\[#&]|$)`)
	opensAsPack   = regexp.MustCompile(`^\s*(#.*\s*)*(foes|vessels|encounters|traps|items|tables)\s*:\s*([\[#&]|\n)`)
	looksLikePack = regexp.MustCompile(`^\s*\{\s*\w+\s*:|(?:` + packShelf.String() + `)` +
		`|(?mi:^[ \t]*(-[ \t]+\{?|[ \t])[ \t]*["']?(id|name)["']?[ \t]*:\s)`)
)

var fence = regexp.MustCompile("(?m)^```\\w*[ \t]*$")

// unfence blanks the lines that Markdown puts round a block, which come along when it is copied.
func unfence(text []byte) []byte { return fence.ReplaceAll(text, nil) }

func (in *importer) read(fenced []byte) (Import, error) {
	text := unfence(fenced)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return Import{}, errEmpty
	case looksLikeJSON.Match(text), json.Valid(text):
		return in.readJSON(text)
	case opensAsPack.Match(text), in.large && looksLikePack.Match(text) && !looksLikeFoundrySource.Match(text):
		return in.readPack(text)
	case in.large:
		return Import{}, errLarge
	case looksLikeFoundrySource.Match(text):
		return in.readFoundrySource(text)
	}
	n, err := readNote(string(fenced))
	grids := n.count(gridPart)
	switch {
	case grids == 0 && n.body == string(fenced) && n.count(headingPart) <= 1 && looksLikePack.Match(text),
		grids == 0 && packShelf.MatchString(n.body):
		return in.readPack(text)
	case err != nil:
		return Import{}, err
	}
	if sheet, header, ok := bestiaryIn(n); ok {
		return in.readBestiary(sheet, header)
	}
	found, err := in.readNoted(n)
	if err == nil {
		in.unlink(found)
	}
	return found, err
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

// admit fills in what a pack's author may leave out, and checks that the game can be played with it.
func (in *importer) admit(pack *content.Pack) error {
	for _, foe := range pack.Foes {
		complete(&foe.Entry, content.CreatureIcon, "A foe of the GM's own making.")
		foe.Row, foe.Number = cmp.Or(foe.Row, content.Front), cmp.Or(foe.Number, single(1))
	}
	for _, vessel := range pack.Vessels {
		complete(&vessel.Entry, content.CreatureIcon, "A vessel of the GM's own making.")
	}
	for _, encounter := range pack.Encounters {
		complete(&encounter.Entry, "talk", "An encounter of the GM's own making.")
		nameChoices(encounter)
	}
	for _, trap := range pack.Traps {
		complete(&trap.Entry, "wolf-trap", "A trap of the GM's own making.")
	}
	for _, item := range pack.Items {
		complete(&item.Entry, item.Kind.Icon(), "A thing of the GM's own making.")
	}
	for _, table := range pack.Tables {
		complete(&table.Entry, "", "")
	}
	over, err := in.base.With(pack)
	if err != nil {
		return err
	}
	in.warnings.loops(over.Tables, pack.Tables)
	warnReplaced(&in.warnings, "foe", in.base.Foes, pack.Foes)
	warnReplaced(&in.warnings, "vessel", in.base.Vessels, pack.Vessels)
	warnReplaced(&in.warnings, "encounter", in.base.Encounters, pack.Encounters)
	warnReplaced(&in.warnings, "trap", in.base.Traps, pack.Traps)
	warnReplaced(&in.warnings, "item", in.base.Items, pack.Items)
	warnReplaced(&in.warnings, "table", in.base.Tables, pack.Tables)
	return nil
}

// nameChoices gives each choice that has no ID one made of its label.
func nameChoices(e *content.Encounter) {
	for i, choice := range e.Choices {
		e.Choices[i].ID = cmp.Or(choice.ID, content.IDOf(choice.Label))
	}
}

func complete(e *content.Entry, icon, text string) {
	e.ID, e.Icon, e.Text = idOf(*e), cmp.Or(e.Icon, icon), cmp.Or(e.Text, text)
}

func idOf(e content.Entry) string { return cmp.Or(e.ID, content.IDOf(e.Name)) }

// warnReplaced warns of each row that takes another's place, or only its name. That is no fault, since
// a game may have exported two of one name.
func warnReplaced[T content.Row](w *warnings, noun string, base, rows content.Table[T]) {
	names := map[string]string{} // by ID
	for _, row := range base {
		names[(*row).Head().ID] = (*row).Head().Name
	}
	bearers := map[string]int{} // by name, once the rows are in
	for _, name := range names {
		bearers[nameKey(name)]++
	}
	for _, row := range rows {
		head := (*row).Head()
		if old, replaced := names[head.ID]; replaced {
			w.add("This replaces the %s %q.", noun, old)
			bearers[nameKey(old)]--
		}
		bearers[nameKey(head.Name)]++
	}
	for _, row := range rows {
		head := (*row).Head()
		if key := nameKey(head.Name); bearers[key] > 1 && nameKey(names[head.ID]) != key {
			w.add("More than one %s will be called %q.", noun, head.Name)
			delete(bearers, key)
		}
	}
}

// nameKey is the same for names that read alike.
func nameKey(name string) string { return strings.ToLower(tidyName(name)) }

// namesake returns a row that has a name, or nil.
func namesake[T content.Row](table content.Table[T], name string) *T {
	key := nameKey(name)
	for _, row := range table {
		if nameKey((*row).Head().Name) == key {
			return row
		}
	}
	return nil
}

// The limits of an import. A file that passes one is refused whole.
const (
	MaxFile    = 1 << 20       // bytes, of anything but a pack, whose limit is [content.MaxPack]
	MaxNesting = 32            // lists and objects within one another, in JSON or YAML
	MaxAliased = 2000          // values that YAML aliases repeat, all told
	MaxRows    = 1000          // of a table or a bestiary, and items of any list in a pack's row or a map
	MaxTables  = 500           // in one text
	MaxLines   = 20_000        // of a text that holds tables, not counting the empty ones
	MaxCells   = 200_000       // of its pipe tables, all told
	MaxColumns = 100           // of a spreadsheet
	MaxName    = field.MaxName // characters; a title from another tool is shortened instead
	MaxText    = field.MaxText // characters of any other text
)

const (
	maxPreamble = 10           // rows that may stand above a header
	maxCovered  = 100          // formulas of one file whose odds are worked out, to check their tables for gaps
	maxID       = 21 * MaxText // an ID made of a text spells a character in up to seven, and tidying may treble those
	maxListed   = 10           // faults, or runs of numbers, that one message spells out
)

// abridge keeps the first lines of an error that has one for each fault.
func abridge(err error) error {
	lines := strings.Split(err.Error(), "\n")
	if more := len(lines) - maxListed; more > 0 {
		return errors.New(strings.Join(append(lines[:maxListed], fmt.Sprintf("and %d more", more)), "\n"))
	}
	return err
}

func tooMany(what string, limit int) error {
	return fmt.Errorf("there are more than %d %s", limit, what)
}
