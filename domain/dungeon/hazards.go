package dungeon

import (
	"chamberlain/domain/dice"
)

// rollHazards rolls how many there are of a hazard that begins at a depth and grows commoner below it.
func (b *builder) rollHazards(from int) int {
	if b.Depth < from {
		return 0
	}
	count := 0
	for range 2 {
		if b.s.Chance(25 + 7*(b.Depth-from)) {
			count++
		}
	}
	return count
}

// layHazards lays the spinners, chutes and silent teleporters.
func (b *builder) layHazards() {
	// A spinner is wasted where there is only one way on.
	for _, p := range b.take(b.rollHazards(2), func(p Point) bool { return len(b.exits(p)) > 2 }) {
		b.lay(p, Spinner)
	}
	if b.Depth < b.site.Last {
		b.layPitfalls(b.rollHazards(3), Chute)
	}
	b.snares = b.layPitfalls(b.rollHazards(4), Teleporter)
}

// layPitfalls lays up to n tiles that cannot be walked across, where they cut nothing off.
func (b *builder) layPitfalls(n int, tile Tile) []Point {
	var laid []Point
	for range n {
		before := b.fromEntry()
		for _, p := range b.take(1, func(p Point) bool { return !b.ways[p] && b.dispensable(p, before) }) {
			b.lay(p, tile)
			if tile == Teleporter {
				b.aim(p, b.entry)
			}
			laid = append(laid, p)
		}
	}
	return laid
}

// dispensable reports whether a walk could do without a tile, and lose nothing else.
func (b *builder) dispensable(p Point, walk spread) bool {
	for _, next := range p.beside() {
		if b.Tile(next) == Chute || b.Tile(next) == Teleporter {
			return false // it may be the only way to that one
		}
	}
	return len(b.flood(walk.except(p), b.entry).tiles) == len(walk.tiles)-1
}

// layZones spreads darkness and anti-magic along corridors. Anti-magic sometimes fills a room instead.
func (b *builder) layZones() {
	for range b.rollHazards(2) {
		b.Cover(Dark, b.rollStretch()...)
	}
	for range b.rollHazards(4) {
		if room := dice.Pick(b.s, b.Rooms); !room.Boss && b.s.Chance(35) {
			b.Cover(AntiMagic, room.Points()...)
		} else {
			b.Cover(AntiMagic, b.rollStretch()...)
		}
	}
}

// rollStretch returns a length of corridor that stops short of the stairs up.
func (b *builder) rollStretch() []Point {
	suits := func(p Point) bool { return b.RoomAt(p) == nil && b.Tile(p) != Doorway && apart(p, b.entry) > 2 }
	starts := where(b.spare, suits)
	if len(starts) == 0 {
		return nil
	}
	stretch := b.flood(suits, dice.Pick(b.s, starts)).tiles
	return stretch[:min(len(stretch), b.s.Between(4, 6+b.Depth))]
}
