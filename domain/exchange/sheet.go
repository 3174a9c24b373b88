package exchange

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// A sheet is a text read as CSV, and its first fault.
type sheet struct {
	records []record // without the empty ones
	err     error
}

// A record is a row of a sheet. Its cells are tidy, and the last is not empty.
type record struct {
	row   int // the line that it starts on
	cells []string
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) cellsAt(columns []int) (cells []string) {
	for _, at := range columns {
		cells = append(cells, r.cell(at))
	}
	return cells
}

// with returns a copy of a record that has another text in a cell.
func (r record) with(column int, text string) record {
	cells := make([]string, max(len(r.cells), column+1))
	copy(cells, r.cells)
	cells[column] = text
	return record{r.row, cells}
}

// fault places an error in a cell.
func (r record) fault(column int, header record, err error) error {
	if heading := header.cell(column); heading != "" {
		return fmt.Errorf("row %d, column %d (%s): %w", r.row, column+1, shorten(heading), err)
	}
	return fmt.Errorf("row %d, column %d: %w", r.row, column+1, err)
}

const delimiters = "\t;,|"

// sepLine is how a file tells Excel its delimiter.
var sepLine = regexp.MustCompile(`(?i)^"?sep=(.)"?[ \t;,]*\n`)

// sheets reads a text with each delimiter that it may have. Only the caller knows which makes sense.
func sheets(text string) iter.Seq[sheet] {
	choices := delimiters
	if sep := sepLine.FindStringSubmatch(text); sep != nil {
		choices, text = sep[1], text[len(sep[0])-1:]
	}
	return func(yield func(sheet) bool) {
		for _, delimiter := range choices {
			s := readSheet(text, delimiter, false)
			// Lazy quotes are a last resort, since they let an unclosed one swallow the rows below.
			if errors.Is(s.err, csv.ErrBareQuote) {
				s = readSheet(text, delimiter, true)
			}
			if fault, ok := errors.AsType[*csv.ParseError](s.err); ok {
				s.err = fmt.Errorf("row %d: a cell opens with a quotation mark, and does not end with one",
					fault.StartLine)
			}
			if !yield(s) {
				return
			}
		}
	}
}

func readSheet(text string, delimiter rune, lazy bool) (s sheet) {
	r := csv.NewReader(strings.NewReader(unpad(text, delimiter)))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = delimiter, -1, lazy, delimiter != '\t'
	for {
		cells, err := r.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.err = err
			}
			return s
		}
		row, _ := r.FieldPos(0)
		if cells = tidyCells(cells); len(cells) > MaxColumns {
			// Reading goes on, so that the sheet is known for what it is, and is refused as that.
			s.err = cmp.Or(s.err, fmt.Errorf("row %d: %w", row, errColumns))
		}
		switch {
		case len(s.records) > maxPreamble+MaxRows:
			s.err = cmp.Or(s.err, tooMany("rows", MaxRows))
			return s
		case slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-:") != "" }):
			s.records = append(s.records, record{row, cells})
		}
	}
}

var errColumns = tooMany("columns", MaxColumns)

// pastSheetLimits refuses a text that only a limit keeps from being read as a sheet. It would
// otherwise pass for a table of lines, which only numbered rolls with their results truly are.
func pastSheetLimits(text string, numbered bool) error {
	for s := range sheets(text) {
		tabular := len(s.records) > 1 && mostly(s.records, record.wide)
		if errors.Is(s.err, errColumns) && tabular && cellEdge.MatchString(text) {
			return s.err
		}
		at := slices.IndexFunc(s.records, record.heads)
		if at <= maxPreamble {
			continue
		}
		if header := s.records[at]; !numbered || len(header.cells) > 2 || layoutOf(header, nil).roll != 0 {
			return fmt.Errorf("row %d: %w", header.row, tooMany("rows above this header", maxPreamble))
		}
	}
	return nil
}

// heads reports whether a record is plainly the header of a bestiary or a roll table.
func (r record) heads() bool {
	return r.headsFoes() ||
		r.column(resultHeadings...) >= 0 && (layoutOf(r, nil).numbered() || r.column(chanceHeadings...) >= 0)
}

// unpad removes the spaces between a quoted cell and its delimiters, which encoding/csv refuses.
func unpad(text string, delimiter rune) string {
	edge := regexp.QuoteMeta(string(delimiter))
	return regexp.MustCompile(`(?m)(^|`+edge+`)[ \x{a0}]*("(?:[^"]|"")*")[ \x{a0}]*`).ReplaceAllString(text, "$1$2")
}

func tidyCells(cells []string) []string {
	filled := 0
	for i := range cells {
		if cells[i] = tidy(cells[i]); cells[i] != "" {
			filled = i + 1
		}
	}
	return cells[:filled]
}

// top returns the records among which any header is.
func (s sheet) top() []record { return s.records[:min(len(s.records), maxPreamble+1)] }

// rowsFrom returns the records from one on, less any that repeat the header. It uses the sheet up.
func (s sheet) rowsFrom(start int, header record) []record {
	return slices.DeleteFunc(s.records[start:], func(r record) bool { return slices.Equal(r.cells, header.cells) })
}

// wide reports whether a record has more than one cell.
func (r record) wide() bool { return len(r.cells) > 1 }

// column returns the first column with one of some headings, or -1.
func (r record) column(headings ...string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return slices.Contains(headings, keyword(cell)) })
}

// mostly reports whether at least half of a list passes a test, and at least one item.
func mostly[T any](list []T, test func(T) bool) bool {
	passed := 0
	for _, item := range list {
		if test(item) {
			passed++
		}
	}
	return passed > 0 && 2*passed >= len(list)
}

func every[T any](things []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(things, func(thing T) bool { return !holds(thing) })
}
