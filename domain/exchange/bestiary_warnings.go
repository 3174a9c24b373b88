package exchange

import (
	"maps"
	"slices"

	"chamberlain/domain/event"
)

// A tally is what had to be interpreted in a bestiary. Each kind draws one warning, however many foes it touched.
type tally struct {
	rated     map[string]int      // how many foes have their level from each column
	unplayed  map[string][]string // by column, the foes whose cell is in another game's words
	crowded   []string            // foes whose number is more or less than a group can be
	uncounted []string            // foes whose number is in words
	shortened []string            // foes with more text than fits
}

func (b *bestiary) warn(w *warnings) {
	for _, by := range ratings {
		if foes := b.rated[by.column]; foes > 0 {
			w.add("The column %s stands in for the level of %s: %s.",
				quote(b.header.cell(b.columns[by.column])), event.Count(foes, "foe"), by.mapping)
		}
	}
	for _, column := range slices.Sorted(maps.Keys(b.unplayed)) {
		warnOf(w, b.unplayed[column], "Under %[2]s, what is written for %[1]s is not in Chamberlain's keywords. "+
			"It is kept in the stat line, and is not played.", quote(b.header.cell(b.columns[column])))
	}
	warnCrowded(w, b.crowded)
	warnOf(w, b.uncounted, "The number of %s is neither a range nor dice, and is taken as 1. "+
		"The stat line has it as it was written.")
	warnOf(w, slices.Compact(b.shortened), "The stat line or description of %s is shortened to %d characters.", MaxText)
}

// warnOf warns of some foes, if there are any. Their names are the first thing that is formatted.
func warnOf(w *warnings, names []string, format string, args ...any) {
	const named = 3
	if more := len(names) - named; more > 1 {
		names = append(names[:named:named], event.Count(more, "other"))
	}
	if len(names) > 0 {
		w.add(format, append([]any{event.List(names)}, args...)...)
	}
}
