package show

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
)

// Each thing has a place of its own on a plan, so that what the players see never shifts to make
// room for what they do not.
const (
	treasurePlace = iota
	trapPlace
	firstFeaturePlace
	firstMeetingPlace = firstFeaturePlace + 3
)

// plan draws a lone chamber as the party knows it.
func (v viewer) plan(c *encounter.Chamber) *scene.Map {
	exits := slices.DeleteFunc(slices.Clone(c.Plan.Exits), func(e encounter.Exit) bool { return e.Kind == encounter.SecretDoor })
	m := outline(c, exits)
	if c.Trap.Known() {
		place(m, c, trapPlace, v.trapMark(0, 0, c.Trap, scene.DangerInk))
	}
	shown := 0
	for i := range c.Meetings {
		if meeting := &c.Meetings[i]; meeting.Present() && meeting.Met {
			place(m, c, firstMeetingPlace+shown, v.meetingMark(meeting))
			shown++
		}
	}
	return m
}

// gmPlan draws all of a lone chamber.
func (v viewer) gmPlan(c *encounter.Chamber) *scene.Map {
	m := outline(c, c.Plan.Exits)
	if c.Trap.Armed() {
		place(m, c, trapPlace, v.trapMark(0, 0, c.Trap, scene.GMInk))
	}
	for i := range c.Meetings {
		if meeting := &c.Meetings[i]; meeting.Present() {
			place(m, c, firstMeetingPlace+i, v.meetingMark(meeting))
		}
	}
	return m
}

// outline draws a chamber's floor, features, treasure and some of its exits, inside a margin of one tile.
func outline(c *encounter.Chamber, exits []encounter.Exit) *scene.Map {
	m := blankMap(c.Name, c.Plan.Width+2, c.Plan.Height+2)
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
	states := map[string]scene.DoorState{
		encounter.PlainDoor: scene.DoorClosed, encounter.LockedDoor: scene.DoorLocked, encounter.SecretDoor: scene.DoorSecret,
	}
	var ways []string
	for _, exit := range exits {
		eastWest := exit.X < 0 || exit.X >= c.Plan.Width
		*m.At(exit.X+1, exit.Y+1) = scene.Cell{Floor: true, Walls: [4]bool{eastWest, !eastWest, eastWest, !eastWest}}
		if state, hasDoor := states[exit.Kind]; hasDoor {
			m.Doors = append(m.Doors, scene.Door{X: exit.X + 1, Y: exit.Y + 1, EastWest: eastWest, State: state})
		}
		ways = append(ways, event.A(exit.Kind)+" "+exit.Side)
	}
	m.Exits = "Exits: " + event.List(ways) + "."
	for i, feature := range c.Features {
		place(m, c, firstFeaturePlace+i, scene.Mark{Icon: feature.Icon, Label: feature.Name})
	}
	if c.Treasure.Waiting() {
		place(m, c, treasurePlace, scene.Mark{Icon: scene.IconTreasure, Label: event.Sentence(c.Treasure.Cache)})
	}
	return m
}

func place(m *scene.Map, c *encounter.Chamber, nth int, mark scene.Mark) {
	places := c.Plan.Places()
	at := places[nth%len(places)]
	mark.X, mark.Y = at[0]+1, at[1]+1
	m.Marks = append(m.Marks, mark)
}

func (v viewer) trapMark(x, y int, trap *encounter.Trap, ink scene.Ink) scene.Mark {
	label := encounter.TrapTitle(v.Content.Traps.Get(trap.Kind))
	return scene.Mark{X: x, Y: y, Icon: scene.IconTrap, Label: label, Ink: ink}
}

func (v viewer) meetingMark(m *encounter.Meeting) scene.Mark {
	mark := scene.Mark{Icon: v.Kind(m).Icon, Label: v.Kind(m).Name, Ink: inkOf(!m.Met)}
	if m.Met && m.Hostile() {
		mark.Ink = scene.DangerInk
	}
	return mark
}
