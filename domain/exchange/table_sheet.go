package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A layout is where a sheet keeps a roll table. A column that it lacks is -1.
type layout struct {
	header             record
	start              int // the first record that is a row
	roll, high, weight int // with high, roll is the low end
}

var resultHeadings = []string{"result", "results", "text", "name", "description", "entry", "outcome", "effect"}

// layoutOf reads a record as a header.
func layoutOf(header record) layout {
	l := layout{
		header: header,
		roll:   header.column("roll", "range", "die", "dice", "dieroll", "diceroll", "#", "low", "min", "from"),
		high:   header.column("high", "max", "to"),
		weight: header.column("weight"),
	}
	if l.roll < 0 {
		l.roll = slices.IndexFunc(header.cells, isDice)
	}
	return l
}

func (l layout) numbered() bool { return len(l.header.cells) > 1 && max(l.roll, l.weight) >= 0 }

// findLayout looks for a header or, failing that, a column of ranges.
func findLayout(s sheet) (layout, bool) {
	for i, r := range s.top() {
		if at := slices.IndexFunc(r.cells, isRange); at >= 0 && len(r.cells) > 1 {
			return guessLayout(s, i, at)
		}
		if l := layoutOf(r); l.numbered() && (i+1 == len(s.records) || l.fits(s.records[i+1:])) {
			l.start = i + 1
			return l, true
		}
	}
	return layout{}, false
}

// fits tells a header from a bare line that happens to read like one, such as "1d6, or a torch".
func (l layout) fits(below []record) bool {
	return l.header.column(resultHeadings...) >= 0 ||
		slices.ContainsFunc(below, func(r record) bool { return isRange(r.cell(l.roll)) || isRange(r.cell(l.weight)) })
}

func guessLayout(s sheet, start, roll int) (layout, bool) {
	l, rows := layout{start: start, roll: roll, high: -1, weight: -1}, s.records[start:]
	if start > 0 && len(s.records[start-1].cells) > 1 {
		l.header = s.records[start-1]
	}
	lacksHigh := func(r record) bool {
		span, err := parseRange(r.cell(roll) + "-" + r.cell(roll+1))
		return err != nil || span.Least == 0 || len(r.cells) < 3
	}
	if !slices.ContainsFunc(rows, lacksHigh) {
		l.high = roll + 1
	}
	return l, mostly(s.records, func(r record) bool { return len(r.cells) > 1 }) &&
		mostly(rows, func(r record) bool { return isRange(r.cell(roll)) })
}

func (l layout) draft(s sheet, w *warnings) (*content.RollTable, error) {
	if s.err != nil {
		return nil, s.err
	}
	table := headed(l.titles(s.records[:l.start]))
	for i, heading := range l.header.cells {
		if heading != "" && !l.counts(i) && !l.tells(i) {
			w.add("The column %s is left out.", quote(heading))
		}
	}
	var faults []error
	last := 0
	for _, r := range s.records[l.start:] {
		if slices.Equal(r.cells, l.header.cells) {
			continue
		}
		row, err := l.row(r, last)
		table.Rows, faults, last = append(table.Rows, row), append(faults, err), row.Range.Most
	}
	return table, errors.Join(faults...)
}

// titles returns what the records above the rows say of the table. A header may: "d6,Weather".
func (l layout) titles(above []record) []string {
	var titles []string
	for _, r := range above {
		if r.row != l.header.row {
			titles = append(titles, tidy(strings.Join(r.cells, " ")))
		}
	}
	if dice := l.header.cell(l.roll); isDice(dice) {
		titles = append(titles, dice)
	}
	if words, _ := l.result(l.header); len(words) == 1 && !slices.Contains(resultHeadings, keyword(words[0])) {
		titles = append(titles, words[0])
	}
	return titles
}

func (l layout) counts(column int) bool {
	return column == l.roll || column == l.high || column == l.weight
}

// tells reports whether a column is part of the result. All are, unless the header says which.
func (l layout) tells(column int) bool {
	heading := keyword(l.header.cell(column))
	return !l.counts(column) &&
		(heading == "" || slices.Contains(resultHeadings, heading) || l.header.column(resultHeadings...) < 0)
}

// result returns the cells of a record that are its words, and the column where they start.
func (l layout) result(r record) (words []string, column int) {
	column = len(r.cells)
	for i, cell := range r.cells {
		if cell != "" && l.tells(i) {
			words, column = append(words, cell), min(column, i)
		}
	}
	return words, column
}

// row reads a record, given the total at which the row above ended.
func (l layout) row(r record, last int) (content.RollRow, error) {
	span, err := l.span(r, last)
	if err != nil {
		return content.RollRow{}, err
	}
	words, column := l.result(r)
	row := content.RollRow{Range: span, Text: strings.Join(words, ", ")}
	if err := checkResult(row.Text); err != nil {
		return row, r.fault(column, l.header, err)
	}
	return row, nil
}

// span returns a record's totals. Its weight counts only where no range is given.
func (l layout) span(r record, last int) (dice.Span, error) {
	column := l.roll
	if column < 0 {
		column = l.weight
	}
	span, err := parseRange(r.cell(column))
	switch {
	case err != nil:
	case column == l.weight && (span.Least != span.Most || span.Least == 0):
		err = fmt.Errorf("a weight is one number from 1 up, not %s", span)
	case column == l.weight:
		span = dice.Span{Least: last + 1, Most: last + span.Most}
	case r.cell(l.high) != "":
		column = l.high
		var high dice.Span
		if high, err = parseRange(r.cell(column)); err == nil && high.Most < span.Least {
			err = fmt.Errorf("the range %d-%d runs backwards", span.Least, high.Most)
		}
		span.Most = high.Most
	}
	if err != nil {
		return span, r.fault(column, l.header, err)
	}
	return span, nil
}
