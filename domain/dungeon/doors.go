package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// mostSealed is how many tiles of a level may lie behind locked and secret doors: a room or two.
const mostSealed = 32

// hangDoors puts a door in most gaps in the rooms' walls, and in all of the boss's. The rest are archways.
func (b *builder) hangDoors() {
	for _, p := range where(b.all(Floor), b.threshold) {
		bosses, beside := b.boss.walls().Holds(p), p.beside()
		doubled := slices.ContainsFunc(beside[:], func(next Point) bool { return b.Tile(next) == Doorway })
		if !doubled && (bosses || b.s.Chance(85)) {
			b.hang(p, Door{Open: !bosses && b.s.Chance(20)})
		}
	}
}

// barDoors locks some doors and hides others, so that they guard a short cut or a side room.
func (b *builder) barDoors() {
	secrets := slices.Repeat([]Door{{Secret: true}}, b.s.Between(1, 1+b.Depth/4))
	locks := make([]Door, b.s.Between(1, 2+b.Depth/4))
	for i := range locks {
		locks[i].Lock = encounter.RollDifficulty(b.Depth, b.s)
	}
	bars := dice.Shuffled(b.s, append(secrets, locks...))

	b.free = b.fromEntry()
	least := len(b.free.tiles) - mostSealed
	for _, p := range dice.Shuffled(b.s, b.all(Doorway)) {
		if len(bars) == 0 || b.ways[p] || !b.passable(p) {
			continue
		}
		door := b.door(p)
		b.hang(p, bars[0])
		if free := b.fromEntry(); len(free.tiles) >= least {
			b.free, bars = free, bars[1:]
		} else {
			b.hang(p, door)
		}
	}
}

// Barrable lists the doors of a room that could be locked at no cost to a party but a longer walk: it has never seen
// them, and whatever it could reach with no thief or key it still could, with or without the Boss Chamber.
func (l *Level) Barrable(k *Known, room Room) []Point {
	stairs := l.all(StairsUp)
	spares := func(way func(Point) bool, door Point) bool {
		before := l.flood(way, stairs...)
		return !before.has(door) || len(l.flood(before.except(door), stairs...).tiles) == len(before.tiles)-1
	}
	within := l.flood(l.passable, stairs...)
	return where(l.all(Doorway), func(at Point) bool {
		return room.overlooks(at) && !k.Seen(at) && l.door(at) == Door{} && within.has(at) &&
			spares(l.passable, at) && spares(l.bossless(), at)
	})
}

// Thoroughfare reports whether a room holds stairs or an elevator.
func (l *Level) Thoroughfare(room Room) bool {
	return slices.ContainsFunc(room.Points(), func(p Point) bool { return l.Tile(p).leadsOff() })
}
