package uvtt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
	"chamberlain/domain/tale"
	"chamberlain/views/art"
	"chamberlain/views/raster"
)

func generated(seed int) (*dungeon.Level, *adventure.Adventure) {
	depth := 1 + seed%content.MaxDepth
	a := tale.Generate(content.Builtin(), uint64(seed), dungeon.Site{First: depth, Last: depth})
	return a.Levels[depth], a
}

func surveyed(t testing.TB, level *dungeon.Level, a *adventure.Adventure) file {
	t.Helper()
	m := show.Battlemap(level, a.Chambers)
	f, err := survey(art.Draw(&m.Map), m.SecretDoors)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func written(t *testing.T, level *dungeon.Level, a *adventure.Adventure) []byte {
	t.Helper()
	var text bytes.Buffer
	if err := Write(t.Context(), &text, show.Battlemap(level, a.Chambers)); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func stretches(walls [][]point) iter.Seq2[raster.Point, raster.Point] {
	return func(yield func(a, b raster.Point) bool) {
		for _, wall := range walls {
			for i, to := range wall[1:] {
				if !yield(raster.Point(wall[i]), raster.Point(to)) {
					return
				}
			}
		}
	}
}

func crossings(walls [][]point, from, to raster.Point) (n int) {
	parts := func(a, b, c, d raster.Point) bool {
		return (b.Sub(a).Cross(c.Sub(a)) > 0) != (b.Sub(a).Cross(d.Sub(a)) > 0)
	}
	for a, b := range stretches(walls) {
		if parts(a, b, from, to) && parts(from, to, a, b) {
			n++
		}
	}
	return n
}

// eye is near the middle of a tile, and on no line through the grid's points.
func eye(at dungeon.Point) raster.Point {
	return raster.Point{X: float64(at.X) + 0.5013, Y: float64(at.Y) + 0.5007}
}

// wantJoined returns the ends of the walls, and fails unless another starts at each.
func wantJoined(t *testing.T, f file) map[point]int {
	t.Helper()
	ends := map[point]int{}
	for _, wall := range f.Walls {
		ends[wall[0]]++
		ends[wall[len(wall)-1]]--
	}
	for at, n := range ends {
		if n != 0 {
			t.Errorf("a wall has a loose end at %v", at)
		}
	}
	return ends
}

func wantWatertight(t *testing.T, level *dungeon.Level, f file) {
	t.Helper()
	ends := wantJoined(t, f)
	for _, at := range level.Bounds().Points() {
		if level.Tile(at).Solid() {
			continue
		}
		for _, side := range dungeon.Facings {
			next := at.Step(side)
			if n, solid := crossings(f.Walls, eye(at), eye(next)), level.Tile(next).Solid(); (n > 0) != solid {
				t.Errorf("%d walls stand between %v and %v, which is solid: %t", n, at, next, solid)
			}
		}
	}
	doors := 0
	for _, spot := range level.Spots {
		if spot.Door != nil {
			doors++
			wantPortal(t, level, spot.At, f, ends)
		}
	}
	if len(f.Portals) != doors {
		t.Errorf("%d doors have %d portals", doors, len(f.Portals))
	}
}

func wantPortal(t *testing.T, level *dungeon.Level, at dungeon.Point, f file, ends map[point]int) {
	t.Helper()
	middle := point{float64(at.X) + 0.5, float64(at.Y) + 0.5}
	i := slices.IndexFunc(f.Portals, func(p portal) bool { return p.Position == middle })
	if i < 0 {
		t.Fatalf("the door at %v has no portal", at)
	}
	p := f.Portals[i]
	span := raster.Point(p.Bounds[1]).Sub(raster.Point(p.Bounds[0]))
	if !p.Closed || span.Length() != 1 || math.Abs(math.Atan2(span.Y, span.X)-p.Rotation) > 1e-5 {
		t.Errorf("the door at %v is %+v", at, p)
	}
	for _, jamb := range p.Bounds {
		if _, stops := ends[jamb]; !stops {
			t.Errorf("no wall stops at the jamb %v", jamb)
		}
	}
	for _, side := range dungeon.Facings {
		before, after := at.Step(side), at.Step(side.Turn(2))
		through := !level.Tile(before).Solid() && !level.Tile(after).Solid()
		if through && crossings([][]point{p.Bounds[:]}, eye(before), eye(after)) == 0 {
			t.Errorf("the door at %v can be seen through", at)
		}
	}
}

func TestWallsPartAllFloorFromAllStoneAndStopAtEachDoor(t *testing.T) {
	for seed := range 200 {
		level, a := generated(seed)
		if wantWatertight(t, level, surveyed(t, level, a)); t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, strings.Join(level.Grid(), "\n"))
		}
	}
	warren := showtest.Warren(t, 41)
	wantWatertight(t, warren.Levels[1], surveyed(t, warren.Levels[1], warren))
}

