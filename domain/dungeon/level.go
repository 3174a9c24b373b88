// Package dungeon is the levels: their tiles, how they are generated, and what can be seen and reached.
package dungeon

import (
	"slices"

	"chamberlain/domain/encounter"
)

// A Tile is what a square is made of. Its value is its glyph in a level's text.
type Tile byte

// The tiles.
const (
	Rock       Tile = ' ' // never drawn
	Wall       Tile = '#'
	Floor      Tile = '.'
	Doorway    Tile = '+' // its Spot has the Door
	StairsUp   Tile = '<'
	StairsDown Tile = '>'
	Teleporter Tile = 'T' // its Spot has the Jump
	Spinner    Tile = '@'
	Chute      Tile = 'C'
	Elevator   Tile = 'E' // its Spot has the Shaft
)

// Solid reports whether the tile stops movement and sight.
func (t Tile) Solid() bool { return t == Rock || t == Wall }

func (t Tile) leadsOff() bool { return t == StairsUp || t == StairsDown || t == Elevator }

// A Zone is a set of effects that lie over a tile.
type Zone byte

// The zones. A tile can be in several.
const (
	Dark Zone = 1 << iota
	AntiMagic
	Water  // shallow enough to wade
	Column // with room to pass
	Pier   // a column on the tile's north-west corner, where an imported map stands them

	Uncanny = Dark | AntiMagic // the zones that the rules heed
)

// A Level is one floor of the dungeon. Its chambers' contents are kept apart, under Room.Chamber.
type Level struct {
	Depth  int    `json:"depth"`
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Tiles  []Tile `json:"tiles"` // row by row
	Zones  []Zone `json:"zones"` // row by row
	Rooms  []Room `json:"rooms"`
	Spots  []Spot `json:"spots,omitempty"`
	Telling
}

// A Telling is what an author has written of a level as a whole.
type Telling struct {
	Arrival   string   `json:"arrival,omitempty"`   // read aloud on first reaching it
	Wanderers []string `json:"wanderers,omitempty"` // foe IDs, in place of the depth's own; a repeat is likelier
	Quiet     bool     `json:"quiet,omitempty"`     // nothing wanders
	Named     bool     `json:"named,omitempty"`     // its name or arrival is the author's, and outlasts a new map

	// The IDs of the GM's own roll tables. That of wanderers comes before any list of them.
	WanderTable string `json:"wander_table,omitempty"`
	RumourTable string `json:"rumour_table,omitempty"`

	History string   `json:"history,omitempty"` // who built it, what for, and what ruined it
	Layout  Cycle    `json:"layout,omitempty"`
	Idea    string   `json:"idea,omitempty"`  // notes on how its map works
	Halls   []string `json:"halls,omitempty"` // sentences for its corridors, in place of the depth's own
	// Place and Past are the lore that it was generated from, and that its rerolls come from.
	Place string `json:"place,omitempty"`
	Past  string `json:"past,omitempty"`
}

// A Spot is whatever one tile holds beyond its Tile.
type Spot struct {
	At    Point               `json:"at"`
	Door  *Door               `json:"door,omitempty"`
	Trap  *encounter.Trap     `json:"trap,omitempty"`  // on the floor, or on the door
	Cache *encounter.Treasure `json:"cache,omitempty"` // hidden until a search finds it, or its guard is beaten
	Guard *Guard              `json:"guard,omitempty"`
	Jump  *Jump               `json:"jump,omitempty"`
	Shaft *Shaft              `json:"shaft,omitempty"`
}

// A Door stands on a tile of its own.
type Door struct {
	Open   bool `json:"open,omitempty"`
	Lock   int  `json:"lock,omitempty"`   // its difficulty, 1..10; 0 if it is not locked
	Secret bool `json:"secret,omitempty"` // passes for a wall until it is found
	// Key is the ID of the one item that opens its lock. If it has none, any key or a thief will do.
	Key string `json:"key,omitempty"`
}

// A Guard is a fixed encounter.
type Guard struct {
	Band    encounter.Band `json:"band"`
	Repeats bool           `json:"repeats,omitempty"` // fires on every visit, not once
	// Left is who stands of a guard that repeats, if its last fight was never decided.
	Left encounter.Band `json:"left,omitempty"`
}

// Next returns whom the party would meet on the guard's tile.
func (g *Guard) Next() encounter.Band {
	if len(g.Left) > 0 {
		return g.Left
	}
	return g.Band
}

// A Jump is where a teleporter leads.
type Jump struct {
	Depth  int   `json:"depth"`
	To     Point `json:"to"`
	Exact  bool  `json:"exact,omitempty"` // the GM chose To; otherwise the party lands on the safe floor nearest to it
	Silent bool  `json:"silent,omitempty"`
}

