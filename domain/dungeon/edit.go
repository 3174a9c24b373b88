package dungeon

import "slices"

// MaxSide is the greatest width or height of a level.
const MaxSide = 100

// Build turns a tile into another kind, and walls in any rock that this lays bare. It returns what
// the tile may go on holding, for the caller to complete and set.
func (l *Level) Build(at Point, tile Tile) Spot {
	l.lay(at, tile)
	if tile.Solid() {
		return Spot{At: at}
	}
	l.wallIn(at)
	old := l.Spot(at)
	return Spot{At: at, Trap: old.Trap, Cache: old.Cache, Guard: old.Guard}
}

// wallIn turns the rock that touches a tile to wall.
func (l *Level) wallIn(p Point) {
	for _, facing := range Facings {
		for _, near := range [2]Point{p.Step(facing), p.Step(facing).Step(facing.Turn(1))} {
			if l.Tile(near) == Rock && l.Bounds().Holds(near) {
				l.lay(near, Wall)
			}
		}
	}
}

// ShaftAt returns the elevator that a new cage on a level above the last belongs to.
func ShaftAt(depth int) Shaft {
	if depth <= shafts[0].Bottom {
		return shafts[0]
	}
	return shafts[1]
}

// SetZone lays zones over an area, in place of those that were there.
func (l *Level) SetZone(area Rect, zone Zone) {
	for _, p := range area.Points() {
		if l.Bounds().Holds(p) {
			l.Zones[l.index(p)] = zone
		}
	}
}

// Show puts an area on the party's map, all but its secret doors.
func (l *Level) Show(k *Known, area Rect) {
	for _, p := range area.Points() {
		if door := l.Spot(p).Door; !l.Tile(p).Solid() && (door == nil || !door.Secret) {
			k.See(p)
		}
	}
}

// Number is a chamber's place in the order that the party found them, from 1; 0 if it has not.
func (k *Known) Number(chamber string) int { return slices.Index(k.Found, chamber) + 1 }
