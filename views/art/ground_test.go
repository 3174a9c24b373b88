package art

import (
	"image"
	"slices"
	"testing"

	"chamberlain/domain/scene"
)

func TestACaveIsRoughButMeetsItsDoorAndNeverBreaksThrough(t *testing.T) {
	s := mapOf("#######", "#.....#", "#.....+", "#.....#", "#.....#", "#######")
	walls := image.Rect(10, 10, 60, 50)
	for s.Depth = range 50 {
		points, depths := s.cave(scene.Curve{X: 1, Y: 1, Width: 5, Height: 4, Rough: true}), map[int]bool{}
		for _, p := range points {
			out := max(walls.Min.X-p.X, p.X-walls.Max.X, walls.Min.Y-p.Y, p.Y-walls.Max.Y)
			if depths[out] = true; out >= tile/2 || out < -1 {
				t.Errorf("at depth %d, %v is %d beyond the wall", s.Depth, p, out)
			}
		}
		if jamb := slices.Index(points, image.Pt(60, 20)); jamb < 0 || points[jamb+1] != image.Pt(60, 30) {
			t.Errorf("at depth %d, it misses its door: %v", s.Depth, points)
		}
		if len(depths) < 4 {
			t.Errorf("at depth %d, it is smooth: %v", s.Depth, points)
		}
	}
}

func TestAWayIntoACurveIsWalledUntilItMeetsIt(t *testing.T) {
	s := mapOf("#. ", "#..", "#..")
	s.At(1, 1).Bend = scene.Skirting
	s.At(2, 1).Bend, s.At(1, 2).Bend, s.At(2, 2).Bend = scene.Rounded, scene.Rounded, scene.Rounded
	if got, want := s.walls(), path("M20 10v10h-10v-20h10"); got != want {
		t.Errorf("the walls are %q, want %q", got, want)
	}
}

func TestColumnsStandOnTilesAndPiersOnCorners(t *testing.T) {
	s := mapOf("...", "...")
	s.At(0, 0).Column, s.At(2, 1).Pier = true, true
	if got, want := s.columns(), path("m5 5zm15 5z"); got != want {
		t.Errorf("the columns are %q, want %q", got, want)
	}
}

func TestOnlyOpenEndsAreClearedOfHatching(t *testing.T) {
	if got, want := mapOf(" ..#").frontier(), path("M10 10v-10"); got != want {
		t.Errorf("the frontier is %q, want %q", got, want)
	}
}

func TestAPuddleOfOneTileHasAShore(t *testing.T) {
	s := mapOf("...", "...", "...")
	s.At(1, 1).Water = true
	svg := parse(t, MapFile(s))
	if d := svg.find(t, "fill", shallows).attr("d"); d == "" || d[len(d)-1] != 'z' {
		t.Errorf("the puddle is %q", d)
	}
	svg.find(t, "id", s.id("ripples"))
}
