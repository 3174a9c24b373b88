package dungeon

import "slices"

// Known is what the party has learned of one level.
type Known struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Sights  bitmap   `json:"seen"`
	Steps   bitmap   `json:"walked"`
	Marks   bitmap   `json:"marked"`
	Found   []string `json:"found,omitempty"`   // chamber IDs, in the order found
	Flights []Flight `json:"flights,omitempty"` // the stairs taken, the latest last
	Offered []string `json:"offered,omitempty"` // the choices that wanderers have stopped the party with
	Beaten  int      `json:"beaten,omitempty"`  // the bands of them that it has beaten
}

// A bitmap has a bit for each tile, row by row.
type bitmap []byte

// NewKnown returns what a party knows of a level that it has yet to enter.
func NewKnown(l *Level) *Known {
	size := (len(l.Tiles) + 7) / 8
	return &Known{
		Width: l.Width, Height: l.Height,
		Sights: make(bitmap, size), Steps: make(bitmap, size), Marks: make(bitmap, size),
	}
}

// Clone returns knowledge that can be changed without changing k.
func (k *Known) Clone() *Known {
	clone := *k
	clone.Sights, clone.Steps, clone.Marks = slices.Clone(k.Sights), slices.Clone(k.Steps), slices.Clone(k.Marks)
	clone.Found = slices.Clone(k.Found)
	return &clone
}

// Seen reports whether a tile is on the party's map.
func (k *Known) Seen(p Point) bool { return k.has(k.Sights, p) }

// Walked reports whether the party has stood on a tile.
func (k *Known) Walked(p Point) bool { return k.has(k.Steps, p) }

// Marked reports whether the party has learned what a special tile does.
func (k *Known) Marked(p Point) bool { return k.has(k.Marks, p) }

// See puts a tile on the party's map.
func (k *Known) See(p Point) { k.add(k.Sights, p) }

// Walk records that the party has stood on a tile, and so has seen it.
func (k *Known) Walk(p Point) {
	k.See(p)
	k.add(k.Steps, p)
}

// Mark records that the party has learned what a special tile does, and so has seen it.
func (k *Known) Mark(p Point) {
	k.See(p)
	k.add(k.Marks, p)
}

func (k *Known) has(bits bitmap, p Point) bool {
	i, mask := k.bit(p)
	return i < len(bits) && bits[i]&mask != 0
}

func (k *Known) add(bits bitmap, p Point) {
	if i, mask := k.bit(p); i < len(bits) {
		bits[i] |= mask
	}
}

// bit locates a tile in a bitmap. Outside the level the mask is empty.
func (k *Known) bit(p Point) (i int, mask byte) {
	if !(Rect{Width: k.Width, Height: k.Height}).Holds(p) {
		return 0, 0
	}
	n := p.Y*k.Width + p.X
	return n / 8, 1 << (n % 8)
}

// sightRange is how many tiles the party sees along a straight line.
const sightRange = 4

// Walled reports which sides of a tile are walled, by [Facing]. A secret door is a wall until it is found.
func (l *Level) Walled(p Point) [4]bool {
	var walled [4]bool
	for side, next := range p.beside() {
		walled[side] = l.seemsWall(next)
	}
	return walled
}

func (l *Level) seemsWall(p Point) bool { return !l.open(p) || l.secret(p) }

// Visible lists the walkable tiles and doors that the party sees from a tile, each once: along four
// straight lines, into the mouths of the passages off them, and all over the room that it stands in.
// Unless it is lit, it sees nothing of a dark tile, and nothing from one but the tile itself.
func (l *Level) Visible(from Point, lit bool) []Point {
	shows := func(p Point) bool { return !l.seemsWall(p) && (lit || !l.In(Dark, p)) }
	var seen []Point
	if !l.seemsWall(from) {
		seen = append(seen, from)
	}
	if !lit && l.In(Dark, from) {
		return seen
	}
	see := func(p Point) {
		if shows(p) && !slices.Contains(seen, p) {
			seen = append(seen, p)
		}
	}
	for _, facing := range Facings {
		p := from
		for range sightRange {
			p = p.Step(facing)
			see(p)
			if !shows(p) || !l.door(p).Open {
				break
			}
			see(p.Step(facing.Turn(-1)))
			see(p.Step(facing.Turn(1)))
		}
	}
	if room := l.RoomAt(from); room != nil {
		for _, p := range room.walls().Points() {
			if room.overlooks(p) {
				see(p)
			}
		}
	}
	return seen
}

// A Flight is stairs that the party has taken, and where they come out on the next level.
type Flight struct {
	At Point `json:"at"`
	To Point `json:"to"`
}

// Climb records that the stairs at one tile lead to another.
func (k *Known) Climb(at, to Point) {
	k.Flights = append(where(k.Flights, func(f Flight) bool { return f.At != at }), Flight{at, to})
}

// flightAt returns the index of the flight that starts on a tile, or -1.
func (k *Known) flightAt(at Point) int {
	return slices.IndexFunc(k.Flights, func(f Flight) bool { return f.At == at })
}

// Stairhead returns the stairs of a kind on which a party comes out, having left the next level by the
// stairs at from. Stairs lead where they led before. New ones lead to the nearest that have no partner
// yet or, if all have, to the nearest.
func (l *Level) Stairhead(k *Known, stairs Tile, left *Known, from Point) (Point, bool) {
	if i := left.flightAt(from); i >= 0 && l.Tile(left.Flights[i].To) == stairs {
		return left.Flights[i].To, true
	}
	all := l.all(stairs)
	if single := where(all, func(p Point) bool { return k.flightAt(p) < 0 }); len(single) > 0 {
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
