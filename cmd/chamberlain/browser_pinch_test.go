package main

import (
	"math"
	"testing"

	"github.com/chromedp/cdproto/input"

	"chamberlain/domain/command"
)

func (tb *tab) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	tb.t.Helper()
	tb.run(devTools(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
}

func (tb *tab) drag(from, to pixel) {
	tb.t.Helper()
	tb.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: from.X, Y: from.Y})
	tb.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: to.X, Y: to.Y})
	tb.touch(input.DispatchTouchEventTypeTouchEnd)
	tb.settle()
}

// pinch puts two fingers down either side of a place, slides them to either side of another, and lifts them in turn.
func (tb *tab) pinch(from pixel, apart float64, to pixel, thenApart float64) {
	tb.t.Helper()
	fingers := func(done float64) []*input.TouchPoint {
		x, y, gap := from.X+(to.X-from.X)*done, from.Y+(to.Y-from.Y)*done, apart+(thenApart-apart)*done
		return []*input.TouchPoint{{X: x - gap/2, Y: y, ID: new(1.0)}, {X: x + gap/2, Y: y, ID: new(2.0)}}
	}
	tb.touch(input.DispatchTouchEventTypeTouchStart, fingers(0)[0])
	tb.touch(input.DispatchTouchEventTypeTouchStart, fingers(0)...)
	for _, done := range []float64{0.25, 0.5, 0.75, 1} {
		tb.touch(input.DispatchTouchEventTypeTouchMove, fingers(done)...)
	}
	tb.touch(input.DispatchTouchEventTypeTouchEnd, fingers(1)[1])
	tb.touch(input.DispatchTouchEventTypeTouchEnd)
	tb.settle()
}

func TestBrowserTwoFingersZoomAndPanTheMapAndNeverWalk(t *testing.T) {
	gm := startBrowser(t).startGame("table", tablet)
	gm.do(command.EnterDungeon)
	scale := func() float64 {
		return evaluate[float64](gm, `() => document.querySelector("svg.map").getScreenCTM().a`)
	}
	start, tile, whole := gm.step(), gm.ahead(), scale()
	expectTile := func(what string, want pixel, zoom float64) {
		t.Helper()
		got := gm.aimAtTile(tile)
		if math.Hypot(got.X-want.X, got.Y-want.Y) > 2 || math.Abs(scale()/whole-zoom) > 0.05 {
			t.Fatalf("after %s the tile is at %v × %.2f, want %v × %.2f", what, got, scale()/whole, want, zoom)
		}
	}

	at := gm.aimAtTile(tile)
	gm.pinch(at, 40, at, 100)
	expectTile("spreading", at, 2.5)
	aside := pixel{at.X - 50, at.Y + 60}
	gm.pinch(at, 60, aside, 60)
	expectTile("sliding", aside, 2.5)
	gm.drag(aside, at)
	expectTile("a drag of one finger", at, 2.5)
	gm.drag(at, aside)
	gm.pinch(aside, 8, aside, 8)
	expectTile("a touch of two fingers", aside, 2.5)
	gm.expect(gm.step() == start, "no pinch or drag has walked the party")

	gm.click("Dice")
	gm.closePanel()
	expectTile("a swap", aside, 2.5)
	gm.pinch(aside, 160, aside, 30)
	expectTile("closing", at, 1)
	gm.expect(evaluate[float64](gm, "() => visualViewport.scale") == 1, "the page itself has not zoomed")

	gm.clickTile(tile)
	gm.expect(gm.marked("The party") == tile, "a tap still walks")
}
