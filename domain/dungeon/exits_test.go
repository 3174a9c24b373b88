package dungeon

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestARoomsExitsLeadToTheNearestRoomsFirst(t *testing.T) {
	level := Draw(1,
		"###########",
		"#..+....#.#",
		"#..#.##.#.#",
		"#S##.##...#",
		"#.##..#...#",
		"###########",
	)
	level.Rooms = []Room{
		{Rect: Rect{X: 1, Y: 1, Width: 2, Height: 2}}, {Rect: Rect{X: 7, Y: 3, Width: 2, Height: 2}},
		{Rect: Rect{X: 4, Y: 4, Width: 2, Height: 1}}, {Rect: Rect{X: 9, Y: 1, Width: 1, Height: 4}},
	}
	want := [][]Exit{
		{{Side: East, Door: &Door{}, Rooms: []int{2, 1}}, {Side: South, Door: &Door{Secret: true}}},
		{{Side: North, Rooms: []int{0, 2}}, {Side: East, Rooms: []int{3}}},
		{{Side: North, Rooms: []int{0, 1}}},
		{{Side: West, Rooms: []int{1}}},
	}
	if diff := cmp.Diff(want, level.Exits()); diff != "" {
		t.Error(diff)
	}
}

func TestAnExitOntoALongCorridorListsOnlyAFewRooms(t *testing.T) {
	level := Draw(1, "...................", ".#.#.#.#.#.#.#.#.#.")
	level.Rooms = nil
	for x := 0; x < level.Width; x += 2 {
		level.Rooms = append(level.Rooms, Room{Rect: Rect{X: x, Y: 1, Width: 1, Height: 1}})
	}
	want := []Exit{{Side: North, Rooms: []int{1, 2, 3, 4, 5, 6}, Further: true}}
	if diff := cmp.Diff(want, level.Exits()[0]); diff != "" {
		t.Error(diff)
	}
}
