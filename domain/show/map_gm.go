package show

import (
	"fmt"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// reading returns the chamber that the GM has open or, by default, the party's; it may be nil.
func (v viewer) reading() *encounter.Chamber {
	if c := v.Chambers[v.seat.Focus.Chamber]; c != nil {
		return c
	}
	if level := v.chosenLevel(); level != nil && level != v.Level() {
		return nil
	}
	return v.Here()
}

func (v viewer) chosenLevel() *dungeon.Level {
	depth, _ := strconv.Atoi(v.seat.Focus.Level) // anything else names no level
	return v.Levels[depth]
}

// readingLevel returns the level whose map the GM has open, or nil.
func (v viewer) readingLevel() *dungeon.Level {
	switch c := v.reading(); {
	case c != nil && v.IsLone(c):
		return nil
	case c != nil:
		return v.Levels[c.Depth]
	case v.chosenLevel() != nil:
		return v.chosenLevel()
	}
	return v.Level()
}

const editTaps = "edit"

func (v viewer) gmMap() *scene.Map {
	level := v.readingLevel()
	if level == nil {
		if c := v.reading(); c != nil {
			return v.gmPlan(c)
		}
		return nil
	}
	m := LevelMap(v.Content, level, v.Chambers, v.Known[level.Depth])
	m.Ruled = true
	if at, open := v.openTile(level); open {
		m.Marks = append(m.Marks, scene.Mark{X: at.X, Y: at.Y, Text: "◎", Label: "The open tile", Ink: scene.DangerInk})
	}
	m.Tap = new(tileOpener(level, dungeon.Point{}))
	if level == v.Level() {
		m.Party, m.Exits = v.marker(), v.exits()
		if v.seat.Focus.Tap == editTaps || v.seat.Focus.Menu == levelsMenu || v.seat.Focus.Menu == tileMenu {
			m.Tools = append(m.Tools, look("Tap edits", "tap", "", "menu", "").Pictured(scene.IconEdit))
		} else {
			m.Tools = append(m.Tools, look("Tap walks", "tap", editTaps).Pictured(scene.IconRoad))
			m.Tap = v.tapToTravel()
		}
	}
	return m
}

// openTile returns the tile of a level that the GM is editing, if there is one.
func (v viewer) openTile(level *dungeon.Level) (at dungeon.Point, open bool) {
	_, err := fmt.Sscanf(v.seat.Focus.Of, "%d,%d", &at.X, &at.Y)
	return at, err == nil && v.seat.Focus.Menu == tileMenu && level != nil && level.Bounds().Holds(at)
}

func tileOpener(level *dungeon.Level, at dungeon.Point) scene.Action {
	return scene.Action{
		Command: command.New(command.Look, "menu", tileMenu), Label: "Open the tile",
		Fields: []scene.Field{scene.Number("x", "X", at.X, 0, level.Width-1), scene.Number("y", "Y", at.Y, 0, level.Height-1)},
	}
}

// LevelMap draws all of a level for the GM. What the party has not seen is shaded, unless known is nil.
func LevelMap(pack *content.Pack, level *dungeon.Level, chambers map[string]*encounter.Chamber, known *dungeon.Known) *scene.Map {
	v := viewer{State: &game.State{Content: pack}}
	m := blankMap(levelTitle(level), level.Width, level.Height)
	for _, at := range level.Bounds().Points() {
		if level.Tile(at).Solid() {
			continue
		}
		cell := scene.Cell{
			Floor: true, Unseen: known != nil && !known.Seen(at),
			Dark: level.In(dungeon.Dark, at), AntiMagic: level.In(dungeon.AntiMagic, at),
		}
		for side, facing := range dungeon.Facings {
			cell.Walls[side] = level.Tile(at.Step(facing)).Solid()
		}
		*m.At(at.X, at.Y) = cell
		if mark, special := tileMarks[level.Tile(at)]; special {
			m.Marks = append(m.Marks, scene.Mark{X: at.X, Y: at.Y, Icon: mark.icon, Label: mark.label, Ink: inkOf(mark.hidden)})
		}
	}
	for _, spot := range level.Spots {
		v.markSpot(m, level, spot)
	}
	for i, room := range level.Rooms {
		c := chambers[room.Chamber]
		m.Marks = append(m.Marks, roomNumber(room, i+1, c.Name))
		corners := []dungeon.Point{
			{X: room.X + room.Width - 1, Y: room.Y}, {X: room.X, Y: room.Y + room.Height - 1},
			{X: room.X + room.Width - 1, Y: room.Y + room.Height - 1}, {X: room.X, Y: room.Y},
		}
		for i, mark := range v.contentMarks(c) {
			if i < len(corners) {
				mark.X, mark.Y, mark.Ink = corners[i].X, corners[i].Y, scene.GMInk
				m.Marks = append(m.Marks, mark)
			}
		}
	}
	return m
}

func inkOf(secret bool) scene.Ink {
	if secret {
		return scene.GMInk
	}
	return scene.PlainInk
}

func (v viewer) markSpot(m *scene.Map, level *dungeon.Level, spot dungeon.Spot) {
	x, y := spot.At.X, spot.At.Y
	if spot.Door != nil {
		m.Doors = append(m.Doors, doorAt(level, spot))
	}
	switch {
	case spot.Guard != nil:
		m.Marks = append(m.Marks, scene.Mark{
			X: x, Y: y, Icon: spot.Guard.Next()[0].Icon(v.Content), Label: spot.Guard.Next().Describe(v.Content), Ink: scene.GMInk,
		})
	case spot.Trap.Armed():
		m.Marks = append(m.Marks, v.trapMark(x, y, spot.Trap, scene.GMInk))
	case spot.Cache.Waiting():
		m.Marks = append(m.Marks, scene.Mark{X: x, Y: y, Icon: scene.IconTreasure, Label: "Hidden treasure", Ink: scene.GMInk})
	}
}

// contentMarks pictures a chamber's occupants, trap and treasure, without placing them.
func (v viewer) contentMarks(c *encounter.Chamber) []scene.Mark {
	var marks []scene.Mark
	for i := range c.Meetings {
		if m := &c.Meetings[i]; m.Present() {
			marks = append(marks, scene.Mark{Icon: v.Kind(m).Icon, Label: v.Kind(m).Name})
		}
	}
	if c.Trap.Armed() {
		marks = append(marks, v.trapMark(0, 0, c.Trap, scene.GMInk))
	}
	if c.Treasure.Waiting() {
		marks = append(marks, scene.Mark{Icon: scene.IconTreasure, Label: "Treasure"})
	}
	return marks
}
