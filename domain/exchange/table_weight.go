package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// A weighedRow is a result with its share of the odds.
type weighedRow struct {
	text       string
	hundredths int
	percent    bool
}

var weightCell = regexp.MustCompile(`^(\d+)(?:[.,](\d+))? ?(%?)$`)

// The most digits of a weight, before and after its point.
const maxWhole, maxDecimals = 6, 2

var errWeightDigits = fmt.Errorf("a weight has at most %d digits and %d decimals", maxWhole, maxDecimals)

func isPercent(cell string) bool { return strings.HasSuffix(cell, "%") && weightCell.MatchString(cell) }

// parseWeight reads "3", "0.25" or "12.5%".
func parseWeight(cell, text string) (weighedRow, error) {
	row := weighedRow{text: text, percent: isPercent(cell)}
	if parts := weightCell.FindStringSubmatch(cell); parts != nil {
		whole, decimals := parts[1], strings.TrimRight(parts[2], "0")
		if len(whole) > maxWhole || len(decimals) > maxDecimals {
			return row, fmt.Errorf("%w, not %s", errWeightDigits, quote(cell))
		}
		row.hundredths, _ = strconv.Atoi(whole + (decimals + "00")[:maxDecimals]) // it is a few digits
	}
	if row.hundredths == 0 {
		return row, fmt.Errorf("a weight is one number above 0, such as 3 or 12.5%%, not %s", quote(cell))
	}
	return row, nil
}

func totalWeight(rows []weighedRow) (hundredths int) {
	for _, row := range rows {
		hundredths += row.hundredths
	}
	return hundredths
}

// weigh gives a table rows that are as wide as their weights.
func weigh(t *content.RollTable, rows []weighedRow, w *warnings) {
	unit := 100
	for slices.ContainsFunc(rows, func(row weighedRow) bool { return row.hundredths%unit != 0 }) {
		unit /= 10
	}
	last := 0
	for _, row := range rows {
		span := dice.Span{Least: last + 1, Most: last + row.hundredths/unit}
		t.Rows, last = append(t.Rows, content.RollRow{Range: span, Text: row.text}), span.Most
	}
	inPercent := slices.ContainsFunc(rows, func(row weighedRow) bool { return row.percent })
	if total := totalWeight(rows); inPercent && total != 100*100 {
		w.add("The chances add up to %v%%, so each is read as a share of that.", float64(total)/100)
	}
}

var percentLine = regexp.MustCompile(`^(?:([\d.]+ ?%)[ :–—-]+(.+)|(.+?)[ :(–—-]+([\d.]+ ?%)\)?)$`)

// percentLines reads lines such as "75% Rain" or "Rain (75%)", if all are so and they make a whole.
func percentLines(lines []line) (rows []weighedRow, ok bool, err error) {
	for _, l := range lines {
		parts := percentLine.FindStringSubmatch(l.whole)
		if parts == nil {
			return nil, false, nil
		}
		row, fault := parseWeight(parts[1]+parts[4], parts[2]+parts[3])
		if errors.Is(fault, errWeightDigits) {
			err = cmp.Or(err, fmt.Errorf("row %d: %w", l.row, fault))
		} else if fault != nil {
			return nil, false, nil //nolint:nilerr // it is no chance, so the lines are bare
		}
		rows = append(rows, row)
	}
	total := totalWeight(rows)
	return rows, total >= 99*100 && total <= 101*100, err // thirds are rounded
}
