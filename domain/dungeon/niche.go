package dungeon

import "chamberlain/domain/dice"

// A niche is one tile that could be cut into a wall. Whatever stands in one is in nobody's way.
type niche struct {
	mouth  Point // the floor before it
	facing Facing
}

func (n niche) at() Point { return n.mouth.Step(n.facing) }

// fits reports whether a niche can still be cut.
func (b *builder) fits(n niche) bool {
	return !b.open(n.at()) && !b.open(n.at().Step(n.facing)) && b.blind(b.bore(n.mouth, n.facing, 1))
}

func (b *builder) findNiches() {
	for _, p := range b.all(Floor) {
		for _, facing := range Facings {
			if n := (niche{p, facing}); b.fits(n) {
				b.niches = append(b.niches, n)
			}
		}
	}
	b.niches = dice.Shuffled(b.s, b.niches)
}

// corridorNiche returns a niche that opens on a corridor, so that nobody steps out of it into a fight.
func (b *builder) corridorNiche() (niche, bool) {
	for _, n := range b.niches {
		if b.corridor(n.mouth) && !b.claimed[n.mouth] && b.fits(n) {
			return n, true
		}
	}
	return niche{}, false
}

// install puts a tile in a niche, and keeps the way to it.
func (b *builder) install(n niche, tile Tile) {
	b.lay(n.at(), tile)
	b.claimed[n.mouth] = true
	b.keep(b.fromEntry().trail(n.mouth))
}
