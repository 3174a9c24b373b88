package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
)

const (
	patience     = 200 // tunnels tried before a layout is given up
	shortestLoop = 16  // steps that a tunnel must save to be worth digging
)

// joinRooms tunnels from each room to the main corridors, or to a room that is joined already.
func (b *builder) joinRooms(layout layout) bool {
	heart := b.Rooms[0].Centre()
	if halls := where(b.all(Floor), b.corridor); len(halls) > 0 {
		heart = halls[0]
	}
	joined := b.flood(anywhere, heart)
	adrift := slices.Clone(b.Rooms)
	for range patience {
		if adrift = slices.DeleteFunc(adrift, func(r Room) bool { return joined.has(r.Centre()) }); len(adrift) == 0 {
			return true
		}
		if t := b.rollTunnel(dice.Pick(b.s, adrift).Rect, layout); b.breaksThrough(t) && joined.has(t.to) {
			b.dig(t.tiles...)
			joined = b.flood(anywhere, heart)
		}
	}
	return false
}

// digLoops digs a few tunnels between places that are a long walk apart, and reports whether it dug any.
func (b *builder) digLoops(layout layout) bool {
	wanted, dug := b.s.Between(4, 5), 0
	if b.mirrored {
		wanted = 2
	}
	for try := 0; try < patience/2 && dug < wanted; try++ {
		t := b.rollTunnel(dice.Pick(b.s, b.Rooms).Rect, layout)
		if b.breaksThrough(t) && b.flood(anywhere, t.from).steps(t.to) >= shortestLoop {
			b.dig(t.tiles...)
			dug++
		}
	}
	return dug > 0
}

// digDeadEnds digs a blind passage or two, and reports whether the level has any.
func (b *builder) digDeadEnds() bool {
	wanted := b.s.Between(2, 3) - len(where(b.fromEntry().tiles, b.deadEnd))
	for _, n := range b.niches {
		if wanted <= 0 {
			break
		}
		t := b.bore(n.mouth, n.facing, b.s.Between(2, 4), b.s.Between(0, 3))
		if !b.blind(t) {
			t = b.bore(n.mouth, n.facing, 2)
		}
		if b.blind(t) {
			b.dig(t.tiles...)
			wanted--
		}
	}
	return slices.ContainsFunc(b.fromEntry().tiles, b.deadEnd)
}

// A tunnel is a corridor that could be dug.
type tunnel struct {
	from, to Point // the tile before its first and the tile after its last
	tiles    []Point
}

// bore tries a tunnel out from a tile, turning left or right between legs of the given lengths.
// It ends early where it breaks through head on, and has no tiles if it would graze anything.
// This one rule is what keeps corridors apart, and a wall on each side of every door.
func (b *builder) bore(from Point, facing Facing, legs ...int) tunnel {
	t, at := tunnel{from: from}, from
	for i, leg := range legs {
		if i > 0 {
			facing = facing.Turn(2*b.s.Die(2) - 3)
		}
		for range leg {
			if at = at.Step(facing); !b.diggable(at) || b.flanked(at, facing) {
				return tunnel{}
			}
			t.tiles, t.to = append(t.tiles, at), at.Step(facing)
			if b.open(t.to) {
				return t
			}
			if b.flanked(t.to, facing) {
				return tunnel{}
			}
		}
	}
	return t
}

func (b *builder) diggable(p Point) bool {
	return !b.open(p) && span(first, first, last, last).Holds(p) && (!b.mirrored || p.X <= axis) &&
		!slices.ContainsFunc(b.Rooms, func(r Room) bool { return r.cornered(p) })
}

// flanked reports whether there is an open tile to the left or the right of p.
func (b *builder) flanked(p Point, facing Facing) bool {
	return b.open(p.Step(facing.Turn(-1))) || b.open(p.Step(facing.Turn(1)))
}

// breaksThrough reports whether a tunnel leads to floor that is already dug.
func (b *builder) breaksThrough(t tunnel) bool { return len(t.tiles) > 0 && b.Tile(t.to) == Floor }

// blind reports whether a tunnel ends in the rock.
func (b *builder) blind(t tunnel) bool { return len(t.tiles) > 0 && !b.open(t.to) }

// rollTunnel bores out of a room, most often from the middle of a wall, for as far as it can go.
func (b *builder) rollTunnel(room Rect, layout layout) tunnel {
	from, facing := room.Centre(), dice.Pick(b.s, Facings[:])
	if b.s.Chance(40) {
		from = Point{room.X + b.s.Die(room.Width) - 1, room.Y + b.s.Die(room.Height) - 1}
	}
	for room.Holds(from.Step(facing)) {
		from = from.Step(facing)
	}
	legs := make([]int, 0, 3)
	for len(legs) < 2 && b.s.Chance(layout.bendy) {
		legs = append(legs, b.s.Between(2, 5))
	}
	t := b.bore(from, facing, append(legs, side/2)...)
	// A door straight into the next room is by far the easiest find, and would crowd out corridors.
	if len(t.tiles) < 3 && b.RoomAt(t.to) != nil && b.s.Chance(90) {
		return tunnel{}
	}
	return t
}

func (b *builder) dig(tiles ...Point) {
	for _, p := range tiles {
		b.lay(p, Floor)
		if b.mirrored {
			b.lay(Point{2*axis - p.X, p.Y}, Floor)
		}
	}
}

func (b *builder) digBlock(block Rect) { b.dig(block.Points()...) }

// digCircuit digs a corridor around the edge of a block.
func (b *builder) digCircuit(west, north, east, south int) {
	inside := span(west+1, north+1, east-1, south-1)
	b.dig(slices.DeleteFunc(inside.walls().Points(), inside.Holds)...)
}
