package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A layout is where a sheet keeps a roll table. A column that it lacks is -1.
type layout struct {
	header             record
	start              int  // the first record that is a row
	roll, high, weight int  // with high, roll is the low end
	guessed            bool // no heading says which column is the roll
}

var (
	resultHeadings = []string{"result", "results", "text", "name", "description", "entry", "outcome", "effect"}
	chanceHeadings = []string{"chance", "chances", "odds", "probability", "frequency", "percent", "percentage", "%"}
)

// layoutOf reads a record as the header of those below it.
func layoutOf(header record, below []record) layout {
	l := layout{
		header: header,
		roll:   header.column("roll", "range", "die", "dice", "dieroll", "diceroll", "#", "low", "min", "from"),
		high:   header.column("high", "max", "to"),
		weight: header.column("weight", "weights"),
	}
	if l.roll < 0 {
		l.roll = slices.IndexFunc(header.cells, isDice)
	}
	if l.roll < 0 && l.weight < 0 {
		l.readChances(below)
	}
	return l
}

// readChances goes by what a column of chances holds: the rolls themselves, weights, or words such as "rare".
func (l *layout) readChances(below []record) {
	at := l.header.column(chanceHeadings...)
	var ranged, weighed bool
	counts := len(below) > 2
	for i, r := range below {
		isWeight := weightCell.MatchString(r.cell(at))
		ranged, weighed = ranged || isRoll(r.cell(at)) && !isWeight, weighed || isWeight
		counts = counts && r.cell(at) == strconv.Itoa(i+1)
	}
	if ranged || counts {
		l.roll, l.guessed = at, counts
	} else if weighed {
		l.weight = at
	}
}

func (l layout) numbered() bool { return l.header.wide() && max(l.roll, l.weight) >= 0 }

// findLayout looks for a header or, failing that, a column of ranges.
func findLayout(s sheet) (layout, bool) {
	for i, r := range s.top() {
		if at := slices.IndexFunc(r.cells, isRoll); at >= 0 && r.wide() {
			return guessLayout(s, i, at)
		}
		if at := slices.IndexFunc(r.cells, isPercent); at >= 0 && r.wide() {
			return layout{header: s.headerAbove(i), start: i, roll: -1, high: -1, weight: at},
				!slices.ContainsFunc(s.records[i:], func(r record) bool { return !isPercent(r.cell(at)) })
		}
		if l := layoutOf(r, s.records[i+1:]); l.numbered() && (i+1 == len(s.records) || l.fits(s.records[i+1:])) {
			l.start = i + 1
			return l, true
		}
	}
	return layout{}, false
}

// fits tells a header from a bare line that happens to read like one, such as "1d6, or a torch".
func (l layout) fits(below []record) bool {
	return l.header.column(resultHeadings...) >= 0 ||
		slices.ContainsFunc(below, func(r record) bool {
			return isRoll(r.cell(l.roll)) || isRoll(r.cell(l.weight)) || weightCell.MatchString(r.cell(l.weight))
		})
}

func (s sheet) headerAbove(start int) record {
	if start > 0 && s.records[start-1].wide() {
		return s.records[start-1]
	}
	return record{}
}

