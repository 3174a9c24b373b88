package dungeon

import (
	"slices"

	"chamberlain/domain/encounter"
)

// Between returns the block that has two tiles at opposite corners.
func Between(a, b Point) Rect {
	return span(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y))
}

// Plus returns the point moved by another.
func (p Point) Plus(by Point) Point { return Point{p.X + by.X, p.Y + by.Y} }

// Minus returns how far the point lies from another.
func (p Point) Minus(from Point) Point { return Point{p.X - from.X, p.Y - from.Y} }

// Contains reports whether all of another block lies in this one.
func (r Rect) Contains(other Rect) bool {
	return r.Holds(other.Corner()) && r.Holds(Point{other.X + other.Width - 1, other.Y + other.Height - 1})
}

func (r Rect) meets(other Rect) bool {
	return r.X < other.X+other.Width && other.X < r.X+r.Width && r.Y < other.Y+other.Height && other.Y < r.Y+r.Height
}

// Overlap returns the place of the first room, other than its own chamber's, that shares a tile with a room, or -1.
func (l *Level) Overlap(room Room) int {
	return slices.IndexFunc(l.Rooms, func(other Room) bool {
		return other.Chamber != room.Chamber && other.meets(room.Rect) &&
			slices.ContainsFunc(room.Points(), other.Holds)
	})
}

// Dig makes floor of those of some tiles that are solid.
func (l *Level) Dig(tiles ...Point) {
	for _, p := range tiles {
		if l.Bounds().Holds(p) && !l.open(p) {
			l.lay(p, Floor)
			l.wallIn(p)
		}
	}
}

// Corridor lists the tiles of a way between two that turns once at most, at a corner of the block between them.
func Corridor(from, to Point, downFirst bool) []Point {
	bend := Point{to.X, from.Y}
	if downFirst {
		bend = Point{from.X, to.Y}
	}
	return append(Between(from, bend).Points(), Between(bend, to).Points()...)
}

// Cover lays a zone over those of some tiles that are open.
func (l *Level) Cover(zone Zone, tiles ...Point) {
	for _, p := range where(tiles, l.open) {
		l.Zones[l.index(p)] |= zone
	}
}

// Uncover takes a zone off some tiles.
func (l *Level) Uncover(zone Zone, tiles ...Point) {
	for _, p := range where(tiles, l.Bounds().Holds) {
		l.Zones[l.index(p)] &^= zone
	}
}

// Open lists the tiles of an area that are not solid.
func (l *Level) Open(area Rect) []Point { return where(area.Points(), l.open) }

// Plain reports whether a tile is floor and nothing more.
func (l *Level) Plain(p Point) bool {
	return l.Tile(p) == Floor && l.ZoneAt(p) == 0 && l.Spot(p) == Spot{At: p}
}

// Sweep leaves plain floor wherever an area is open.
func (l *Level) Sweep(area Rect) {
	l.Spots = slices.DeleteFunc(l.Spots, func(s Spot) bool { return area.Holds(s.At) })
	for _, p := range where(area.Points(), l.open) {
		l.Tiles[l.index(p)], l.Zones[l.index(p)] = Floor, 0
	}
}

// Fill turns some tiles back to stone, with all that they held.
func (l *Level) Fill(tiles ...Point) {
	tiles = where(tiles, l.open)
	for _, p := range tiles {
		l.Tiles[l.index(p)], l.Zones[l.index(p)] = Wall, 0
	}
	l.Spots = slices.DeleteFunc(l.Spots, func(s Spot) bool { return !l.open(s.At) })
	for _, filled := range tiles {
		for _, p := range filled.Around(1).Points() {
			if l.Tile(p) == Wall && !slices.ContainsFunc(p.Around(1).Points(), l.open) {
				l.lay(p, Rock)
			}
		}
	}
}

// AddRoom digs a room, which takes the next number.
func (l *Level) AddRoom(room Room) {
	l.Rooms = append(l.Rooms, room)
	l.Dig(room.Points()...)
}

// RemoveRoom fills a chamber's room in.
func (l *Level) RemoveRoom(chamber string) {
	at := l.RoomOf(chamber)
	room := l.Rooms[at]
	l.Rooms = slices.Delete(l.Rooms, at, at+1)
	l.Fill(where(room.Points(), func(p Point) bool { return l.RoomAt(p) == nil })...)
}

