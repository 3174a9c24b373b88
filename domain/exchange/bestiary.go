package exchange

import (
	"errors"
	"fmt"
	"slices"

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
