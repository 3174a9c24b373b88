package dungeon

import (
	"fmt"
	"slices"
)

// A Fault is a way in which a level falls short, and where.
type Fault struct {
	Kind FaultKind
	At   Point // the tile to show: what is cut off, or what it is cut off from
	To   Point // the teleporter of [StrandedByJump]
	Room int   // the place among the level's rooms of [RoomSealed]
}

// A FaultKind is what a fault is.
type FaultKind int

// The kinds of fault. The first two have no tile.
const (
	NoStairsUp FaultKind = iota
	NoStairsDown
	UpCutOff
	DownCutOff
	BossCutOff
	StrandedByElevator
	StrandedByJump
	RoomSealed
	StairsToNowhere
)

func (f Fault) String() string {
	switch f.Kind {
	case NoStairsUp:
		return "There are no stairs up."
	case NoStairsDown:
		return "There are no stairs down."
	case UpCutOff:
		return fmt.Sprintf("The stairs up are cut off from the stairs down at %s.", f.At)
	case DownCutOff:
		return fmt.Sprintf("The stairs down are cut off from the stairs up at %s.", f.At)
	case BossCutOff:
		return fmt.Sprintf("The Boss Chamber is cut off from the stairs up at %s.", f.At)
	case StrandedByElevator:
		return fmt.Sprintf("There is no way out from the elevator at %s.", f.At)
	case StrandedByJump:
		return fmt.Sprintf("There is no way out from %s, where the teleporter at %s leads.", f.At, f.To)
	case StairsToNowhere:
		return fmt.Sprintf("The stairs down at %s have no level to lead to.", f.At)
	}
	return fmt.Sprintf("No way leads to chamber %d.", f.Room+1)
}

// Faults tells a GM how the level could strand a party that has no thief and no ordinary key, and which rooms
// nobody can reach at all. found says whether the party could come by a door's own key; it may be nil.
//
// A party can always walk back the way it came, since doors stay open behind it. So it can only be
// stranded where it arrives without walking: by stairs, by elevator or by teleporter.
func (l *Level) Faults(site Site, found func(key string) bool) (faults []Fault) {
	hops, ups, downs := l.hops(), l.all(StairsUp), l.all(StairsDown)
	plain := l.way(func(spot Spot) bool {
		door := spot.Door
		return door.Open || !door.Secret && (door.Lock == 0 || door.Key != "" && found != nil && found(door.Key))
	})
	cutOff := func(kind FaultKind, tiles, starts []Point) {
		back := l.leadingTo(plain, hops, tiles...)
		if i := slices.IndexFunc(starts, func(p Point) bool { return !back.has(p) }); i >= 0 {
			faults = append(faults, Fault{Kind: kind, At: starts[i]})
		}
	}

	if len(ups) == 0 {
		faults = append(faults, Fault{Kind: NoStairsUp})
	} else if len(downs) > 0 {
		cutOff(UpCutOff, ups, downs)
	}
	switch bottom := l.Depth == site.Last; {
	case bottom && len(downs) > 0:
		faults = append(faults, Fault{Kind: StairsToNowhere, At: downs[0]})
	case len(downs) > 0:
		cutOff(DownCutOff, downs, ups)
	case !bottom:
		faults = append(faults, Fault{Kind: NoStairsDown})
	}
	for _, room := range l.Rooms {
		if room.Boss {
			cutOff(BossCutOff, where(room.Points(), plain), ups)
		}
	}
	if cages := l.all(Elevator); len(cages)+len(hops) > 0 {
		out := l.leadingTo(plain, hops, slices.Concat(ups, downs)...)
		for _, p := range where(cages, func(p Point) bool { return !out.has(p) }) {
			faults = append(faults, Fault{Kind: StrandedByElevator, At: p})
		}
		for _, h := range where(hops, func(h hop) bool { return !out.has(h.landing) }) {
			faults = append(faults, Fault{Kind: StrandedByJump, At: h.landing, To: h.pad})
		}
	}
	if len(ups) == 0 {
		return faults
	}
	for i, reached := range l.Reaches(found) {
		if !reached {
			faults = append(faults, Fault{Kind: RoomSealed, At: l.Rooms[i].Centre(), Room: i})
		}
	}
	return faults
}

// way is [Level.passable] for a party that gets through the doors that opens accepts.
func (l *Level) way(opens func(Spot) bool) func(Point) bool {
	shut := make([]bool, len(l.Tiles)) // asking of every tile would search the spots for each
	for _, spot := range l.Spots {
		if l.Bounds().Holds(spot.At) {
			shut[l.index(spot.At)] = spot.Jump != nil || spot.Door != nil && !opens(spot)
		}
	}
	return func(p Point) bool { return l.open(p) && l.Tile(p) != Chute && !shut[l.index(p)] }
}

// Reaches reports, room by room, whether a party with a thief and sharp eyes can come to it from the stairs up
// or an elevator. Only a door with a key of its own stops it, unless that key is found.
func (l *Level) Reaches(found func(key string) bool) []bool {
	way := l.way(func(spot Spot) bool { return spot.Door.Key == "" || found != nil && found(spot.Door.Key) })
	starts, hops := l.all(StairsUp, Elevator), l.hops()
	walk := l.flood(way, starts...)
	for before := 0; before < len(starts) && len(hops) > 0; walk = l.flood(way, starts...) {
		before = len(starts)
		for _, h := range hops {
			if beside := h.pad.beside(); !walk.has(h.landing) && slices.ContainsFunc(beside[:], walk.has) {
				starts = append(starts, h.landing)
			}
		}
	}
	reached := make([]bool, len(l.Rooms))
	for i, room := range l.Rooms {
		reached[i] = walk.has(room.Centre()) || slices.ContainsFunc(room.Points(), walk.has)
	}
	return reached
}

// InTheOpen reports whether a tile has open floor all round it, so that a door there can be walked round.
func (l *Level) InTheOpen(at Point) bool {
	return !slices.ContainsFunc(at.Around(1).Points(), func(p Point) bool {
		return p != at && (l.Tile(p).Solid() || l.Tile(p) == Doorway)
	})
}
