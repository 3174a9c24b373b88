package dungeon

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// side is the width and the height of a generated level.
const side = 20

// A Digging is a level's map, before anything is said of it or put in its rooms.
type Digging struct {
	*Level
	Cycle Cycle
	Prize int    // the place of the room that the cycle is about
	Locks []Lock // in the order that they can be opened
	Kinds []*content.ChamberType
}

// Dig makes the map that a seed gives at a depth, and chooses each room's type of chamber, some being likelier.
// It rolls no words, so rewording the tables never redraws a level.
func (site Site) Dig(pack *content.Pack, seed uint64, depth int, favours []string) Digging {
	s := dice.NewStream(seed, fmt.Sprint("level ", depth))
	b := excavate(site, depth, CycleAt(seed, depth), &s)
	b.layHazards()
	b.barDoors()
	b.layZones()
	b.aimTeleporters()
	b.rollKinds(pack, favours)
	b.furnish(pack)
	return b.Digging
}

// A builder is a level in the making.
//
// A party cannot be stranded because the builder keeps clear ways from the stairs up to everything
// that matters, never bars one, and aims teleporters only at tiles that are joined to them.
type builder struct {
	Digging
	site     Site
	s        *dice.Stream
	mirrored bool // whatever is dug in the west is dug in the east too

	entry   Point          // the tile before the stairs up
	goal    Point          // the tile before the stairs down, or the middle of the last Boss Chamber
	boss    Rect           // the Boss Chamber
	niches  []niche        // where stairs, elevators and pads could go
	ways    map[Point]bool // no lock, secret door, chute or teleporter may go here
	claimed map[Point]bool // nothing more may go here
	spare   []Point        // corridor in which things may be put, in random order
	free    spread         // where a party can walk with no thief and no key, once the doors are barred

	shortcuts []Point // pads that announce themselves
	snares    []Point // silent pads
	caches    []Point // dead ends set aside for treasure
	vault     []Point // where the puzzle's hoard lies, if there is one
	posts     []Point // where the cycle needs a guard
	snags     []Point // or a trap
	safe      []Point // or neither
}

// excavate digs until it has a level in which everything fits. Starting afresh is cheap, and leaves
// no patches to spoil the look.
func excavate(site Site, depth int, cycle Cycle, s *dice.Stream) *builder {
	puzzling := s.Chance(puzzleChances[depth])
	for {
		b := &builder{site: site, s: s, ways: map[Point]bool{}, claimed: map[Point]bool{}}
		b.Level, b.Cycle = Bedrock(depth, side, side), cycle
		if !b.digLayout() || !b.promising() || !b.placeStairs() || !b.placeElevators() ||
			puzzling && !b.digPuzzle() || !b.digDeadEnds() {
			continue
		}
		b.digShortcut()
		b.numberRooms()
		// The shortcut may have taken the only dead end.
		if b.hangDoors(); !slices.ContainsFunc(b.fromEntry().tiles, b.deadEnd) || !b.layCycle() {
			continue
		}
		for _, p := range where(b.Bounds().Points(), b.open) {
			b.wallIn(p)
		}
		b.spare = dice.Shuffled(s, where(b.fromEntry().tiles, b.corridor))
		if b.caches = b.take(s.Between(1, 2), b.deadEnd); len(b.caches) > 0 { // where a guard can always stand
			return b
		}
	}
}

// fromEntry floods the level from the stairs up, as a party with no key that shuns the Boss Chamber.
func (b *builder) fromEntry() spread {
	return b.flood(func(p Point) bool { return !b.boss.Holds(p) && b.passable(p) }, b.entry)
}

// keep promises that some tiles will stay passable.
func (b *builder) keep(way []Point) {
	for _, p := range way {
		b.ways[p] = true
	}
}

// take claims up to n spare tiles that suit. It leaves the party some peace around the stairs up.
func (b *builder) take(n int, suits func(Point) bool) []Point {
	var taken []Point
	for _, p := range b.spare {
		if len(taken) < n && !b.claimed[p] && b.clearOfEntry(p) && suits(p) {
			taken, b.claimed[p] = append(taken, p), true
		}
	}
	return taken
}

// enclosed reports whether a tile is in a room or in a room's wall.
func (b *builder) enclosed(p Point) bool {
	return slices.ContainsFunc(b.Rooms, func(r Room) bool { return r.walls().Holds(p) })
}

// threshold reports whether a tile is a gap in the wall of a room.
func (b *builder) threshold(p Point) bool { return b.RoomAt(p) == nil && b.enclosed(p) }

func (b *builder) corridor(p Point) bool { return b.Tile(p) == Floor && !b.enclosed(p) }

// exits lists the ways off a tile.
func (b *builder) exits(p Point) []Point {
	beside := p.beside()
	return where(beside[:], b.open)
}

func (b *builder) deadEnd(p Point) bool { return b.corridor(p) && len(b.exits(p)) == 1 }

// clearOfEntry reports whether a tile is more than two tiles from where the party arrives.
func (b *builder) clearOfEntry(p Point) bool { return apart(p, b.entry) > 2*2 }
