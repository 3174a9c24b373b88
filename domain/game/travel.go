package game

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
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
	return f.Need(f.state.Place.Astray == nil, "The party must take its bearings first.")
}

func travel(p *play, f *form) func() {
	if !f.withBearings() {
		return nil
	}
	route, found := p.RouteTo(f.point(p.Level()))
	f.Need(found, "The party knows no way there.")
	f.Need(len(route) > 0, "The party is there already.")
	return func() { p.follow(route) }
}

// A trip is the walking done on one level in one press. New ground makes a wandering check each
// step; all the ground walked before makes one between it, at the end.
type trip struct {
	*play
	retraced bool
}

// follow walks a route, and reports whether it got to the end with nothing notable on the way.
func (p *play) follow(route []dungeon.Point) (undisturbed bool) {
	t := &trip{play: p}
	for len(route) > 0 && t.advance(route[0]) {
		route = route[1:]
	}
	mishaps := p.mishaps
	t.end()
	return len(route) == 0 && p.mishaps == mishaps && !p.Threatened()
}

func (t *trip) face(next dungeon.Point) {
	for t.Place.At.Step(t.Place.Facing) != next {
		t.Place.Facing = t.Place.Facing.Turn(1)
	}
}

// advance steps to the next tile unless it is barred or has just given a sign, and reports whether the trip can go on.
func (t *trip) advance(next dungeon.Point) bool {
	t.face(next)
	if t.barred(next) {
		t.editKnown(t.Place.Depth).See(next) // in the dark, the party has just felt it
		return false
	}
	if slices.Contains(t.warned, next) {
		return false
	}
	depth := t.Place.Depth
	walked, mishaps := t.Known[depth].Walked(next), t.mishaps
	owesCheck := t.step(t.Place.Facing)
	t.retraced = t.retraced || walked
	if owesCheck && !walked {
		t.checkForWanderers(false)
	}
	onCourse := t.Place.At == next && t.Place.Depth == depth && t.Place.Astray == nil
	return owesCheck && onCourse && t.mishaps == mishaps && !t.Threatened()
}

// barred reports whether a tile holds a locked door or a trap that the party has found.
func (s *State) barred(at dungeon.Point) bool {
	spot := s.Level().Spot(at)
	return spot.Door != nil && spot.Door.Lock > 0 || spot.Trap.Known()
}

func (t *trip) end() {
	if t.retraced && t.PassersHere() == nil && !t.Threatened() && !t.Party.Lost() {
		t.checkForWanderers(false)
	}
}

// nextToExplore returns the first step toward the nearest unexplored ground.
func (s *State) nextToExplore() (dungeon.Point, bool) {
	to, found := s.Level().Frontier(s.Known[s.Place.Depth], s.Place.At, s.Party.Bears, s.lairs()...)
	if !found {
		return to, false
	}
	route, _ := s.RouteTo(to)
	if len(route) == 0 {
		return to, false
	}
	return route[0], true
}

// maxExplore is the most steps that one press of Explore takes.
const maxExplore = 80

// explore walks toward the unknown until something is worth a choice. It stops before a shut door,
// where the party may want to search, and opens it on the next press.
func explore(p *play, f *form) func() {
	if !f.withBearings() {
		return nil
	}
	next, found := p.nextToExplore()
	f.Need(found, "The party knows of nothing left to explore on this level.")
	f.Need(!found || !p.barred(next) || !p.Known[p.Place.Depth].Seen(next) || p.Place.At.Step(p.Place.Facing) != next,
		"The way on is barred.")
	return func() {
		t, stairs := &trip{play: p}, p.KnowsStairsDown()
		for steps := 0; steps < maxExplore && t.advance(next); steps++ {
			if p.KnowsStairsDown() != stairs {
				p.log.Tell(event.Good, "The party sees the stairs down.")
				break
			}
			if next, found = p.nextToExplore(); !found {
				break
			}
			if door := p.Level().Spot(next).Door; door != nil && !door.Open {
				t.face(next)
				p.editKnown(p.Place.Depth).See(next)
				break
			}
		}
		t.end()
	}
}

// KnowsStairsDown reports whether the party has seen the stairs down from its level.
func (s *State) KnowsStairsDown() bool {
	return s.Level().Sighted(s.Known[s.Place.Depth], dungeon.StairsDown)
}
