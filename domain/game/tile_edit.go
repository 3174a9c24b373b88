package game

import (
	"cmp"
	"fmt"

	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/tale"
)

// A TileKind is something that the GM can turn a tile into.
type TileKind struct {
	ID, Name string
	Tile     dungeon.Tile
	Door     dungeon.Door
}

// TileKinds lists what the GM can turn a tile into.
var TileKinds = []TileKind{
	{ID: "floor", Name: "Floor", Tile: dungeon.Floor},
	{ID: "wall", Name: "Wall", Tile: dungeon.Wall},
	{ID: "open-door", Name: "Open door", Tile: dungeon.Doorway, Door: dungeon.Door{Open: true}},
	{ID: "door", Name: "Closed door", Tile: dungeon.Doorway},
	{ID: "locked-door", Name: "Locked door", Tile: dungeon.Doorway, Door: dungeon.Door{Lock: 1}},
	{ID: "secret-door", Name: "Secret door", Tile: dungeon.Doorway, Door: dungeon.Door{Secret: true}},
	{ID: "stairs-up", Name: "Stairs up", Tile: dungeon.StairsUp},
	{ID: "stairs-down", Name: "Stairs down", Tile: dungeon.StairsDown},
	{ID: "spinner", Name: "Spinner", Tile: dungeon.Spinner},
	{ID: "chute", Name: "Chute", Tile: dungeon.Chute},
	{ID: "elevator", Name: "Elevator", Tile: dungeon.Elevator},
}

// TileKindAt returns what a tile is. A teleporter, which takes more to describe, has no ID.
func TileKindAt(level *dungeon.Level, at dungeon.Point) TileKind {
	tile, door := level.Tile(at), dungeon.Door{}
	if d := level.Spot(at).Door; d != nil {
		door = dungeon.Door{Secret: d.Secret, Open: d.Open}
		if !d.Secret {
			door.Lock = min(d.Lock, 1)
		}
	}
	for _, kind := range TileKinds {
		if kind.Tile == tile && kind.Door == door || kind.Tile == dungeon.Wall && tile == dungeon.Rock {
			return kind
		}
	}
	return TileKind{Name: "Teleporter", Tile: tile}
}

// vacant reads a tile that may be rebuilt: any but the one that the party is on.
func (f *form) vacant(level *dungeon.Level) dungeon.Point {
	at := f.point(level)
	f.Need(f.state.Place.Depth != level.Depth || f.state.Place.At != at, "The party is standing there.")
	return at
}

// walkable reads a tile that something can be put on.
func (f *form) walkable(level *dungeon.Level) dungeon.Spot {
	at := f.point(level)
	f.Need(!level.Tile(at).Solid(), "That tile is solid.")
	return level.Spot(at)
}

func setTile(p *play, f *form) func() {
	level := f.level()
	at, lock := f.vacant(level), readOr(f, field.Lock, level.Depth)
	var kind TileKind
	for _, k := range TileKinds {
		if k.ID == f.Get(field.Tile) {
			kind = k
		}
	}
	if kind.ID == "" {
		f.Check(refuse.Unknown("tile", f.Get(field.Tile)))
	}
	shaft, served := p.Site().ShaftAt(level.Depth)
	f.Need(level.Depth < p.Site().Last || kind.Tile != dungeon.StairsDown && kind.Tile != dungeon.Chute,
		errNoWayDown, level.Depth)
	f.Need(served || kind.Tile != dungeon.Elevator, "No elevator serves level %d.", level.Depth)
	return p.reshape(level, where(kind.Name, at), func(l *dungeon.Level) {
		spot := l.Build(at, kind.Tile)
		switch kind.Tile {
		case dungeon.Doorway:
			spot.Door = new(kind.Door)
			spot.Door.Lock *= lock
		case dungeon.Elevator:
			spot.Shaft = new(shaft)
		}
		l.SetSpot(spot)
	})
}

