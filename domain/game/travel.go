package game

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
)

// RouteTo returns the party's known way to a tile of its level.
func (s *State) RouteTo(to dungeon.Point) ([]dungeon.Point, bool) {
	return s.Level().Route(s.Known[s.Place.Depth], s.Place.At, to)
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

// stairsToward returns the party's known way to the stairs that lead toward a depth.
func (s *State) stairsToward(depth int) ([]dungeon.Point, bool) {
	stairs := dungeon.StairsDown
	if depth < s.Place.Depth {
		stairs = dungeon.StairsUp
	}
	at, found := s.Level().Find(stairs)
	if !found {
		return nil, false
	}
	return s.RouteTo(at)
}

// journey goes by known stairs to town or to a level reached before, and stops at anything notable.
func journey(p *play, f *form) func() {
	depth := f.number("depth", 0, min(p.Tally.Deepest, content.MaxDepth))
	f.need(p.InTown() || p.InDungeon(), "There is no way there from here.")
	f.need(depth != p.Place.Depth || p.Place.Astray != nil, "The party is there already.")
	if f.withBearings() && p.InDungeon() {
		_, known := p.stairsToward(depth)
		f.need(known, "The party knows no way to the stairs.")
	}
	return func() {
		for p.Place.Depth != depth && !p.Threatened() {
			if p.InDungeon() {
				route, known := p.stairsToward(depth)
				if !known {
					p.log.Tell(event.Plain, "The party knows no way on from here.")
					return
				}
				if !p.follow(route) {
					return
				}
			}
			p.climbTo(p.Place.Depth + min(max(depth-p.Place.Depth, -1), 1))
		}
	}
}
