package encounter

import (
	"reflect"
	"slices"

	"chamberlain/domain/content"
)

// A History is a thing as it was written and played at some step, and as it is written and played now.
type History[T any] struct{ Was, WasPlayed, Is, IsPlayed T }

// Carried returns a field as the play of then would leave the writing of now. If both have changed it, the only copy
// that has had the two is the present one.
func Carried[T, F any](h History[T], field func(T) F) F {
	switch {
	case reflect.DeepEqual(field(h.Was), field(h.Is)):
		return field(h.WasPlayed)
	case reflect.DeepEqual(field(h.Was), field(h.WasPlayed)):
		return field(h.Is)
	}
	return field(h.IsPlayed)
}

// Replaces reports whether a chamber has taken the place of one, and is no revision of it.
func (c *Chamber) Replaces(was *Chamber) bool {
	return c.Depth != was.Depth || c.Variety != was.Variety && c.Name != was.Name && c.Text != was.Text
}

// Replayed returns a revised chamber with all that a party had done to it as it was, as far as that still applies.
func Replayed(h History[*Chamber]) *Chamber {
	next := h.Is.Clone()
	next.Entered, next.Heeded, next.Memory = h.WasPlayed.Entered, h.WasPlayed.Heeded, h.WasPlayed.Memory
	next.Plan = Carried(h, func(c *Chamber) Plan { return c.Plan })
	next.Trap = Copy(Carried(h, func(c *Chamber) *Trap { return c.Trap }))
	next.Treasure = Copy(Carried(h, func(c *Chamber) *Treasure { return c.Treasure }))
	next.Puzzle = Copy(Carried(h, func(c *Chamber) *Puzzle { return c.Puzzle }))
	var matched []int
	for i, now := range h.Is.Meetings {
		for j, old := range h.Was.Meetings {
			if !slices.Contains(matched, j) && now.Revises(old) {
				matched = append(matched, j)
				next.Meetings[i] = replayed(History[Meeting]{old, h.WasPlayed.Meetings[j], now, h.IsPlayed.Meetings[i]})
				break
			}
		}
	}
	return next
}

// Revises reports whether a meeting is with the same occupant as another, however it has been rewritten.
func (m Meeting) Revises(was Meeting) bool {
	who, then := m.Band.Person().ID, was.Band.Person().ID
	return m.Encounter == was.Encounter && (m.Encounter != "" || m.Band[0].Kind == was.Band[0].Kind) &&
		(who == then || who == "" || then == "")
}

func replayed(h History[Meeting]) Meeting {
	m := h.WasPlayed
	if m.Newcomer {
		return m
	}
	if h.IsPlayed.Newcomer { // who have had none of the edits
		h.IsPlayed = h.Is
	}
	m.Sight, m.Sign = h.Is.Sight, h.Is.Sign
	if m.Yielded { // whose sight is of that
		m.Sight = h.WasPlayed.Sight
	}
	m.Script = h.Is.Script
	m.Disposition = Carried(h, func(m Meeting) content.Disposition { return m.Disposition })
	m.Band = Carried(h, func(m Meeting) Band { return m.Band })
	m.Ending = Carried(h, func(m Meeting) Ending { return m.Ending })
	return m
}
