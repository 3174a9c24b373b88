package exchange_test

import (
	"testing"

	"chamberlain/domain/dungeon"
)

func TestAOnePageDungeonBecomesALevel(t *testing.T) {
	got := mustImport(t, fixture(t, "crypt.json"))
	level := got.Survey.Level
	wantEqual(t, "the grid", []string{
		"#...+..#",
		"<...#..>",
		"#...S..#",
		"##.#####",
	}, level.Grid())
	wantEqual(t, "rooms", []dungeon.Room{
		{Rect: dungeon.Rect{X: 1, Width: 3, Height: 3}},
		{Rect: dungeon.Rect{X: 5, Width: 2, Height: 3}, Boss: true},
	}, level.Rooms)
	wantEqual(t, "notes", []dungeon.Note{{At: dungeon.Point{X: 2}, Text: "A crown of wax."}}, got.Survey.Notes)
	wantEqual(t, "the name", "Crypt of the Tallow King", level.Name)
	wantEqual(t, "warnings", nil, got.Warnings)
}

func TestAMapMayFillTheLargestLevelAndLackStairs(t *testing.T) {
	got := mustImport(t, `{"rects": [{"x": -50, "y": -50, "w": 100, "h": 100}]}`)
	wantEqual(t, "bounds", dungeon.Rect{Width: 100, Height: 100}, got.Survey.Level.Bounds())
	wantEqual(t, "warnings", []string{"There are no stairs up.", "There are no stairs down."}, got.Warnings)
}

func TestAFaultInAMapIsNamed(t *testing.T) {
	wantRefusals(t, map[string]string{
		"the map is 101 × 4, and the most is 100 × 100": fixture(t, "crypt.json", `"w": 2`, `"w": 96`),
		"rect 2: x, y, w and h must be whole":           fixture(t, "crypt.json", `"w": 2`, `"w": "wide"`),
		"door 5: x 9, y 0 is not on the floor":          fixture(t, "crypt.json", `2, "y": 0, "type"`, `9, "y": 0, "type"`),
		"the map has no floor":                          `{"rects": []}`,
		`"rects" cannot be a JSON string`:               `{"rects": "none"}`,
	})
}
