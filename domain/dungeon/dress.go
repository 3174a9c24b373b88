package dungeon

import (
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// Carve gives a square room an outline, and reports whether it could without cutting off a way in or
// changing whether it counts as large.
func (l *Level) Carve(room int, outline Outline) bool {
	carved := l.Rooms[room]
	carved.Outline = outline
	corners := where(carved.Rect.Points(), func(p Point) bool { return !carved.Holds(p) })
	large := carved.area() >= encounter.LargeChamber
	if slices.ContainsFunc(corners, func(p Point) bool { return l.leadsOut(carved.Rect, p) || l.Tile(p) != Floor }) ||
		large && (carved.area()-len(corners) < encounter.LargeChamber || !carved.Plan(0).Large()) {
		return false
	}
	for _, p := range corners {
		l.lay(p, Wall)
		l.Zones[l.index(p)] = 0
	}
	l.Rooms[room] = carved
	return true
}

// Apses lists those that a room could have, at the ends of its length and away from its doors.
func (l *Level) Apses(room Room) (apses []Outline) {
	for side, apse := range [4]Outline{ApseNorth, ApseEast, ApseSouth, ApseWest} {
		toward := Facing(side)
		opens := func(p Point) bool { return !room.Holds(p.Step(toward)) && l.open(p.Step(toward)) }
		if lengthways := (room.Width > room.Height) == (side%2 == 1) || room.Width == room.Height; lengthways &&
			!slices.ContainsFunc(room.Points(), opens) {
			apses = append(apses, apse)
		}
	}
	return apses
}

// leadsOut reports whether a tile of a block lies before a way out of it.
func (l *Level) leadsOut(block Rect, p Point) bool {
	beside := p.beside()
	return slices.ContainsFunc(beside[:], func(next Point) bool { return !block.Holds(next) && l.open(next) })
}

// ZonesIn returns all that lie over any of a room.
func (l *Level) ZonesIn(room Room) (zones Zone) {
	for _, p := range room.Points() {
		zones |= l.ZoneAt(p)
	}
	return zones
}

// Undress takes away a room's water and columns.
func (l *Level) Undress(room Room) { l.Uncover(Water|Column, room.Points()...) }

// Dress gives a room a pool, rows of columns, or both.
func (l *Level) Dress(room Room, zones Zone, s *dice.Stream) {
	if floor := room.Points(); zones&Water != 0 {
		spring := dice.Pick(s, floor)
		floor = ranked(floor, func(p Point) int { return apart(p, spring) })
		l.Cover(Water, floor[:len(floor)*s.Between(6, 10)/10]...)
	}
	if zones&Column != 0 {
		l.Cover(Column, where(colonnade(room.Rect), room.Encloses)...)
	}
}

// colonnade returns two rows of tiles down the length of a block.
func colonnade(block Rect) (tiles []Point) {
	if block.Height > block.Width {
		for _, p := range colonnade(block.transposed()) {
			tiles = append(tiles, Point{p.Y, p.X})
		}
		return tiles
	}
	aisle, end := block.Height/5, block.Width/5 // the space behind them, and beyond
	for x := end; 2*x < block.Width; x += 2 {
		for _, y := range [2]int{aisle, block.Height - 1 - aisle} {
			tiles = append(tiles, block.Corner().Plus(Point{x, y}), block.Corner().Plus(Point{block.Width - 1 - x, y}))
		}
	}
	return tiles
}

// Spill lets the water of the rooms run a few steps out into the passages.
func (l *Level) Spill(s *dice.Stream) {
	for _, room := range l.Rooms {
		pool := where(room.Points(), func(p Point) bool { return l.In(Water, p) })
		run := l.flood(func(p Point) bool { return l.RoomAt(p) == nil && !l.Tile(p).leadsOff() }, pool...).tiles
		l.Cover(Water, run[:min(len(run), len(pool)+s.Between(0, 6))]...)
	}
}

// Stand returns the best tile of a room for one more piece of furniture, which may be one that wants a wall at its
// back. It keeps clear of the doors, the columns, the room's number and the pieces that stand there already.
func (l *Level) Stand(room Room, backed bool, taken []Point, s *dice.Stream) Point {
	middle := Point{2*room.X + room.Width - 1, 2*room.Y + room.Height - 1} // in half tiles
	drawback := func(p Point) (points int) {
		beside := p.beside()
		walls := len(where(beside[:], func(next Point) bool { return !room.Holds(next) }))
		for _, rule := range []struct {
			broken bool
			weight int
		}{
			{slices.Contains(taken, p), 1000}, {!room.Encloses(p), 500},
			{p == room.Centre(), 200}, {l.In(Column, p), 100},
			{l.leadsOut(room.Rect, p), 50}, {backed != (walls > 0), 12}, {walls > 1, 6},
			{slices.ContainsFunc(taken, func(other Point) bool { return apart(p, other) <= 2 }), 8},
			{2*p.X != middle.X && 2*p.Y != middle.Y, 2}, {l.In(Water, p), 3},
		} {
			if rule.broken {
				points += rule.weight
			}
		}
		return points
	}
	floor := dice.Shuffled(s, room.Points())
	scores := make([]int, len(floor))
	for i, p := range floor {
		scores[i] = drawback(p)
	}
	return floor[slices.Index(scores, slices.Min(scores))]
}
