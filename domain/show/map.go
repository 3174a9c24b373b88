package show

import (
	"slices"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// partyMap is the map of the party's surroundings, as far as it knows them.
func (v viewer) partyMap() *scene.Map {
	switch {
	case v.Place.Lone != "":
		return v.plan(v.Here())
	case !v.InDungeon():
		return nil
	}
	m := KnownMap(v.State, v.BelievedDepth())
	if m.Around = v.around(); v.Place.Astray == nil {
		if m.Party = v.marker(); !v.Scored() {
			m.Walk = v.walking()
		}
	}
	return m
}

func (v viewer) marker() *scene.Marker {
	return &scene.Marker{X: v.Place.At.X, Y: v.Place.At.Y, Facing: scene.Facing(v.Place.Facing)}
}

// walking starts at a tile that the party could walk to, so that it can be sent as it is.
func (v viewer) walking() scene.Offer {
	x, y, _ := field.On(v.Level())
	for _, side := range dungeon.Facings {
		to := v.Place.At.Step(side)
		if o := v.offer(command.Travel.Of(), scene.Number(x, to.X), scene.Number(y, to.Y)); o.Allowed() {
			return o
		}
	}
	return scene.Offer{}
}

func blankMap(name string, depth, width, height int) scene.Map {
	return scene.Map{Name: name, Depth: depth, Width: width, Height: height, Cells: make([]scene.Cell, width*height)}
}

// Charted lists the depths whose maps a seat can have: for players, those that the party knows something of.
func (seat Seat) Charted(s *game.State) (depths []int) {
	for depth := 1; depth <= content.MaxDepth; depth++ {
		known := s.Known[depth]
		if known != nil && (seat.GM || slices.ContainsFunc(s.Levels[depth].Bounds().Points(), known.Seen)) {
			depths = append(depths, depth)
		}
	}
	return depths
}

// KnownMap maps the tiles of a charted level that the party has seen. Chambers are numbered in the order found.
func KnownMap(s *game.State, depth int) *scene.Map {
	level, known := s.Levels[depth], s.Known[depth]
	m := blankMap(level.Name, depth, level.Width, level.Height)
	for _, at := range level.Bounds().Points() {
		if !known.Seen(at) || level.Tile(at).Solid() {
			continue
		}
		spot := level.Spot(at)
		if spot.Door != nil && spot.Door.Secret {
			continue
		}
		walked := known.Walked(at) // zones are felt only underfoot
		*m.At(at.X, at.Y) = scene.Cell{
			Floor: true, Walls: level.Walled(at),
			Dark: walked && level.In(dungeon.Dark, at), AntiMagic: walked && level.In(dungeon.AntiMagic, at),
			Water: level.In(dungeon.Water, at), Column: level.In(dungeon.Column, at),
			Pier: level.In(dungeon.Pier, at),
		}
		if spot.Door != nil {
			m.Doors = append(m.Doors, doorAt(level, spot))
		}
		if kind, special := landmarks[level.Tile(at)]; special && (!kind.Trick() || known.Marked(at)) {
			m.Marks = append(m.Marks, marking(at, scene.Mark{Kind: kind}))
		}
		if spot.Trap.Known() {
			m.Marks = append(m.Marks, marking(at, trapMark(s.Content, spot.Trap)))
		}
	}
	for n, id := range known.Found {
		room, mark := level.Rooms[level.RoomOf(id)], scene.Mark{Kind: scene.Room, Number: n + 1}
		if c := s.Chambers[id]; c.Entered { // or else the GM has replaced it since
			mark.Name = c.Name
			furnish(&m, room, c)
		}
		m.Marks = append(m.Marks, marking(numberPlace(&m, room, nil), mark))
	}
	for _, lead := range s.Notebook.All(chronicle.Lead) {
		at := level.RoomOf(lead.Chamber)
		if at >= 0 && known.Number(lead.Chamber) == 0 && known.Seen(level.Rooms[at].Centre()) {
			mark := scene.Mark{Kind: scene.Room, Name: event.Title(lead.Place)}
			m.Marks = append(m.Marks, marking(numberPlace(&m, level.Rooms[at], nil), mark))
		}
	}
	curveAll(&m, level.Rooms)
	return &m
}

// furnish marks the furniture that stands on a map's floor.
func furnish(m *scene.Map, room dungeon.Room, c *encounter.Chamber) {
	for _, f := range c.Features {
		if f.Stands() && m.At(room.Place(f).X, room.Place(f).Y).Floor {
			m.Marks = append(m.Marks, marking(room.Place(f), featureMark(f)))
		}
	}
}

func featureMark(f encounter.Feature) scene.Mark {
	return scene.Mark{Kind: scene.Feature, Name: f.Name, Icon: f.Icon}
}

func marking(at dungeon.Point, mark scene.Mark) scene.Mark {
	mark.X, mark.Y = at.X, at.Y
	return mark
}

func trapMark(tables *content.Pack, trap *encounter.Trap) scene.Mark {
	return scene.Mark{Kind: scene.Trap, Name: encounter.TrapTitle(tables.Traps.Get(trap.Kind))}
}

func meetingMark(tables *content.Pack, m *encounter.Meeting) scene.Mark {
	kind := m.Kind(tables)
	return scene.Mark{Kind: scene.Thing, Name: kind.Name, Icon: kind.Icon, Hostile: m.Hostile()}
}

func doorAt(level *dungeon.Level, spot dungeon.Spot) scene.Door {
	walled := level.Walled(spot.At)
	// One of a pair of doors has a wall on only one side.
	paired := (walled[dungeon.North] || walled[dungeon.South]) && !walled[dungeon.East] && !walled[dungeon.West]
	return scene.Door{
		X: spot.At.X, Y: spot.At.Y, EastWest: walled[dungeon.North] && walled[dungeon.South] || paired,
		Open: spot.Door.Open, Locked: spot.Door.Lock > 0,
	}
}

// LevelMap maps all of a level for the GM. If known is not nil, it tells what the party has yet to see.
func LevelMap(
	tables *content.Pack, level *dungeon.Level, chambers map[string]*encounter.Chamber, known *dungeon.Known,
) *secret.Map {
	m := &secret.Map{Map: blankMap(level.Name, level.Depth, level.Width, level.Height)}
	m.Unseen = make([]bool, len(m.Cells))
	for i, tile := range level.Tiles {
		at, cell := dungeon.Point{X: i % level.Width, Y: i / level.Width}, &m.Cells[i]
		if m.Unseen[i] = known != nil && !known.Seen(at); tile.Solid() {
			continue
		}
		in := func(zone dungeon.Zone) bool { return level.Zones[i]&zone != 0 }
		cell.Floor, cell.Dark, cell.AntiMagic = true, in(dungeon.Dark), in(dungeon.AntiMagic)
		cell.Water, cell.Column, cell.Pier = in(dungeon.Water), in(dungeon.Column), in(dungeon.Pier)
		for side, facing := range dungeon.Facings {
			cell.Walls[side] = level.Tile(at.Step(facing)).Solid()
		}
		if tile == dungeon.Floor {
			continue
		}
		if kind, special := landmarks[tile]; kind.Trick() {
			m.Hidden = append(m.Hidden, marking(at, scene.Mark{Kind: kind}))
		} else if special {
			m.Marks = append(m.Marks, marking(at, scene.Mark{Kind: kind}))
		}
	}
	for _, spot := range level.Spots {
		if spot.Door != nil && spot.Door.Secret {
			m.SecretDoors = append(m.SecretDoors, doorAt(level, spot))
		} else if spot.Door != nil {
			m.Doors = append(m.Doors, doorAt(level, spot))
		}
		switch {
		case spot.Guard != nil:
			band := spot.Guard.Next()
			guard := scene.Mark{Kind: scene.Thing, Name: band.Describe(tables), Icon: band[0].Icon(tables)}
			m.Hidden = append(m.Hidden, marking(spot.At, guard))
		case spot.Trap.Armed():
			m.Hidden = append(m.Hidden, marking(spot.At, trapMark(tables, spot.Trap)))
		case spot.Cache.Waiting():
			m.Hidden = append(m.Hidden, marking(spot.At, scene.Mark{Kind: scene.Cache}))
		}
	}
	for i, room := range level.Rooms {
		c := chambers[room.Chamber]
		furnish(&m.Map, room, c)
		number := scene.Mark{Kind: scene.Room, Number: i + 1, Name: c.Name}
		m.Marks = append(m.Marks, marking(numberPlace(&m.Map, room, m.Hidden), number))
		m.Hidden = append(m.Hidden, inCorners(m, room, contents(tables, c))...)
	}
	curveAll(&m.Map, level.Rooms)
	return m
}

// contents marks a chamber's occupants, trap and treasure, and leaves them to be placed.
func contents(tables *content.Pack, c *encounter.Chamber) (marks []scene.Mark) {
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() {
			marks = append(marks, meetingMark(tables, m))
		}
	}
	if c.Trap.Armed() {
		marks = append(marks, trapMark(tables, c.Trap))
	}
	if c.Treasure.Waiting() {
		marks = append(marks, scene.Mark{Kind: scene.Treasure})
	}
	return marks
}

