package exchange

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// BestiaryTemplate returns a CSV of three foes, for a GM to fill in. Its ranges are written with
// "to", which no spreadsheet takes for a date.
func BestiaryTemplate() []byte {
	return []byte(`name,level,number,row,traits,depths,verbs,spells,summons,plural,text
Cave Bear,4,1,front,brutal,2 to 4,"mauls, swipes at",,,,"Woken early, and not pleased about it."
Marsh Louse,1 to 2,2 to 5,front,"poison, timid",,"nips, burrows into",,,Marsh Lice,It is never the only one.
Bog Witch,5 to 6,1,back,,4 to 6,scratches,"weaken, heal",Marsh Louse,Bog Witches,She knows each louse by name.
`)
}

// findBestiary returns the sheet that a text is, if it lists foes, and which record is its header.
// A header that lacks a column is found too, so that the file is refused and not read as a table.
func findBestiary(text string) (found sheet, header int, ok bool) {
	for s := range sheets(text) {
		numbered := false
		for i, r := range s.top() {
			name, level := r.column(nameColumn.headings...) >= 0, r.column(levelColumn.headings...) >= 0
			if name && level {
				return s, i, true
			}
			numbered = numbered || slices.ContainsFunc(r.cells, isRange) || layoutOf(r, s.records[i+1:]).numbered()
			if !ok && !numbered && r.wide() && (name || level) {
				found, header, ok = s, i, true
			}
		}
	}
	return found, header, ok
}

// A bestiary is a sheet of foes that is being read.
type bestiary struct {
	header  record
	columns map[*foeColumn]int
	rows    map[string]int // where each ID is
}

func (in *importer) readBestiary(s sheet, header int) (Import, error) {
	b := &bestiary{header: s.records[header], columns: map[*foeColumn]int{}, rows: map[string]int{}}
	records := s.rowsFrom(header+1, b.header)
	switch err := b.findColumns(&in.warnings); {
	case err != nil && !errors.Is(s.err, errColumns):
		return Import{}, err
	case s.err != nil:
		return Import{}, s.err
	case len(records) == 0:
		return Import{}, fmt.Errorf("there are no foes below the header in row %d", b.header.row)
	case len(records) > MaxRows:
		return Import{}, tooMany("rows", MaxRows)
	}
	pack := &content.Pack{}
	var faults []error
	for _, r := range records {
		foe, err := b.foe(r)
		pack.Foes, faults = append(pack.Foes, foe), append(faults, err)
	}
	for i, foe := range pack.Foes {
		for _, id := range foe.Calls {
			if b.rows[id] == 0 && in.base.Foes.Get(id) == nil {
				faults = append(faults, b.fault(records[i], summonsColumn, fmt.Errorf("there is no foe %s", quote(id))))
			}
		}
	}
	return Import{Kind: KindBestiary, Pack: pack}, errors.Join(faults...)
}

func (b *bestiary) findColumns(w *warnings) error {
	for at, heading := range b.header.cells {
		word := keyword(heading)
		i := slices.IndexFunc(foeColumns, func(c *foeColumn) bool { return slices.Contains(c.headings, word) })
		if i < 0 {
			if heading != "" {
				w.add("The column %s is left out.", quote(heading))
			}
			continue
		}
		if first, twice := b.columns[foeColumns[i]]; twice {
			err := fmt.Errorf("column %d already gives the %s", first+1, foeColumns[i].headings[0])
			return b.header.fault(at, b.header, err)
		}
		b.columns[foeColumns[i]] = at
	}
	for _, column := range foeColumns {
		if _, ok := b.columns[column]; column.required && !ok {
			return fmt.Errorf("row %d: a list of foes needs a column headed %q", b.header.row, column.headings[0])
		}
	}
	return nil
}

// foe reads a record as far as its first fault.
func (b *bestiary) foe(r record) (*content.Foe, error) {
	foe := &content.Foe{}
	if len(r.cells) > len(b.header.cells) {
		return foe, r.fault(len(r.cells)-1, b.header,
			errors.New("the column has no heading: does a cell with a comma lack its quotation marks?"))
	}
	for _, column := range foeColumns {
		var cell string
		if at, ok := b.columns[column]; ok {
			cell = r.cell(at)
		}
		if err := column.fill(foe, cell); err != nil {
			return foe, b.fault(r, column, err)
		}
		if column == nameColumn {
			id := idOf(foe.Entry)
			if first := b.rows[id]; first > 0 {
				return foe, b.fault(r, column, fmt.Errorf("%s is already in row %d", quote(id), first))
			}
			b.rows[id] = r.row
		}
	}
	return foe, nil
}

func (b *bestiary) fault(r record, column *foeColumn, err error) error {
	return r.fault(b.columns[column], b.header, err)
}

// depthsFor returns the depths at which the rules allow a foe of some levels.
func depthsFor(levels dice.Span) dice.Span {
	depths := dice.Span{Least: 1, Most: levels.Most}
	for content.LevelsAt(depths.Least).Most < levels.Least {
		depths.Least++
	}
	return depths
}

// A foeColumn is a column that a bestiary may have.
type foeColumn struct {
	headings []string // as keywords; the first is its own
	required bool
	// read takes a cell, which may be empty, into a foe whose earlier columns have been read.
	read func(foe *content.Foe, cell string) error
}