func guessLayout(s sheet, start, roll int) (layout, bool) {
	l := layout{header: s.headerAbove(start), start: start, roll: roll, high: -1, weight: -1, guessed: true}
	rows := s.records[start:]
	lacksHigh := func(r record) bool {
		span, err := parseRange(r.cell(roll) + "-" + r.cell(roll+1))
		return err != nil || span.Least == 0 || len(r.cells) < 3
	}
	if !slices.ContainsFunc(rows, lacksHigh) {
		l.high = roll + 1
	}
	return l, mostly(s.records, record.wide) && mostly(rows, func(r record) bool { return isRoll(r.cell(roll)) })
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
	if heading := l.header.cell(l.roll); l.guessed && heading != "" {
		w.add("Column %d, %s, is read as the roll.", l.roll+1, quote(heading))
	} else if l.guessed && l.roll > 0 {
		w.add("Column %d is read as the roll.", l.roll+1)
	}
	var faults []error
	var rolled []draftRow
	var weighed []weighedRow
	for _, r := range s.rowsFrom(l.start, l.header) {
		words, column := l.result(r)
		text := strings.Join(words, ", ")
		var err error
		// A weight counts only where no range is given.
		if l.roll >= 0 {
			var rows []draftRow
			rows, err = l.rows(r, text)
			rolled = append(rolled, rows...)
		} else if row, fault := parseWeight(r.cell(l.weight), text); fault != nil {
			err = r.fault(l.weight, l.header, fault)
		} else {
			weighed = append(weighed, row)
		}
		if fault := checkResult(text); err == nil && fault != nil {
			err = r.fault(column, l.header, fault)
		}
		faults = append(faults, err)
	}
	fill(table, rolled, w)
	weigh(table, weighed, w)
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

// rows reads a record's totals.
func (l layout) rows(r record, text string) ([]draftRow, error) {
	rows, err := parseRoll(r.cell(l.roll), text)
	if err != nil {
		return nil, r.fault(l.roll, l.header, err)
	}
	if r.cell(l.high) == "" {
		return rows, nil
	}
	span := &rows[0].Range
	high, err := parseRange(r.cell(l.high))
	if err == nil && high.Most == 0 && span.Within(1, 9) {
		high.Most = 10 // as a d10 shows it
	}
	if err == nil && high.Most < span.Least {
		err = fmt.Errorf("the range %d-%d runs backwards", span.Least, high.Most)
	}
	if err != nil {
		return nil, r.fault(l.high, l.header, err)
	}
	span.Most = high.Most
	return rows, nil
}

// A weighedRow is a result with its share of the odds.
type weighedRow struct {
	text       string
	hundredths int
	percent    bool
}

var weightCell = regexp.MustCompile(`^(\d+)(?:[.,](\d+))? ?(%?)$`)

// The most digits of a weight, before and after its point.
const maxWhole, maxDecimals = 6, 2

var errWeightDigits = fmt.Errorf("a weight has at most %d digits and %d decimals", maxWhole, maxDecimals)

func isPercent(cell string) bool { return strings.HasSuffix(cell, "%") && weightCell.MatchString(cell) }

// parseWeight reads "3", "0.25" or "12.5%".
func parseWeight(cell, text string) (weighedRow, error) {
	row := weighedRow{text: text, percent: isPercent(cell)}
	if parts := weightCell.FindStringSubmatch(cell); parts != nil {
		whole, decimals := parts[1], strings.TrimRight(parts[2], "0")
		if len(whole) > maxWhole || len(decimals) > maxDecimals {
			return row, fmt.Errorf("%w, not %s", errWeightDigits, quote(cell))
		}
		row.hundredths, _ = strconv.Atoi(whole + (decimals + "00")[:maxDecimals]) // it is a few digits
	}
	if row.hundredths == 0 {
		return row, fmt.Errorf("a weight is one number above 0, such as 3 or 12.5%%, not %s", quote(cell))
	}
	return row, nil
}

func totalWeight(rows []weighedRow) (hundredths int) {
	for _, row := range rows {
		hundredths += row.hundredths
	}
	return hundredths
}

// weigh gives a table rows that are as wide as their weights.
func weigh(t *content.RollTable, rows []weighedRow, w *warnings) {
	unit := 100
	for slices.ContainsFunc(rows, func(row weighedRow) bool { return row.hundredths%unit != 0 }) {
		unit /= 10
	}
	last := 0
	for _, row := range rows {
		span := dice.Span{Least: last + 1, Most: last + row.hundredths/unit}
		t.Rows, last = append(t.Rows, content.RollRow{Range: span, Text: row.text}), span.Most
	}
	inPercent := slices.ContainsFunc(rows, func(row weighedRow) bool { return row.percent })
	if total := totalWeight(rows); inPercent && total != 100*100 {
		w.add("The chances add up to %v%%, so each is read as a share of that.", float64(total)/100)
	}
}

var percentLine = regexp.MustCompile(`^(?:([\d.]+ ?%)[ :–—-]+(.+)|(.+?)[ :(–—-]+([\d.]+ ?%)\)?)$`)

// percentLines reads lines such as "75% Rain" or "Rain (75%)", if all are so and they make a whole.
func percentLines(lines []line) (rows []weighedRow, ok bool, err error) {
	for _, l := range lines {
		parts := percentLine.FindStringSubmatch(l.whole)
		if parts == nil {
			return nil, false, nil
		}
		row, fault := parseWeight(parts[1]+parts[4], parts[2]+parts[3])
		if errors.Is(fault, errWeightDigits) {
			err = cmp.Or(err, fmt.Errorf("row %d: %w", l.row, fault))
		} else if fault != nil {
			return nil, false, nil //nolint:nilerr // it is no chance, so the lines are bare
		}
		rows = append(rows, row)
	}
	total := totalWeight(rows)
	return rows, total >= 99*100 && total <= 101*100, err // thirds are rounded
}
