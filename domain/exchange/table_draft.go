package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// A draft is a table as it was written.
type draft struct {
	head     head
	dice     string
	anchor   string
	columns  []string // the headings of its results
	rows     []draftRow
	by       basis
	rank     rank
	faults   []error
	warnings warnings
}

// A basis is what sets a table's odds.
type basis int

const (
	byRoll basis = iota
	byWeight
	byOrder
)

// A rank is how surely something is a roll table.
type rank int

const (
	sure   rank = iota
	likely      // a list, or numbers that nothing calls rolls
	loose       // lines or cells with no numbers at all
)

func byRank(a, b *draft) int { return int(a.rank - b.rank) }

// A draftRow is a row before the table's dice say where an open range ends, or how wide a weight is.
type draftRow struct {
	roll
	weight
	cells []string
}

func (r draftRow) text() string { return strings.Join(filled(r.cells), ", ") }

// roll adds a result for some totals, such as "1-10" or "1, 2, 6".
func (d *draft) roll(totals string, cells ...string) error {
	rolls, err := parseRoll(totals)
	for _, roll := range rolls {
		d.rows = append(d.rows, draftRow{roll: roll, cells: cells})
	}
	return err
}

// fault notes what is wrong with a row of the text, if anything is.
func (d *draft) fault(row int, err error) {
	if err != nil {
		d.faults = append(d.faults, fmt.Errorf("row %d: %w", row, err))
	}
}

func (d *draft) extent() dice.Span {
	all := d.rows[0].Span
	for _, row := range d.rows {
		all = dice.Span{Least: min(all.Least, row.Least), Most: max(all.Most, row.Most)}
	}
	return all
}

func (d *draft) rolled() bool { return d.by == byRoll && len(d.rows) > 0 }

// continues reports whether a draft is more of an earlier one.
func (d *draft) continues(last *draft) bool {
	if last == nil || !d.rolled() || !last.rolled() || len(last.rows) > MaxRows || d.dice != "" && d.dice != last.dice {
		return false
	}
	first := d.rows[0].Least
	untitled := d.head.empty() && d.head.section == last.head.section
	if untitled && (d.columns == nil || slices.Equal(d.columns, last.columns)) {
		return first > last.rows[0].Least && every(last.rows, func(r draftRow) bool { return !r.Holds(first) })
	}
	alike := d.columns == nil || len(d.columns) == len(last.columns)
	return alike && follows(last.extent().Most, first) && (last.dice == "" || reach(last.dice).Holds(first))
}

func (d *draft) join(more *draft) {
	d.rows, d.faults = append(d.rows, more.rows...), append(d.faults, more.faults...)
	slices.SortStableFunc(d.rows, func(a, b draftRow) int { return a.Least - b.Least })
	for _, warning := range more.warnings {
		if !slices.Contains(d.warnings, warning) {
			d.warnings = append(d.warnings, warning)
		}
	}
}

// finish gives a draft its dice and its totals, and checks it.
func (d *draft) finish(entry content.Entry, odds *oddsBook) (*content.RollTable, error) {
	t := &content.RollTable{Entry: entry}
	if err := checkText(t.Name, MaxName); err != nil {
		return t, fmt.Errorf("the title: %w", err)
	}
	switch err := errors.Join(d.faults...); {
	case len(d.rows) > MaxRows:
		return t, tooMany("rows", MaxRows)
	case err != nil:
		return t, err
	case len(d.rows) == 0:
		return t, errNoRows
	case d.by == byWeight:
		d.weigh()
	case d.by == byOrder:
		d.count(odds)
	default:
		d.close(odds)
	}
	t.Formula = d.dice
	for _, row := range d.rows {
		t.Rows = append(t.Rows, content.RollRow{Range: row.Span, Text: row.text()})
	}
	return t, checkTable(t, odds, &d.warnings)
}

