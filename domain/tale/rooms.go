package tale

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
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
	return cmp.Or(where(chambers, func(c *encounter.Chamber) bool { return c.Variety == room })...)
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
	return where(room.Ties, func(tie lore.Tie) bool { return chamberAs(tie.To, chambers) != nil })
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
		if least := min(block.Width, block.Height); max(block.Width, block.Height)-least <= 1 && (least > 4 || !room.Columns) {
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
		draft.Rumour = string(f.fill(room.Rumour, blanks{"there": chamberLink(draft)}))
	}
	f.pen.Revise(id, func(c *encounter.Chamber) {
		for _, row := range rows {
			c.Take(row, draft)
		}
	})
}

// blanks returns those that any line of the level can use.
func (f floor) blanks() blanks { return blanks{"builders": adventure.Notes(f.past.Builders)} }

const paragraphBreak = "\n\n"

func paragraphs(texts ...string) string {
	return strings.Join(where(texts, func(text string) bool { return text != "" }), paragraphBreak)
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

// traceChance is the percentage of chambers in which the ruin has left a mark.
const traceChance = 60

// describe gives a draft its light, its furniture and the words to read aloud.
func (f floor) describe(draft *encounter.Chamber, room *lore.Room) {
	features := freshFirst(f.Teller, room.Features, func(feature lore.Feature) string { return feature.Text })
	if !draft.Plan.Large() {
		features = features[:2]
	}
	trace := freshFirst(f.Teller, f.past.Traces, func(trace lore.Trace) string { return trace.Text })[0]
	traced := f.fresh(trace.Text) && f.s.Chance(traceChance)

	aloud := []string{f.freshest(room.Openings, nil)}
	draft.Light, draft.Features = content.OneOf(f.s, f.place.Lights), draft.Fixtures()
	levers := where(draft.Features, func(feature encounter.Feature) bool { return feature.Works != "" })
	for i, feature := range features {
		text, note := f.plain(feature.Text, nil), f.plain(feature.Note, f.blanks())
		if i == 0 || i == 1 && !traced && len(levers) == 0 {
			aloud = append(aloud, text)
		} else { // the GM has it all to tell, if anyone looks
			note = text + " " + note
		}
		piece := f.Tables.Furniture.Get(feature.As)
		f.stand(draft, encounter.Feature{Name: feature.Name, Icon: piece.Icon, Note: note, Rolled: true},
			!slices.Contains(freeStanding, piece.ID))
	}
	for _, lever := range levers {
		aloud = append(aloud, f.Tables.Items.Get(lever.Works).Text)
	}
	if traced {
		text := f.plain(trace.Text, nil)
		aloud, draft.Features = append(aloud, text), append(draft.Features, encounter.Feature{
			Name: "The past", Icon: "footprint", Note: text + " " + f.plain(trace.Note, nil), Rolled: true,
		})
	}
	draft.Text = strings.Join(aloud, " ")
}

// freeStanding is the furniture that wants room all round it. The rest wants a wall at its back.
var freeStanding = []string{
	"table", "tomb", "brazier", "fountain", "well", "cauldron", "anvil", "cart", "slab", "bell", "stalagmites",
}

// stand adds a feature to a draft, on the best tile that is left.
func (t *Teller) stand(draft *encounter.Chamber, feature encounter.Feature, backed bool) {
	level := t.Levels[draft.Depth]
	room := level.Rooms[level.RoomOf(draft.ID)]
	var taken []dungeon.Point
	for _, piece := range draft.Furniture() {
		taken = append(taken, room.Place(piece))
	}
	feature.At = room.Offset(level.Stand(room, backed, taken, t.s))
	draft.Features = append(slices.Clip(draft.Features), feature)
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

// stow puts a chamber's treasure where such a place would keep it.
func (f floor) stow(id string) {
	if f.Chambers[id].Treasure == nil {
		return
	}
	cache := f.freshest(f.place.Caches, nil)
	f.pen.Revise(id, func(c *encounter.Chamber) {
		if c.Treasure != nil {
			c.Treasure.Cache = cache
		}
	})
}

func (f floor) signTrap(id string) {
	if trap := f.Chambers[id].Trap; trap != nil {
		sign := f.freshest(f.lore.SignsOf(trap.Kind), nil)
		f.pen.Revise(id, func(c *encounter.Chamber) {
			if c.Trap != nil {
				c.Trap.Sign = sign
			}
		})
	}
}

// signPassages gives a sign to each trap in a corridor or on a door.
func (f floor) signPassages() {
	signs := map[dungeon.Point]string{}
	for _, spot := range f.level().Spots {
		if spot.Trap != nil {
			signs[spot.At] = f.freshest(f.lore.SignsOf(spot.Trap.Kind), nil)
		}
	}
	f.pen.Redraw(f.depth, func(l *dungeon.Level) {
		for at, sign := range signs {
			l.Spot(at).Trap.Sign = sign
		}
	})
}
