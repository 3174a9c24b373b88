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