var (
	nameColumn = &foeColumn{
		[]string{"name", "foe", "monster", "creature", "enemy", "foename", "monstername"}, true, readName,
	}
	levelColumn   = &foeColumn{[]string{"level", "levels", "lvl", "lv", "foelevel", "monsterlevel"}, true, readLevels}
	summonsColumn = &foeColumn{[]string{"summons", "summon", "calls"}, false, readSummons}

	foeColumns = []*foeColumn{
		{[]string{"id", "slug"}, false, readID},
		nameColumn,
		levelColumn,
		{
			[]string{"number", "count", "quantity", "qty", "groupsize", "appearing", "numberappearing", "noappearing"},
			false, readNumber,
		},
		{[]string{"row", "rank", "position"}, false, readRank},
		{[]string{"depths", "depth", "floors", "floor"}, false, readDepths},
		{[]string{"verbs", "verb"}, false, readVerbs},
		{[]string{"spells", "spell"}, false, readSpells},
		summonsColumn,
		{[]string{"traits", "trait", "abilities", "special"}, false, readTraits},
		{[]string{"text", "description", "desc", "notes", "note"}, false, readFoeText},
		{[]string{"icon"}, false, readIcon},
		{[]string{"plural"}, false, readPlural},
	}
)

func (c *foeColumn) fill(foe *content.Foe, cell string) error {
	if strings.Trim(cell, "-–—") == "" {
		cell = ""
	}
	if c.required && cell == "" {
		return fmt.Errorf("the %s is missing", c.headings[0])
	}
	if err := checkText(cell, MaxText); err != nil {
		return err
	}
	return c.read(foe, cell)
}

func readID(foe *content.Foe, cell string) error {
	if cell != "" {
		foe.ID = content.IDOf(cell)
	}
	return nil
}

func readName(foe *content.Foe, cell string) error {
	foe.Name = cell
	return checkText(cell, MaxName)
}

func readPlural(foe *content.Foe, cell string) error {
	foe.Plural = cell
	return checkText(cell, MaxName)
}

func readIcon(foe *content.Foe, cell string) error {
	foe.Icon = strings.ToLower(cell)
	return checkText(cell, MaxName)
}

func readFoeText(foe *content.Foe, cell string) error {
	foe.Text = cell
	return nil
}

func readVerbs(foe *content.Foe, cell string) error {
	foe.Verbs = items(cell)
	return nil
}

func readLevels(foe *content.Foe, cell string) (err error) {
	foe.Levels, err = rangeUpTo(content.MaxDepth, cell)
	return err
}

func readNumber(foe *content.Foe, cell string) (err error) {
	const largestGroup = 9
	if cell != "" {
		foe.Number, err = rangeUpTo(largestGroup, cell)
	}
	return err
}

func readRank(foe *content.Foe, cell string) (err error) {
	if cell != "" {
		foe.Row, err = oneOf(cell, content.Front, content.Back)
	}
	return err
}

func readDepths(foe *content.Foe, cell string) (err error) {
	fits := depthsFor(foe.Levels)
	switch keyword(cell) {
	case "":
		foe.Depths = fits
	case "none", "never":
	default:
		foe.Depths, err = rangeUpTo(content.MaxDepth, cell)
		if err == nil && !foe.Depths.Within(fits.Least, fits.Most) {
			err = fmt.Errorf("a foe of level %s can wander only at depths %s, not %s", foe.Levels, fits, foe.Depths)
		}
	}
	return err
}

func readSpells(foe *content.Foe, cell string) (err error) {
	foe.Spells, err = someOf(cell, content.Fireball, content.Lightning, content.Weaken, content.Heal)
	return err
}

func readSummons(foe *content.Foe, cell string) error {
	for _, name := range items(cell) {
		foe.Calls = append(foe.Calls, content.IDOf(name))
	}
	return nil
}

var allTraits = slices.Sorted(maps.Keys(content.Traits))

// readTraits adds the traits that a foe's spells and summons imply.
func readTraits(foe *content.Foe, cell string) (err error) {
	foe.Traits, err = someOf(cell, allTraits...)
	return errors.Join(err,
		imply(foe, content.Spellcasting, "spells", len(foe.Spells)),
		imply(foe, content.Summoning, "summons", len(foe.Calls)))
}

func imply(foe *content.Foe, trait content.Trait, column string, listed int) error {
	switch {
	case listed == 0 && foe.Has(trait):
		return fmt.Errorf("%s needs something in a column headed %q", trait, column)
	case listed > 0 && !foe.Has(trait):
		foe.Traits = append(foe.Traits, trait)
	}
	return nil
}

func rangeUpTo(most int, cell string) (dice.Span, error) {
	span, err := parseRange(cell)
	if err == nil && !span.Within(1, most) {
		err = fmt.Errorf("%s must lie from 1 to %d", quote(cell), most)
	}
	return span, err
}

// items splits a cell that holds a list.
func items(cell string) []string {
	var list []string
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(",;|/", r) }) {
		if item = strings.TrimSpace(item); item != "" && keyword(item) != "none" {
			list = append(list, item)
		}
	}
	return list
}

// oneOf returns the allowed word that a cell spells, in whatever letter case.
func oneOf[T ~string](cell string, allowed ...T) (T, error) {
	names := make([]string, len(allowed))
	for i, word := range allowed {
		if names[i] = string(word); keyword(names[i]) == keyword(cell) {
			return word, nil
		}
	}
	return "", fmt.Errorf("%s is not one of %s", quote(cell), strings.Join(names, ", "))
}

// someOf returns the allowed words that a cell lists, each once.
func someOf[T ~string](cell string, allowed ...T) ([]T, error) {
	var words []T
	for _, item := range items(cell) {
		word, err := oneOf(item, allowed...)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words, nil
}
