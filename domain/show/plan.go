package show

import (
	"slices"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// Each thing has a place of its own on a plan, so that what the players see never shifts to make
// room for what they do not.
const (
	treasurePlace = iota
	trapPlace
	firstFeaturePlace
	firstMeetingPlace = firstFeaturePlace + 3
)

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
			m.Marks = append(m.Marks, placed(c, firstMeetingPlace+shown, meetingMark(v.Content, meeting)))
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
		if mark := placed(c, firstMeetingPlace+i, meetingMark(v.Content, meeting)); meeting.Present() && meeting.Met {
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
	for i, f := range c.Features {
		m.Marks = append(m.Marks, placed(c, firstFeaturePlace+i, scene.Mark{Kind: scene.Thing, Name: f.Name, Icon: f.Icon}))
	}
	if c.Treasure.Waiting() {
		m.Marks = append(m.Marks, placed(c, treasurePlace, scene.Mark{Kind: scene.Treasure, Name: c.Treasure.Cache}))
	}
	return m
}

func doorOf(c *encounter.Chamber, exit encounter.Exit) scene.Door {
	return scene.Door{
		X: exit.X + 1, Y: exit.Y + 1, EastWest: exit.X < 0 || exit.X >= c.Plan.Width, Locked: exit.Kind == encounter.LockedDoor,
	}
}

func placed(c *encounter.Chamber, nth int, mark scene.Mark) scene.Mark {
	places := c.Plan.Places()
	at := places[nth%len(places)]
	return marking(dungeon.Point{X: at[0] + 1, Y: at[1] + 1}, mark)
}
