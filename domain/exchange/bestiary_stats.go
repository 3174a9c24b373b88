package exchange

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// A stat is one part of a stat line: "AC 13".
type stat struct{ label, value string }

// statLabels returns what each column is called in a stat line. One that is a whole line needs no label.
func statLabels(header record) []string {
	labels := make([]string, len(header.cells))
	for at, heading := range header.cells {
		if !slices.Contains([]string{"stats", "statline", "statblock"}, keyword(heading)) {
			labels[at] = shorten(strings.Trim(strings.ReplaceAll(heading, "_", " "), ":* "))
		}
	}
	return labels
}

// stats makes a line of the cells that the rules have no use for, and of those that were to be kept as well.
func (r *foeRow) stats(name string) string {
	var stats []stat
	for at, cell := range r.cells {
		if isBlank(cell) || r.played[at] && !slices.Contains(r.kept, at) {
			continue
		}
		if err := checkText(cell, math.MaxInt32/2); err != nil && r.err == nil {
			r.err = r.record.fault(at, r.header, err)
		}
		stats = append(stats, stat{r.labels[at], cell})
	}
	line, whole := statLine(stats)
	if !whole {
		r.shortened = append(r.shortened, name)
	}
	return line
}

// statLine joins stats within the limit on text. The longest give way, so that a page of lore cannot crowd out
// the armour class that comes after it.
func statLine(stats []stat) (line string, whole bool) {
	cutTo := func(most int) string {
		var parts []string
		for _, s := range stats {
			if s.value != "" {
				parts = append(parts, strings.TrimSpace(s.label+" "+cut(s.value, most)))
			}
		}
		return strings.Join(parts, " · ")
	}
	tooLong := func(line string) bool { return utf8.RuneCountInString(line) > MaxText }
	if line = cutTo(MaxText + 1); !tooLong(line) {
		return line, true
	}
	most := sort.Search(MaxText, func(n int) bool { return tooLong(cutTo(n + 1)) })
	return cut(cutTo(max(most, MaxName)), MaxText), false
}
