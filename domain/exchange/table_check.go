package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

var errNoRows = errors.New("the table has no rows")

// checkTable checks a table from any source, and gives it a formula if it has none.
func checkTable(t *content.RollTable, odds *oddsBook, w *warnings) error {
	switch err := checkText(t.Text, MaxText); {
	case err != nil:
		return fmt.Errorf("the description: %w", err)
	case len(t.Rows) == 0:
		return errNoRows
	case len(t.Rows) > MaxRows:
		return tooMany("rows", MaxRows)
	}
	all := t.Rows[0].Range
	for i := range t.Rows {
		row := &t.Rows[i]
		row.Text = tidy(row.Text)
		all = dice.Span{Least: min(all.Least, row.Range.Least), Most: max(all.Most, row.Range.Most)}
		if max(all.Most, -all.Least) >= formula.MaxTotal {
			return fmt.Errorf("the row for %s: totals must be below %d", row.Range, formula.MaxTotal)
		}
		if err := checkResult(row.Text); err != nil {
			return fmt.Errorf("the row for %s: %w", row.Range, err)
		}
	}
	t.Formula = tidy(t.Formula)
	if readDigitDice(t, all.Most, w); t.Formula == "" {
		t.Formula = guessDice(all, w)
	}
	f, err := formula.Parse(t.Formula)
	switch {
	case err != nil:
		return fmt.Errorf("the formula %s: %w", quote(t.Formula), err)
	case !f.HasDice():
		return fmt.Errorf("the formula %s rolls no dice", quote(t.Formula))
	case f.Doubt() != "":
		w.add("%s", f.Doubt())
	}
	warnCoverage(t, odds, w)
	return nil
}

func checkResult(text string) error {
	if text == "" {
		return errors.New("the result is missing")
	}
	return checkText(text, MaxText)
}

// guessDice returns the dice whose totals run as the rows do.
func guessDice(all dice.Span, w *warnings) string {
	least, most := all.Least, all.Most
	switch {
	case least <= 0:
		return fmt.Sprintf("1d%d%d", most-least+1, least-1)
	case least >= 2 && least <= 4 && most%least == 0 && slices.Contains(commonDice, most/least):
		dice := fmt.Sprintf("%dd%d", least, most/least)
		w.add("No dice are named, so rows from %d to %d are rolled with %s.", least, most, dice)
		return dice
	}
	return fmt.Sprintf("1d%d", most)
}

var commonDice = []int{4, 6, 8, 10, 12, 20}

// readDigitDice respells the formula of a d66 table, which is known by rows that skip from 16 to 21.
func readDigitDice(t *content.RollTable, top int, w *warnings) {
	if t.Formula != "" {
		top = sides(t.Formula)
	}
	highest := strconv.Itoa(top)
	shown := func(total int) bool {
		digits := strconv.Itoa(total)
		return len(digits) == len(highest) &&
			!strings.ContainsFunc(digits, func(d rune) bool { return d < '1' || d > rune(highest[0]) })
	}
	stray := func(row content.RollRow) bool { return !shown(row.Range.Least) || !shown(row.Range.Most) }
	if spelt := formula.ByDigits[top]; spelt != "" && !slices.ContainsFunc(t.Rows, stray) {
		t.Formula = spelt
		w.add("This is read as a d%d table, with a d%d for each digit: %s. "+
			"For one die of %[1]d sides, write 1d%[1]d+0.", top, top%10, spelt)
	}
}

// sides returns the sides of a formula that is one plain die, and otherwise 0.
func sides(dice string) int {
	digits, plain := strings.CutPrefix(strings.TrimPrefix(strings.ToLower(dice), "1"), "d")
	if n, _ := strconv.Atoi(strings.Replace(digits, "%", "100", 1)); plain {
		return n
	}
	return 0
}

// reach returns the least and the most that some dice roll, without the work of their odds.
func reach(text string) dice.Span {
	f, err := formula.Parse(text)
	if err != nil {
		return dice.Span{}
	}
	return f.Span()
}

// faces returns how many rows some dice would number.
func faces(dice string) int {
	if dice == "" {
		return 0
	}
	span := reach(dice)
	return span.Most - span.Least + 1
}

// An oddsBook works out each formula's odds once, and only so many, since one can take tens of milliseconds.
type oddsBook struct {
	known map[string]formula.Distribution
	tries int
}

func (b *oddsBook) of(text string) (formula.Distribution, error) {
	if odds, ok := b.known[text]; ok {
		return odds, nil
	}
	f, err := formula.Parse(text)
	if err != nil {
		return formula.Distribution{}, err
	}
	if b.tries++; b.tries > maxCovered {
		return formula.Distribution{}, fmt.Errorf("only a file's first %d formulas are worked out", maxCovered)
	}
	odds, err := f.Distribution()
	if err == nil && len(odds.Chances) <= MaxRows {
		if b.known == nil {
			b.known = map[string]formula.Distribution{}
		}
		b.known[text] = odds
	}
	return odds, err
}

// totals lists what a formula can roll, lowest first, or nothing if that cannot be worked out.
func (b *oddsBook) totals(text string) (totals []int) {
	if odds, err := b.of(text); err == nil {
		for total := range odds.All() {
			totals = append(totals, total)
		}
	}
	return totals
}

// warnCoverage names the totals that have no row or several, and the rows that no total reaches.
// None is a fault, since each can be meant.
func warnCoverage(t *content.RollTable, book *oddsBook, w *warnings) {
	odds, err := book.of(t.Formula)
	if err != nil {
		w.add("The rows cannot be checked against %s: %v", t.Formula, err)
		return
	}
	var gaps, overlaps, unreached runs
	rows := make([]int, len(odds.Chances)) // how many hold each total
	for _, row := range t.Rows {
		reached := false
		for total := max(row.Range.Least, odds.Min()); total <= min(row.Range.Most, odds.Max()); total++ {
			rows[total-odds.Least]++
			reached = reached || odds.Chance(total) > 0
		}
		if !reached {
			unreached.add(row.Range)
		}
	}
	for total := range odds.All() {
		switch rows[total-odds.Least] {
		case 0:
			gaps.add(single(total))
		case 1:
		default:
			overlaps.add(single(total))
		}
	}
	if overlaps != nil {
		w.add("Rows overlap at %s, where each of them applies.", overlaps)
	}
	if gaps != nil {
		w.add("There is a gap at %s, which no row covers.", gaps)
	}
	if unreached != nil {
		w.add("%s never rolls %s.", t.Formula, unreached)
	}
}
