package game

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/tale"
)

// level reads the depth of a level that has been charted.
func (f *form) level() *dungeon.Level {
	level := f.state.Levels[read(f, field.Depth)]
	if !f.Need(level != nil, "That level has not been opened yet.") {
		return dungeon.Draw(1, "#")
	}
	f.notFoughtOn(level)
	return level
}

func (f *form) notFoughtOn(level *dungeon.Level) {
	f.Need(f.state.Fight == nil || level != f.state.Level(), "Not during a fight on that level.")
}

func chartLevel(p *play, f *form) func() {
	depth := f.depth(field.Depth)
	return func() {
		p.log.Notef("Opened the map of level %d: %s.", depth, p.chart(depth).Name)
		p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
	}
}

// reshape makes an edit to a level, and warns the GM if it cuts something off.
func (p *play) reshape(level *dungeon.Level, what string, edit func(*dungeon.Level)) func() {
	return func() {
		before := p.Faults(level)
		p.tellRuling(false, "Level %d: %s.", level.Depth, what)
		for _, fault := range p.Faults(p.redraw(level.Depth, edit)) {
			if !slices.Contains(before, fault) {
				p.tellRuling(false, "Warning: %s", fault)
			}
		}
	}
}

// Faults lists the ways in which a level, as the party has left it, could strand it.
func (s *State) Faults(level *dungeon.Level) []dungeon.Fault {
	return level.Faults(s.Site(), s.Book().Findable())
}

func restockChamber(p *play, f *form) func() {
	c, kind := f.unlocked(), optionalRow(f, field.ChamberType)
	f.notInFight(c)
	f.Need(!p.IsLone(c), "Generate another lone chamber instead.")
	boss := c.Type == content.BossChamber
	f.Need(kind == nil || boss == (kind.ID == content.BossChamber), "A level has exactly one Boss Chamber.")
	return func() {
		p.restock(c, kind)
		p.tellRuling(false, "%s is now %s.", c.Name, p.Chambers[c.ID].Name)
		p.reenter(c.Depth)
	}
}

// restock rolls a level's chamber afresh, but for the rows that it keeps. If kind is nil, so is its type.
func (p *play) restock(c *encounter.Chamber, kind *content.ChamberType) {
	level, written := p.Levels[c.Depth], p.Written.Chambers[c.ID]
	fresh := p.stocked(level, level.Rooms[level.RoomOf(c.ID)], written, kind)
	p.setSpoils(c.ID, nil)
	if p.Chambers[c.ID] = written; len(written.Kept) > 0 && c.Entered { // what it keeps stays as the party left it
		p.Chambers[c.ID] = c
	}
	p.rerolling(c, func() {
		p.revise(c.ID, func(c *encounter.Chamber) {
			if *c = *c.Restocked(fresh); kind != nil {
				c.Take(encounter.TypeRow, fresh)
			}
		})
	}, written.Unkept()...)
}

// stocked rolls a chamber to take the place of one, under a name that its level has not used if it can.
func (p *play) stocked(
	level *dungeon.Level, room dungeon.Room, old *encounter.Chamber, kind *content.ChamberType,
) *encounter.Chamber {
	if kind == nil && old.Keeps(encounter.TypeRow) {
		kind = p.Content.Chambers.Get(old.Type)
	} else if kind == nil {
		kind = p.anyType(level.Depth, room.Boss)
	}
	var neighbours []*encounter.Chamber
	for _, other := range level.Rooms[:min(len(level.Rooms), closeNeighbours)] {
		if c := p.Chambers[other.Chamber]; c != nil && !c.Bare {
			neighbours = append(neighbours, c)
		}
	}
	c := p.Site().StockRoom(p.Content, kind, level.Depth, room, &p.Streams.Prep, neighbours...)
	c.Freshen(p.Content, neighbours, &p.Streams.Prep)
	return c
}

// closeNeighbours is how many of a level's chambers a new one tries to differ from.
const closeNeighbours = 20