// Carry returns where a tile of a room is once the room has become another. A room that is moved takes all with it,
// and in one that is resized things stay where they are, as far as its walls let them.
func (r Room) Carry(p Point, next Room) Point {
	if r.Width == next.Width && r.Height == next.Height {
		p = p.Minus(r.Corner()).Plus(next.Corner())
	}
	if next.Holds(p) {
		return p
	}
	return nearest(next.Points(), p)
}

// MoveRoom moves, resizes or reshapes a chamber's room, with what its tiles hold.
func (l *Level) MoveRoom(next Room) {
	at := l.RoomOf(next.Chamber)
	old, was := l.Rooms[at], l.Clone()
	l.RemoveRoom(next.Chamber)
	l.Rooms = slices.Insert(l.Rooms, at, next)
	l.Dig(next.Points()...)
	taken := map[Point]bool{}
	for _, p := range where(old.Points(), was.open) {
		to, spot := old.Carry(p, next), was.Spot(p)
		if was.Tile(p) == Floor && spot == (Spot{At: p}) {
			if old.area() == next.area() || to == p { // ground does not pile up against a wall that has moved in
				l.Cover(was.ZoneAt(p), to)
			}
			continue
		}
		if taken[to] {
			to = nearest(where(next.Points(), func(q Point) bool { return !taken[q] }), to)
		}
		l.Tiles[l.index(to)], l.Zones[l.index(to)], spot.At, taken[to] = was.Tile(p), was.ZoneAt(p), to, true
		l.SetSpot(spot)
	}
}

// Solid reports whether nothing at all has been dug.
func (l *Level) Solid() bool {
	return !slices.ContainsFunc(l.Tiles, func(t Tile) bool { return !t.Solid() })
}

// Extent returns the least width and height that would hold all that is dug.
func (l *Level) Extent() (size Point) {
	for i, tile := range l.Tiles {
		if !tile.Solid() {
			size = Point{max(size.X, i%l.Width+1), max(size.Y, i/l.Width+1)}
		}
	}
	for _, room := range l.Rooms {
		size = Point{max(size.X, room.X+room.Width), max(size.Y, room.Y+room.Height)}
	}
	return size
}

// Resize gives the level another width and height, which must hold its [Level.Extent].
func (l *Level) Resize(width, height int) {
	was, blank := *l, Bedrock(l.Depth, width, height)
	l.Width, l.Height, l.Tiles, l.Zones = width, height, blank.Tiles, blank.Zones
	for _, p := range where(was.Bounds().Points(), was.open) {
		l.Tiles[l.index(p)], l.Zones[l.index(p)] = was.Tile(p), was.ZoneAt(p)
		l.wallIn(p)
	}
}

// Fitted returns what a party still knows of a level that has been redrawn.
func (k *Known) Fitted(l *Level) *Known {
	fitted := k
	if k.Width != l.Width || k.Height != l.Height {
		fitted = NewKnown(l)
		fitted.Found, fitted.Flights = k.Found, k.Flights
		for _, p := range where(l.Bounds().Points(), k.Seen) {
			if fitted.See(p); k.Walked(p) {
				fitted.Walk(p)
			}
			if k.Marked(p) {
				fitted.Mark(p)
			}
		}
	}
	if found := where(k.Found, func(id string) bool { return l.RoomOf(id) >= 0 }); len(found) < len(k.Found) {
		fitted = fitted.Clone()
		fitted.Found = found
	}
	return fitted
}

// Blank reports whether the party knows nothing of the level.
func (k *Known) Blank() bool {
	return !slices.ContainsFunc(k.Sights, func(b byte) bool { return b != 0 })
}

// Unplayed returns the level as no party has seen it, as far as that can be told: a door that one has unlocked or
// found stays so. It is for games of format 1, which kept nothing else.
func (l *Level) Unplayed() *Level {
	fresh := l.Clone()
	for _, spot := range fresh.Spots {
		if spot.Door != nil {
			spot.Door.Open = false
		}
		if spot.Trap != nil {
			spot.Trap.State = encounter.Unfound
		}
		if spot.Cache != nil {
			spot.Cache.Taken = false
		}
		if spot.Guard != nil {
			spot.Guard.Band, spot.Guard.Left = spot.Guard.Band.Unplayed(), nil
		}
	}
	return fresh
}
