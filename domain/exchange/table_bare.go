package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
)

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