// weigh makes each row as wide as its weight.
func (d *draft) weigh() {
	unit, last := 100, 0
	for slices.ContainsFunc(d.rows, func(row draftRow) bool { return row.hundredths%unit != 0 }) {
		unit /= 10
	}
	for i, row := range d.rows {
		d.rows[i].Span = dice.Span{Least: last + 1, Most: last + row.hundredths/unit}
		last = d.rows[i].Most
	}
	if slices.ContainsFunc(d.rows, func(row draftRow) bool { return row.percent }) && last*unit != 100*100 {
		d.warnings.add("The chances add up to %v%%, so each is read as a share of that.", float64(last*unit)/100)
	}
}

// count gives rows that have no numbers the totals of the dice, if there is just one for each.
func (d *draft) count(odds *oddsBook) {
	totals := odds.totals(d.dice)
	if spelt := formula.ByDigits[sides(d.dice)]; spelt != "" && len(totals) != len(d.rows) {
		totals = odds.totals(spelt)
	}
	switch {
	case d.dice == "":
	case len(totals) != len(d.rows):
		d.warnings.add("The title says %s, but the rows have no numbers, so each of the %d is equally likely.",
			d.dice, len(d.rows))
		d.dice = ""
	case totals[0] != 1:
		d.warnings.add("The rows have no numbers, so they take the totals of %s in order, from %d to %d.",
			d.dice, totals[0], totals[len(totals)-1])
	}
	for i := range d.rows {
		if d.rows[i].Span = single(i + 1); d.dice != "" {
			d.rows[i].Span = single(totals[i])
		}
	}
}

// close settles the rolls that only the dice can: a 0 that stands for the highest face, and open ends.
func (d *draft) close(odds *oddsBook) {
	all := d.extent()
	for _, top := range []int{10, 100} {
		implied := d.dice == "" && all.Most == top-1 && d.rows[len(d.rows)-1].Span == single(0)
		for i, row := range d.rows {
			if row.Span == single(0) && (implied || all.Most < top && sides(d.dice) == top) {
				d.rows[i].Span = single(top)
			}
		}
	}
	all = d.extent()
	if top := sides(d.dice); top >= 10 && all == (dice.Span{Most: top - 1}) {
		d.dice += "-1" // a book that counts from 00 to 99
	}
	open := slices.ContainsFunc(d.rows, func(row draftRow) bool { return row.orLess || row.orMore })
	for _, hint := range d.head.hints {
		if span := reach(hint); d.dice == "" && hint != "" && sides(hint) == 0 &&
			(span == all || open && all.Within(span.Least, span.Most)) {
			d.dice = hint
		}
	}
	if open && d.dice == "" {
		d.dice = guessDice(all, &warnings{})
		d.warnings.add("No dice are named, so the open-ended rows are rolled with %s. "+
			"For other dice, name them on the first line.", d.dice)
	}
	if said := d.head.instruction(); d.dice == "" && said != "" && reach(said) != all && sides(said) != all.Most {
		d.warnings.add("The text says to roll %s, but the rows run from %d to %d, and the dice are chosen to fit them.",
			said, all.Least, all.Most)
	}
	totals := odds.totals(d.dice)
	for i, row := range d.rows {
		if row.orLess && totals != nil {
			d.rows[i].Least = min(row.Least, totals[0])
		} else if row.orMore && totals != nil {
			d.rows[i].Most = max(row.Most, totals[len(totals)-1])
		}
	}
}

// byColumn makes a table of each column of one that has several, for a GM who rolls them apart.
func (d *draft) byColumn(whole *content.RollTable) (tables []*content.RollTable) {
	if len(filled(d.columns)) < 2 {
		return nil
	}
	for at, column := range d.columns {
		t := &content.RollTable{Formula: whole.Formula}
		t.Name = whole.Name + ": " + column
		if shorten(t.Name) != t.Name {
			t.Name = cmp.Or(column, whole.Name)
		}
		for i, row := range d.rows {
			if cell := (record{cells: row.cells}).cell(at); cell != "" {
				t.Rows = append(t.Rows, content.RollRow{Range: whole.Rows[i].Range, Text: cell})
			}
		}
		if len(t.Rows) == len(whole.Rows) && column != "" && checkText(t.Name, MaxText) == nil {
			tables = append(tables, t)
		}
	}
	return tables
}
