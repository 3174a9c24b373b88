package dungeon

import "slices"

// A Flight is stairs that the party has taken, and where they come out on the next level.
type Flight struct {
	At Point `json:"at"`
	To Point `json:"to"`
}

// Climb records that the stairs at one tile lead to another.
func (k *Known) Climb(at, to Point) {
	k.Flights = append(where(k.Flights, func(f Flight) bool { return f.At != at }), Flight{at, to})
}

func (k *Known) flightAt(at Point) (Flight, bool) {
	if i := slices.IndexFunc(k.Flights, func(f Flight) bool { return f.At == at }); i >= 0 {
		return k.Flights[i], true
	}
	return Flight{}, false
}

// Arrival returns the stairs of a kind on which a party comes out, having left the next level by the
// stairs at from. Stairs lead where they led before. New ones lead to the nearest that have no partner
// yet or, if all have, to the nearest.
func (l *Level) Arrival(k *Known, stairs Tile, left *Known, from Point) (Point, bool) {
	if flight, taken := left.flightAt(from); taken && l.Tile(flight.To) == stairs {
		return flight.To, true
	}
	all := l.all(stairs)
	single := where(all, func(p Point) bool {
		_, taken := k.flightAt(p)
		return !taken
	})
	if len(single) > 0 {
		return nearest(single, from), true
	}
	return nearest(all, from), len(all) > 0
}

// Entrance returns the stairs that a party comes down from town: those that it last left by, or else the first.
func (l *Level) Entrance(k *Known) (Point, bool) {
	for _, flight := range slices.Backward(k.Flights) {
		if l.Tile(flight.At) == StairsUp {
			return flight.At, true
		}
	}
	return l.Find(StairsUp)
}

// Cage returns where an elevator stops on this level. Of several cages, the party uses the last that was built.
func (l *Level) Cage(shaft Shaft) (Point, bool) {
	for _, spot := range slices.Backward(l.Spots) {
		if spot.Shaft != nil && *spot.Shaft == shaft {
			return spot.At, true
		}
	}
	return Point{}, false
}

// Sighted reports whether the party has seen any tile of a kind.
func (l *Level) Sighted(k *Known, tile Tile) bool { return slices.ContainsFunc(l.all(tile), k.Seen) }
