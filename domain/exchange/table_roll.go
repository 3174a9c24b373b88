package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

const (
	orLessSyntax = `(?:(?:≤|<=) ?\d{1,9}|\d{1,9} (?:or|and|&) (?:less|lower|under|below|fewer))`
	orMoreSyntax = `(?:(?:≥|>=) ?\d{1,9}|\d{1,9} (?:or|and|&) (?:more|higher|over|above|greater|up)|\d{1,9}\+)`
	commaSyntax  = `(?:, ?| or | ?& ?)`
	listSyntax   = rangeSyntax + `(?:` + commaSyntax + rangeSyntax + `)+`
)

var (
	orLessCell = regexp.MustCompile(`(?i)^` + orLessSyntax + `$`)
	orMoreCell = regexp.MustCompile(`(?i)^` + orMoreSyntax + `$`)
	listCell   = regexp.MustCompile(`(?i)^` + listSyntax + `$`)
	listComma  = regexp.MustCompile(`(?i)` + commaSyntax)
	toTen      = regexp.MustCompile(`^([1-9] ?[-–—] ?)0$`)
	digitRun   = regexp.MustCompile(`\d+`)
)

// A draftRow is a row as it was written, before the table's dice say where an open range ends.
type draftRow struct {
	content.RollRow
	orLess, orMore bool
}

// isRoll reports whether a cell is, or was meant for, the totals of a row.
func isRoll(cell string) bool {
	return isRange(cell) || orLessCell.MatchString(cell) || orMoreCell.MatchString(cell) || listCell.MatchString(cell)
}

// parseRoll reads "1-10", "12+" or "1, 2, 6", and returns a row for each run of totals.
func parseRoll(roll, text string) ([]draftRow, error) {
	row := draftRow{content.RollRow{Text: text}, orLessCell.MatchString(roll), orMoreCell.MatchString(roll)}
	parts := []string{roll}
	if row.orLess || row.orMore {
		parts[0] = digitRun.FindString(roll)
	} else if !isRange(roll) && listCell.MatchString(roll) {
		parts = listComma.Split(roll, -1)
	}
	var spans runs
	for _, part := range parts {
		span, err := parseRange(toTen.ReplaceAllString(part, "${1}10"))
		if err != nil {
			return nil, err
		}
		spans.add(span)
	}
	var rows []draftRow
	for _, row.Range = range spans {
		rows = append(rows, row)
	}
	return rows, nil
}

// fill gives a table its rows, now that all of them and its dice are known.
func fill(t *content.RollTable, rows []draftRow, w *warnings) {
	for _, row := range rows {
		t.Rows = append(t.Rows, row.RollRow)
	}
	if len(rows) == 0 {
		return
	}
	readZero(t)
	if !slices.ContainsFunc(rows, func(row draftRow) bool { return row.orLess || row.orMore }) {
		return
	}
	if t.Formula == "" {
		t.Formula = guessFormula(t.Rows, &warnings{})
		w.add("No dice are named, so the open-ended rows are rolled with %s. "+
			"For other dice, name them on the first line.", t.Formula)
	}
	totals := totalsOf(t.Formula)
	for i, row := range rows {
		if span := &t.Rows[i].Range; row.orLess && totals != nil {
			span.Least = max(0, min(span.Least, totals[0]))
		} else if row.orMore && totals != nil {
			span.Most = max(span.Most, totals[len(totals)-1])
		}
	}
}

// readZero takes a row for 0 as a d10 or percentile dice show it: as the highest face.
func readZero(t *content.RollTable) {
	most := extent(t.Rows).Most
	for _, sides := range []int{10, 100} {
		implied := t.Formula == "" && most == sides-1 && t.Rows[len(t.Rows)-1].Range.Most == 0
		for i, row := range t.Rows {
			if row.Range.Most == 0 && (implied || most < sides && isDie(t.Formula, sides)) {
				t.Rows[i].Range = single(sides)
			}
		}
	}
}

// extent returns the least and the most of some rows' totals.
func extent(rows []content.RollRow) dice.Span {
	all := rows[0].Range
	for _, row := range rows {
		all = dice.Span{Least: min(all.Least, row.Range.Least), Most: max(all.Most, row.Range.Most)}
	}
	return all
}

// totalsOf lists what a formula can roll, lowest first, or nothing if that cannot be worked out.
func totalsOf(text string) (totals []int) {
	f, err := formula.Parse(text)
	if err != nil {
		return nil
	}
	odds, err := f.Distribution()
	if err != nil {
		return nil
	}
	for total := range odds.All() {
		totals = append(totals, total)
	}
	return totals
}

// digitDice are dice that are read side by side, as tens and units. Our notation would take d66 for one die.
var digitDice = map[int]string{44: "1d4*10+1d4", 66: "1d6*10+1d6", 88: "1d8*10+1d8", 666: "1d6*100+1d6*10+1d6"}

// readDigitDice respells the formula of a d66 table, which is known by rows that skip from 16 to 21.
func readDigitDice(t *content.RollTable, w *warnings) {
	for top, spelt := range digitDice {
		highest := strconv.Itoa(top)
		shown := func(total int) bool {
			digits := strconv.Itoa(total)
			return len(digits) == len(highest) &&
				!strings.ContainsFunc(digits, func(d rune) bool { return d < '1' || d > rune(highest[0]) })
		}
		stray := func(row content.RollRow) bool { return !shown(row.Range.Least) || !shown(row.Range.Most) }
		implied := t.Formula == "" && extent(t.Rows).Most == top
		if (implied || isDie(t.Formula, top)) && !slices.ContainsFunc(t.Rows, stray) {
			t.Formula = spelt
			w.add("This is read as a d%d table, with a d%d for each digit: %s.", top, top%10, spelt)
		}
	}
}