// A Shaft is the levels that an elevator serves.
type Shaft struct {
	Top       int  `json:"top"`
	Bottom    int  `json:"bottom"`
	NeedsPass bool `json:"needs_pass,omitempty"`
}

// Bounds returns the whole level as a block.
func (l *Level) Bounds() Rect { return Rect{Width: l.Width, Height: l.Height} }

func (l *Level) index(p Point) int { return p.Y*l.Width + p.X }

// Tile returns the tile at a point. Outside the level is rock.
func (l *Level) Tile(p Point) Tile {
	if !l.Bounds().Holds(p) {
		return Rock
	}
	return l.Tiles[l.index(p)]
}

// ZoneAt returns the zones that lie over a point.
func (l *Level) ZoneAt(p Point) Zone {
	if !l.Bounds().Holds(p) {
		return 0
	}
	return l.Zones[l.index(p)]
}

// In reports whether a point lies in a zone.
func (l *Level) In(zone Zone, p Point) bool { return l.ZoneAt(p)&zone != 0 }

// Spot returns what a tile holds, which may be nothing. Its pointers lead into the level.
func (l *Level) Spot(p Point) Spot {
	for i := range l.Spots {
		if l.Spots[i].At == p {
			return l.Spots[i]
		}
	}
	return Spot{At: p}
}

// SetSpot replaces what a tile holds.
func (l *Level) SetSpot(spot Spot) {
	l.Spots = slices.DeleteFunc(l.Spots, func(s Spot) bool { return s.At == spot.At })
	if spot != (Spot{At: spot.At}) {
		l.Spots = append(l.Spots, spot)
	}
}

// RoomAt returns the room that holds a point, or nil.
func (l *Level) RoomAt(p Point) *Room {
	for i := range l.Rooms {
		if l.Rooms[i].Holds(p) {
			return &l.Rooms[i]
		}
	}
	return nil
}

// RoomOf returns the place of a chamber's room among the level's, or -1.
func (l *Level) RoomOf(chamber string) int {
	return slices.IndexFunc(l.Rooms, func(r Room) bool { return r.Chamber == chamber })
}

// Find returns the first tile of a kind.
func (l *Level) Find(tile Tile) (Point, bool) {
	i := slices.Index(l.Tiles, tile)
	return Point{i % l.Width, i / l.Width}, i >= 0
}

// Clone returns a level that can be changed without changing l.
func (l *Level) Clone() *Level {
	clone := *l
	clone.Tiles, clone.Zones = slices.Clone(l.Tiles), slices.Clone(l.Zones)
	clone.Rooms, clone.Spots = slices.Clone(l.Rooms), slices.Clone(l.Spots)
	for i := range clone.Spots {
		s := &clone.Spots[i]
		s.Door, s.Trap, s.Cache = encounter.Copy(s.Door), encounter.Copy(s.Trap), encounter.Copy(s.Cache)
		s.Guard, s.Jump, s.Shaft = encounter.Copy(s.Guard), encounter.Copy(s.Jump), encounter.Copy(s.Shaft)
	}
	return &clone
}

// MaxSide is the greatest width or height of a level.
const MaxSide = 100

// Build turns a tile into another kind, and walls in any rock that this lays bare. It returns what
// the tile may go on holding, for the caller to complete and set.
func (l *Level) Build(at Point, tile Tile) Spot {
	l.lay(at, tile)
	if tile.Solid() {
		return Spot{At: at}
	}
	l.wallIn(at)
	old := l.Spot(at)
	return Spot{At: at, Trap: old.Trap, Cache: old.Cache, Guard: old.Guard}
}

// wallIn turns the rock that touches a tile to wall.
func (l *Level) wallIn(p Point) {
	for _, facing := range Facings {
		for _, near := range [2]Point{p.Step(facing), p.Step(facing).Step(facing.Turn(1))} {
			if l.Tile(near) == Rock && l.Bounds().Holds(near) {
				l.lay(near, Wall)
			}
		}
	}
}

// SetZone lays uncanny zones over an area, in place of those that were there.
func (l *Level) SetZone(area Rect, zone Zone) {
	for _, p := range area.Points() {
		if l.Bounds().Holds(p) {
			l.Zones[l.index(p)] = l.ZoneAt(p)&^Uncanny | zone
		}
	}
}

// Show puts an area on the party's map, all but its secret doors.
func (l *Level) Show(k *Known, area []Point) {
	for _, p := range area {
		if !l.seemsWall(p) {
			k.See(p)
		}
	}
}

// Number is a chamber's place in the order that the party found them, from 1; 0 if it has not.
func (k *Known) Number(chamber string) int { return slices.Index(k.Found, chamber) + 1 }
