package exchange

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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

// A bestiary is a sheet of foes that is being read.
type bestiary struct {
	header  record
	foreign bool            // it was made for another game, whose words are kept and not refused
	columns map[string]int  // where each is, by its own heading
	played  map[int]bool    // the columns that the rules read, and a stat line leaves out
	labels  []string        // of each column, in a stat line
	rows    map[string]int  // where each ID is, of the foes read so far
	known   map[string]bool // the IDs of the foes that can be summoned
	tally
}

func (in *importer) readBestiary(s sheet, header int) (Import, error) {
	b := &bestiary{
		header: s.records[header], labels: statLabels(s.records[header]), columns: map[string]int{},
		played: map[int]bool{}, rows: map[string]int{}, known: map[string]bool{},
		tally: tally{rated: map[string]int{}, unplayed: map[string][]string{}},
	}
	records := s.rowsFrom(header+1, b.header)
	switch err := b.findColumns(); {
	case err != nil && !errors.Is(s.err, errColumns):
		return Import{}, err
	case s.err != nil:
		return Import{}, s.err
	case len(records) == 0:
		return Import{}, fmt.Errorf("there are no foes below the header in row %d", b.header.row)
	case len(records) > MaxRows:
		return Import{}, tooMany("rows", MaxRows)
	}
	records = b.withoutTotals(records, &in.warnings)
	for column, at := range b.columns {
		b.played[at] = column != "hd" && column != "cr"
	}
	for _, foe := range in.base.Foes {
		b.known[foe.ID] = true
	}
	for _, r := range records {
		b.known[idOf((&foeRow{bestiary: b, record: r}).head())] = true
	}
	pack := &content.Pack{}
	var faults []error
	for _, r := range records {
		foe, err := b.foe(r)
		pack.Foes, faults = append(pack.Foes, foe), append(faults, err)
	}
	b.warn(&in.warnings)
	return Import{Kind: KindBestiary, Pack: pack}, errors.Join(faults...)
}

// withoutTotals leaves out a last row that sums up the others, whose hit dice would pass for a monster's.
func (b *bestiary) withoutTotals(records []record, w *warnings) []record {
	last := len(records) - 1
	name := records[last].cell(b.columns["name"])
	if !b.foreign || last == 0 || !slices.Contains([]string{"total", "totals", "sum", "average"}, keyword(name)) {
		return records
	}
	w.add("Row %d, %s, is left out.", records[last].row, quote(name))
	return records[:last]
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
	foe.Entry = r.head()
	if id := idOf(foe.Entry); b.rows[id] > 0 {
		r.check("name", fmt.Errorf("%s is already in row %d", quote(id), b.rows[id]))
	} else if r.err == nil {
		b.rows[id] = r.row
	}
	foe.Levels, foe.Number = r.levels(), r.number(foe.Name)
	foe.Depths, foe.Verbs = r.depths(foe.Levels), r.items("verbs")
	if cell := r.text("row"); cell != "" {
		foe.Row = ours(r, foe, "row", func() content.Rank { return oneOf(r, "row", cell, content.Front, content.Back) })
	}
	foe.Spells = ours(r, foe, "spells", func() []content.Spell { return someOf(r, "spells", content.EnemySpells...) })
	foe.Calls = ours(r, foe, "summons", r.summons)
	foe.Traits = ours(r, foe, "traits", func() []content.Trait { return r.traits(foe) })
	imply(foe, content.Spellcasting, len(foe.Spells))
	imply(foe, content.Summoning, len(foe.Calls))
	foe.Icon = ours(r, foe, "icon", func() string { return strings.ToLower(r.name("icon")) })
	foe.Text, foe.Plural = r.description(foe.Name), r.name("plural")
	if !b.has("level") { // nothing in it was written for these rules, so its GM wants the whole of it
		r.keep("traits", "spells", "summons")
	}
	foe.Stats = r.stats(foe.Name)
	return foe, r.err
}

// ours reads a cell that should be in our own keywords. In another game's sheet, one that is not goes to the
// stat line, and none of it is played: "immune to fire, poison" is no venom.
func ours[T any](r *foeRow, foe *content.Foe, column string, read func() T) (none T) {
	if r.err != nil {
		return none
	}
	if value := read(); r.err == nil || !r.foreign {
		return value
	}
	r.err, r.unplayed[column] = nil, append(r.unplayed[column], foe.Name)
	r.keep(column)
	return none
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
func imply(foe *content.Foe, trait content.Trait, listed int) {
	if listed > 0 && !foe.Has(trait) {
		foe.Traits = append(foe.Traits, trait)
	}
}

// A foeRow reads the cells of one foe, and keeps the first fault. After that, every cell is empty.
type foeRow struct {
	*bestiary
	record
	kept []int // the columns that go in its stat line, though the rules read them
	err  error
}

func (r *foeRow) keep(columns ...string) {
	for _, column := range columns {
		if r.has(column) {
			r.kept = append(r.kept, r.columns[column])
		}
	}
}

func (r *foeRow) head() (head content.Entry) {
	if id := r.text("id"); id != "" {
		head.ID = content.IDOf(id)
	}
	if head.Name = r.name("name"); head.Name == "" {
		r.check("name", errors.New("the name is missing"))
	}
	return head
}

func (r *foeRow) summons() (ids []string) {
	for _, name := range r.items("summons") {
		id := content.IDOf(name)
		if ids = append(ids, id); !r.known[id] {
			r.check("summons", fmt.Errorf("there is no foe %s", quote(id)))
		}
	}
	return ids
}

// traits reads those of a foe whose spells and summons have been read.
func (r *foeRow) traits(foe *content.Foe) []content.Trait {
	traits := someOf(r, "traits", allTraits...)
	need := func(trait content.Trait, column string, listed int) {
		if listed == 0 && slices.Contains(traits, trait) {
			r.check("traits", fmt.Errorf("%s needs something in a column headed %q", trait, column))
		}
	}
	need(content.Spellcasting, "spells", len(foe.Spells))
	need(content.Summoning, "summons", len(foe.Calls))
	return traits
}

// description shortens another game's, which was not written with our limit in mind.
func (r *foeRow) description(name string) string {
	if at := r.columns["text"]; r.foreign && r.has("text") && checkText(r.cell(at), MaxText) != nil {
		r.cells[at], r.shortened = cut(r.cell(at), MaxText), append(r.shortened, name)
	}
	return r.text("text")
}

func (r *foeRow) check(column string, err error) {
	if err != nil && r.err == nil {
		r.err = r.bestiary.fault(r.record, column, err)
	}
}

func isBlank(cell string) bool { return strings.Trim(cell, "-–—") == "" }

func (r *foeRow) text(column string) string {
	at, ok := r.columns[column]
	if !ok || isBlank(r.cell(at)) {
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
		err = fmt.Errorf("%s must lie from 1 to %d", quote(cell), most)
		if column == "level" && r.foreign {
			err = fmt.Errorf(`%w: if these are another game's levels, head the column "HD" or "CR"`, err)
		}
		r.check(column, err)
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
