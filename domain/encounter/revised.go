package encounter

import (
	"reflect"
	"slices"
)

// Carried returns what play made of a thing, unless its author has changed that since.
func Carried[T any](was, played, now T) T {
	if reflect.DeepEqual(was, now) {
		return played
	}
	return now
}

// Replaces reports whether a chamber has taken the place of one, and is no revision of it.
func (c *Chamber) Replaces(was *Chamber) bool {
	return c.Depth != was.Depth || c.Variety != was.Variety && c.Name != was.Name && c.Text != was.Text
}

// Played returns a revised chamber with all that a party had done to it as it was, as far as that still applies.
func (c *Chamber) Played(was, played *Chamber) *Chamber {
	next := *c
	next.Entered, next.Heeded, next.Memory = played.Entered, played.Heeded, played.Memory
	next.Plan, next.Trap = Carried(was.Plan, played.Plan, c.Plan), Carried(was.Trap, played.Trap, c.Trap)
	next.Treasure = Carried(was.Treasure, played.Treasure, c.Treasure)
	next.Puzzle, next.Meetings = Carried(was.Puzzle, played.Puzzle, c.Puzzle), slices.Clone(c.Meetings)
	matched := make([]bool, len(was.Meetings))
	for i, now := range c.Meetings {
		for j, old := range was.Meetings {
			if !matched[j] && now.Revises(old) {
				matched[j], next.Meetings[i] = true, now.played(old, played.Meetings[j])
				break
			}
		}
	}
	return &next
}

// Revises reports whether a meeting is with the same occupant as another, however it has been rewritten.
func (m Meeting) Revises(was Meeting) bool {
	who, then := m.Band.Person().ID, was.Band.Person().ID
	return m.Encounter == was.Encounter && (m.Encounter != "" || m.Band[0].Kind == was.Band[0].Kind) &&
		(who == then || who == "" || then == "")
}

func (m Meeting) played(was, played Meeting) Meeting {
	played.Sight, played.Sign = Carried(was.Sight, played.Sight, m.Sight), Carried(was.Sign, played.Sign, m.Sign)
	played.Disposition = Carried(was.Disposition, played.Disposition, m.Disposition)
	played.Band, played.Script = Carried(was.Band, played.Band, m.Band), Carried(was.Script, played.Script, m.Script)
	played.Ending = Carried(was.Ending, played.Ending, m.Ending)
	return played
}
