package exchange

import (
	"slices"
	"strings"
)

// A page sets tables above one another, side by side, across and as squares. These find where each is in a grid.

// stacked returns how many records come before the title or the header of another table.
func stacked(records []record) int {
	heads := func(at int) bool {
		return at+1 < len(records) && isRoll(records[at+1].cell(slices.IndexFunc(records[at].cells, headsRolls)))
	}
	first := slices.IndexFunc(records, record.hasRoll)
	for i := first + 1; first >= 0 && i+1 < len(records); i++ {
		r := records[i]
		if r.hasRoll() {
			continue
		}
		overRolls := isRoll(records[i+1].cell(len(r.cells)-1)) && !strings.ContainsAny(r.line().text[:1], "0123456789")
		if heads(i) || len(filled(r.cells)) == 1 && (heads(i+1) || overRolls) {
			return i
		}
	}
	return len(records)
}

func (r record) hasRoll() bool { return slices.ContainsFunc(r.cells, isRoll) }

// across reports whether a record's rolls run across the page.
func (r record) across() bool { return len(r.cells) > 2 && runOn(r.cells[1:]) }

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

// upright turns a table whose rolls run across the page, so that each roll has a record.
func upright(records []record) (turned []record) {
	switch {
	case len(records) < 2 || !records[0].across() || every(records, record.across) || !every(records, record.wide):
		return records
	case slices.ContainsFunc(records[1:], func(r record) bool { return isRoll(r.cell(0)) && !r.across() }):
		return unsquare(records)
	}
	for len(records) > 0 {
		n, width := 1, len(records[0].cells)
		for ; n < len(records) && !records[n].across(); n++ {
			width = max(width, len(records[n].cells))
		}
		for at := range width {
			if cells := tidyCells(columnOf(records[:n], at)); len(cells) > 0 {
				turned = append(turned, record{records[0].row, cells})
			}
		}
		records = records[n:]
	}
	return turned
}

// unsquare gives each cell of a d66 square a record. Any other grid stays as it is.
func unsquare(records []record) (turned []record) {
	units, rows := records[0].cells[1:], records[1:]
	if units[0] != "1" || !slices.Equal(units, columnOf(rows, 0)) || !slices.Contains([]int{4, 6, 8}, len(rows)) {
		return records
	}
	for _, r := range rows {
		for at, unit := range units {
			turned = append(turned, record{r.row, []string{r.cell(0) + unit, r.cell(at + 1)}})
		}
	}
	return turned
}

// strips returns the columns at which tables, or parts of one, start side by side, and then the grid's width.
func (l layout) strips(rows []record) []int {
	edges, width := []int{0}, len(l.header.cells)
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	for at := l.roll + 2; l.roll >= 0 && l.high < 0 && at+1 < width; at++ {
		rolls, heading := filled(columnOf(rows, at)), l.header.cell(at)
		if len(rolls) == 0 || !every(rolls, isRoll) {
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
