package dungeon

import (
	"math"
	"slices"
)

// A Hitch is something on a tile that a party cannot simply walk past.
type Hitch int

// The hitches, from the least trouble to the most. Nobody gets past the last two at all.
const (
	NoHitch Hitch = iota
	SpinnerHitch
	TrapHitch // one that has been found
	LockHitch
	SecretHitch // a door that has not been found
	TeleporterHitch
	ChuteHitch
)

func (h Hitch) String() string {
	return [...]string{"", "spinner", "found trap", "locked door", "secret door", "teleporter", "chute"}[h]
}

// HitchAt returns the worst hitch on a tile.
func (l *Level) HitchAt(p Point) Hitch { return max(l.Tile(p).hitch(), l.Spot(p).hitch()) }

func (t Tile) hitch() Hitch {
	switch t {
	case Spinner:
		return SpinnerHitch
	case Teleporter:
		return TeleporterHitch
	case Chute:
		return ChuteHitch
	}
	return NoHitch
}

func (s Spot) hitch() Hitch {
	switch {
	case s.Door != nil && s.Door.Secret:
		return SecretHitch
	case s.Door != nil && s.Door.Lock > 0:
		return LockHitch
	case s.Trap.Known():
		return TrapHitch
	}
	return NoHitch
}

// A toll is what a walk costs: its count of each hitch, the worst first, then of the rooms that it
// should have kept out of, and last of its steps.
type toll [ChuteHitch + 2]int32

const tollRooms, tollSteps = ChuteHitch, ChuteHitch + 1

func (t toll) below(other toll) bool { return slices.Compare(t[:], other[:]) < 0 }

// Ways are the best walks from one tile by the level's true map, whatever the party knows of it.
type Ways struct {
	level *Level
	from  Point
	rooms []*Room // row by row
	tolls []toll  // row by row; zero where no walk comes
	via   []Point // row by row
}

// WaysFrom finds the ways from a tile. Each has as few hitches as it can, then crosses as few of
// the chambers to avoid, and then is the shortest.
func (l *Level) WaysFrom(from Point, avoid func(chamber string) bool) Ways {
	w := Ways{l, from, l.roomsByTile(), make([]toll, len(l.Tiles)), make([]Point, len(l.Tiles))}
	if !l.Bounds().Holds(from) {
		return w
	}
	hitches := make([]Hitch, len(l.Tiles)) // asking of every tile would search the spots for each
	for _, spot := range l.Spots {
		if l.Bounds().Holds(spot.At) {
			hitches[l.index(spot.At)] = spot.hitch()
		}
	}
	w.tolls[l.index(from)][tollSteps] = 1
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, p := range at.beside() {
			if !l.open(p) {
				continue
			}
			i, cost := l.index(p), w.tolls[l.index(at)]
			cost[tollSteps]++
			if hitch := max(l.Tiles[i].hitch(), hitches[i]); hitch != NoHitch {
				cost[ChuteHitch-hitch]++
			}
			if room := w.rooms[i]; room != nil && room != w.rooms[l.index(at)] && avoid(room.Chamber) {
				cost[tollRooms]++
			}
			if w.tolls[i] == (toll{}) || cost.below(w.tolls[i]) {
				w.tolls[i], w.via[i], queue = cost, at, append(queue, p)
			}
		}
	}
	return w
}

// roomsByTile is [Level.RoomAt] for every tile. Imported rooms may overlap, and then the first holds the tile.
func (l *Level) roomsByTile() []*Room {
	rooms := make([]*Room, len(l.Tiles))
	for i, room := range slices.Backward(l.Rooms) {
		for _, p := range where(room.Points(), l.Bounds().Holds) {
			rooms[l.index(p)] = &l.Rooms[i]
		}
	}
	return rooms
}

// To returns the way into a chamber, without the tile that it starts from. It is empty if that lies in the chamber.
func (w Ways) To(chamber string) (way []Point, found bool) {
	l, end := w.level, -1
	for i, room := range w.rooms {
		reached := room != nil && room.Chamber == chamber && w.tolls[i] != toll{}
		if reached && (end < 0 || w.tolls[i].below(w.tolls[end])) {
			end = i
		}
	}
	if end < 0 {
		return nil, false
	}
	for p := (Point{end % l.Width, end / l.Width}); p != w.from; p = w.via[l.index(p)] {
		way = append(way, p)
	}
	slices.Reverse(way)
	return way, true
}

// Neighbours lists the other rooms that can be come to from a tile without crossing a third,
// whatever hitches lie between, in the level's order.
func (l *Level) Neighbours(from Point) []Room {
	rooms, own, met := l.roomsByTile(), l.RoomAt(from), map[string]bool{}
	l.flood(func(p Point) bool {
		room := rooms[l.index(p)]
		if room != nil && room != own {
			met[room.Chamber] = true
		}
		return room == nil || room == own
	}, from)
	return where(l.Rooms, func(room Room) bool { return met[room.Chamber] })
}

// A Bearing is one of eight points of the compass, clockwise from north.
type Bearing int

func (b Bearing) String() string {
	return [8]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[b]
}

// BearingTo returns where another tile lies, as the crow flies.
func (p Point) BearingTo(to Point) Bearing {
	return Bearing(math.Round(math.Atan2(float64(to.X-p.X), float64(p.Y-to.Y))/(math.Pi/4))) & 7
}