func setTeleporter(p *play, f *form) func() {
	level := f.level()
	at := f.vacant(level)
	jump := dungeon.Jump{
		Depth:  f.depth(field.ToLevel),
		To:     dungeon.Point{X: read(f, field.ToX), Y: read(f, field.ToY)},
		Exact:  true,
		Silent: read(f, field.Silent),
	}
	goal := p.Levels[jump.Depth]
	if goal == nil { // it is made the same whenever it is made
		goal = tale.Charted(p.Book(), p.Seed, jump.Depth).Levels[jump.Depth]
	}
	f.Need(goal.Bounds().Holds(jump.To), "Level %d ends at %s, so %s is off its map.",
		jump.Depth, dungeon.Point{X: goal.Width - 1, Y: goal.Height - 1}, jump.To)
	f.Need(goal != level || jump.To != at, "A teleporter cannot lead to itself.")
	f.Need(goal.Bears(jump.To), "The party cannot land at %s on level %d: it takes floor, stairs or an elevator.",
		jump.To, jump.Depth)
	return func() {
		p.chart(jump.Depth)
		p.reshape(level, where("a teleporter", at), func(l *dungeon.Level) {
			spot := l.Build(at, dungeon.Teleporter)
			spot.Jump = new(jump)
			l.SetSpot(spot)
		})()
	}
}

// setDoorKey makes a door's lock for one item, or for any key. It locks a door that was not.
func setDoorKey(p *play, f *form) func() {
	level := f.level()
	spot, key := level.Spot(f.vacant(level)), ""
	f.Need(spot.Door != nil, "There is no door there.")
	if item := optionalRow(f, field.Item); item != nil {
		key = item.ID
	}
	return p.refit(level, spot.At, "a door's key", func(spot *dungeon.Spot) {
		if spot.Door.Key = key; key != "" {
			spot.Door.Open, spot.Door.Lock = false, cmp.Or(spot.Door.Lock, level.Depth)
		}
	})
}

// Zones names each combination of zones, by its value.
var Zones = []string{"plain", "dark", "anti-magic", "dark and anti-magic"}

func setZone(p *play, f *form) func() {
	level := f.level()
	at, zone, reach := f.point(level), read(f, field.Zone), readOr(f, field.ZoneReach, 0)
	return p.reshape(level, where("the ground is "+Zones[zone], at), func(l *dungeon.Level) {
		l.SetZone(at.Around(reach), dungeon.Zone(zone))
	})
}

// refit changes what one tile holds.
func (p *play) refit(level *dungeon.Level, at dungeon.Point, what string, change func(*dungeon.Spot)) func() {
	return p.reshape(level, where(what, at), func(l *dungeon.Level) {
		spot := l.Spot(at)
		change(&spot)
		l.SetSpot(spot)
	})
}

func setTileTrap(p *play, f *form) func() {
	level := f.level()
	at := f.walkable(level).At
	if f.Get(field.Trap) == field.None {
		return p.refit(level, at, "no trap", func(spot *dungeon.Spot) { spot.Trap = nil })
	}
	kind, difficulty := optionalRow(f, field.Trap), readOr(f, field.Difficulty, level.Depth)
	return func() {
		if kind == nil {
			kind = dice.Pick(&p.Streams.Prep, p.Content.Traps)
		}
		trap := encounter.NewTrap(kind, level.Depth, &p.Streams.Prep)
		trap.Difficulty = difficulty
		p.refit(level, at, "a trap", func(spot *dungeon.Spot) { spot.Trap = new(*trap) })()
	}
}

func setGuard(p *play, f *form) func() {
	level := f.level()
	at := f.walkable(level).At
	if f.Get(field.Enemy) == field.None {
		return p.refit(level, at, "no fixed encounter", func(spot *dungeon.Spot) { spot.Guard = nil })
	}
	troop, repeats := f.troop(level.Depth), read(f, field.Repeats)
	return func() {
		guard := dungeon.Guard{Band: encounter.Band{p.seeded(troop)}, Repeats: repeats}
		p.refit(level, at, "a fixed encounter", func(spot *dungeon.Spot) { spot.Guard = new(guard) })()
	}
}

func setCache(p *play, f *form) func() {
	level := f.level()
	at := f.walkable(level).At
	if field.NoCache.In(f.Args) {
		return p.refit(level, at, "no hidden treasure", func(spot *dungeon.Spot) { spot.Cache = nil })
	}
	return func() {
		cache := encounter.NewTreasure(p.Content, 1, level.Depth, &p.Streams.Prep)
		p.refit(level, at, "a hidden treasure", func(spot *dungeon.Spot) { spot.Cache = new(*cache) })()
	}
}

func where(what string, at dungeon.Point) string { return fmt.Sprintf("%s at %s", what, at) }
