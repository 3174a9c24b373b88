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
	wantEqual(t, "warnings", []string{
		"There are no stairs up, so they are added in chamber 1, at (99, 99).",
		"There are no stairs down, so they are added in chamber 1, at (98, 99).",
	}, got.Warnings)
}

var site = dungeon.Site{First: 1, Last: 10}

func TestAMapWarnsOfTheFaultsThatItsLevelWillHave(t *testing.T) {
	got := mustImport(t, `{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 6, "y": 0, "w": 3, "h": 3}]}`)
	level := got.Survey.Level
	wantEqual(t, "the last row", "..<# #..>", level.Grid()[2])
	if err := level.Adopt(site, 3); err != nil {
		t.Fatal(err)
	}
	var faults []string
	for _, fault := range level.Faults(site, nil) {
		faults = append(faults, fault.String())
	}
	wantEqual(t, "the last fault", []string{"No way leads to chamber 2."}, faults[3:])
	wantEqual(t, "warnings", append(faults[:3], "No way leads from the stairs up to chamber 2."), got.Warnings[2:])
}

func TestAFaultInAMapIsNamed(t *testing.T) {
	wantRefusals(t, map[string]string{
		"the map is 101 × 4, and the most is 100 × 100": fixture(t, "crypt.json", `"w": 2`, `"w": 96`),
		"rect 2: x, y, w and h must be whole":           fixture(t, "crypt.json", `"w": 2`, `"w": "wide"`),
		"door 5: x 9, y 0 is not on the floor": fixture(t, "crypt.json",
			`2, "y": 0, "type"`, `9, "y": 0, "type"`),
		"no room of two tiles by two":     `{"rects": [{"x": 0, "y": 0, "w": 3, "h": 1}]}`,
		"the map has no floor":            `{"rects": []}`,
		`"rects" cannot be a JSON string`: `{"rects": "none"}`,
	})
}

func TestAnImportedMapHasNeighboursAndWaysEvenWhereRoomsTouchOrOverlap(t *testing.T) {
	for text, steps := range map[string]int{
		fixture(t, "crypt.json"): 4,
		`{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 3, "y": 0, "w": 3, "h": 3}]}`: 2,
		`{"rects": [{"x": 0, "y": 0, "w": 4, "h": 3}, {"x": 2, "y": 0, "w": 4, "h": 3}]}`: 3,
	} {
		level, from := mustImport(t, text).Survey.Level, dungeon.Point{X: 1}
		if err := level.Adopt(site, 1); err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "neighbours", level.Rooms[1:], level.Neighbours(from))
		way, _ := level.WaysFrom(from, func(string) bool { return true }).To("1-2")
		wantEqual(t, "steps", steps, len(way))
	}
}

const rotunda = `{"rects": [{"x": -2, "y": -2, "w": 5, "h": 5, "rotunda": true}],
	"water": [{"x": -1, "y": 0}, {"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": "deep", "y": 0}],
	"columns": [{"x": -1, "y": -1}, {"x": 1.9, "y": -0.8}, {"x": 0.5, "y": 1.6}, {"x": 1e30, "y": 0}]}`

func TestAMapKeepsTheWaterAndColumnsThatAreOnItsFloor(t *testing.T) {
	level, got := mustImport(t, rotunda).Survey.Level, map[dungeon.Point]dungeon.Zone{}
	for _, at := range level.Bounds().Points() {
		if zone := level.ZoneAt(at); zone != 0 {
			got[at] = zone
		}
	}
	wantEqual(t, "the ground", map[dungeon.Point]dungeon.Zone{
		{X: 1, Y: 2}: dungeon.Water, {X: 2, Y: 2}: dungeon.Water,
		{X: 1, Y: 1}: dungeon.Pier, {X: 4, Y: 1}: dungeon.Pier, {X: 2, Y: 3}: dungeon.Column,
	}, got)
}

func TestARotundaIsRoundYetKeepsEveryTile(t *testing.T) {
	level := mustImport(t, rotunda).Survey.Level
	wantEqual(t, "the outline", dungeon.Rotunda, level.Rooms[0].Outline)
	wantEqual(t, "its tiles", level.Bounds().Points(), level.Rooms[0].Points())
	// The stairs that are added stand inside the circle.
	wantEqual(t, "the grid", []string{".....", ".....", ".....", ".....", "..><."}, level.Grid())
}
