package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"chamberlain/domain/content"
	"chamberlain/domain/dice/formula"
)

// A line is a line of a pasted table, such as "1-10: Rain".
type line struct {
	row              int
	raw, whole       string
	roll, mark, text string // "1-10", ":" and "Rain"; empty if it has no number
}

var (
	numberedLine = regexp.MustCompile(
		`(?i)^(?P<roll>` + dateSyntax + `|` + orLessSyntax + `|` + orMoreSyntax + `|` + rangeSyntax + `)` +
			`(?P<mark> ?[:),;|]|\.(?:\s|$)| ?[-–—=] |\s|$)(?P<text>.*)`)
	// tightLine is "7.Rain", as against "7.5 miles".
	tightLine = regexp.MustCompile(`^(?P<roll>` + rangeSyntax + `)(?P<mark>\.)(?P<text>\D.*)`)
	listLine  = regexp.MustCompile(`(?i)^(?P<roll>` + listSyntax + `)(?: ?[:.)–—=-])? (?P<text>[^,;|].*)`)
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
	return readLists(lines), nil
}

func parseLine(row int, raw string) line {
	l := line{row: row, raw: raw, whole: bullet.ReplaceAllString(tidy(raw), "")}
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

// readLists takes "1, 2 Rain" for two totals, unless it numbers the table better as CSV: 1, and "2 Rain".
func readLists(lines []line) []line {
	listed := slices.Clone(lines)
	for i, l := range lines {
		parts := listLine.FindStringSubmatch(l.whole)
		if parts != nil && !strings.Contains(strings.TrimSpace(l.raw), "\t") {
			l.roll, l.mark, l.text = parts[listLine.SubexpIndex("roll")], "", parts[listLine.SubexpIndex("text")]
			listed[i] = l
		}
	}
	if with := seams(listed); with < seams(lines) || with == 0 && slices.ContainsFunc(lines, line.written) {
		return listed
	}
	return lines
}

// seams measures the gaps and overlaps between the totals of some lines.
func seams(lines []line) (width int) {
	var rows []draftRow
	for _, l := range lines {
		more, _ := parseRoll(l.roll, "") // a fault is named when the row is read
		rows = append(rows, more...)
	}
	slices.SortFunc(rows, func(a, b draftRow) int { return a.Range.Least - b.Range.Least })
	for i := 1; i < len(rows); i++ {
		gap := rows[i].Range.Least - rows[i-1].Range.Most - 1
		width += max(gap, -gap)
	}
	return width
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
	var rows []draftRow
	var faults []error
	for _, l := range rejoin(lines, w) {
		more, err := parseRoll(l.roll, l.text)
		if err == nil {
			err = checkResult(l.text)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("row %d: %w", l.row, err))
		}
		rows = append(rows, more...)
	}
	fill(table, rows, w)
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

var (
	longRange = regexp.MustCompile(`^\d+ ?(?:[-–—]|to) ?\d{10,}\b`)
	titleDice = regexp.MustCompile(`(?i)^(?:#+ ?)?(\d*d\d+)\b|\((\d*d\d+)\):?$`)
)

// pastNumberLimits refuses a title's dice or a row's range that only a limit keeps from being read as
// such. They would otherwise pass for words.
func pastNumberLimits(lines []line) error {
	for i, l := range lines {
		if l.numbered() {
			continue
		}
		if longRange.MatchString(l.whole) {
			return fmt.Errorf("row %d: totals must be below %d", l.row, formula.MaxTotal)
		}
		if dice := titleDice.FindStringSubmatch(l.whole); i == 0 && dice != nil {
			if _, err := formula.Parse(dice[1] + dice[2]); err != nil {
				return fmt.Errorf("row %d: the formula %s: %w", l.row, quote(dice[1]+dice[2]), err)
			}
		}
	}
	return nil
}
