package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A line is a line of a pasted table, such as "1-10: Rain".
type line struct {
	row              int
	whole            string
	roll, mark, text string // "1-10", ":" and "Rain"; empty if it has no number
}

var (
	numberedLine = regexp.MustCompile(`(?i)^(?P<roll>` + dateSyntax + `|` + rangeSyntax + `)` +
		`(?P<mark> ?[:),;|]|\.(?:\s|$)| ?[-–—=] |\s|$)(?P<text>.*)`)
	// tightLine is "7.Rain", as against "7.5 miles".
	tightLine = regexp.MustCompile(`^(?P<roll>` + rangeSyntax + `)(?P<mark>\.)(?P<text>\D.*)`)
	bullet    = regexp.MustCompile(`^[-*•] `)
)

func splitLines(text string) ([]line, error) {
	var lines []line
	row := 0
	for raw := range strings.Lines(text) {
		row++
		if strings.Trim(tidy(raw), delimiters+" ") == "" || row == 1 && sepLine.MatchString(raw) {
			continue
		}
		// A row may be pasted as two lines, or wrap onto a third.
		if len(lines) > 3*MaxRows {
			return nil, tooMany("rows", MaxRows)
		}
		lines = append(lines, parseLine(row, raw))
	}
	return lines, nil
}

func parseLine(row int, raw string) line {
	l := line{row: row, whole: bullet.ReplaceAllString(tidy(raw), "")}
	for _, pattern := range []*regexp.Regexp{numberedLine, tightLine} {
		if parts := pattern.FindStringSubmatch(l.whole); parts != nil {
			part := func(name string) string { return strings.TrimSpace(parts[pattern.SubexpIndex(name)]) }
			l.roll, l.mark, l.text = part("roll"), part("mark"), part("text")
			break
		}
	}
	if first, _, tabbed := strings.Cut(strings.TrimSpace(raw), "\t"); tabbed && l.mark == "" && tidy(first) == l.roll {
		l.mark = "\t"
	}
	return l
}

func (l line) numbered() bool { return l.roll != "" }

// written reports whether the line is a numbered row as people write them, and so not one of CSV.
func (l line) written() bool { return l.numbered() && !strings.ContainsAny(l.mark, delimiters) }

// heads reports whether the line, if it came first, would be a title with a formula in it.
func (l line) heads() bool {
	formula, _ := splitTitle(l.whole)
	return formula != "" && (!l.numbered() || formula == l.whole)
}

func draftNumbered(lines []line, w *warnings) (*content.RollTable, error) {
	var above []string
	for i := 0; len(lines) > 0 && (!lines[0].numbered() || i == 0 && lines[0].heads()); i++ {
		above, lines = append(above, lines[0].whole), lines[1:]
	}
	table := headed(above)
	var faults []error
	for _, l := range rejoin(lines, w) {
		span, err := parseRange(l.roll)
		if err == nil {
			err = checkResult(l.text)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("row %d: %w", l.row, err))
		}
		table.Rows = append(table.Rows, content.RollRow{Range: span, Text: l.text})
	}
	return table, errors.Join(faults...)
}

// rejoin mends the rows that a page has wrapped. A line that opens with a digit is more likely a
// row whose range is mistyped, and is left to be refused.
func rejoin(lines []line, w *warnings) []line {
	var rows []line
	for _, l := range lines {
		last := len(rows) - 1
		switch {
		case l.numbered():
			rows = append(rows, l)
		case rows[last].text == "":
			rows[last].text = l.whole
		case unicode.IsDigit(rune(l.whole[0])):
			l.roll, l.text, _ = strings.Cut(l.whole, " ")
			rows = append(rows, l)
		default:
			w.add("Row %d has no number, and is read as part of the row above.", l.row)
			rows[last].text += " " + l.whole
		}
	}
	return rows
}

// draftBare reads lines that are all equally likely.
func draftBare(lines []line, w *warnings) *content.RollTable {
	table := &content.RollTable{}
	if len(lines) > 0 && titlesBare(lines[0], len(lines)-1) {
		table, lines = headed([]string{lines[0].whole}), lines[1:]
	}
	if table.Formula != "" && !isDie(table.Formula, len(lines)) {
		w.add("The title says %s, but the rows have no numbers, so each of the %d is equally likely.", table.Formula, len(lines))
		table.Formula = ""
	}
	if i := slices.IndexFunc(lines, line.numbered); i >= 0 {
		w.add("Most rows have no number, so the %s in row %d is read as part of its text.", lines[i].roll, lines[i].row)
	}
	for i, l := range lines {
		table.Rows = append(table.Rows, content.RollRow{Range: dice.Span{Least: i + 1, Most: i + 1}, Text: l.whole})
	}
	return table
}

// titlesBare tells "d6 Weather" and "# Weather" from a first result such as "2d6 goblins".
func titlesBare(first line, rows int) bool {
	formula, name := splitTitle(first.whole)
	return strings.HasPrefix(first.whole, "#") || strings.HasSuffix(first.whole, ":") ||
		formula != "" && (name == "" || isDie(formula, rows) || strings.HasPrefix(strings.ToLower(formula), "d"))
}