// anyType picks one that a level's place has room for, if it has room for any.
func (p *play) anyType(depth int, boss bool) *content.ChamberType {
	ranks := func(t *content.ChamberType) bool { return boss == (t.ID == content.BossChamber) }
	suits := func(t *content.ChamberType) bool { return tale.Suits(p.Written, depth, t.ID) }
	kinds := p.Content.Chambers.Where(ranks)
	if fit := kinds.Where(suits); len(fit) > 0 {
		kinds = fit
	}
	return dice.Pick(&p.Streams.Prep, kinds)
}

// reenter has the party enter the chamber that it stands in, if that has just been replaced.
func (p *play) reenter(depth int) {
	if here := p.Here(); p.InDungeon() && p.Place.Depth == depth && here != nil && !here.Entered {
		p.enter(here)
	}
}

func restockLevel(p *play, f *form) func() {
	level := f.level()
	return func() {
		for _, room := range level.Rooms {
			if c := p.Chambers[room.Chamber]; !c.Locked {
				p.restock(c, nil)
			}
		}
		p.tellRuling(false, "Level %d: every unlocked chamber is restocked.", level.Depth)
		p.reenter(level.Depth)
	}
}

// stockRooms rolls what the author has not written, in the chambers that are still empty.
func stockRooms(p *play, f *form) func() {
	level := f.level()
	empty := func(room dungeon.Room) bool { return p.Chambers[room.Chamber].Empty() }
	f.Need(slices.ContainsFunc(level.Rooms, empty), "No room here is empty.")
	return func() {
		for _, room := range level.Rooms {
			if empty(room) {
				p.restock(p.Chambers[room.Chamber], nil)
			}
		}
		p.reenter(level.Depth)
	}
}

// regenerateLevel draws a new map. Locked chambers move into its rooms, as far as they fit.
func regenerateLevel(p *play, f *form) func() {
	old := f.level()
	f.roomForLocked(old.Depth)
	return func() {
		var d tale.Draft
		p.tell(func(t *tale.Teller) { d = t.Draft(p.anySeed(), old.Depth, old.Telling) })
		d.WanderTable, d.RumourTable = old.WanderTable, old.RumourTable
		if d.Wanderers, d.Quiet, d.Named = old.Wanderers, old.Quiet, old.Named; old.Named {
			d.Name, d.Arrival, d.History = old.Name, old.Arrival, cmp.Or(old.History, d.History)
		}
		p.tellRuling(false, "Level %d is drawn afresh.", d.Depth)
		moved := map[int]string{} // the IDs of those that move, by their new rooms
		for _, room := range old.Rooms {
			if kept := p.Chambers[room.Chamber]; kept.Locked {
				rehouse(kept, d, moved)
			}
		}
		p.replaceLevel(d.Level, d.Chambers, moved)
		p.retell(func(t *tale.Teller) { t.Weave(d) })
	}
}

// replaceLevel puts a level in the place of any at its depth. Some of the old one's chambers may move into its
// rooms; any others that are locked become lone ones.
func (p *play) replaceLevel(level *dungeon.Level, chambers []*encounter.Chamber, moved map[int]string) {
	if old := p.Levels[level.Depth]; old != nil {
		p.unweave(old.Depth)
		p.vacate(old, slices.Collect(maps.Values(moved)))
	}
	for i, c := range chambers {
		if id := moved[i]; id != "" {
			p.revise(id, func(kept *encounter.Chamber) {
				kept.Plan, kept.Features = c.Plan, slices.Clone(kept.Features)
				for f := range kept.Features {
					kept.Features[f].At = nil
				}
			})
			level.Rooms[i].Chamber = id
			continue
		}
		if p.Written.KindOf(c.ID) != "" {
			c.ID = p.write().NewID(adventure.ChamberKind)
		}
		p.house(c)
		level.Rooms[i].Chamber = c.ID
	}
	p.write().Levels[level.Depth], p.Levels[level.Depth], p.Known[level.Depth] = level, level, dungeon.NewKnown(level)
	p.cue(Moved, Interrupted)
	if p.Place.Astray != nil && p.Place.Astray.Depth == level.Depth {
		p.Place.Astray = nil
	}
	if p.Place.Depth == level.Depth {
		p.Passers = nil
		if p.Place.At, _ = level.Find(dungeon.StairsUp); p.InDungeon() {
			p.alight(level.Depth, p.Place.At, true)
		}
	}
}

