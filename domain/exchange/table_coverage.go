package exchange

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// warnCoverage names the totals that have no row or several, and the rows that no total reaches.
// None is a fault, since each can be meant.
func warnCoverage(t *content.RollTable, f *formula.Formula, w *warnings) {
	odds, err := f.Distribution()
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

// runs are numbers, with neighbours joined into spans.
type runs []dice.Span

func (r *runs) add(span dice.Span) {
	if last := len(*r) - 1; last >= 0 && (*r)[last].Most+1 == span.Least {
		(*r)[last].Most = span.Most
	} else {
		*r = append(*r, span)
	}
}

func (r runs) String() string {
	var spans []string
	for _, span := range r[:min(len(r), maxListed)] {
		spans = append(spans, span.String())
	}
	if more := len(r) - maxListed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(spans, ", "), more)
	}
	return strings.Join(spans, ", ")
}
