package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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

// stacked returns how many records come before the title or the header of another table.
func stacked(records []record) int {
	rolled := false
	for i := 1; i+1 < len(records); i++ {
		rolled = rolled || slices.ContainsFunc(records[i-1].cells, isRoll)
		if !rolled || slices.ContainsFunc(records[i].cells, isRoll) {
			continue
		}
		header := func(at int) bool {
			column := slices.IndexFunc(records[at].cells, headsRolls)
			return at+1 < len(records) && isRoll(records[at+1].cell(column))
		}
		alone := len(filled(records[i].cells)) == 1
		inRolls := isRoll(records[i+1].cell(len(records[i].cells)-1)) && !strings.ContainsAny(records[i].line().text[:1], "0123456789")
		if header(i) || alone && (header(i+1) || inRolls) {
			return i
		}
	}
	return len(records)
}

// runOn reports whether cells are rolls that follow one another.
func runOn(cells []string) bool {
	last := 0
	for i, cell := range cells {
		totals, ok := totalsIn(cell)
		if !ok || i > 0 && !follows(last, totals.Least) {
			return false
		}
		last = totals.Most
	}
	return len(cells) > 1
}

func columnOf(records []record, at int) (cells []string) {
	for _, r := range records {
		cells = append(cells, r.cell(at))
	}
	return cells
}

// upright turns a table whose rolls run across the page, and unrolls a d66 square, so that each roll has a record.
func upright(records []record) (turned []record) {
	across := func(r record) bool { return len(r.cells) > 2 && runOn(r.cells[1:]) }
	if len(records) < 2 || !across(records[0]) {
		return records
	}
	if top := records[0]; slices.ContainsFunc(records[1:], func(r record) bool { return isRoll(r.cell(0)) && !across(r) }) {
		square := len(top.cells) == len(records) && slices.Equal(top.cells[1:], columnOf(records[1:], 0))
		if !square || top.cell(1) != "1" || !slices.Contains([]int{4, 6, 8}, len(records)-1) {
			return records
		}
		for _, r := range records[1:] {
			for at, units := range top.cells[1:] {
				turned = append(turned, record{r.row, []string{r.cell(0) + units, r.cell(at + 1)}})
			}
		}
		return turned
	}
	if !slices.ContainsFunc(records, func(r record) bool { return !across(r) }) {
		return records
	}
	for len(records) > 0 {
		n := 1
		for n < len(records) && !across(records[n]) {
			n++
		}
		widest := slices.MaxFunc(records[:n], func(a, b record) int { return len(a.cells) - len(b.cells) })
		for at := range widest.cells {
			turned = append(turned, record{records[0].row, tidyCells(columnOf(records[:n], at))})
		}
		records = records[n:]
	}
	return turned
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

// strips returns the columns at which tables, or parts of one, start side by side, and then the grid's width.
func (l layout) strips(rows []record) []int {
	edges, width := []int{0}, len(l.header.cells)
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	for at := l.roll + 2; l.roll >= 0 && l.high < 0 && at+1 < width; at++ {
		rolls, heading := filled(columnOf(rows, at)), l.header.cell(at)
		if len(rolls) == 0 || slices.ContainsFunc(rolls, func(cell string) bool { return !isRoll(cell) }) {
			continue
		}
		// Numbers run down one strip and on to the next, or else across and then down.
		before := filled(columnOf(rows, max(l.roll, edges[len(edges)-1])))
		carriesOn := len(before) > 0 &&
			(runOn([]string{before[len(before)-1], rolls[0]}) || runOn([]string{before[0], rolls[0]}))
		if alike := heading == "" || heading == l.header.cell(l.roll); headsRolls(heading) ||
			alike && (runOn(rolls) || carriesOn) {
			edges = append(edges, at)
			at++
		}
	}
	return append(edges, width)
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
	d.columns = tidyCells(d.columns)
	if len(d.columns) == 0 {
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
	// Prices and weights of goods are numbers too.
	if l.guessed && (l.roll > 0 || slices.Contains(foeHeadings["level"], keyword(l.header.cell(0)))) ||
		l.roll < 0 && ruled && len(results) > 1 {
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

func (l layout) read(d *draft, r record, cells []string) error {
	if d.by == byWeight {
		w, err := parseWeight(r.cell(l.weight))
		if d.rows = append(d.rows, draftRow{weight: w, cells: cells}); err != nil {
			return r.fault(l.weight, l.header, err)
		}
	} else if totals, high := r.cell(l.roll), r.cell(l.high); high != "" && isRange(totals) {
		if _, err := parseRange(high); err != nil {
			return r.fault(l.high, l.header, err)
		}
		if err := d.roll(fmt.Sprint(oneNumber.FindString(totals), "-", oneNumber.FindString(high)), cells...); err != nil {
			return r.fault(l.high, l.header, err)
		}
	} else if err := d.roll(strings.TrimSuffix(totals+" to "+high, " to "), cells...); err != nil {
		return r.fault(l.roll, l.header, err)
	}
	if err := checkResult(d.rows[len(d.rows)-1].text()); err != nil {
		return r.fault(max(l.roll, l.high)+1, l.header, err)
	}
	return nil
}

// readCells drafts a grid that has no column of rolls.
func (r *tableReader) readCells(s sheet, headed bool) {
	d, at := &draft{by: byOrder}, -1
	if at = slices.IndexFunc(s.top(), record.namesColumns); headed {
		at = 0
	}
	rows := s.records[at+1:]
	if numbered := numberedCells(s.records); numbered != nil {
		at, rows = -1, s.records
	}
	for _, above := range s.records[:max(at, 0)] {
		r.above(above.line())
	}
	if at >= 0 {
		d.columns = slices.Clone(s.records[at].cells)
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
		d.warnings.add("No column holds rolls, so each row%s is one result, and all are equally likely.",
			map[bool]string{true: " below the header"}[at >= 0])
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
	slices.SortStableFunc(cells, func(a, b line) int { return a.totals.Least - b.totals.Least })
	if len(cells) < 2 || cells[0].counts() && cells[0].totals.Least != 1 || seams(cells) > 0 {
		return nil
	}
	return cells
}