// vacate takes a level's chambers out of the adventure, but for some.
func (p *play) vacate(level *dungeon.Level, staying []string) {
	for _, room := range level.Rooms {
		if slices.Contains(staying, room.Chamber) {
			continue
		}
		if written, played := p.Written.Chambers[room.Chamber].Clone(), p.Chambers[room.Chamber]; played.Locked {
			p.keepAsLone(written)
			if played.Entered {
				p.Chambers[written.ID] = played.Clone()
				p.Chambers[written.ID].ID = written.ID
			}
		}
		p.evict(room.Chamber)
	}
	p.mend()
}

// rehouse finds a chamber the place of a new one of its kind, if one is left that the level's cycle can do without.
func rehouse(kept *encounter.Chamber, d tale.Draft, moved map[int]string) {
	for i, c := range d.Chambers {
		if moved[i] == "" && !d.Needs(i) && (c.Type == content.BossChamber) == (kept.Type == content.BossChamber) {
			moved[i] = kept.ID
			return
		}
	}
}

func revealArea(p *play, f *form) func() {
	level := f.level()
	_, _, within := field.On(level)
	at, reach := f.point(level), read(f, within)
	return func() {
		level.Show(p.editKnown(level.Depth), at.Around(reach).Points())
		p.tellRuling(true, "The party's map of level %d grows.", level.Depth)
	}
}

// revealDoor is for players who have said just where to look, and need no die.
func revealDoor(p *play, f *form) func() {
	level := f.level()
	at := f.point(level)
	door := level.Spot(at).Door
	f.Need(door != nil && door.Secret, "There is no secret door there.")
	return func() {
		p.editLevel(level.Depth).Spot(at).Door.Secret = false
		p.editKnown(level.Depth).See(at)
		p.tellRuling(true, "The party finds a secret door.")
	}
}

func putParty(p *play, f *form) func() {
	if f.Get(field.Depth) == "0" { // town
		return func() {
			p.tellRuling(true, "The party is moved.")
			p.comeToTown()
		}
	}
	level := f.level()
	at := f.point(level)
	door := level.Spot(at).Door
	f.Need(!level.Tile(at).Solid() && (door == nil || door.Open), "The party cannot stand there.")
	return func() {
		p.tellRuling(true, "The party is moved.")
		p.Place.Depth, p.Place.Astray = p.BelievedDepth(), nil // so that a level reached unawares is announced
		p.cue(Interrupted)
		p.land(level.Depth, at)
	}
}

// importLevel puts a map that was drawn elsewhere in the place of one of the levels.
func importLevel(p *play, f *form) func() {
	depth, stock := f.depth(field.Depth), read(f, field.Stocked)
	var survey dungeon.Survey
	err := json.Unmarshal([]byte(f.Get(field.Survey)), &survey)
	if !f.Need(err == nil && survey.Level != nil, "There is no map to import.") {
		return nil
	}
	f.Need(p.Fight == nil || p.Place.Depth != depth, "Not during a fight on that level.")
	f.roomForLocked(depth)
	f.Check(survey.Level.Adopt(p.Site(), depth))
	return func() {
		level, chambers := survey.Level, adventure.Chambers(survey, &p.Streams.Prep)
		for i, room := range level.Rooms {
			// The story needs its named bosses, whether or not the rest is stocked.
			if bare := chambers[i]; stock || room.Boss && p.Site().Boss(p.Content, depth) != nil {
				chambers[i] = p.stocked(level, room, bare, nil)
				chambers[i].Notes = strings.TrimSpace(bare.Notes + " " + chambers[i].Notes)
			}
		}
		p.tellRuling(false, "Level %d is now %s. %s", depth, level.Name, survey.Story)
		for _, fault := range p.Faults(level) {
			p.tellRuling(false, "Warning: %s", fault)
		}
		p.replaceLevel(level, chambers, nil)
		p.retell((*tale.Teller).Replant)
		if p.Place.Depth != depth {
			p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
		}
	}
}
