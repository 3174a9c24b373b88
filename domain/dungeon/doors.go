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
