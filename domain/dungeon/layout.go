package dungeon

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// A layout is the character of a level's map.
type layout struct {
	// sketch digs the main corridors and any set-piece rooms, and returns the blocks left for the others.
	sketch func(*builder) []Rect
	bendy  int // the percent chance that a tunnel bends, and then that it bends again
	snug   int // the percent chance that a room is as narrow as can be
}

// layouts gives each depth its character.
var layouts = [content.MaxDepth + 1]layout{
	1:  {sketch: sketchCrossroads, bendy: 40, snug: 25},
	2:  {sketch: sketchWarren, bendy: 85, snug: 40},
	3:  {sketch: sketchKeep, bendy: 50, snug: 35},
	4:  {sketch: sketchSpine, bendy: 50, snug: 25},
	5:  {sketch: sketchRing, bendy: 40, snug: 30},
	6:  {sketch: sketchMoat, bendy: 30, snug: 40},
	7:  {sketch: sketchGalleries, bendy: 30, snug: 25},
	8:  {sketch: sketchTemple, bendy: 30, snug: 30},
	9:  {sketch: sketchWarren, bendy: 85, snug: 40},
	10: {sketch: sketchTemple, bendy: 30, snug: 30},
}

// The first and last rows and columns that can be dug, which leaves room for the outer wall.
const (
	first = 1
	last  = side - 2
)

// axis is the column about which a mirrored level folds.
const axis = 9

// span returns the block between two columns and two rows, all four included.
func span(west, north, east, south int) Rect {
	return Rect{west, north, east - west + 1, south - north + 1}
}

// sketchCrossroads digs two avenues that cut the level into quarters.
func sketchCrossroads(b *builder) []Rect {
	x, y := b.s.Between(8, 11), b.s.Between(8, 11)
	b.digBlock(span(x, b.s.Between(2, 4), x, b.s.Between(15, 17)))
	b.digBlock(span(b.s.Between(2, 4), y, b.s.Between(15, 17), y))
	return []Rect{
		span(first, first, x-2, y-2), span(x+2, first, last, y-2),
		span(first, y+2, x-2, last), span(x+2, y+2, last, last),
	}
}

// sketchSpine digs one long corridor, with the rooms set back from it on ribs.
func sketchSpine(b *builder) []Rect {
	y := b.s.Between(9, 10)
	b.digBlock(span(2, y, last-1, y))
	return []Rect{span(first, first, last, y-3), span(first, y+3, last, last)}
}

// sketchTemple digs a nave from a porch to a sanctum, between two wings that mirror each other.
func sketchTemple(b *builder) []Rect {
	b.mirrored = true
	half := b.s.Between(1, 2)
	b.digRoom(span(axis-2, first, axis+2, b.s.Between(4, 5)))
	b.digRoom(span(axis-half, last-2, axis+half, last))
	if b.s.Chance(40) {
		b.digRoom(span(axis-1, 9, axis+1, 11))
	}
	b.digBlock(span(axis, first, axis, last))
	return []Rect{span(first, first, axis-4, last)}
}

// sketchRing digs a cloister around one great room, with the others outside it.
func sketchRing(b *builder) []Rect {
	west, north := b.s.Between(5, 6), b.s.Between(5, 7)
	east, south := west+8, north+b.s.Between(7, 14-north)
	b.digCircuit(west, north, east, south)
	b.digRoom(span(west+2, north+2, east-2, min(south-2, north+7)))
	return []Rect{
		span(first, first, east, north-2), span(east+2, first, last, south),
		span(west, south+2, last, last), span(first, north, west-2, last),
	}
}

// sketchWarren leaves everything to the tunnels.
func sketchWarren(*builder) []Rect { return []Rect{span(first, first, last, last)} }

// sketchKeep digs a great hall with four arms, about which the other rooms wheel.
func sketchKeep(b *builder) []Rect {
	west, north := b.s.Between(7, 8), b.s.Between(7, 8)
	east, south := west+4, north+4
	b.digRoom(span(west, north, east, south))
	b.digBlock(span(west+2, 3, west+2, last-2))
	b.digBlock(span(3, north+2, last-2, north+2))
	return []Rect{
		span(first, first, west, north-2), span(east+2, first, last, north),
		span(east, south+2, last, last), span(first, south, west-2, last),
	}
}

// sketchGalleries digs two long corridors and a passage between them, which part three ranges of rooms.
func sketchGalleries(b *builder) []Rect {
	north, south, x := b.s.Between(5, 6), b.s.Between(13, 14), b.s.Between(7, 12)
	b.digBlock(span(b.s.Between(2, 4), north, b.s.Between(15, 17), north))
	b.digBlock(span(b.s.Between(2, 4), south, b.s.Between(15, 17), south))
	b.digBlock(span(x, north, x, south))
	return []Rect{
		span(first, first, last, north-2), span(first, south+2, last, last),
		span(first, north+2, x-2, south-2), span(x+2, north+2, last, south-2),
	}
}

// sketchMoat digs a corridor around the edge of the level, with every room inside it.
func sketchMoat(b *builder) []Rect {
	b.digCircuit(first, first, last, last)
	return []Rect{span(first+2, first+2, last-2, last-2)}
}

// The measure of a level's rooms.
const (
	fewestRooms = 7
	mostRooms   = 10
	mostCramped = 2
	narrowest   = 3
	widest      = 6
	largest     = 30 // tiles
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
	enough := len(b.Rooms) >= fewestRooms && slices.ContainsFunc(b.Rooms, Room.large) &&
		len(where(b.Rooms, Room.cramped)) <= mostCramped
	if !enough || !b.joinRooms(layout) || !b.digLoops(layout) {
		return false
	}
	b.mirrored = false
	b.reorient()
	return true
}

func (r Room) large() bool { return r.area() >= encounter.LargeChamber }

func (r Room) cramped() bool { return r.area() == narrowest*narrowest }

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
	case len(where(b.Rooms, Room.large)) < 2 && width*height >= encounter.LargeChamber:
	case b.s.Chance(layout.snug):
		width, height = narrowest, min(height, b.s.Between(narrowest, narrowest+2))
	default:
		width, height = b.s.Between(min(width, narrowest+1), width), b.s.Between(min(height, narrowest+1), height)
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
		turned := Bedrock(b.Depth, side, side)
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