// unpack returns a file, and a test of whether its image is dark on a stretch or just outside it.
func unpack(t *testing.T, text []byte) (f file, inked func(from, to raster.Point) bool) {
	t.Helper()
	if err := json.Unmarshal(text, &f); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(f.Image))
	if err != nil {
		t.Fatal(err)
	}
	pixels, size := float64(f.Resolution.TilePixels), picture.Bounds().Size()
	if (raster.Point{X: float64(size.X), Y: float64(size.Y)}) != raster.Point(f.Resolution.Size).Mul(pixels) {
		t.Fatalf("the image is %v, for %+v", size, f.Resolution)
	}
	dark := func(p raster.Point) bool {
		at := tileOf(p.Mul(pixels))
		return at.In(picture.Bounds()) && color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y < 60
	}
	return f, func(from, to raster.Point) bool {
		at := from.Add(to).Mul(0.5)
		return dark(at) || dark(at.Add(to.Sub(from).Left().Mul(0.05)))
	}
}

func TestWallsAndColumnsLieOnThePicturesInk(t *testing.T) {
	for seed := range 4 {
		level, a := generated(seed)
		f, inked := unpack(t, written(t, level, a))
		secrets := show.Battlemap(level, a.Chambers).SecretDoors
		for from, to := range stretches(slices.Concat(f.Walls, f.Columns)) {
			tunnelled := slices.ContainsFunc(secrets, func(d scene.Door) bool {
				off := from.Add(to).Mul(0.5).Sub(eye(dungeon.Point{X: d.X, Y: d.Y}))
				return max(math.Abs(off.X), math.Abs(off.Y)) < 1.6
			})
			if !tunnelled && !inked(from, to) {
				t.Errorf("seed %d: the wall from %v to %v has no ink", seed, from, to)
			}
		}
	}
}

func TestFloorOnALevelsEdgeHasRoomForItsWalls(t *testing.T) {
	level := dungeon.Draw(1, "..#..", "..+..", "..#..")
	level.Zones[level.Width+1] = dungeon.Pier
	f, inked := unpack(t, written(t, level, adventure.Builtin()))
	if f.Resolution.Size != (point{7, 5}) || f.Portals[0].Position != (point{3.5, 2.5}) || len(f.Columns) != 1 {
		t.Errorf("it has %+v, the portals %+v and %d columns", f.Resolution, f.Portals, len(f.Columns))
	}
	for from, to := range stretches(slices.Concat(f.Walls, f.Columns)) {
		if !inked(from, to) {
			t.Errorf("the wall from %v to %v has no ink", from, to)
		}
	}
}

// An imported map's rooms may overlap, so that curves cross each other and run along squares.
func TestWallsHaveNoLooseEndWhereRoomsOverlap(t *testing.T) {
	for seed := range 300 {
		s, level := dicetest.Stream(seed), dungeon.Bedrock(1, 14, 14)
		a := adventure.Builtin()
		a.Chambers[""] = &encounter.Chamber{}
		for range 5 {
			block := dungeon.Rect{X: s.Die(7) - 1, Y: s.Die(7) - 1, Width: s.Between(2, 8), Height: s.Between(2, 8)}
			room := dungeon.Room{Rect: block, Outline: dice.Pick(s, dungeon.Outlines)}
			for _, at := range room.Points() {
				level.Build(at, dungeon.Floor)
			}
			level.Rooms = append(level.Rooms, room)
		}
		if wantJoined(t, surveyed(t, level, a)); t.Failed() {
			t.Fatalf("seed %d: %+v", seed, level.Rooms)
		}
	}
}

func TestAFileHasTheFormatsFields(t *testing.T) {
	level := dungeon.Draw(1, "#####", "#.S.#", "#####")
	text, _, _ := strings.Cut(string(written(t, level, adventure.Builtin())), `,"image":"iVBORw0KGgo`)
	const want = `{"format":0.3,` +
		`"resolution":{"map_origin":{"x":0,"y":0},"map_size":{"x":5,"y":3},"pixels_per_grid":100},` +
		`"line_of_sight":[[{"x":2.5,"y":1},{"x":4,"y":1},{"x":4,"y":2},{"x":2.5,"y":2}],` +
		`[{"x":2.5,"y":2},{"x":1,"y":2},{"x":1,"y":1},{"x":2.5,"y":1}]],"objects_line_of_sight":[],` +
		`"portals":[{"position":{"x":2.5,"y":1.5},"bounds":[{"x":2.5,"y":1},{"x":2.5,"y":2}],` +
		`"rotation":1.570796,"closed":true,"freestanding":false}],` +
		`"environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":[]`
	if text != want {
		t.Errorf("it starts\n%.900s\nwant\n%s", text, want)
	}
}

func TestAPairOfDoorsClosesAWideWay(t *testing.T) {
	f := surveyed(t, dungeon.Draw(1, "#####", "#.+.#", "#.+.#", "#####"), adventure.Builtin())
	want := [][2]point{{{2.5, 1}, {2.5, 2}}, {{2.5, 2}, {2.5, 3}}}
	if len(f.Portals) != 2 || f.Portals[0].Bounds != want[0] || f.Portals[1].Bounds != want[1] {
		t.Errorf("its portals are %+v", f.Portals)
	}
}

func BenchmarkWalls(b *testing.B) {
	for _, side := range []int{25, 50, 100} {
		a := showtest.Warren(b, side)
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				surveyed(b, a.Levels[1], a)
			}
		})
	}
}
