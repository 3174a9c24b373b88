package show

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// clearTiles lists the tiles of a room that have no column and no mark. It reads only the map, so what a
// players' map lacks cannot move anything on it.
func clearTiles(m *scene.Map, room dungeon.Room, hidden []scene.Mark) []dungeon.Point {
	taken := map[dungeon.Point]bool{}
	for _, marks := range [][]scene.Mark{m.Marks, hidden} {
		for _, mark := range marks {
			if at := (dungeon.Point{X: mark.X, Y: mark.Y}); room.Rect.Holds(at) {
				taken[at] = true
			}
		}
	}
	return slices.DeleteFunc(room.Points(), func(at dungeon.Point) bool {
		cell := m.At(at.X, at.Y)
		return !cell.Floor || cell.Column || taken[at] || !room.Encloses(at)
	})
}

// closest returns the tile that is nearest to another, and would rather go a tile further than touch a pier.
func closest(m *scene.Map, tiles []dungeon.Point, to dungeon.Point) dungeon.Point {
	cost := func(at dungeon.Point) int {
		way := at.Minus(to)
		cost := way.X*way.X + way.Y*way.Y
		for y := at.Y; y < min(at.Y+2, m.Height); y++ {
			for x := at.X; x < min(at.X+2, m.Width); x++ {
				if m.At(x, y).Pier {
					return cost + 3
				}
			}
		}
		return cost
	}
	return slices.MinFunc(tiles, func(a, b dungeon.Point) int { return cost(a) - cost(b) })
}

// numberPlace is the clear tile nearest to the middle of a room, or the middle if there is none.
func numberPlace(m *scene.Map, room dungeon.Room, hidden []scene.Mark) dungeon.Point {
	tiles := clearTiles(m, room, hidden)
	if len(tiles) == 0 {
		return room.Centre()
	}
	return closest(m, tiles, room.Centre())
}

// inCorners puts up to four marks on the clear tiles nearest to a room's corners.
func inCorners(m *secret.Map, room dungeon.Room, marks []scene.Mark) (placed []scene.Mark) {
	if len(marks) == 0 {
		return nil
	}
	right, bottom := room.X+room.Width-1, room.Y+room.Height-1
	corners := []dungeon.Point{{X: right, Y: room.Y}, {X: room.X, Y: bottom}, {X: right, Y: bottom}, room.Corner()}
	tiles := clearTiles(&m.Map, room, m.Hidden)
	for i := range min(len(marks), len(corners), len(tiles)) {
		at := closest(&m.Map, tiles, corners[i])
		tiles = slices.DeleteFunc(tiles, func(p dungeon.Point) bool { return p == at })
		placed = append(placed, marking(at, marks[i]))
	}
	return placed
}
