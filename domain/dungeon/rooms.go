package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
)

// The measure of a level's rooms.
const (
	fewestRooms = 7
	mostRooms   = 10
	narrowest   = 3
	widest      = 6
	largest     = 30 // tiles
	large       = 20 // tiles: a chamber of this size checks twice for an encounter
)

// digLayout digs the rooms and corridors, and reports whether they came out well.
func (b *builder) digLayout() bool {
	layout := layouts[b.Depth]
	blocks := layout.sketch(b)
	wanted := b.s.Between(fewestRooms, mostRooms) - len(b.Rooms)
	if b.mirrored {
		wanted /= 2
	}
	for _, plot := range b.parcel(blocks, wanted) {
		b.digRoom(b.rollRoom(plot, layout))
	}
	enough := len(b.Rooms) >= fewestRooms && slices.ContainsFunc(b.Rooms, Room.large)
	if !enough || !b.joinRooms(layout) || !b.digLoops(layout) {
		return false
	}
	b.mirrored = false
	b.reorient()
	return true
}

func (r Room) large() bool { return r.area() >= large }

// parcel cuts blocks into as many as n plots, with a wall between each two, and lists the largest first.
func (b *builder) parcel(plots []Rect, n int) []Rect {
	for {
		plots = ranked(plots, func(r Rect) int { return -r.area() })
		i := slices.IndexFunc(plots, func(r Rect) bool { return max(r.Width, r.Height) > 2*narrowest })
		if len(plots) >= n || i < 0 {
			return plots
		}
		one, other := b.halve(plots[i])
		plots = slices.Replace(plots, i, i+1, one, other)
	}
}

// halve cuts a plot across its length, somewhere in the middle third.
func (b *builder) halve(plot Rect) (one, other Rect) {
	if plot.Height > plot.Width {
		one, other = b.halve(plot.transposed())
		return one.transposed(), other.transposed()
	}
	least := max(narrowest, (plot.Width-1)/3)
	cut := b.s.Between(least, plot.Width-1-least)
	return Rect{plot.X, plot.Y, cut, plot.Height}, Rect{plot.X + cut + 1, plot.Y, plot.Width - cut - 1, plot.Height}
}

// rollRoom fits a room in a plot. Rooms are as large as can be until the boss has a choice of two.
func (b *builder) rollRoom(plot Rect, layout layout) Rect {
	width, height := min(plot.Width, widest), min(plot.Height, widest)
	switch {
	case len(where(b.Rooms, Room.large)) < 2 && width*height >= large:
	case b.s.Chance(layout.snug):
		width, height = narrowest, narrowest
	default:
		width, height = b.s.Between(narrowest, width), b.s.Between(narrowest, height)
	}
	height = min(height, largest/width)
	return Rect{b.align(plot.X, plot.Width, width), b.align(plot.Y, plot.Height, height), width, height}
}

// align sets a room against one edge of its plot, so that rooms line up. It is mostly the edge
// farther from the middle of the level, which leaves the space where corridors need it.
func (b *builder) align(start, length, size int) int {
	if outward := b.s.Chance(80); outward == (2*start+length < side) {
		return start
	}
	return start + length - size
}

func (b *builder) digRoom(room Rect) {
	b.digBlock(room)
	b.Rooms = append(b.Rooms, Room{Rect: room})
	if b.mirrored && room.X+room.Width <= axis {
		room.X = 2*axis - (room.X + room.Width - 1)
		b.Rooms = append(b.Rooms, Room{Rect: room})
	}
}

// reorient turns the level one of four ways, so that a layout's landmarks can lie on any side.
func (b *builder) reorient() {
	for range dice.Pick(b.s, Facings[:]) {
		turned := bedrock(b.Depth, side, side)
		for _, p := range b.all(Floor) {
			turned.lay(Point{side - 1 - p.Y, p.X}, Floor)
		}
		for _, r := range b.Rooms {
			turned.Rooms = append(turned.Rooms, Room{Rect: Rect{side - r.Y - r.Height, r.X, r.Height, r.Width}})
		}
		b.Level = turned
	}
}

// numberRooms orders the rooms by the walk from the stairs up, and keeps the way to the first.
func (b *builder) numberRooms() {
	walk := b.flood(b.passable, b.entry)
	doorstep := func(room Room) Point { return walk.tiles[slices.IndexFunc(walk.tiles, room.Holds)] }
	b.Rooms = ranked(b.Rooms, func(room Room) int { return walk.steps(doorstep(room)) })
	b.keep(walk.trail(doorstep(b.Rooms[0])))
	for i := range b.Rooms {
		b.Rooms[i].Chamber, b.Rooms[i].Boss = chamberID(b.Depth, i+1), b.Rooms[i].Rect == b.boss
	}
}