// Each thing has a place of its own on a plan, so that what the players see never shifts to make
// room for what they do not.
const (
	treasurePlace = iota
	trapPlace
	firstFeaturePlace
)

func firstMeetingPlace(c *encounter.Chamber) int { return firstFeaturePlace + max(3, len(c.Features)) }

// plan maps a lone chamber as the party knows it.
func (v viewer) plan(c *encounter.Chamber) *scene.Map {
	hidden := func(e encounter.Exit) bool { return e.Kind == encounter.SecretDoor }
	m := outline(c, slices.DeleteFunc(slices.Clone(c.Plan.Exits), hidden))
	if c.Trap.Known() {
		m.Marks = append(m.Marks, placed(c, trapPlace, trapMark(v.Content, c.Trap)))
	}
	shown := 0
	for i := range c.Meetings {
		if meeting := &c.Meetings[i]; meeting.Present() && meeting.Met {
			m.Marks = append(m.Marks, placed(c, firstMeetingPlace(c)+shown, meetingMark(v.Content, meeting)))
			shown++
		}
	}
	return &m
}

// wholePlan maps all of a lone chamber.
func (v viewer) wholePlan(c *encounter.Chamber) *secret.Map {
	m := &secret.Map{Map: outline(c, c.Plan.Exits)}
	for _, exit := range c.Plan.Exits {
		if exit.Kind == encounter.SecretDoor {
			m.SecretDoors = append(m.SecretDoors, doorOf(c, exit))
		}
	}
	if c.Trap.Armed() {
		m.Hidden = append(m.Hidden, placed(c, trapPlace, trapMark(v.Content, c.Trap)))
	}
	for i := range c.Meetings {
		meeting := &c.Meetings[i]
		mark := placed(c, firstMeetingPlace(c)+i, meetingMark(v.Content, meeting))
		if meeting.Present() && meeting.Met {
			m.Marks = append(m.Marks, mark)
		} else if meeting.Present() {
			m.Hidden = append(m.Hidden, mark)
		}
	}
	return m
}

