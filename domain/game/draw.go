package game

import (
	"cmp"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// A stroke is a drag from one tile of a level to another.
type stroke struct {
	level    *dungeon.Level
	from, to dungeon.Point
}

func (f *form) stroke() stroke {
	level := f.level()
	to := dungeon.Point{X: read(f, field.ToX.Within(0, level.Width-1)), Y: read(f, field.ToY.Within(0, level.Height-1))}
	return stroke{level, f.point(level), to}
}

func (s stroke) area() dungeon.Rect { return dungeon.Between(s.from, s.to) }

// outline gives an apse to the end of the room's length that the stroke ran towards.
func (s stroke) outline(shape encounter.Shape) dungeon.Outline {
	switch area := s.area(); {
	case shape == encounter.Rectangle:
		return dungeon.Square
	case shape == encounter.Round:
		return dungeon.Round
	case shape == encounter.Cave:
		return dungeon.Cave
	case area.Width > area.Height && s.to.X > s.from.X:
		return dungeon.ApseEast
	case area.Width > area.Height:
		return dungeon.ApseWest
	case s.to.Y > s.from.Y:
		return dungeon.ApseSouth
	}
	return dungeon.ApseNorth
}

// fits refuses a room that is too small, or that lies off its level or over another.
func (f *form) fits(level *dungeon.Level, room dungeon.Room) {
	f.Need(min(room.Width, room.Height) >= 2, "A room is at least 2 × 2. Drag from one corner to the other.")
	f.Need(level.Bounds().Contains(room.Rect), "That would lie off the level's edge.")
	if at := level.Overlap(room); f.Err == nil && at >= 0 {
		f.Need(false, "That would overlap %d. %s.", at+1, f.state.Chambers[level.Rooms[at].Chamber].Name)
	}
}

// spare refuses to disturb the tile that the party stands on.
func (f *form) spare(level *dungeon.Level, disturbs func(dungeon.Point) bool) {
	f.Need(f.state.Place.Depth != level.Depth || !disturbs(f.state.Place.At), "The party is standing there.")
}

// drawRoom digs a room, which is a chamber at once. A level's first gets the stairs up.
func drawRoom(p *play, f *form) func() {
	s := f.stroke()
	room := dungeon.Room{Rect: s.area(), Outline: s.outline(read(f, field.RoomShape))}
	f.fits(s.level, room)
	f.Need(len(s.level.Rooms) < adventure.MaxRooms, "A level holds %d chambers at most.", adventure.MaxRooms)
	return func() {
		room.Chamber = p.write().NewID(adventure.ChamberKind)
		p.house(encounter.Unstocked(room.Chamber, s.level.Depth, room.Plan(uint64(p.Streams.Prep.Die(1<<30)))))
		p.redraw(s.level.Depth, func(l *dungeon.Level) {
			_, climbable := l.Find(dungeon.StairsUp)
			if l.AddRoom(room); !climbable && len(l.Rooms) == 1 {
				l.SetSpot(l.Build(room.Points()[0], dungeon.StairsUp))
			}
		})
		p.reenter(s.level.Depth)
		p.cues = append(p.cues, Cue{Kind: RoomDrawn, Chamber: room.Chamber})
	}
}

var zoneOf = map[field.Ground]dungeon.Zone{
	field.Water: dungeon.Water, field.Darkness: dungeon.Dark, field.AntiMagic: dungeon.AntiMagic,
	field.Columns: dungeon.Column,
}

func drawGround(p *play, f *form) func() {
	s, ground := f.stroke(), read(f, field.Laid)
	p.label = string(ground)
	switch ground {
	case field.Corridor:
		tiles := dungeon.Corridor(s.from, s.to, readOr(f, field.DownFirst, false))
		f.Need(slices.ContainsFunc(tiles, func(at dungeon.Point) bool { return s.level.Tile(at).Solid() }),
			"That is all floor already.")
		return func() { p.redraw(s.level.Depth, func(l *dungeon.Level) { l.Dig(tiles...) }) }
	case field.Eraser:
		return p.erase(f, s)
	}
	zone, tiles := zoneOf[ground], s.level.Open(s.area())
	if ground == field.Columns { // which stand apart
		tiles = slices.DeleteFunc(tiles, func(at dungeon.Point) bool {
			return (at.X-s.from.X)%2 != 0 || (at.Y-s.from.Y)%2 != 0 || s.level.Tile(at) != dungeon.Floor
		})
	}
	f.Need(len(tiles) > 0, "That goes on the floor of a room or a corridor.")
	lay := (*dungeon.Level).Uncover
	if slices.ContainsFunc(tiles, func(at dungeon.Point) bool { return !s.level.In(zone, at) }) {
		lay = (*dungeon.Level).Cover
	}
	return func() { p.redraw(s.level.Depth, func(l *dungeon.Level) { lay(l, zone, tiles...) }) }
}

// erase turns an area back to stone. A tap on a tile that holds anything takes only that.
func (p *play) erase(f *form, s stroke) func() {
	area, depth := s.area(), s.level.Depth
	tiles := s.level.Open(area)
	f.Need(len(tiles) > 0, "There is nothing there to erase.")
	stands := func(room dungeon.Room) func(encounter.Feature) bool {
		return func(feature encounter.Feature) bool { return feature.Stands() && area.Holds(room.Place(feature)) }
	}
	var furnished []dungeon.Room
	for _, room := range s.level.Rooms {
		if slices.ContainsFunc(p.Chambers[room.Chamber].Features, stands(room)) {
			furnished = append(furnished, room)
		}
	}
	sweeps := s.from == s.to && (len(furnished) > 0 || !s.level.Plain(s.from))
	if !sweeps {
		f.spare(s.level, area.Holds)
	}
	return func() {
		for _, room := range furnished {
			p.revise(room.Chamber, func(c *encounter.Chamber) {
				c.Features = slices.DeleteFunc(slices.Clone(c.Features), stands(room))
			})
		}
		if sweeps {
			p.redraw(depth, func(l *dungeon.Level) { l.Sweep(area) })
			return
		}
		level := p.redraw(depth, func(l *dungeon.Level) { l.Fill(tiles...) })
		p.removeRooms(depth, slices.DeleteFunc(slices.Clone(level.Rooms), func(room dungeon.Room) bool {
			return slices.ContainsFunc(room.Points(), func(at dungeon.Point) bool { return !level.Tile(at).Solid() })
		})...)
	}
}

func (p *play) removeRooms(depth int, rooms ...dungeon.Room) {
	if len(rooms) == 0 {
		return
	}
	p.redraw(depth, func(l *dungeon.Level) {
		for _, room := range rooms {
			l.RemoveRoom(room.Chamber)
		}
	})
	for _, room := range rooms {
		p.evict(room.Chamber)
	}
	p.mend()
}

// room reads a chamber that lies on a level.
func (f *form) room() (*dungeon.Level, dungeon.Room) {
	c := f.chamber()
	level := f.state.Levels[c.Depth]
	if !f.Need(level != nil && level.RoomOf(c.ID) >= 0, "That chamber lies on no level.") {
		return dungeon.Bedrock(1, 1, 1), dungeon.Room{}
	}
	f.notFoughtOn(level)
	return level, level.Rooms[level.RoomOf(c.ID)]
}

func removeRoom(p *play, f *form) func() {
	level, room := f.room()
	f.spare(level, room.Holds)
	return func() { p.removeRooms(level.Depth, room) }
}

// gripped returns the room that a stroke starts in.
func (f *form) gripped(s stroke) dungeon.Room {
	at := slices.IndexFunc(s.level.Rooms, func(room dungeon.Room) bool { return room.Rect.Holds(s.from) })
	if !f.Need(at >= 0, "Start the drag inside a room.") {
		return dungeon.Room{}
	}
	return *cmp.Or(s.level.RoomAt(s.from), &s.level.Rooms[at])
}

func moveRoom(p *play, f *form) func() {
	s := f.stroke()
	old := f.gripped(s)
	next := old
	next.X, next.Y = old.X+s.to.X-s.from.X, old.Y+s.to.Y-s.from.Y
	return p.rebuild(f, s.level, old, next)
}

// resizeRoom drags the corner that is nearest to where the stroke starts.
func resizeRoom(p *play, f *form) func() {
	s := f.stroke()
	old := f.gripped(s)
	next, held, fixed := old, old.Corner(), old.Corner().Plus(dungeon.Point{X: old.Width - 1, Y: old.Height - 1})
	if 2*(s.from.X-old.X) >= old.Width-1 {
		held.X, fixed.X = fixed.X, held.X
	}
	if 2*(s.from.Y-old.Y) >= old.Height-1 {
		held.Y, fixed.Y = fixed.Y, held.Y
	}
	next.Rect = dungeon.Between(fixed, held.Plus(s.to.Minus(s.from)))
	return p.rebuild(f, s.level, old, next)
}

func reshapeRoom(p *play, f *form) func() {
	level, old := f.room()
	next := old
	next.Outline = read(f, field.Outline)
	return p.rebuild(f, level, old, next)
}

// rebuild puts a room elsewhere, or gives it another size or outline, with its contents.
func (p *play) rebuild(f *form, level *dungeon.Level, old, next dungeon.Room) func() {
	f.Need(next != old, "That leaves the room as it is.")
	f.fits(level, next)
	f.spare(level, func(at dungeon.Point) bool { return old.Holds(at) || next.Holds(at) })
	return func() {
		p.redraw(level.Depth, func(l *dungeon.Level) { l.MoveRoom(next) })
		p.revise(next.Chamber, func(c *encounter.Chamber) {
			c.Replan(next.Plan(c.Plan.Layout))
			c.Features = slices.Clone(c.Features)
			for i, feature := range c.Features {
				if feature.Stands() {
					c.Features[i].At = next.Offset(old.Carry(old.Place(feature), next))
				}
			}
		})
		p.cues = append(p.cues, Cue{Kind: RoomDrawn, Chamber: next.Chamber})
	}
}

// furnish stands a piece of furniture on a tile, in the place of any other. It is a feature of its chamber.
func furnish(p *play, f *form) func() {
	level := f.level()
	at, piece := f.point(level), row(f, field.Furniture)
	room := level.RoomAt(at)
	if !f.Need(room != nil && level.Tile(at) == dungeon.Floor, "Furniture stands on the floor of a room.") {
		return nil
	}
	f.roomIn(len(p.Chambers[room.Chamber].Features), "features")
	return func() {
		p.revise(room.Chamber, func(c *encounter.Chamber) {
			there := func(f encounter.Feature) bool { return f.Stands() && room.Place(f) == at }
			c.Features = append(slices.DeleteFunc(slices.Clone(c.Features), there),
				encounter.Feature{Name: piece.Name, Icon: piece.Icon, At: room.Offset(at)})
		})
		p.cues = append(p.cues, Cue{Kind: RoomDrawn, Chamber: room.Chamber})
	}
}
