// Package chronicle keeps what has mattered to a party, as facts, and makes the recap of an evening from them.
// A fact holds names and words as the party had them at the time, so nothing that a GM changes later shows in it.
package chronicle

import (
	"maps"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/stir"
)

// A Fact is something that the party saw, did or was told.
type Fact struct {
	Kind Kind   `json:"kind"`
	Of   string `json:"of,omitempty"` // the ID of what it is about, if that has one
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"` // see the kinds
	// Figure is gold, a level, a standing, or how hard a fight was.
	Figure int `json:"figure,omitempty"`

	Task Task      `json:"task,omitzero"`  // of an errand, its promise and its keeping
	Stir stir.Kind `json:"stir,omitempty"` // of a trace, unless the GM has given it other words

	Depth   int    `json:"depth,omitempty"`   // that the party believed itself at
	Chamber string `json:"chamber,omitempty"` // its ID
	Place   string `json:"place,omitempty"`   // its name
}

// A Task is what an errand asks for.
type Task struct {
	Giver  string             `json:"giver"`
	On     adventure.Occasion `json:"on"`
	Object string             `json:"object"`
}

// A Kind is a sort of fact. Its comment says what the fact's Text is.
type Kind string

// The kinds that stay in the party's notebook.
const (
	Met     Kind = "met"     // what sort of creature they are
	Errand  Kind = "errand"  // as it was asked
	Clue    Kind = "clue"    // as it was read aloud
	Secret  Kind = "secret"  // likewise
	Lead    Kind = "lead"    // a chamber that the party has heard of
	Faction Kind = "faction" // what it wants, if it has said
	Trace   Kind = "trace"   // as it was read aloud; its name is the faction's, if it gave one
)

// The kinds that only an evening keeps.
const (
	Descent Kind = "descent"
	Found   Kind = "found"
	Terms   Kind = "terms"
	Fetch   Kind = "fetch"   // what was promised to someone
	Hunt    Kind = "hunt"    // whom someone was promised riddance of
	Promise Kind = "promise" // the words of an errand whose object the party has no name for
	Kept    Kind = "kept"
	Rescue  Kind = "rescue"
	Won     Kind = "won" // who led the enemy, if anyone in the story
	Fled    Kind = "fled"
	Death   Kind = "death" // whom they were fighting
	Raising Kind = "raising"
	Capture Kind = "capture"
	Prize   Kind = "prize"
	Growth  Kind = "growth"
	Triumph Kind = "triumph"
	Omen    Kind = "omen"   // what was read aloud as a clock filled; it has a name if the clock was open
	Repute  Kind = "repute" // its figure is 1 if a faction has turned friendly, -1 if hostile, and 0 if neither
)

// Hard is the figure from which a fight counts as hard: the percentage of the heroes' HP that it cost.
const Hard = 30

func (k Kind) lasts() bool {
	return slices.Contains([]Kind{Met, Errand, Clue, Secret, Lead, Faction, Trace}, k)
}

func (f Fact) about(other Fact) bool { return f.Kind == other.Kind && f.Of != "" && f.Of == other.Of }

// noted returns some facts with one more, which replaces any earlier one about the same thing.
func noted(facts []Fact, f Fact) []Fact {
	facts = slices.Clone(facts)
	if at := slices.IndexFunc(facts, f.about); at >= 0 {
		facts[at] = f
		return facts
	}
	return append(facts, f)
}

// A Page is what the party learnt at one depth.
type Page []Fact

// A Notebook is the facts that outlast their evening, a page for each depth. Pages are replaced, never changed.
type Notebook map[int]*Page

// With returns the notebook with a fact, if it is one that lasts. The fact stays on the page that first had it.
func (n Notebook) With(f Fact) Notebook {
	if !f.Kind.lasts() || f.Of == "" {
		return n
	}
	depth := f.Depth
	if old, known := n.Find(f.Kind, f.Of); known {
		depth, f.Depth, f.Chamber, f.Place = old.Depth, old.Depth, old.Chamber, old.Place
	}
	var page Page
	if n[depth] != nil {
		page = *n[depth]
	}
	next := Notebook{depth: new(Page(noted(page, f)))}
	for other, page := range n {
		if other != depth {
			next[other] = page
		}
	}
	return next
}

// Find returns the fact of a kind about something.
func (n Notebook) Find(kind Kind, of string) (Fact, bool) {
	for _, page := range n {
		if at := slices.IndexFunc(*page, Fact{Kind: kind, Of: of}.about); at >= 0 {
			return (*page)[at], true
		}
	}
	return Fact{}, false
}

// All lists the facts of a kind, from the top level down.
func (n Notebook) All(kind Kind) (facts []Fact) {
	for _, depth := range slices.Sorted(maps.Keys(n)) {
		facts = append(facts, only(*n[depth], kind)...)
	}
	return facts
}

func only(facts []Fact, kinds ...Kind) []Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f Fact) bool { return !slices.Contains(kinds, f.Kind) })
}
