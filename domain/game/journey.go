package game

import (
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// Why there is no journey to a level. Both come of the party's own map, and so tell it nothing new.
const (
	ErrNoWay  = refuse.Reason("The party knows no way there.")
	ErrBarred = refuse.Reason("A trap, a lock or a pitfall bars the only known way.")
)

// A stop is a tile of a level or, at depth 0, town.
type stop struct {
	depth int
	at    dungeon.Point
}

// A stretch is one part of a journey: a walk to stairs or an elevator, which then leads to another level.
type stretch struct {
	by      dungeon.Point
	to      stop
	charted bool // the party has seen where it comes out, and so can plan on from there
}

// journey goes by known stairs and elevators to town or to a level reached before, and stops at anything notable.
func journey(p *play, f *form) func() {
	depth := read(f, field.Floor.Within(0, min(p.Tally.Deepest, field.Floor.Most)))
	f.Need(p.InTown() || p.InDungeon(), "There is no way there from here.")
	f.Need(depth != p.Place.Depth || p.Place.Astray != nil, "The party is there already.")
	if !f.withBearings() {
		return nil
	}
	way, err := p.wayTo(depth)
	f.Check(err)
	return func() {
		for _, next := range way {
			if p.Threatened() || !p.cover(next) {
				return
			}
		}
	}
}

// cover makes one stretch of a journey, and reports whether it got to the other level.
func (p *play) cover(s stretch) bool {
	if p.InDungeon() {
		if route, known := p.RouteTo(s.by); !known || !p.follow(route) {
			return false
		}
		if p.Level().Tile(s.by) == dungeon.Elevator {
			p.rideTo(s.to.depth)
			return true
		}
	}
	p.climbTo(s.to.depth)
	return true
}

// wayTo returns the party's known way to a depth that crosses the fewest levels.
func (s *State) wayTo(depth int) ([]stretch, error) {
	if way := s.plan(depth, false); way != nil {
		return way, nil
	}
	if s.plan(depth, true) != nil {
		return nil, ErrBarred
	}
	return nil, ErrNoWay
}

// WayHome says why a party that has its bearings knows no way back to town, if it knows none.
func (s *State) WayHome() error {
	_, err := s.wayTo(0)
	return err
}

func (s *State) plan(depth int, daring bool) []stretch {
	start := stop{s.Place.Depth, s.Place.At}
	ways := map[stop][]stretch{start: nil}
	for queue := []stop{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range s.stretchesFrom(queue[0], daring) {
			if next.to.depth == depth {
				return with(ways[queue[0]], next)
			}
			if _, reached := ways[next.to]; next.charted && !reached {
				ways[next.to], queue = with(ways[queue[0]], next), append(queue, next.to)
			}
		}
	}
	return nil
}

// stretchesFrom lists the known ways from a stop to other levels, the nearest first.
func (s *State) stretchesFrom(from stop, daring bool) []stretch {
	if from.depth == 0 {
		return []stretch{s.byStairs(from, s.Site().First)}
	}
	var stretches []stretch
	level := s.Levels[from.depth]
	for _, at := range level.WaysOff(s.Known[from.depth], from.at, daring) {
		switch level.Tile(at) {
		case dungeon.StairsUp:
			stretches = append(stretches, s.byStairs(stop{from.depth, at}, s.above(from.depth)))
		case dungeon.StairsDown:
			if from.depth < s.Site().Last {
				stretches = append(stretches, s.byStairs(stop{from.depth, at}, from.depth+1))
			}
		default:
			stretches = append(stretches, s.byElevator(stop{from.depth, at})...)
		}
	}
	return stretches
}

func (s *State) byStairs(from stop, depth int) stretch {
	next := stretch{by: from.at, to: stop{depth: depth}}
	if s.Levels[depth] != nil {
		at, found := s.stairhead(from, depth)
		next.to.at, next.charted = at, found && s.Known[depth].Seen(at)
	}
	return next
}

// byElevator lists the rides from a cage to the others that are on the party's maps.
func (s *State) byElevator(from stop) []stretch {
	shaft := s.Levels[from.depth].Spot(from.at).Shaft
	if shaft == nil || !s.mayRide(*shaft) {
		return nil
	}
	var rides []stretch
	for depth := shaft.Top; depth <= shaft.Bottom; depth++ {
		if level := s.Levels[depth]; level != nil && depth != from.depth {
			if at, found := level.Cage(*shaft); found && s.Known[depth].Seen(at) {
				rides = append(rides, stretch{by: from.at, to: stop{depth, at}, charted: true})
			}
		}
	}
	return rides
}
