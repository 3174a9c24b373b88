package table

import (
	"maps"
	"slices"
)

// An index names all the parts of a state, each with the step that wrote it.
type index map[string]int

// A base is a step whose body lists its whole index. Those after it list only how theirs differ, or the least edit
// to a large adventure would store the name of every chamber again.
type base struct {
	step  int
	parts index
}

// A listing is an index as a step's body holds it.
type listing struct {
	Base  *int     `json:"base,omitempty"` // nil if the step is a base itself, as all of format 1 are
	Parts index    `json:"parts"`
	Gone  []string `json:"gone,omitempty"` // of the base's
}

// list returns the listing of a later step's index. The differences grow with each step and a new base costs the
// whole, so the two come to least when the one is about the root of the other.
func (b base) list(parts index) listing {
	l := listing{Base: &b.step, Parts: index{}}
	for name, step := range parts {
		if was, had := b.parts[name]; !had || was != step {
			l.Parts[name] = step
		}
	}
	for name := range b.parts {
		if _, kept := parts[name]; !kept {
			l.Gone = append(l.Gone, name)
		}
	}
	if differences := len(l.Parts) + len(l.Gone); b.parts == nil || differences*differences > 4*len(parts) {
		return listing{Parts: parts}
	}
	slices.Sort(l.Gone)
	return l
}

// read returns the base of a step, and its whole index. If its listing names a base, that must be b.
func (b base) read(step int, l listing) (base, index) {
	if l.Base == nil {
		return base{step, l.Parts}, l.Parts
	}
	parts := maps.Clone(b.parts)
	maps.Copy(parts, l.Parts)
	for _, name := range l.Gone {
		delete(parts, name)
	}
	return b, parts
}

// serves reports whether a listing can be read with this base.
func (b base) serves(l listing) bool { return l.Base == nil || b.parts != nil && *l.Base == b.step }
