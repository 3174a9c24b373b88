package dungeon

// Landings lists where a party may be thrown: plain floor with no armed trap and no guard, outside
// the Boss Chamber, from which it can reach the stairs with no thief, key or secret door, and if
// possible without crossing that chamber. On a level too broken to have any, it lists the safe floor,
// or else whatever is not solid.
func (l *Level) Landings() []Point {
	floor := l.safeFloor()
	// Either stairs will do: on a level with no faults, each leads to the other.
	for _, way := range []func(Point) bool{l.bossless(), l.passable} {
		if landings := where(floor, l.leadingTo(way, l.hops(), l.all(StairsUp, StairsDown)...).has); len(landings) > 0 {
			return landings
		}
	}
	if len(floor) > 0 {
		return floor
	}
	return where(l.Bounds().Points(), l.open)
}

// NearestLanding returns where a party that is thrown at p comes down: p itself, if it is one of
// the [Level.Landings] or the level is solid throughout.
func (l *Level) NearestLanding(p Point) Point { return nearest(l.Landings(), p) }

// safeFloor lists the plain floor on which nothing befalls a party, row by row.
func (l *Level) safeFloor() []Point {
	perilous := make([]bool, len(l.Tiles))
	avoid := func(points ...Point) {
		for _, p := range where(points, l.Bounds().Holds) {
			perilous[l.index(p)] = true
		}
	}
	for _, spot := range l.Spots {
		if spot.Trap.Armed() || spot.Guard != nil {
			avoid(spot.At)
		}
	}
	for _, room := range l.Rooms {
		if room.Boss {
			avoid(room.Points()...)
		}
	}
	return where(l.all(Floor), func(p Point) bool { return !perilous[l.index(p)] })
}

// Bears reports whether a party can be put down on a tile, and stay there with nothing to open.
func (l *Level) Bears(p Point) bool { return l.Tile(p) == Floor || l.Tile(p).leadsOff() }

// Landing returns where a jump to this level ends: on the GM's tile, unless that has since been built over.
func (l *Level) Landing(jump Jump) Point {
	if jump.Exact && l.Bears(jump.To) {
		return jump.To
	}
	return l.NearestLanding(jump.To)
}
