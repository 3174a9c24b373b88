package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// draftBare reads lines that have no rolls.
func draftBare(lines []line, w *warnings) *content.RollTable {
	above, lines := splitBare(lines, w)
	table := headed(above)
	if rows, ok := percentLines(lines); ok {
		table.Formula = ""
		weigh(table, rows, w)
		return table
	}
	totals := totalsFor(table.Formula, len(lines))
	switch {
	case table.Formula == "":
	case totals == nil:
		w.add("The title says %s, but the rows have no numbers, so each of the %d is equally likely.", table.Formula, len(lines))
		table.Formula = ""
	case totals[0] != 1:
		w.add("The rows have no numbers, so they take the totals of %s in order, from %d to %d.", table.Formula, totals[0], totals[len(totals)-1])
	}
	if i := slices.IndexFunc(lines, line.numbered); mostly(lines, line.numbered) {
		w.add("Numbers such as the %s in row %d are read as quantities, not rolls. If they are rolls, put a colon after each.", lines[i].roll, lines[i].row)
	} else if i >= 0 {
		w.add("Most rows have no number, so the %s in row %d is read as part of its text.", lines[i].roll, lines[i].row)
	}
	for i, l := range lines {
		total := i + 1
		if totals != nil {
			total = totals[i]
		}
		table.Rows = append(table.Rows, content.RollRow{Range: dice.Span{Least: total, Most: total}, Text: l.whole})
	}
	return table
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

// splitBare takes any title and header off the top of bare lines, and warns where it cannot be sure.
func splitBare(lines []line, w *warnings) (above []string, rows []line) {
	if len(lines) == 0 {
		return nil, nil
	}
	if at := slices.IndexFunc(lines[:min(2, len(lines)-1)], line.isHeader); at >= 0 {
		if at > 0 {
			above = append(above, strings.TrimRight(lines[0].whole, delimiters+" "))
		}
		if first := lines[at].cells()[0]; !namesColumn(first) {
			above = append(above, first)
		}
		w.add("Row %d is read as a header, not as a result.", lines[at].row)
		return above, joinCells(lines[at], lines[at+1:])
	}
	if titlesBare(lines[0], lines[1:], w) {
		return []string{lines[0].whole}, lines[1:]
	}
	if standsApart(lines) || inColumns(lines) {
		w.add("Row %d, %s, is read as a result. If it is a title or a header, start it with #.", lines[0].row, quote(lines[0].whole))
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
	likeAResult := unicode.IsLower(initial) || !oneDie && mostly(rest, line.heads)
	if likeAResult && !oneDie && totalsFor(formula, len(rest)) == nil {
		return false
	}
	if likeAResult {
		w.add("Row %d, %s, is read as the title. If it is a result, put a title that starts with # above it.", first.row, quote(first.whole))
	}
	return true
}

func namesColumn(cell string) bool {
	return slices.Contains(resultHeadings, keyword(cell)) || slices.Contains([]string{"notes", "note", "details", "comments"}, keyword(cell))
}

// cells splits a line roughly, which is enough to know a header by. There is always one.
func (l line) cells() []string {
	cells := cellEdge.Split(strings.Trim(l.raw, delimiters+" \n"), -1)
	for i, cell := range cells {
		cells[i] = strings.Trim(tidy(cell), `"`)
	}
	return cells
}

// In prose a space follows a comma or a semicolon, and in CSV none does.
var cellEdge = regexp.MustCompile(`[\t|]|[,;]\b|"[,;]|[,;]"`)

// isHeader asks more of a single word, since "Note" or "Name" could well be a result.
func (l line) isHeader() bool {
	if cells := l.cells(); len(cells) > 1 {
		return slices.ContainsFunc(cells, namesColumn)
	}
	return slices.Contains([]string{"result", "results", "outcome"}, keyword(l.cells()[0])) || l.row == 1 && slices.Contains(resultHeadings, keyword(l.whole))
}

// joinCells reads the lines below a header of several columns as CSV, and makes a phrase of each.
func joinCells(header line, lines []line) []line {
	if len(header.cells()) == 1 {
		return lines
	}
	edge := []rune(strings.Trim(cellEdge.FindString(strings.TrimSpace(header.raw)), `"`))[0]
	for i, l := range lines {
		if s := readSheet(l.raw, edge, true); len(s.records) == 1 {
			lines[i].whole = strings.Join(slices.DeleteFunc(s.records[0].cells, func(cell string) bool { return cell == "" }), ", ")
		}
	}
	return lines
}

// inColumns reports whether lines look like a sheet, whose first row is often a header.
func inColumns(lines []line) bool {
	return len(lines) > 1 && !slices.ContainsFunc(lines, func(l line) bool { return len(l.cells()) < 2 })
}

// standsApart reports whether the only empty line is the one below the first.
func standsApart(lines []line) bool {
	last := len(lines) - 1
	return last > 1 && lines[1].row > lines[0].row+1 && lines[last].row-lines[1].row == last-1
}

var quantityLine = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:,\d{3})+) \pL`)

// countThings tells "10 gold pieces" and "20 arrows" from numbered rows, whose numbers run on by ones.
func countThings(lines []line) bool {
	var numbers []int
	for _, l := range lines {
		if parts := quantityLine.FindStringSubmatch(l.whole); parts != nil && l.mark != "\t" && l.numbered() && digitRun.FindString(l.roll) == l.roll {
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
	return 2*steps < len(numbers)-1
}
