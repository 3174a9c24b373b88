package exchange

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"chamberlain/domain/dice"
)

const (
	dashSyntax   = ` ?(?:[-‐‑‒–—−]|\.\.|to) ?`
	rangeSyntax  = `(\d{1,9})(?:` + dashSyntax + `(\d{1,9}))?`
	signedSyntax = `(?:([-−–+]\d{1,9})(?:` + dashSyntax + `([-−–+]?\d{1,9}))?|(\d{1,9}) to (\+\d{1,9}))`
	orLessSyntax = `(?:(?:≤|<=?) ?[-−]?\d{1,9}|[-−]?\d{1,9} (?:or|and|&) (?:less|lower|under|below|fewer))`
	orMoreSyntax = `(?:(?:≥|>=?) ?\d{1,9}|\+?\d{1,9} (?:or|and|&) (?:more|higher|over|above|greater|up)|\d{1,9}\+)`
	commaSyntax  = `(?:, ?| or | ?& ?)`
	listSyntax   = rangeSyntax + `(?:` + commaSyntax + rangeSyntax + `)+`
	monthSyntax  = `(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])`
	// What a spreadsheet makes of 1-10: 10-Jan, Jan-10, 1/10/2025 or 2025-01-10.
	dateSyntax = `(?:\d\d?[-/]` + monthSyntax + `(?:[-/]\d+)?|` + monthSyntax + `[-/]\d+|\d{1,4}[-/.]\d\d?[-/.]\d{1,4})`
)

var (
	// A spreadsheet may give a number decimals, or guard a range as '1-10 or ="1-10".
	rangeCell  = regexp.MustCompile(`(?i)^(?:'|=")?` + rangeSyntax + `(?:[.,]0+|[.):"])?$`)
	signedCell = regexp.MustCompile(`(?i)^` + signedSyntax + `$`)
	orLessCell = regexp.MustCompile(`(?i)^(?:` + orLessSyntax + `|\d{1,9}-)$`)
	orMoreCell = regexp.MustCompile(`(?i)^` + orMoreSyntax + `$`)
	listCell   = regexp.MustCompile(`(?i)^` + listSyntax + `$`)
	dateCell   = regexp.MustCompile(`(?i)^(?:` + dateSyntax + `(?:[ T][\d:]+.*)?` +
		`|\d\d?\.? ` + monthSyntax + `\.?|` + monthSyntax + ` \d+)$`)
	listComma = regexp.MustCompile(`(?i)` + commaSyntax)
	toTen     = regexp.MustCompile(`^([1-9] ?[-–—] ?)0$`)
	oneNumber = regexp.MustCompile(`[-−]?\d+`)
)

// A roll is the totals of a row. Only the dice can say where an open one ends.
type roll struct {
	dice.Span
	orLess, orMore bool
}

// isRange reports whether a cell is, or was meant for, a number or a range.
func isRange(cell string) bool { return rangeCell.MatchString(cell) || dateCell.MatchString(cell) }

// isRoll reports whether a cell is, or was meant for, the totals of a row.
func isRoll(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && (isRange(cell) || signedCell.MatchString(cell) ||
		orLessCell.MatchString(cell) || orMoreCell.MatchString(cell) || listCell.MatchString(cell))
}

// parseRoll reads "1-10", "-2 to -1", "12+" or "1, 2, 6", and returns each run of totals.
func parseRoll(text string) (rolls []roll, err error) {
	if less, more := orLessCell.MatchString(text), orMoreCell.MatchString(text); less || more {
		end := face(oneNumber.FindString(text))
		if strict := !strings.Contains(text, "="); strict && text[0] == '<' {
			end--
		} else if strict && text[0] == '>' {
			end++
		}
		return []roll{{single(end), less, more}}, nil
	}
	if ends := signedCell.FindStringSubmatch(text); ends != nil {
		span, err := spanOf(ends[1]+ends[3], ends[2]+ends[4], text)
		return []roll{{Span: span}}, err
	}
	parts := []string{text}
	if !isRange(text) && listCell.MatchString(text) {
		parts = listComma.Split(text, -1)
	}
	var spans runs
	for _, part := range parts {
		span, err := parseRange(toTen.ReplaceAllString(part, "${1}10"))
		if err != nil {
			return nil, err
		}
		spans.add(span)
	}
	for _, span := range spans {
		rolls = append(rolls, roll{Span: span})
	}
	return rolls, nil
}

// totalsIn returns the first and the last total of a roll, and whether it is one.
func totalsIn(text string) (dice.Span, bool) {
	if !isRoll(text) {
		return dice.Span{}, false
	}
	rolls, err := parseRoll(text)
	if err != nil {
		return dice.Span{}, false
	}
	return dice.Span{Least: rolls[0].Least, Most: rolls[len(rolls)-1].Most}, true
}

// follows reports whether one total comes straight after another, as 21 does after 16 on a d66.
func follows(last, next int) bool {
	return next == last+1 || last > 10 && last%2 == 0 && last%10 >= 4 && next == last-last%10+11
}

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
	return spanOf(ends[1], ends[2], text)
}

func spanOf(first, last, text string) (dice.Span, error) {
	if last == "" {
		return single(face(first)), nil
	}
	if least, most := whole(first), face(last); least <= most {
		return dice.Span{Least: least, Most: most}, nil
	}
	return dice.Span{}, fmt.Errorf("the range %s runs backwards", quote(text))
}

func single(n int) dice.Span { return dice.Span{Least: n, Most: n} }

var minusSigns = strings.NewReplacer("−", "-", "–", "-")

// whole reads what a pattern has shown to be a few digits.
func whole(digits string) int {
	n, _ := strconv.Atoi(minusSigns.Replace(digits))
	return n
}

// face reads digits as percentile dice show them: 00 is 100, and 000 is 1000.
func face(digits string) int {
	if len(digits) > 1 && strings.Trim(digits, "0") == "" {
		return int(math.Pow10(len(digits)))
	}
	return whole(digits)
}

// A weight is a result's share of the odds.
type weight struct {
	hundredths int
	percent    bool
}

var weightCell = regexp.MustCompile(`^(\d+)(?:[.,](\d+))? ?(%?)$`)

// The most digits of a weight, before and after its point.
const maxWhole, maxDecimals = 6, 2

var errWeightDigits = fmt.Errorf("a weight has at most %d digits and %d decimals", maxWhole, maxDecimals)

func isPercent(cell string) bool { return strings.HasSuffix(cell, "%") && weightCell.MatchString(cell) }

// parseWeight reads "3", "0.25" or "12.5%".
func parseWeight(cell string) (weight, error) {
	w := weight{percent: isPercent(cell)}
	if parts := weightCell.FindStringSubmatch(cell); parts != nil {
		units, decimals := parts[1], strings.TrimRight(parts[2], "0")
		if len(units) > maxWhole || len(decimals) > maxDecimals {
			return w, fmt.Errorf("%w, not %s", errWeightDigits, quote(cell))
		}
		w.hundredths = whole(units + (decimals + "00")[:maxDecimals])
	}
	if w.hundredths == 0 {
		return w, fmt.Errorf("a weight is one number above 0, such as 3 or 12.5%%, not %s", quote(cell))
	}
	return w, nil
}
