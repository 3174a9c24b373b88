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
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// An Import is what a file holds, read and checked but not yet part of a game.
type Import struct {
	Kind     string
	Pack     *content.Pack   // only the imported rows; nil for a level
	Survey   *dungeon.Survey // only for a level
	Bundle   Bundle          // only for an adventure
	Warnings []string
}

// The kinds of import.
const (
	KindTable    = "table"
	KindBestiary = "bestiary"
	KindPack     = "pack"
	KindLevel    = "level"

	KindAdventure = "adventure"
)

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

var (
	errEmpty = errors.New("the file is empty")
	errLarge = fmt.Errorf("the file is larger than %d MB, which only a pack may be", MaxFile>>20)
)

// A file that is broken must still be known for what it is, or it would pass for a table of bare lines.
var (
	looksLikeJSON = regexp.MustCompile(`^\s*(//.*\s*)*(\[\s*)?\{\s*(["'“}/]|$)`)
	looksLikePack = regexp.MustCompile(`^\s*\{\s*\w+\s*:` +
		`|(?m:^(foes|vessels|encounters|traps|items|tables)\s*:\s*([\[#&]|$))` +
		`|(?mi:^[ \t]*(-[ \t]+\{?|[ \t])[ \t]*["']?(id|name)["']?[ \t]*:\s)`)
)

var fence = regexp.MustCompile("(?m)^```\\w*[ \t]*$")

// unfence blanks the lines that Markdown puts round a block, which come along when it is copied.
func unfence(text []byte) []byte { return fence.ReplaceAll(text, nil) }

func (in *importer) read(text []byte) (Import, error) {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return Import{}, errEmpty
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

// admit fills in what a pack's author may leave out, and checks that the game can be played with it.
func (in *importer) admit(pack *content.Pack) error {
	for _, foe := range pack.Foes {
		complete(&foe.Entry, standInIcon, "A foe of the GM's own making.")
		foe.Row, foe.Number = cmp.Or(foe.Row, content.Front), cmp.Or(foe.Number, single(1))
	}
	for _, vessel := range pack.Vessels {
		complete(&vessel.Entry, standInIcon, "A vessel of the GM's own making.")
	}
	for _, encounter := range pack.Encounters {
		complete(&encounter.Entry, "talk", "An encounter of the GM's own making.")
		nameChoices(encounter)
	}
	for _, trap := range pack.Traps {
		complete(&trap.Entry, "wolf-trap", "A trap of the GM's own making.")
	}
	for _, item := range pack.Items {
		complete(&item.Entry, itemIcons[item.Kind], "A thing of the GM's own making.")
	}
	for _, table := range pack.Tables {
		complete(&table.Entry, "", "")
	}
	if _, err := in.base.With(pack); err != nil {
		return err
	}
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
	MaxColumns = 100           // of a spreadsheet
	MaxName    = field.MaxName // characters; a title from another tool is shortened instead
	MaxText    = field.MaxText // characters of any other text
)

const (
	maxPreamble = 10           // rows that may stand above a header
	maxCovered  = 100          // tables of a pack that are checked for gaps, which takes working out their odds
	maxID       = 21 * MaxText // an ID made of a text spells a character in up to seven, and tidying may treble those
	maxListed   = 10           // faults, or runs of numbers, that one message spells out
)

// warnings gathers what was read, but perhaps not as its author meant.
type warnings []string

func (w *warnings) add(format string, args ...any) { *w = append(*w, fmt.Sprintf(format, args...)) }

// title makes a name of a title, which other tools let run longer than we do.
func (w *warnings) title(title string) (string, error) {
	title = tidy(title)
	if err := checkText(title, MaxText); err != nil {
		return "", fmt.Errorf("the title: %w", err)
	}
	name := shorten(title)
	if name != title {
		w.add("The title is shortened to %q.", name)
	}
	return name, nil
}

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

// standInIcon pictures a creature that was given no icon.
const standInIcon = "monster-grasp"

// itemIcons picture the items that were given none.
var itemIcons = map[content.ItemKind]string{
	content.Weapon: "sparkling-sabre", content.Armour: "breastplate", content.Charm: "gem-pendant",
	content.Potion: "potion-ball", content.Valuable: "gems", content.DoorKey: "skeleton-key",
	content.Lever:  "lever",
	content.Scroll: "tied-scroll", content.Tool: "swap-bag",
}
