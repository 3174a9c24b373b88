package chronicle

import (
	"maps"
	"slices"
)

// An Evening is the play since the last one ended. It is replaced, never changed.
type Evening struct {
	Began Reckoning `json:"began,omitzero"`
	Facts []Fact    `json:"facts,omitempty"` // in the order of their happening
	// Crowded counts the facts of each kind that weightier ones have pushed out.
	Crowded map[Kind]int `json:"crowded,omitempty"`
}

// A Reckoning is how a game's running figures stood at some moment.
type Reckoning struct {
	Day   int `json:"day,omitempty"`
	Gold  int `json:"gold,omitempty"`
	Told  int `json:"told,omitempty"` // lines of the journal that everyone could read
	Beats int `json:"beats,omitempty"`
}

// mostOfAKind bounds an evening, so that one which nobody ever ends costs no more to save than a short one.
const mostOfAKind = 20

// With returns the evening with a fact. One too many of its kind pushes out the oldest of the slightest.
func (e Evening) With(f Fact) *Evening {
	e.Facts = slices.DeleteFunc(noted(e.Facts, f), func(old Fact) bool {
		return f.Kind == Found && old.Kind == Lead && old.Chamber == f.Chamber // which it has followed
	})
	if len(e.All(f.Kind)) > mostOfAKind {
		slightest := slices.MinFunc(e.All(f.Kind), func(a, b Fact) int { return a.Figure - b.Figure })
		at, crowded := slices.Index(e.Facts, slightest), map[Kind]int{}
		maps.Copy(crowded, e.Crowded)
		crowded[f.Kind]++
		e.Facts, e.Crowded = slices.Delete(e.Facts, at, at+1), crowded
	}
	return &e
}

// All lists the facts of some kinds.
func (e Evening) All(kinds ...Kind) []Fact { return only(e.Facts, kinds...) }

// A Recap tells of an evening that has ended, a sentence or two to a line.
type Recap struct {
	Text   string `json:"text"`
	Secret string `json:"secret,omitempty"` // what the GM's own copy adds
	Edited bool   `json:"edited,omitempty"`
}
