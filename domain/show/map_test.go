package show_test

import (
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
)

// oneRoom is a level with a room of five tiles by five at (1, 1).
func oneRoom(outline dungeon.Outline) *dungeon.Level {
	level := dungeon.Bedrock(1, 8, 7)
	level.AddRoom(dungeon.Room{Rect: dungeon.Rect{X: 1, Y: 1, Width: 5, Height: 5}, Outline: outline, Chamber: "a"})
	return level
}

func wholeMap(level *dungeon.Level, c *encounter.Chamber) *secret.Map {
	return show.LevelMap(content.Builtin(), level, map[string]*encounter.Chamber{"a": c}, nil)
}

func tileOf(t *testing.T, marks []scene.Mark, kind scene.Glimpse) dungeon.Point {
	t.Helper()
	i := slices.IndexFunc(marks, func(m scene.Mark) bool { return m.Kind == kind })
	if i < 0 {
		t.Fatalf("there is no mark of kind %d in %v", kind, marks)
	}
	return dungeon.Point{X: marks[i].X, Y: marks[i].Y}
}

func TestMarksStandClearOfColumnsAndFurniture(t *testing.T) {
	level := oneRoom(dungeon.Square)
	level.Cover(dungeon.Column, dungeon.Point{X: 3, Y: 3}, dungeon.Point{X: 4, Y: 1})
	m := wholeMap(level, &encounter.Chamber{
		Treasure: &encounter.Treasure{Gold: 1},
		Features: []encounter.Feature{{Icon: "bed", At: &[2]int{2, 1}}, {Icon: "well", At: &[2]int{4, 0}}},
	})
	if at := tileOf(t, m.Marks, scene.Room); at != (dungeon.Point{X: 2, Y: 3}) {
		t.Errorf("the number is at %s", at)
	}
	if at := tileOf(t, m.Hidden, scene.Treasure); at != (dungeon.Point{X: 5, Y: 2}) {
		t.Errorf("the treasure is at %s", at)
	}
}

func TestARotundaIsDrawnAsACircleWithItsMarksInside(t *testing.T) {
	level := oneRoom(dungeon.Rotunda)
	level.Dig(dungeon.Point{X: 6, Y: 3})
	m := wholeMap(level, &encounter.Chamber{Treasure: &encounter.Treasure{Gold: 1}})
	corner, way := m.At(1, 1), m.At(5, 3)
	if !corner.Floor || corner.Bend != scene.Rounded || way.Bend != scene.Skirting {
		t.Errorf("the corner is %+v, and the way out %+v", corner, way)
	}
	if at := tileOf(t, m.Hidden, scene.Treasure); !level.Rooms[0].Encloses(at) {
		t.Errorf("the treasure is at %s", at)
	}
}

func TestACaveTakesItsShapeOnlyOnceAllOfItIsSeen(t *testing.T) {
	level := oneRoom(dungeon.Cave)
	known := dungeon.NewKnown(level)
	s := &game.State{Levels: map[int]*dungeon.Level{1: level}, Known: map[int]*dungeon.Known{1: known}}
	for _, at := range level.Rooms[0].Points() {
		if curves := show.KnownMap(s, 1).Curves; curves != nil {
			t.Fatalf("with %s unseen, the map has %v", at, curves)
		}
		known.See(at)
	}
	if curves := show.KnownMap(s, 1).Curves; len(curves) != 1 || !curves[0].Rough {
		t.Errorf("the curves are %v", curves)
	}
}
