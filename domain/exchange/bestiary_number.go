package exchange

import (
	"fmt"
	"regexp"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
)

// number reads how many go in a group. Whatever says more than the range that is made of it stays in the stat line.
func (r *foeRow) number(name string) dice.Span {
	cell := r.text("number")
	plain := isRange(cell)
	if cell == "" || plain && !r.foreign {
		return r.span("number", combat.MaxGroupSize)
	}
	span, err := parseNumber(cell)
	switch {
	case err != nil && (!r.foreign || isDate(unguard(cell))):
		r.check("number", err)
		return dice.Span{}
	case err != nil:
		r.keep("number")
		r.uncounted = append(r.uncounted, name)
		return dice.Span{}
	}
	group := inAGroup(span)
	if group != span {
		r.crowded = append(r.crowded, name)
	}
	if group != span || !plain {
		r.keep("number")
	}
	return group
}

var (
	hasDice = regexp.MustCompile(`(?i)(?:^|[^a-z])d[\d%]`)
	times   = regexp.MustCompile(`(?i)(\d) ?[x×] ?(\d)`) // which a formula would take for exploding dice
	inLair  = regexp.MustCompile(`^([^(]*[^(*+ -]) ?\((.*)\)$`)
)

// parseNumber reads a range or dice. Of "1d6 (2d10)", the second is for the wilds, and counts only if the first is 0.
func parseNumber(cell string) (dice.Span, error) {
	text := unguard(cell)
	if m := inLair.FindStringSubmatch(text); m != nil {
		if text = m[1]; text == "0" {
			text = m[2]
		}
	}
	switch {
	case dayNumber.MatchString(text):
		return dice.Span{}, fmt.Errorf("%s is a date, which a spreadsheet makes of a range such as 1-3: "+
			"format the column as text, and type the range again", quote(cell))
	case isRange(text):
		return parseRange(text)
	case hasDice.MatchString(text):
		if f, err := formula.Parse(times.ReplaceAllString(strings.ToLower(text), "$1*$2")); err == nil {
			return f.Span(), nil
		}
	}
	return dice.Span{}, fmt.Errorf("%s is not a whole number, a range such as 2-5 or dice such as 2d4", quote(cell))
}

func inAGroup(span dice.Span) dice.Span { return heldTo(combat.MaxGroupSize, span) }

// heldTo moves each end of a span to lie from 1 to most.
func heldTo(most int, span dice.Span) dice.Span {
	return dice.Span{Least: min(max(span.Least, 1), most), Most: min(max(span.Most, 1), most)}
}

func warnCrowded(w *warnings, names []string) {
	warnOf(w, names, "The number of %s is held to what a group can be, 1 to %d. "+
		"The stat line has it as it was written.", combat.MaxGroupSize)
}

// numberByDice gives a foe of a form or a pack the number that some dice allow. It reports whether they had to be
// held to a group's size, and then keeps them in the stat line.
func numberByDice(foe *content.Foe, written string, span dice.Span) (crowded bool) {
	foe.Number = inAGroup(span)
	if foe.Number != span && !strings.Contains(foe.Stats, written) {
		foe.Stats, _ = statLine([]stat{{value: foe.Stats}, {"Number", written}})
	}
	return foe.Number != span
}
