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
