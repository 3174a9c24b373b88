package exchange

import (
	"cmp"
	"slices"
)

func recordsOf(lines []line) (records []record, err error) {
	for _, l := range lines {
		r, err := l.record()
		if err != nil {
			return nil, err
		}
		records = append(records, r)
	}
	return records, nil
}

// readGrid drafts the tables of a sheet or of a pipe table, whose first record is ruled off as its header.
func (r *tableReader) readGrid(records []record, ruled bool) {
	headed := ruled && len(records[0].cells) > 0
	records = upright(slices.DeleteFunc(records, func(r record) bool { return len(r.cells) == 0 }))
	for len(records) > 0 && len(r.drafts) <= MaxTables {
		table := sheet{records: records[:stacked(records)]}
		if l, ok := findLayout(table); ok {
			r.readColumns(table, l, ruled)
		} else {
			r.readCells(table, headed)
		}
		records, headed = records[len(table.records):], false
	}
}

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

// draft reads some columns of the rows. A sheet that names its column of results has others for its own use.
func (l layout) draft(rows []record, from, to int, ruled bool) *draft {
	d := &draft{}
	d.dice, _ = splitTitle(l.header.cell(l.roll))
	var results []int
	for at := from; at < to; at++ {
		switch heading := l.header.cell(at); {
		case at == l.roll || at == l.high || at == l.weight && (l.roll < 0 || !ruled):
		case ruled || heading == "" || slices.Contains(resultHeadings, keyword(heading)) ||
			l.header.column(resultHeadings...) < 0:
			results, d.columns = append(results, at), append(d.columns, heading)
		default:
			d.warnings.add("The column %s is left out.", quote(heading))
		}
	}
	if d.columns = tidyCells(d.columns); len(d.columns) == 0 {
		d.columns = nil
	}
	if heading := l.header.cell(l.roll); l.guessed && heading != "" {
		d.warnings.add("Column %d, %s, is read as the roll.", l.roll+1, quote(heading))
	} else if l.guessed && l.roll > 0 {
		d.warnings.add("Column %d is read as the roll.", l.roll+1)
	}
	if l.roll < 0 {
		d.by = byWeight // a weight counts only where no range is given
	}
	// Foes' levels, and the prices and weights of goods, are numbers too.
	levels := slices.Contains(foeHeadings["level"], keyword(l.header.cell(0)))
	if goods := l.roll < 0 && ruled && len(results) > 1; goods || l.guessed && (l.roll > 0 || levels) {
		d.rank = loose
	}
	for _, r := range rows {
		var cells []string
		for _, at := range results {
			cells = append(cells, r.cell(at))
		}
		if len(filled(cells)) > 0 || r.cell(l.roll) != "" || r.cell(l.weight) != "" {
			d.faults = append(d.faults, l.read(d, r, cells))
		}
	}
	return d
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

// readCells drafts a grid that has no column of rolls.
func (r *tableReader) readCells(s sheet, headed bool) {
	d, at := &draft{by: byOrder}, slices.IndexFunc(s.top(), record.namesColumns)
	if numberedCells(s.records) != nil {
		at = -1
	} else if headed {
		at = 0
	}
	rows, which := s.records[at+1:], "each row"
	for _, above := range s.records[:max(at, 0)] {
		r.above(above.line())
	}
	if at >= 0 {
		d.columns, which = slices.Clone(s.records[at].cells), "each row below the header"
		d.dice, d.columns[0] = splitTitle(d.columns[0])
	}
	if numbered := numberedCells(rows); numbered != nil {
		d.by, d.columns = byRoll, d.columns[:min(len(d.columns), 1)]
		for _, l := range numbered {
			d.faults = append(d.faults, d.roll(l.roll, l.rest))
		}
		r.add(d)
		return
	}
	for _, row := range rows {
		d.rows = append(d.rows, draftRow{cells: row.cells})
	}
	if slices.ContainsFunc(s.records, record.wide) {
		d.warnings.add("No column holds rolls, so %s is one result, and all are equally likely.", which)
		if faces(cmp.Or(d.dice, r.head.dice)) != len(rows) {
			d.rank = loose
		}
	}
	r.add(d)
}

// numberedCells returns the cells in their order if each holds its own number, as "1. Tar" does.
func numberedCells(records []record) (cells []line) {
	for _, r := range records {
		for _, cell := range filled(r.cells) {
			if cells = append(cells, line{number: numberOf(cell)}); cells[len(cells)-1].rest == "" {
				return nil
			}
		}
	}
	slices.SortStableFunc(cells, byLeast)
	if len(cells) < 2 || cells[0].counts() && cells[0].totals.Least != 1 || seams(cells) > 0 {
		return nil
	}
	return cells
}
