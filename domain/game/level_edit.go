package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// level reads the depth of a level that has been charted.
func (f *form) level() *dungeon.Level {
	level := f.state.Levels[read(f, field.Depth)]
	if !f.Need(level != nil, "That level has not been opened yet.") {
		return dungeon.Draw(1, "#")
	}
	f.Need(f.state.Fight == nil || level != f.state.Level(), "Not during a fight on that level.")
	return level
}

func chartLevel(p *play, f *form) func() {
	depth := read(f, field.Depth)
	return func() {
		p.log.Notef("Opened the map of level %d: %s.", depth, p.chart(depth).Name)
		p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
	}
}

// reshape makes an edit to a level, and warns the GM if it cuts something off.
func (p *play) reshape(level *dungeon.Level, what string, edit func(*dungeon.Level)) func() {
	return func() {
		level := p.editLevel(level.Depth)
		edit(level)
		p.tellRuling(false, "Level %d: %s.", level.Depth, what)
		warnings := level.Faults()
		for _, warning := range warnings {
			if !slices.Contains(level.Warnings, warning) {
				p.tellRuling(false, "Warning: %s", warning)
			}
		}
		level.Warnings = warnings
		p.feelZone()
		p.look()
	}
}

func restockChamber(p *play, f *form) func() {
	c, kind := f.unlocked(), optionalRow(f, field.ChamberType)
	f.notInFight(c)
	f.Need(!p.IsLone(c), "Generate another lone chamber instead.")
	boss := c.Type == content.BossChamber
	f.Need(kind == nil || boss == (kind.ID == content.BossChamber), "A level has exactly one Boss Chamber.")
	return func() {
		for _, room := range p.Levels[c.Depth].Rooms {
			if room.Chamber == c.ID {
				p.Chambers[room.Chamber] = p.stocked(room, c.Depth, kind)
			}
		}
		p.tellRuling(false, "%s is now %s.", c.Name, p.Chambers[c.ID].Name)
		p.reenter(c.Depth)
	}
}

// stocked makes a chamber of a kind for a room, or of any kind if that is nil.
func (p *play) stocked(room dungeon.Room, depth int, kind *content.ChamberType) *encounter.Chamber {
	if kind == nil {
		kind = dice.Pick(&p.Streams.Prep, p.Content.Chambers.Where(func(t *content.ChamberType) bool {
			return room.Boss == (t.ID == content.BossChamber)
		}))
	}
	return dungeon.StockRoom(p.Content, kind, depth, room, &p.Streams.Prep)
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
			if !p.Chambers[room.Chamber].Locked {
				p.Chambers[room.Chamber] = p.stocked(room, level.Depth, nil)
			}
		}
		p.tellRuling(false, "Level %d: every unlocked chamber is restocked.", level.Depth)
		p.reenter(level.Depth)
	}
}

// regenerateLevel draws a new map. Locked chambers move into its rooms, as far as they fit.
func regenerateLevel(p *play, f *form) func() {
	old := f.level()
	f.roomForLocked(old.Depth)
	return func() {
		level, chambers := dungeon.Generate(p.Content, uint64(p.Streams.Prep.Die(1<<30)), old.Depth)
		p.tellRuling(false, "Level %d is drawn afresh.", level.Depth)
		for _, room := range old.Rooms {
			if kept := p.Chambers[room.Chamber]; kept.Locked && rehouse(kept, chambers) {
				delete(p.Chambers, room.Chamber)
			}
		}
		p.replaceLevel(level, chambers)
	}
}

// replaceLevel puts a level in the place of any at its depth, whose locked chambers become lone ones.
func (p *play) replaceLevel(level *dungeon.Level, chambers []*encounter.Chamber) {
	if old := p.Levels[level.Depth]; old != nil {
		for _, room := range old.Rooms {
			if kept := p.Chambers[room.Chamber]; kept != nil && kept.Locked {
				p.keepAsLone(kept.Clone())
			}
			delete(p.Chambers, room.Chamber)
			p.setSpoils(room.Chamber, nil)
		}
	}
	p.install(level, chambers)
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

// rehouse puts a chamber in the place of an unlocked one, and reports whether there was one.
func rehouse(kept *encounter.Chamber, chambers []*encounter.Chamber) bool {
	for i, c := range chambers {
		if !c.Locked && (c.Type == content.BossChamber) == (kept.Type == content.BossChamber) {
			chambers[i] = kept.Clone()
			chambers[i].ID, chambers[i].Plan = c.ID, c.Plan
			return true
		}
	}
	return false
}

func revealArea(p *play, f *form) func() {
	level := f.level()
	_, _, within := field.On(level)
	at, reach := f.point(level), read(f, within)
	return func() {
		level.Show(p.editKnown(level.Depth), at.Around(reach))
		p.tellRuling(true, "The party's map of level %d grows.", level.Depth)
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

// importLevel puts a map that was drawn elsewhere in the place of one of the ten levels.
func importLevel(p *play, f *form) func() {
	depth, stock := read(f, field.Depth), read(f, field.Stocked)
	var survey dungeon.Survey
	err := json.Unmarshal([]byte(f.Get(field.Survey)), &survey)
	if !f.Need(err == nil && survey.Level != nil, "There is no map to import.") {
		return nil
	}
	f.Need(p.Fight == nil || p.Place.Depth != depth, "Not during a fight on that level.")
	f.roomForLocked(depth)
	f.Check(survey.Level.Adopt(depth))
	return func() {
		level, noted := survey.Level, survey.NotesByRoom()
		var chambers []*encounter.Chamber
		for i, room := range level.Rooms {
			c := &encounter.Chamber{
				ID: room.Chamber, Type: content.EmptyRoom, Name: fmt.Sprint("Chamber ", i+1),
				Depth: depth, Checked: true,
				Plan: encounter.Bare(room.Width, room.Height, &p.Streams.Prep), Light: "Unlit",
				Text: fmt.Sprintf("A chamber of %d paces by %d.", 2*room.Width, 2*room.Height),
			}
			// The story needs its named bosses, whether or not the rest is stocked.
			if stock || room.Boss && p.Content.ThemeAt(depth).Boss != "" {
				c = p.stocked(room, depth, nil)
			}
			notes := slices.Concat(noted[i], []string{c.Notes})
			if i == 0 && survey.Story != "" { // where the level's key starts
				notes = append([]string{"The story of this level: " + survey.Story}, notes...)
			}
			c.Notes = strings.TrimSpace(strings.Join(notes, " "))
			chambers = append(chambers, c)
		}
		level.Warnings = level.Faults()
		p.tellRuling(false, "Level %d is now %s. %s", depth, level.Name, survey.Story)
		for _, warning := range level.Warnings {
			p.tellRuling(false, "Warning: %s", warning)
		}
		p.replaceLevel(level, chambers)
		if p.Place.Depth != depth {
			p.cues = append(p.cues, Cue{Kind: LevelOpened, Depth: depth})
		}
	}
}
