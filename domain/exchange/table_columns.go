package exchange

import (
	"slices"
	"strings"
)

// readColumns drafts a table that has a column of rolls or weights, and those that stand beside it.
func (r *tableReader) readColumns(s sheet, l layout, ruled bool) {
	for _, above := range s.records[:l.start] {
		if above.row != l.header.row {
			r.above(above.line())
		}
	}
	rows := s.rowsFrom(l.start, l.header)
	edges := l.strips(rows)
	if len(edges) > 2 && r.head.heading == "" {
		r.head.heading, r.head.section = r.head.title, l.header.row
	}
	for i, from := range edges[:len(edges)-1] {
		if i > 0 {
			l.roll, l.guessed = from, false
		}
		r.add(l.draft(rows, from, edges[i+1], ruled))
	}
}

// draft reads some columns of the rows.
func (l layout) draft(rows []record, from, to int, ruled bool) *draft {
	d := &draft{}
	d.dice, _ = splitTitle(l.header.cell(l.roll))
	results := l.results(d, from, to, ruled)
	if l.roll < 0 {
		d.by = byWeight // a weight counts only where no range is given
	}
	// Foes' levels, and the prices and weights of goods, are numbers too.
	goods := l.roll < 0 && ruled && len(results) > 1
	if goods || l.guessed && (l.roll > 0 || slices.Contains(foeHeadings["level"], keyword(l.header.cell(0)))) {
		d.rank = loose
	}
	second := slices.IndexFunc(results, func(at int) bool { return l.holdsRolls(rows, at) })
	switch heading := l.header.cell(l.roll); {
	case l.guessed && heading != "":
		d.warnings.add("Column %d, %s, is read as the roll.", l.roll+1, quote(heading))
	case l.guessed && l.roll > 0:
		d.warnings.add("Column %d is read as the roll.", l.roll+1)
	case goods:
		d.warnings.add("The column %s is read as each row's share of the odds.", quote(l.header.cell(l.weight)))
	case second >= 0:
		d.warnings.add("The column %s holds rolls too, and is read as a part of each result.",
			quote(l.header.cell(results[second])))
	}
	if ruled && d.by == byRoll && second < 0 && len(results) > 0 {
		rows = l.mended(rows, results, &d.warnings)
	}
	for _, r := range rows {
		if cells := r.cellsAt(results); len(filled(cells)) > 0 || r.cell(l.roll) != "" || r.cell(l.weight) != "" {
			d.faults = append(d.faults, l.read(d, r, cells))
		}
	}
	return d
}

// results returns the columns that hold words. A sheet that names its column of results has others for its own use.
func (l layout) results(d *draft, from, to int, ruled bool) (results []int) {
	all := ruled || l.header.column(resultHeadings...) < 0
	for at := from; at < to; at++ {
		switch heading := l.header.cell(at); {
		case at == l.roll || at == l.high || at == l.weight && (l.roll < 0 || !ruled):
		case all || heading == "" || slices.Contains(resultHeadings, keyword(heading)):
			results = append(results, at)
		default:
			d.warnings.add("The column %s is left out.", quote(heading))
		}
	}
	if columns := tidyCells(l.header.cellsAt(results)); len(columns) > 0 {
		d.columns = columns
	}
	return results
}

// holdsRolls reports whether a column is another die's, as "Night (d6)" is beside "Day (d6)".
func (l layout) holdsRolls(rows []record, at int) bool {
	dice, _ := splitTitle(l.header.cell(at))
	return dice != "" && mostly(columnOf(rows, at), isRoll)
}

// mended makes rows of what a page's table holds beside them: a subheading is left out, a row that has no roll
// runs on from the one above, and one that has no words keeps its place.
func (l layout) mended(records []record, results []int, w *warnings) (rows []record) {
	var subheadings []line
	var joined, wordless runs
	for _, r := range records {
		roll, words := r.cell(l.roll), spaced(r.cellsAt(results)...)
		switch {
		case words == "" && roll == "":
		case words == "" && !strings.ContainsAny(roll, "0123456789"):
			subheadings = append(subheadings, r.line())
		case words == "":
			rows = append(rows, r.with(results[0], wordlessRow))
			wordless.add(single(r.row))
		case roll == "" && rows != nil:
			above, at := &rows[len(rows)-1], results[len(results)-1]
			*above = above.with(at, spaced(above.cell(at), words))
			joined.add(single(r.row))
		default:
			rows = append(rows, r)
		}
	}
	w.leftOut(subheadings)
	w.joined(joined)
	if wordless != nil {
		w.add("A row with no words reads %s: %s.", wordlessRow, wordless.lines())
	}
	return rows
}

func (l layout) read(d *draft, r record, cells []string) (err error) {
	at, low, high := l.roll, r.cell(l.roll), r.cell(l.high)
	switch {
	case d.by == byWeight:
		row := draftRow{cells: cells}
		row.weight, err = parseWeight(r.cell(l.weight))
		at, d.rows = l.weight, append(d.rows, row)
	case high == "":
		err = d.roll(low, cells...)
	case isRange(low):
		at = l.high
		if _, err = parseRange(high); err == nil {
			err = d.roll(oneNumber.FindString(low)+"-"+oneNumber.FindString(high), cells...)
		}
	default:
		err = d.roll(low+" to "+high, cells...)
	}
	if err == nil {
		at, err = max(l.roll, l.high)+1, checkResult(d.rows[len(d.rows)-1].text())
	}
	if err != nil {
		return r.fault(at, l.header, err)
	}
	return nil
}
