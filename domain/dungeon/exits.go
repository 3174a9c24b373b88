package dungeon

import "slices"

// An Exit is a way out of a room.
type Exit struct {
	Side    Facing
	Door    *Door // nil for an opening
	Rooms   []int // that it leads to without crossing another, the nearest first, by their places among the level's
	Further bool  // it leads to others as well
}

// mostLeads is how many rooms an exit lists. One corridor may serve a thousand.
const mostLeads = 6

// Exits lists the ways out of each room, clockwise from north, whatever hitches lie beyond them.
func (l *Level) Exits() [][]Exit {
	w := exitWalk{Level: l, rooms: l.roomsByTile(), places: map[*Room]int{}, reached: make([]int, len(l.Tiles))}
	for i := range l.Rooms {
		w.places[&l.Rooms[i]] = i
	}
	doors := map[Point]*Door{}
	for _, spot := range l.Spots {
		doors[spot.At] = spot.Door
	}
	exits := make([][]Exit, len(l.Rooms))
	for i := range l.Rooms {
		room := &l.Rooms[i]
		floor := where(room.Points(), func(p Point) bool { return l.open(p) && w.rooms[l.index(p)] == room })
		for _, side := range Facings {
			for _, p := range floor {
				next := p.Step(side)
				if !l.open(next) || w.rooms[l.index(next)] == room {
					continue
				}
				exit := Exit{Side: side, Door: doors[next]}
				exit.Rooms, exit.Further = w.leads(room, next)
				if exit.Door != nil || len(exit.Rooms) > 0 && !slices.ContainsFunc(exits[i], exit.widens) {
					exits[i] = append(exits[i], exit)
				}
			}
		}
	}
	return exits
}

// widens reports whether an opening is only more of another.
func (e Exit) widens(other Exit) bool {
	return other.Door == nil && e.Side == other.Side && e.Rooms[0] == other.Rooms[0]
}

// An exitWalk follows corridors from one exit after another.
type exitWalk struct {
	*Level
	rooms   []*Room // row by row
	places  map[*Room]int
	reached []int // row by row, the last walk to come there
	walks   int
}

func (w *exitWalk) leads(own *Room, from Point) (rooms []int, further bool) {
	w.walks++
	w.reached[w.index(from)] = w.walks
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		switch room := w.rooms[w.index(queue[0])]; {
		case room == nil:
			for _, p := range queue[0].beside() {
				if w.open(p) && w.reached[w.index(p)] != w.walks {
					w.reached[w.index(p)], queue = w.walks, append(queue, p)
				}
			}
		case room == own || slices.Contains(rooms, w.places[room]):
		case len(rooms) == mostLeads:
			return rooms, true
		default:
			rooms = append(rooms, w.places[room])
		}
	}
	return rooms, false
}
