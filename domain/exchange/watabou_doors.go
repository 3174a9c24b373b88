package exchange

import (
	"fmt"

	"chamberlain/domain/dungeon"
)

type watabouDoor struct {
	watabouPoint
	Type jsonNumber
}

// A fitting is what one of Watabou's types of door becomes.
type fitting struct {
	tile dungeon.Tile
	door dungeon.Door // if the tile is a doorway
}

var fittings = map[jsonNumber]fitting{
	0: {tile: dungeon.Floor},                         // an opening
	1: {tile: dungeon.Doorway},                       // a door
	2: {dungeon.Doorway, dungeon.Door{Open: true}},   // an archway
	3: {tile: dungeon.StairsUp},                      // the way in or out
	4: {dungeon.Doorway, dungeon.Door{Lock: 3}},      // a portcullis
	5: {tile: dungeon.Doorway},                       // a double door
	6: {dungeon.Doorway, dungeon.Door{Secret: true}}, // a secret door
	7: {dungeon.Doorway, dungeon.Door{Lock: 5}},      // a steel door
	8: {tile: dungeon.StairsDown},                    // stairs down
	9: {tile: dungeon.Floor},                         // steps
}

func (m *watabouMap) hangDoors(level *dungeon.Level, origin watabouPoint, w *warnings) error {
	for i, door := range m.Doors {
		at := door.from(origin)
		if level.Tile(at).Solid() {
			return fmt.Errorf("door %d: x %v, y %v is not on the floor", i+1, door.X, door.Y)
		}
		fit, known := fittings[door.Type]
		if !known {
			w.add("Door %d is of no type that we know, and is read as a plain door.", i+1)
			fit.tile = dungeon.Doorway
		}
		if _, entered := level.Find(dungeon.StairsUp); entered && fit.tile == dungeon.StairsUp {
			continue // the party arrives in one place, so a back way is only an alcove
		}
		spot := level.Build(at, fit.tile)
		if fit.tile == dungeon.Doorway {
			spot.Door = &fit.door
		}
		level.SetSpot(spot)
	}
	return nil
}
