package exchange

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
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
			name, level := r.column(foeHeadings["name"]...) >= 0, r.column(foeHeadings["level"]...) >= 0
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
	columns map[string]int // where each is, by its own heading
	rows    map[string]int // where each ID is
}

func (in *importer) readBestiary(s sheet, header int) (Import, error) {
	b := &bestiary{header: s.records[header], columns: map[string]int{}, rows: map[string]int{}}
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
				faults = append(faults, b.fault(records[i], "summons", fmt.Errorf("there is no foe %s", quote(id))))
			}
		}
	}
	return Import{Kind: KindBestiary, Pack: pack}, errors.Join(faults...)
}

// foeHeadings gives the keywords that may head each column of a bestiary.
var foeHeadings = map[string][]string{
	"id":      {"id", "slug"},
	"name":    {"name", "foe", "monster", "creature", "enemy", "foename", "monstername"},
	"level":   {"level", "levels", "lvl", "lv", "foelevel", "monsterlevel"},
	"number":  {"number", "count", "quantity", "qty", "groupsize", "appearing", "numberappearing", "noappearing"},
	"row":     {"row", "rank", "position"},
	"depths":  {"depths", "depth", "floors", "floor"},
	"verbs":   {"verbs", "verb"},
	"spells":  {"spells", "spell"},
	"summons": {"summons", "summon", "calls"},
	"traits":  {"traits", "trait", "abilities", "special"},
	"text":    {"text", "description", "desc", "notes", "note"},
	"icon":    {"icon"},
	"plural":  {"plural"},
}

var requiredColumns = []string{"name", "level"}

func columnHeaded(heading string) string {
	for column, headings := range foeHeadings {
		if slices.Contains(headings, keyword(heading)) {
			return column
		}
	}
	return ""
}

func (b *bestiary) findColumns(w *warnings) error {
	for at, heading := range b.header.cells {
		column := columnHeaded(heading)
		switch first, twice := b.columns[column]; {
		case twice:
			return b.header.fault(at, b.header, fmt.Errorf("column %d already gives the %s", first+1, column))
		case column != "":
			b.columns[column] = at
		case heading != "":
			w.add("The column %s is left out.", quote(heading))
		}
	}
	for _, column := range requiredColumns {
		if _, ok := b.columns[column]; !ok {
			return fmt.Errorf("row %d: a list of foes needs a column headed %q", b.header.row, column)
		}
	}
	return nil
}

func (b *bestiary) fault(r record, column string, err error) error {
	return r.fault(b.columns[column], b.header, err)
}

// foe reads a record as far as its first fault.
func (b *bestiary) foe(from record) (*content.Foe, error) {
	foe, r := &content.Foe{}, &foeRow{bestiary: b, record: from}
	if len(r.cells) > len(b.header.cells) {
		return foe, from.fault(len(r.cells)-1, b.header,
			errors.New("the column has no heading: does a cell with a comma lack its quotation marks?"))
	}
	if id := r.text("id"); id != "" {
		foe.ID = content.IDOf(id)
	}
	foe.Name = r.name("name")
	if id := idOf(foe.Entry); b.rows[id] > 0 {
		r.check("name", fmt.Errorf("%s is already in row %d", quote(id), b.rows[id]))
	} else if r.err == nil {
		b.rows[id] = r.row
	}
	foe.Levels, foe.Number = r.span("level", content.MaxDepth), r.span("number", combat.MaxGroupSize)
	if cell := r.text("row"); cell != "" {
		foe.Row = oneOf(r, "row", cell, content.Front, content.Back)
	}
	foe.Depths, foe.Verbs = r.depths(foe.Levels), r.items("verbs")
	foe.Spells = someOf(r, "spells", content.Fireball, content.Lightning, content.Weaken, content.Heal)
	for _, name := range r.items("summons") {
		foe.Calls = append(foe.Calls, content.IDOf(name))
	}
	foe.Traits = someOf(r, "traits", allTraits...)
	r.check("traits", errors.Join(
		imply(foe, content.Spellcasting, "spells", len(foe.Spells)),
		imply(foe, content.Summoning, "summons", len(foe.Calls))))
	foe.Text, foe.Icon, foe.Plural = r.text("text"), strings.ToLower(r.name("icon")), r.name("plural")
	return foe, r.err
}

// depthsFor returns the depths at which the rules allow a foe of some levels.
func depthsFor(levels dice.Span) dice.Span {
	depths := dice.Span{Least: 1, Most: levels.Most}
	for content.LevelsAt(depths.Least).Most < levels.Least {
		depths.Least++
	}
	return depths
}

var allTraits = slices.Sorted(maps.Keys(content.Traits))

// imply adds the trait that a foe's spells or summons imply.
func imply(foe *content.Foe, trait content.Trait, column string, listed int) error {
	switch {
	case listed == 0 && foe.Has(trait):
		return fmt.Errorf("%s needs something in a column headed %q", trait, column)
	case listed > 0 && !foe.Has(trait):
		foe.Traits = append(foe.Traits, trait)
	}
	return nil
}

// A foeRow reads the cells of one foe, and keeps the first fault. After that, every cell is empty.
type foeRow struct {
	*bestiary
	record
	err error
}

func (r *foeRow) check(column string, err error) {
	if err != nil && r.err == nil {
		r.err = r.bestiary.fault(r.record, column, err)
	}
}

func (r *foeRow) text(column string) string {
	at, ok := r.columns[column]
	if !ok || strings.Trim(r.cell(at), "-–—") == "" {
		if slices.Contains(requiredColumns, column) {
			r.check(column, fmt.Errorf("the %s is missing", column))
		}
		return ""
	}
	if r.check(column, checkText(r.cell(at), MaxText)); r.err != nil {
		return ""
	}
	return r.cell(at)
}

func (r *foeRow) name(column string) string {
	cell := r.text(column)
	r.check(column, checkText(cell, MaxName))
	return cell
}

func (r *foeRow) span(column string, most int) dice.Span {
	cell := r.text(column)
	if cell == "" {
		return dice.Span{}
	}
	span, err := parseRange(cell)
	if r.check(column, err); !span.Within(1, most) {
		r.check(column, fmt.Errorf("%s must lie from 1 to %d", quote(cell), most))
		return dice.Span{}
	}
	return span
}

func (r *foeRow) depths(levels dice.Span) dice.Span {
	fits := depthsFor(levels)
	switch keyword(r.text("depths")) {
	case "":
		return fits
	case "none", "never":
		return dice.Span{}
	}
	depths := r.span("depths", content.MaxDepth)
	if !depths.Within(fits.Least, fits.Most) {
		r.check("depths", fmt.Errorf("a foe of level %s can wander only at depths %s, not %s", levels, fits, depths))
	}
	return depths
}

// items splits a cell that holds a list.
func (r *foeRow) items(column string) []string {
	none := func(item string) bool { return keyword(item) == "none" }
	return slices.DeleteFunc(split[string](r.text(column), ",;|/"), none)
}

// oneOf returns the allowed word that a text spells, in whatever letter case.
func oneOf[T ~string](r *foeRow, column, text string, allowed ...T) T {
	for _, word := range allowed {
		if keyword(string(word)) == keyword(text) {
			return word
		}
	}
	r.check(column, fmt.Errorf("%s is not one of %s", quote(text), event.Joined(allowed, ", ")))
	return ""
}

// someOf returns the allowed words that a cell lists, each once.
func someOf[T ~string](r *foeRow, column string, allowed ...T) (words []T) {
	for _, item := range r.items(column) {
		if word := oneOf(r, column, item, allowed...); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
