package dungeon

import "chamberlain/domain/encounter"

// Replaces reports whether a level has taken the place of one, and is no revision of it: fewer than half of its
// rooms stand where they did. One or two may by chance, since a new map uses the old one's IDs again.
func (l *Level) Replaces(was *Level) bool {
	if len(was.Rooms) <= 1 && l.Name == was.Name { // or moving its only room would make it another level
		return false
	}
	standing := where(was.Rooms, func(old Room) bool {
		at := l.RoomOf(old.Chamber)
		return at >= 0 && l.Rooms[at].Rect == old.Rect
	})
	return 2*len(standing) < max(len(was.Rooms), 1)
}

// Replayed returns a revised level with all that a party had done to it as it was, as far as that still applies.
func Replayed(h encounter.History[*Level]) *Level {
	next := h.Is.Clone()
	for _, old := range h.Was.Spots {
		at := old.At
		spot := h.Is.Spot(at)
		spot.Door = encounter.Copy(encounter.Carried(h, func(l *Level) *Door { return l.Spot(at).Door }))
		spot.Guard = encounter.Copy(encounter.Carried(h, func(l *Level) *Guard { return l.Spot(at).Guard }))
		spot.Trap = encounter.Copy(encounter.Carried(h, func(l *Level) *encounter.Trap { return l.Spot(at).Trap }))
		cache := encounter.Carried(h, func(l *Level) *encounter.Treasure { return l.Spot(at).Cache })
		spot.Cache = encounter.Copy(cache)
		next.SetSpot(spot)
	}
	return next
}
