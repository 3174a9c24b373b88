package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dice"
)

// warnings gathers what was read, but perhaps not as its author meant.
type warnings []string

func (w *warnings) add(format string, args ...any) { *w = append(*w, fmt.Sprintf(format, args...)) }

// addOf takes the warnings of a table, under its name if it is one of several.
func (w *warnings) addOf(own warnings, name string, several bool) {
	for _, warning := range own {
		if several {
			warning = name + ": " + warning
		}
		*w = append(*w, warning)
	}
}

// title makes a name of a title, which other tools let run longer than we do.
func (w *warnings) title(title string) (string, error) {
	title = tidy(title)
	if err := checkText(title, MaxText); err != nil {
		return "", fmt.Errorf("the title: %w", err)
	}
	name := shorten(title)
	if name != title {
		w.add("The title is shortened to %q.", name)
	}
	return name, nil
}

// clip shortens a text that another tool let run past our limit.
func (w *warnings) clip(what, text string) string {
	short := cut(text, MaxText)
	if short != text {
		w.add("%s is shortened to %d characters.", what, MaxText)
	}
	return short
}

// leftOut says which lines of a text are not read, and how the first of them opens.
func (w *warnings) leftOut(lines []line) {
	if len(lines) == 0 {
		return
	}
	var rows runs
	slices.SortFunc(lines, func(a, b line) int { return a.row - b.row })
	for _, l := range slices.CompactFunc(lines, func(a, b line) bool { return a.row == b.row }) {
		rows.add(single(l.row))
	}
	opening := cmp.Or(lines[0].text, tidy(lines[0].raw))
	w.add("Left out, as no part of a table: %s, from %s.", rows.lines(), quote(opening))
}

// joined says which lines of a text run on from a row.
func (w *warnings) joined(rows runs) {
	if rows != nil {
		w.add("What stands in %s is read as part of the row above.", rows.lines())
	}
}

// listed spells out the first of some things, and counts the rest.
func listed(things []string) string {
	if more := len(things) - maxListed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(things[:maxListed], ", "), more)
	}
	return strings.Join(things, ", ")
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
	for _, span := range r {
		spans = append(spans, span.String())
	}
	return listed(spans)
}

// lines words them as lines of a text.
func (r runs) lines() string {
	if len(r) == 1 && r[0].Least == r[0].Most {
		return "line " + r.String()
	}
	return "lines " + r.String()
}
