package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/event"
)

// MaxLines is the length of the longest recap that is written for a GM.
const MaxLines = 12

// A Close is how an evening leaves the party.
type Close struct {
	Reckoning
	Where    string   // "in town"
	Facing   string   // whom it has yet to deal with
	Fighting string   // or is fighting
	Dead     []string // heroes
	Owed     []string // those whose errands it has yet to do
	Lost     bool
}

// A line is one of a recap. If there are too many, those of the lowest rank go.
type line struct {
	text string
	rank rank
	deed bool // the party is its subject, which it has yet to be given
	of   Fact // that gives it its place among the evening's happenings
}

type rank int

const (
	colour rank = iota
	useful
	weighty
	vital
)

func told(text string, r rank) line { return line{text: text, rank: r} }
func did(deed string, r rank) line  { return line{text: deed, rank: r, deed: true} }

// at places a line at the first of some facts.
func (l line) at(facts ...Fact) line {
	l.of = cmp.Or(facts...)
	return l
}

// Recap words the evening for someone who missed it: where the party went, what befell it in the order that it did,
// what it gained, and where it stands.
func (e Evening) Recap(now Close) []string {
	happenings := slices.Concat(
		e.people(), e.promises(), e.traces(), e.omens(), e.discoveries(), e.fights(), e.deaths())
	slices.SortStableFunc(happenings, func(a, b line) int {
		return slices.Index(e.Facts, a.of) - slices.Index(e.Facts, b.of)
	})
	lines := slices.Concat(e.travels(), happenings, e.gains(), e.closing(now))
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
	for len(lines) > MaxLines {
		at := slices.Index(lines, slices.MinFunc(lines, func(a, b line) int { return int(a.rank - b.rank) }))
		lines = slices.Delete(lines, at, at+1)
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		switch {
		case l.deed && i > 0 && lines[i-1].deed:
			l.text = "They " + l.text
		case l.deed:
			l.text = "The party " + l.text
		}
		texts[i] = event.Title(strings.Join(strings.Fields(l.text), " "))
	}
	return texts
}

// few lists the first of some facts, and counts the rest with those that are no longer kept.
func few(facts []Fact, most, unkept int, noun string, word func(Fact) string) string {
	var words []string
	for _, f := range facts[:min(most, len(facts))] {
		words = append(words, word(f))
	}
	if rest := len(facts) - len(words) + unkept; rest > 0 {
		words = append(words, event.Count(rest, noun))
	}
	return event.List(words)
}

// sentence fills a form in, unless there is nothing to fill it with.
func sentence(form, with string) string {
	if with == "" {
		return ""
	}
	return fmt.Sprintf(form, with)
}

func join(sentences ...string) string { return strings.TrimSpace(strings.Join(sentences, " ")) }

func named(f Fact) string  { return f.Name }
func placed(f Fact) string { return f.Place }
func within(f Fact) string { return sentence(" in %s", f.Place) }

// heaviest returns some facts with the greatest figures first.
func heaviest(facts []Fact) []Fact {
	return slices.SortedStableFunc(slices.Values(facts), func(a, b Fact) int { return b.Figure - a.Figure })
}

func latest(facts []Fact, most int) []Fact { return facts[max(0, len(facts)-most):] }

// has reports whether the evening has a fact of some kinds about something.
func (e Evening) has(of string, kinds ...Kind) bool {
	return of != "" && slices.ContainsFunc(e.All(kinds...), func(f Fact) bool { return f.Of == of })
}
