package dungeon

import (
	"slices"

	"chamberlain/domain/encounter"
)

// Replaces reports whether a level has taken the place of one, and is no revision of it: no room stands where it did.
func (l *Level) Replaces(was *Level) bool {
	stands := func(old Room) bool {
		at := l.RoomOf(old.Chamber)
		return at >= 0 && l.Rooms[at].Rect == old.Rect
	}
	if len(was.Rooms) <= 1 && l.Name == was.Name { // or moving its only room would make it another level
		return false
	}
	return !slices.ContainsFunc(was.Rooms, stands)
}

// Played returns a revised level with all that a party had done to it as it was, wherever the author left that alone.
func (l *Level) Played(was, played *Level) *Level {
	next := l.Clone()
	for _, old := range was.Spots {
		now, left := l.Spot(old.At), played.Spot(old.At)
		now.Door, now.Trap = encounter.Carried(old.Door, left.Door, now.Door), encounter.Carried(old.Trap, left.Trap, now.Trap)
		now.Cache = encounter.Carried(old.Cache, left.Cache, now.Cache)
		now.Guard = encounter.Carried(old.Guard, left.Guard, now.Guard)
		next.SetSpot(now)
	}
	return next
}
