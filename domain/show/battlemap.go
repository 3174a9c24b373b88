package show

import (
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// Battlemap maps all of a level as it looks at a glance: with its furniture, water and stairs, every door shut,
// and nothing that must be found, met or felt. It has no numbers, since the players have their own.
func Battlemap(level *dungeon.Level, chambers map[string]*encounter.Chamber) *secret.Battlemap {
	m := &secret.Battlemap{Map: blankMap(level.Name, level.Depth, level.Width, level.Height)}
	hidden := map[dungeon.Point]bool{}
	for _, spot := range level.Spots {
		if spot.Door == nil {
			continue
		}
		door := doorAt(level, spot)
		if door.Open, door.Locked = false, false; spot.Door.Secret {
			m.SecretDoors, hidden[spot.At] = append(m.SecretDoors, door), true
		} else {
			m.Doors = append(m.Doors, door)
		}
	}
	stone := func(at dungeon.Point) bool { return level.Tile(at).Solid() || hidden[at] }
	for _, at := range level.Bounds().Points() {
		if stone(at) {
			continue
		}
		cell := m.At(at.X, at.Y)
		*cell = scene.Cell{
			Floor: true, Water: level.In(dungeon.Water, at),
			Column: level.In(dungeon.Column, at), Pier: level.In(dungeon.Pier, at),
		}
		for side, facing := range dungeon.Facings {
			cell.Walls[side] = stone(at.Step(facing))
		}
		if kind, special := landmarks[level.Tile(at)]; special && !kind.Trick() {
			m.Marks = append(m.Marks, marking(at, scene.Mark{Kind: kind}))
		}
	}
	for _, room := range level.Rooms {
		furnish(&m.Map, room, chambers[room.Chamber])
	}
	curveAll(&m.Map, level.Rooms)
	return m
}