// outline maps a chamber's floor, features, treasure and some of its exits, inside a margin of one tile.
func outline(c *encounter.Chamber, exits []encounter.Exit) scene.Map {
	m := blankMap(c.Name, 0, c.Plan.Width+2, c.Plan.Height+2)
	isExit := func(p dungeon.Point) bool {
		return slices.ContainsFunc(exits, func(e encounter.Exit) bool { return e.X == p.X && e.Y == p.Y })
	}
	for _, tile := range c.Plan.Tiles() {
		at, cell := dungeon.Point{X: tile[0], Y: tile[1]}, m.At(tile[0]+1, tile[1]+1)
		cell.Floor = true
		for side, facing := range dungeon.Facings {
			next := at.Step(facing)
			cell.Walls[side] = !c.Plan.Floor(next.X, next.Y) && !isExit(next)
		}
	}
	for _, exit := range exits {
		door := doorOf(c, exit)
		walls := [4]bool{door.EastWest, !door.EastWest, door.EastWest, !door.EastWest}
		*m.At(door.X, door.Y) = scene.Cell{Floor: true, Walls: walls}
		if exit.Kind == encounter.PlainDoor || door.Locked {
			m.Doors = append(m.Doors, door)
		}
		m.Exits = append(m.Exits, scene.Exit{Kind: exit.Kind, Side: exit.Side})
	}
	curvePlan(&m, c.Plan)
	for i, f := range c.Features {
		mark := placed(c, firstFeaturePlace+i, featureMark(f))
		if f.Stands() && c.Plan.Floor(f.At[0], f.At[1]) {
			mark.X, mark.Y = f.At[0]+1, f.At[1]+1
		}
		m.Marks = append(m.Marks, mark)
	}
	if c.Treasure.Waiting() {
		m.Marks = append(m.Marks, placed(c, treasurePlace, scene.Mark{Kind: scene.Treasure, Name: c.Treasure.Place()}))
	}
	return m
}

func doorOf(c *encounter.Chamber, exit encounter.Exit) scene.Door {
	return scene.Door{
		X: exit.X + 1, Y: exit.Y + 1, EastWest: exit.X < 0 || exit.X >= c.Plan.Width,
		Locked: exit.Kind == encounter.LockedDoor,
	}
}

func placed(c *encounter.Chamber, nth int, mark scene.Mark) scene.Mark {
	places := slices.DeleteFunc(c.Plan.Places(), func(at [2]int) bool {
		return slices.ContainsFunc(c.Features, func(f encounter.Feature) bool { return f.Stands() && *f.At == at })
	})
	if len(places) == 0 {
		places = c.Plan.Places()
	}
	at := places[nth%len(places)]
	return marking(dungeon.Point{X: at[0] + 1, Y: at[1] + 1}, mark)
}
