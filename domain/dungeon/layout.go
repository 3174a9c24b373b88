package dungeon

import "chamberlain/domain/content"

// A layout is the character of a level's map.
type layout struct {
	// sketch digs the main corridors and any set-piece rooms, and returns the blocks left for the others.
	sketch func(*builder) []Rect
	bendy  int // the percent chance that a tunnel bends, and then that it bends again
	snug   int // the percent chance that a room is as small as can be
}

var (
	crossroads = layout{sketch: sketchCrossroads, bendy: 40, snug: 25}
	spine      = layout{sketch: sketchSpine, bendy: 50, snug: 25}
	temple     = layout{sketch: sketchTemple, bendy: 30, snug: 30}
	ring       = layout{sketch: sketchRing, bendy: 40, snug: 30}
	warren     = layout{sketch: sketchWarren, bendy: 85, snug: 70}
	keep       = layout{sketch: sketchKeep, bendy: 50, snug: 35}
	galleries  = layout{sketch: sketchGalleries, bendy: 30, snug: 25}
	moat       = layout{sketch: sketchMoat, bendy: 30, snug: 40}
)

// layouts gives each depth its character.
var layouts = [content.MaxDepth + 1]layout{
	1: crossroads, 2: warren, 3: keep, 4: spine, 5: ring,
	6: moat, 7: galleries, 8: temple, 9: warren, 10: temple,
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
