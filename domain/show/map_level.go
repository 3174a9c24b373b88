package show

import (
	"fmt"
	"image"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/scene"
)

// partyMap is the map of the party's surroundings, as far as it knows them.
func (v viewer) partyMap() *scene.Map {
	switch {
	case v.Place.Lone != "":
		return v.plan(v.Here())
	case !v.InDungeon():
		return nil
	}
	m := v.knownMap(v.BelievedDepth())
	m.Exits, m.Window = v.exits(), window(m)
	if v.Place.Astray == nil {
		m.Party = v.marker()
		m.Tap = v.tapToTravel()
	}
	return m
}

// window frames what is drawn on a map, so that the first few tiles are large enough to tap.
func window(m *scene.Map) image.Rectangle {
	const leastSide = 9
	var drawn image.Rectangle
	for i, cell := range m.Cells {
		if cell.Floor {
			drawn = drawn.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%m.Width, i/m.Width)))
		}
	}
	spare := image.Pt(max(leastSide-drawn.Dx(), 1), max(leastSide-drawn.Dy(), 1)).Div(2)
	return image.Rectangle{Min: drawn.Min.Sub(spare), Max: drawn.Max.Add(spare)}
}

func (v viewer) marker() *scene.Marker {
	return &scene.Marker{X: v.Place.At.X, Y: v.Place.At.Y, Facing: int(v.Place.Facing)}
}

func (v viewer) tapToTravel() *scene.Action {
	level := v.Level()
	for _, side := range dungeon.Facings {
		to := v.Place.At.Step(side)
		tap := v.offer("Walk there", command.New(command.Travel),
			scene.Number("x", "X", to.X, 0, level.Width-1), scene.Number("y", "Y", to.Y, 0, level.Height-1))
		if tap.Allowed() {
			return &tap
		}
	}
	return nil
}

func blankMap(title string, width, height int) *scene.Map {
	return &scene.Map{Title: title, Width: width, Height: height, Cells: make([]scene.Cell, width*height)}
}

func levelTitle(level *dungeon.Level) string {
	return fmt.Sprintf("Level %d: %s", level.Depth, level.Name)
}

// knownMap draws the tiles of a level that the party has seen. Chambers are numbered in the order found.
func (v viewer) knownMap(depth int) *scene.Map {
	level, known := v.Levels[depth], v.Known[depth]
	m := blankMap(levelTitle(level), level.Width, level.Height)
	for _, at := range level.Bounds().Points() {
		if !known.Seen(at) || level.Tile(at).Solid() {
			continue
		}
		spot := level.Spot(at)
		if spot.Door != nil && spot.Door.Secret {
			continue
		}
		// Zones are felt only underfoot.
		walked := known.Walked(at)
		*m.At(at.X, at.Y) = scene.Cell{
			Floor: true, Walls: level.Walled(at),
			Dark: walked && level.In(dungeon.Dark, at), AntiMagic: walked && level.In(dungeon.AntiMagic, at),
		}
		if spot.Door != nil {
			m.Doors = append(m.Doors, doorAt(level, spot))
		}
		if mark, special := tileMarks[level.Tile(at)]; special && (!mark.hidden || known.Marked(at)) {
			m.Marks = append(m.Marks, scene.Mark{X: at.X, Y: at.Y, Icon: mark.icon, Label: mark.label})
		}
		if spot.Trap.Known() {
			m.Marks = append(m.Marks, v.trapMark(at.X, at.Y, spot.Trap, scene.DangerInk))
		}
	}
	for n, id := range known.Found {
		for _, room := range level.Rooms {
			if room.Chamber == id {
				m.Marks = append(m.Marks, roomNumber(room, n+1, v.foundName(id)))
			}
		}
	}
	return m
}

// foundName names a chamber that the party has stood in, unless the GM has since replaced it.
func (v viewer) foundName(id string) string {
	if c := v.Chambers[id]; c.Entered {
		return c.Name
	}
	return "A chamber"
}

func roomNumber(room dungeon.Room, n int, label string) scene.Mark {
	return scene.Mark{X: room.Centre().X, Y: room.Centre().Y, Text: itoa(n), Label: label}
}

var tileMarks = map[dungeon.Tile]struct {
	icon, label string
	hidden      bool // looks like floor until the party learns better
}{
	dungeon.StairsUp:   {scene.IconStairsUp, "Stairs up", false},
	dungeon.StairsDown: {scene.IconStairsDown, "Stairs down", false},
	dungeon.Elevator:   {scene.IconElevator, "Elevator", false},
	dungeon.Teleporter: {scene.IconTeleporter, "Teleporter", true},
	dungeon.Spinner:    {scene.IconSpinner, "Spinner", true},
	dungeon.Chute:      {scene.IconChute, "Chute", true},
}

func doorAt(level *dungeon.Level, spot dungeon.Spot) scene.Door {
	walled := level.Walled(spot.At)
	door := scene.Door{X: spot.At.X, Y: spot.At.Y, EastWest: walled[dungeon.North] && walled[dungeon.South]}
	switch {
	case spot.Door.Secret:
		door.State = scene.DoorSecret
	case spot.Door.Open:
		door.State = scene.DoorOpen
	case spot.Door.Lock > 0:
		door.State = scene.DoorLocked
	}
	return door
}
