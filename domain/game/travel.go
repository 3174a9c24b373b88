package game

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// RouteTo returns the party's known way to a tile of its level.
func (s *State) RouteTo(to dungeon.Point) ([]dungeon.Point, bool) {
	return s.Level().Route(s.Known[s.Place.Depth], s.Place.At, to, s.lairs()...)
}

// lairs lists the rooms of the party's level in which it has met an enemy that is still there.
func (s *State) lairs() []dungeon.Rect {
	var lairs []dungeon.Rect
	for _, room := range s.Level().Rooms {
		met := func(m encounter.Meeting) bool { return m.Met && m.Present() && m.Hostile() }
		if slices.ContainsFunc(s.Chambers[room.Chamber].Meetings, met) {
			lairs = append(lairs, room.Rect)
		}
	}
	return lairs
}

// NearestStairsDown returns the nearest stairs down that the party knows a route to.
func (s *State) NearestStairsDown() (dungeon.Point, bool) {
	for _, at := range s.Level().WaysOff(s.Known[s.Place.Depth], s.Place.At, false) {
		if s.Level().Tile(at) == dungeon.StairsDown {
			return at, true
		}
	}
	return dungeon.Point{}, false
}

func (f *form) withBearings() bool {
	return f.need(f.state.Place.Astray == nil, "The party must take its bearings first.")
}

func travel(p *play, f *form) func() {
	if !f.withBearings() {
		return nil
	}
	route, found := p.RouteTo(f.point(p.Level()))
	f.need(found, "The party knows no way there.")
	f.need(len(route) > 0, "The party is there already.")
	return func() { p.follow(route) }
}
