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
