package dungeon

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// worthAHop reports whether two tiles lie far enough apart, as the crow flies, for a teleporter.
func worthAHop(from, to Point) bool { return apart(from, to) >= 6*6 }

// digShortcut may install a pad that announces itself, and that will lead to the far side of the level.
func (b *builder) digShortcut() {
	if n, found := b.corridorNiche(); found && b.Depth > 1 && b.s.Chance(50) {
		b.install(n, Teleporter)
		b.shortcuts = append(b.shortcuts, n.at())
		b.aim(n.at(), b.entry)
	}
}

// aimTeleporters chooses where shortcuts and snares lead, now that it is known which tiles have a way out.
func (b *builder) aimTeleporters() {
	taken := slices.Concat(b.caches, b.posts, b.snags)
	landings := where(b.free.tiles, func(p Point) bool { return b.corridor(p) && !slices.Contains(taken, p) })
	for _, pad := range b.shortcuts {
		b.aim(pad, ranked(landings, func(p Point) int { return -apart(p, pad) })[0])
	}
	for _, pad := range b.snares {
		jump := &Jump{Depth: b.Depth + 1, To: pad, Silent: true}
		if b.Depth == b.site.Last || b.s.Chance(70) {
			jump.Depth, jump.To = b.Depth, b.worstLanding(landings, pad)
			b.claimed[jump.To] = true
		}
		b.SetSpot(Spot{At: pad, Jump: jump})
	}
}

// worstLanding returns a landing well away from a pad: in the dark if it can, and near the boss.
func (b *builder) worstLanding(landings []Point, pad Point) Point {
	far := where(landings, func(p Point) bool { return worthAHop(p, pad) })
	dark := where(far, func(p Point) bool { return b.In(Dark, p) })
	switch {
	case len(dark) > 0:
		landings = dark
	case len(far) > 0:
		landings = far
	}
	return nearest(landings, b.boss.Centre())
}

// aim makes a tile a pad that announces itself, and keeps its landing clear.
func (b *builder) aim(pad, landing Point) {
	b.lay(pad, Teleporter)
	b.SetSpot(Spot{At: pad, Jump: &Jump{Depth: b.Depth, To: landing}})
	b.claimed[landing] = true
}

const (
	puzzlePads  = 3
	vaultLength = 3 // where the party lands, the hoard, and the pad that leads out
)

// puzzleChances is the percent chance, by depth, that a level has the puzzle of the pads.
var puzzleChances = [content.MaxDepth + 1]int{3: 10, 5: 100, 7: 20, 8: 20, 9: 100, 10: 30}

// digPuzzle sets like pads close together. One leads to a sealed vault, and the rest back to the stairs up.
func (b *builder) digPuzzle() bool {
	vault := b.digVault()
	if vault == nil {
		return false
	}
	pads := b.cutCluster()
	if pads == nil {
		return false
	}
	for _, pad := range pads {
		b.aim(pad.at(), b.entry)
	}
	right := dice.Pick(b.s, pads)
	b.aim(right.at(), vault[0])
	b.aim(vault[2], right.mouth)
	b.vault = vault[1:2]
	return true
}

// digVault digs a short passage that touches nothing, and returns its tiles if there is room for it.
func (b *builder) digVault() []Point {
	for _, p := range dice.Shuffled(b.s, b.all(Rock)) {
		for _, facing := range [2]Facing{East, South} {
			if t := b.bore(p, facing, vaultLength); b.blind(t) && !b.flanked(p, facing) {
				b.dig(t.tiles...)
				return t.tiles
			}
		}
	}
	return nil
}

// cutCluster installs the puzzle's pads a few steps from one another, well away from the stairs up.
func (b *builder) cutCluster() []niche {
	usable := where(b.niches, func(n niche) bool { return worthAHop(n.mouth, b.entry) && b.fits(n) })
	for _, centre := range usable {
		walk := b.flood(func(p Point) bool { return apart(p, centre.mouth) <= 4*4 }, centre.mouth)
		var pads []niche
		for _, n := range usable {
			crowds := func(pad niche) bool { return apart(pad.at(), n.at()) <= 2 }
			if walk.has(n.mouth) && !slices.ContainsFunc(pads, crowds) {
				pads = append(pads, n)
			}
		}
		if len(pads) >= puzzlePads {
			for _, pad := range pads[:puzzlePads] {
				b.install(pad, Teleporter)
			}
			return pads[:puzzlePads]
		}
	}
	return nil
}
