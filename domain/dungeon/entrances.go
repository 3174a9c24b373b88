package dungeon

import "slices"

// Within reports, room by room, whether a party can come to it from the stairs up with no thief, no ordinary key and
// no search.
func (l *Level) Within() []bool {
	way := l.way(func(spot Spot) bool { return !spot.Door.Secret && (spot.Door.Lock == 0 || spot.Door.Key != "") })
	walk, within := l.flood(way, l.all(StairsUp)...), make([]bool, len(l.Rooms))
	for i, room := range l.Rooms {
		within[i] = walk.has(room.Centre())
	}
	return within
}

// Behind returns the places of the rooms that a door leads into.
func (l *Level) Behind(door Point) (rooms []int) {
	for i, room := range l.Rooms {
		if room.overlooks(door) {
			rooms = append(rooms, i)
		}
	}
	return rooms
}

// SecretlyEntered lists the rooms that have a secret door in a wall, and another way in.
func (l *Level) SecretlyEntered() (rooms []Room) {
	within := l.Within()
	for _, spot := range l.Spots {
		if spot.Door != nil && spot.Door.Secret {
			for _, room := range where(l.Behind(spot.At), func(room int) bool { return within[room] }) {
				rooms = append(rooms, l.Rooms[room])
			}
		}
	}
	return rooms
}

// Sealed reports whether a room other than a Boss Chamber has no way in but by doors with a key of their own.
func (l *Level) Sealed(room Room) bool {
	return !room.Boss && !slices.ContainsFunc(room.walls().Points(), func(p Point) bool {
		return !room.Holds(p) && room.overlooks(p) && l.open(p) && l.door(p).Key == ""
	})
}
