package showtest

import (
	"fmt"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
)

// Warren returns an adventure of one square level, as full of chambers, doors and notes as it can be.
func Warren(t testing.TB, side int) *adventure.Adventure {
	t.Helper()
	s := new(dice.NewStream(1, "warren"))
	survey := dungeon.Survey{Level: dungeon.Bedrock(1, side, side)}
	level := survey.Level
	level.Name = "The Warren"
	for y := 1; y+2 < side; y += 3 {
		for x := 1; x+2 < side && len(level.Rooms) < adventure.MaxRooms; x += 3 {
			room := dungeon.Room{
				Rect: dungeon.Rect{X: x, Y: y, Width: 2, Height: 2}, Outline: dice.Pick(s, dungeon.Outlines),
			}
			for _, at := range room.Points() {
				level.Build(at, dungeon.Floor)
			}
			for _, at := range []dungeon.Point{{X: x - 1, Y: y}, {X: x + 1, Y: y - 1}} {
				if at.X > 0 && at.Y > 0 {
					spot := level.Build(at, dungeon.Doorway)
					spot.Door = &dungeon.Door{Secret: s.Chance(10)}
					level.SetSpot(spot)
				}
			}
			level.Rooms = append(level.Rooms, room)
			survey.Notes = append(survey.Notes, dungeon.Note{At: room.Corner(), Text: fmt.Sprint("A cell at ", x, y)})
		}
	}
	a, err := adventure.Surveyed(survey, 1, s)
	if err != nil {
		t.Fatal(err)
	}
	return a
}
