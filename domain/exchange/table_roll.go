package exchange

import (
	"fmt"
	"math"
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

const (
	rangeSyntax = `(\d{1,9})(?: ?(?:[-‐‑‒–—−]|\.\.|to) ?(\d{1,9}))?`
	monthSyntax = `(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])`
	// What a spreadsheet makes of 1-10: 10-Jan, Jan-10, 1/10/2025 or 2025-01-10.
	dateSyntax = `(?:\d\d?[-/]` + monthSyntax + `(?:[-/]\d+)?|` + monthSyntax + `[-/]\d+|\d{1,4}[-/.]\d\d?[-/.]\d{1,4})`
)

var (
	// A spreadsheet may give a number decimals, or guard a range as '1-10 or ="1-10".
	rangeCell = regexp.MustCompile(`(?i)^(?:'|=")?` + rangeSyntax + `(?:[.,]0+|[.)"])?$`)
	dateCell  = regexp.MustCompile(`(?i)^(?:` + dateSyntax + `(?:[ T][\d:]+.*)?` +
		`|\d\d?\.? ` + monthSyntax + `\.?|` + monthSyntax + ` \d+)$`)
)

// isRange reports whether a cell is, or was meant for, a number or a range.
func isRange(cell string) bool { return rangeCell.MatchString(cell) || dateCell.MatchString(cell) }

// parseRange reads "7", "1-10" or "96–00".
func parseRange(text string) (dice.Span, error) {
	if dateCell.MatchString(text) {
		return dice.Span{}, fmt.Errorf("%s is a date, which a spreadsheet makes of a range such as 1-3: "+
			"format the column as text, and type the range again", quote(text))
	}
	ends := rangeCell.FindStringSubmatch(text)
	if ends == nil {
		return dice.Span{}, fmt.Errorf("%s is not a whole number or a range such as 2-5", quote(text))
	}
	if ends[2] == "" {
		return single(face(ends[1])), nil
	}
	least, _ := strconv.Atoi(ends[1]) // it is a few digits
	if most := face(ends[2]); least <= most {
		return dice.Span{Least: least, Most: most}, nil
	}
	return dice.Span{}, fmt.Errorf("the range %s runs backwards", quote(text))
}

func single(n int) dice.Span { return dice.Span{Least: n, Most: n} }

// face reads digits as percentile dice show them: 00 is 100, and 000 is 1000.
func face(digits string) int {
	if len(digits) > 1 && strings.Trim(digits, "0") == "" {
		return int(math.Pow10(len(digits)))
	}
	n, _ := strconv.Atoi(digits)
	return n
}
