package dungeon

import (
	"slices"

	"chamberlain/domain/content"
)

// shortestHop is the least distance, as the crow flies, that is worth a teleporter.
const shortestHop = 6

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
	landings := where(b.free.tiles, func(p Point) bool { return b.corridor(p) && !slices.Contains(b.caches, p) })
	for _, pad := range b.shortcuts {
		b.aim(pad, ranked(landings, func(p Point) int { return -apart(p, pad) })[0])
	}
	for _, pad := range b.snares {
		jump := &Jump{Depth: b.Depth + 1, To: pad, Silent: true}
		if b.Depth == content.MaxDepth || b.s.Chance(70) {
			jump.Depth, jump.To = b.Depth, b.worstLanding(landings, pad)
			b.claimed[jump.To] = true
		}
		b.SetSpot(Spot{At: pad, Jump: jump})
	}
}

// worstLanding returns a landing well away from a pad: in the dark if it can, and near the boss.
func (b *builder) worstLanding(landings []Point, pad Point) Point {
	far := where(landings, func(p Point) bool { return apart(p, pad) >= shortestHop*shortestHop })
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
