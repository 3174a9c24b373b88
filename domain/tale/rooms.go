package tale

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// spare lists the place's rooms of a type that none of some chambers is.
func spare(place *lore.Place, kind string, chambers []*encounter.Chamber) (rooms []*lore.Room) {
	for i := range place.Rooms {
		room := &place.Rooms[i]
		if room.Type == kind && chamberAs(room.ID, chambers) == nil {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

func chamberAs(room string, chambers []*encounter.Chamber) *encounter.Chamber {
	return cmp.Or(sift.Where(chambers, func(c *encounter.Chamber) bool { return c.Variety == room })...)
}

// Suits reports whether a level's place could have one more chamber of a type. One that is no place could have any.
func Suits(a *adventure.Adventure, depth int, kind string) bool {
	level := a.Levels[depth]
	if level == nil || level.Place == "" {
		return true
	}
	place := lore.Builtin().Place(level.Place)
	return place == nil || len(spare(place, kind, a.ChambersOn(depth))) > 0
}

// pickRoom favours those that have something to do with the others. It is nil if the place has no more of the type.
func (f floor) pickRoom(kind string, others []*encounter.Chamber) *lore.Room {
	rooms := spare(f.place, kind, others)
	if len(rooms) == 0 {
		return nil
	}
	return dice.PickWeighted(f.s, rooms, func(room *lore.Room) int { return 1 + min(1, len(tiesOf(room, others))) })
}

func tiesOf(room *lore.Room, chambers []*encounter.Chamber) []lore.Tie {
	return sift.Where(room.Ties, func(tie lore.Tie) bool { return chamberAs(tie.To, chambers) != nil })
}

// carve gives a room of the map the shape that its lore has, or the nearest that fits.
func (f floor) carve(level *dungeon.Level, at int, room *lore.Room) {
	block := level.Rooms[at]
	var outlines []dungeon.Outline
	switch room.Shape {
	case "cave":
		outlines = []dungeon.Outline{dungeon.Cave}
	case "round":
		// The columns of a small room stand in its corners.
		least, most := min(block.Width, block.Height), max(block.Width, block.Height)
		if most-least <= 1 && (least > 4 || !room.Columns) {
			outlines = []dungeon.Outline{dungeon.Round}
		}
		fallthrough
	case "apse":
		outlines = append(outlines, dice.Shuffled(f.s, level.Apses(block))...)
	}
	for _, outline := range outlines {
		if level.Carve(at, outline) {
			return
		}
	}
}

// wording lists the rows of a key that come from its room's lore.
func wording(rumoured bool) []encounter.Row {
	rows := []encounter.Row{encounter.NameRow, encounter.TextRow, encounter.FeaturesRow, encounter.NotesRow}
	if rumoured {
		rows = append(rows, encounter.RumourRow)
	}
	return rows
}

// dress writes some rows of a chamber's key from its room, if it is one of the place's.
func (f floor) dress(id string, rows ...encounter.Row) {
	draft := f.Chambers[id].Clone()
	room := f.place.Room(draft.Variety)
	if room == nil {
		return
	}
	has := func(row encounter.Row) bool { return slices.Contains(rows, row) }
	if has(encounter.NameRow) {
		draft.Name = f.freshest(room.Names, nil)
	}
	if has(encounter.TextRow) {
		f.flood(id, room)
	}
	if has(encounter.TextRow) || has(encounter.FeaturesRow) {
		f.describe(draft, room)
	}
	if has(encounter.NotesRow) {
		draft.Notes = paragraphs(f.freshest(room.Notes, f.blanks()), f.tie(room))
	}
	if has(encounter.RumourRow) {
		draft.Rumour = f.rumour(draft, room)
	}
	f.pen.Revise(id, func(c *encounter.Chamber) {
		for _, row := range rows {
			c.Take(row, draft)
		}
	})
}

// blanks returns those that any line of the level can use.
func (f floor) blanks() blanks { return blanks{"builders": adventure.Notes(f.past.Builders)} }

func paragraphs(texts ...string) string {
	return strings.Join(sift.Where(texts, func(text string) bool { return text != "" }), adventure.ParagraphBreak)
}

// tie says what a room has to do with another of the level's, if anything.
func (f floor) tie(room *lore.Room) string {
	ties := tiesOf(room, f.chambers())
	if len(ties) == 0 {
		return ""
	}
	tie, b := dice.Pick(f.s, ties), f.blanks()
	b["there"] = chamberLink(chamberAs(tie.To, f.chambers()))
	return string(f.fill(tie.Text, b))
}

// flood gives a chamber's floor the water and the columns that its words speak of.
func (f floor) flood(id string, room *lore.Room) {
	block := f.level().Rooms[f.level().RoomOf(id)]
	var zones dungeon.Zone
	if room.Water {
		zones |= dungeon.Water
	}
	if room.Columns {
		zones |= dungeon.Column
	}
	if missing := zones &^ f.level().ZonesIn(block); missing != 0 {
		f.redraw(func(l *dungeon.Level, s *dice.Stream) { l.Dress(block, missing, s) })
	}
}

func (f floor) spill() { f.redraw((*dungeon.Level).Spill) }

// redraw makes a change that rolls dice, and rolls the same ones each time that the pen makes it.
func (f floor) redraw(change func(*dungeon.Level, *dice.Stream)) {
	seed := uint64(f.s.Die(1 << 30))
	f.pen.Redraw(f.depth, func(l *dungeon.Level) { change(l, new(dice.NewStream(seed, "redraw"))) })
}

// stow puts a chamber's treasure where such a place would keep it, and makes it unlike the others.
func (f floor) stow(id string) {
	treasure := f.Chambers[id].Treasure
	if treasure == nil {
		return
	}
	cache, curio := f.freshest(f.place.Caches, nil), treasure.Curio
	if grade := f.Tables.Grades.Get(treasure.Grade); grade != nil {
		curio = f.freshest(grade.Curios, nil)
	}
	f.pen.Revise(id, func(c *encounter.Chamber) {
		if c.Treasure != nil {
			c.Treasure.Cache, c.Treasure.Curio = cache, curio
		}
	})
}
