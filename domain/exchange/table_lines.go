package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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

// draftBare reads lines that have no rolls.
func draftBare(above []string, lines []line, w *warnings) (*content.RollTable, error) {
	table := headed(above)
	if rows, ok, err := percentLines(lines); err != nil {
		return nil, err
	} else if ok {
		table.Formula = ""
		weigh(table, rows, w)
		return table, nil
	}
	totals := totalsFor(table.Formula, len(lines))
	switch {
	case table.Formula == "":
	case totals == nil:
		w.add("The title says %s, but the rows have no numbers, so each of the %d is equally likely.",
			table.Formula, len(lines))
		table.Formula = ""
	case totals[0] != 1:
		w.add("The rows have no numbers, so they take the totals of %s in order, from %d to %d.",
			table.Formula, totals[0], totals[len(totals)-1])
	}
	if i := slices.IndexFunc(lines, line.numbered); mostly(lines, line.numbered) {
		w.add("Numbers such as the %s in row %d are read as quantities, not rolls. "+
			"If they are rolls, put a colon after each.", lines[i].roll, lines[i].row)
	} else if i >= 0 {
		w.add("Most rows have no number, so the %s in row %d is read as part of its text.", lines[i].roll, lines[i].row)
	}
	for i, l := range lines {
		total := i + 1
		if totals != nil {
			total = totals[i]
		}
		table.Rows = append(table.Rows, content.RollRow{Range: single(total), Text: l.whole})
	}
	return table, nil
}

// totalsFor returns the totals of some dice, if there is just one for each row.
func totalsFor(formula string, rows int) []int {
	totals := totalsOf(formula)
	for top, spelt := range digitDice {
		if isDie(formula, top) && rows != top {
			totals = totalsOf(spelt)
		}
	}
	if rows == 0 || len(totals) != rows || totals[0] < 0 {
		return nil
	}
	return totals
}

var quantityLine = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:,\d{3})+) \pL`)

// countThings tells "10 gold pieces" and "20 arrows" from numbered rows, whose numbers run on by ones.
func countThings(lines []line) bool {
	var numbers []int
	for _, l := range lines {
		parts := quantityLine.FindStringSubmatch(l.whole)
		if parts != nil && l.mark != "\t" && l.numbered() && digitRun.FindString(l.roll) == l.roll {
			n, _ := strconv.Atoi(strings.ReplaceAll(parts[1], ",", "")) // too large a number is no roll either
			numbers = append(numbers, n)
		} else if l.numbered() {
			return false
		}
	}
	if !slices.ContainsFunc(lines, line.written) {
		return false
	}
	slices.Sort(numbers)
	steps := 0
	for i, n := range numbers[1:] {
		if n == numbers[i]+1 {
			steps++
		}
	}
	if len(numbers) == 1 {
		return numbers[0] > 1
	}
	fromOne := numbers[0] == 1 && numbers[1] == 2
	return 2*steps < len(numbers)-1 || 2*steps == len(numbers)-1 && !fromOne
}

// splitBare takes any title and header off the top of bare lines, and warns where it cannot be sure.
func splitBare(lines []line, w *warnings) (above []string, rows []line) {
	if len(lines) == 0 {
		return nil, nil
	}
	if at := slices.IndexFunc(lines[:min(2, len(lines)-1)], line.isHeader); at >= 0 {
		if at > 0 {
			above = []string{lines[0].whole}
		}
		w.add(headerWarning, lines[at].row)
		return above, lines[at+1:]
	}
	if titlesBare(lines[0], lines[1:], w) {
		return []string{lines[0].whole}, lines[1:]
	}
	if standsApart(lines) || inColumns(lines) {
		w.add("Row %d, %s, is read as a result. If it is a title or a header, start it with #.",
			lines[0].row, quote(lines[0].whole))
	}
	return nil, lines
}

// titlesBare tells "2d6 Reaction" and "# Weather" from a first result such as "2d6 goblins".
func titlesBare(first line, rest []line, w *warnings) bool {
	formula, name := splitTitle(first.whole)
	if strings.HasPrefix(first.whole, "#") || strings.HasSuffix(first.whole, ":") || formula != "" && name == "" {
		return true
	}
	if formula == "" {
		return false
	}
	initial, _ := utf8.DecodeRuneInString(name)
	oneDie := strings.HasPrefix(strings.ToLower(formula), "d")
	likeAResult := unicode.IsLower(initial) || !oneDie && slices.ContainsFunc(rest, line.heads)
	if likeAResult && !oneDie && totalsFor(formula, len(rest)) == nil {
		return false
	}
	if likeAResult {
		w.add("Row %d, %s, is read as the title. If it is a result, put a title that starts with # above it.",
			first.row, quote(first.whole))
	}
	return true
}

const headerWarning = "Row %d is read as a header, not as a result."

func namesColumn(cell string) bool {
	word := keyword(cell)
	return slices.Contains(resultHeadings, word) ||
		slices.Contains([]string{"notes", "note", "details", "comments"}, word)
}

// splitHeader reads a sheet that has a header and no column of rolls, and makes a line of each row's cells.
func splitHeader(text string, w *warnings) (above []string, rows []line, ok bool) {
	filled := func(r record) []string {
		return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
	}
	heads := func(r record) bool { return len(filled(r)) > 1 && slices.ContainsFunc(r.cells, namesColumn) }
	for s := range sheets(text) {
		at := slices.IndexFunc(s.top(), heads)
		if s.err != nil || at < 0 || (at > 0 || !cellEdge.MatchString(text)) && !mostly(s.records[at+1:], record.wide) {
			continue
		}
		for _, r := range s.records[:at] {
			above = append(above, strings.Join(filled(r), " "))
		}
		if names := slices.DeleteFunc(filled(s.records[at]), namesColumn); len(names) > 0 {
			above = append(above, names[0])
		}
		for _, r := range s.records[at+1:] {
			rows = append(rows, line{row: r.row, whole: strings.Join(filled(r), ", ")})
		}
		w.add(headerWarning, s.records[at].row)
		return above, rows, true
	}
	return nil, nil, false
}

// isHeader asks much of a single word, since "Name" or "Effect" could well be a result.
func (l line) isHeader() bool {
	word := keyword(strings.Trim(l.whole, delimiters+`" `))
	return word == "result" || word == "results" || l.row == 1 && slices.Contains(resultHeadings, word)
}

// In prose a space follows a comma or a semicolon, and in CSV none does.
var cellEdge = regexp.MustCompile(`[\t|]|[,;]\S`)

// inColumns reports whether lines look like a sheet, whose first row is often a header.
func inColumns(lines []line) bool {
	prose := func(l line) bool { return !cellEdge.MatchString(strings.TrimSpace(l.raw)) }
	return len(lines) > 1 && !slices.ContainsFunc(lines, prose)
}

// standsApart reports whether the only empty line is the one below the first.
func standsApart(lines []line) bool {
	last := len(lines) - 1
	return last > 1 && lines[1].row > lines[0].row+1 && lines[last].row-lines[1].row == last-1
}
