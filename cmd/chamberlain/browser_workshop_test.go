package main

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

// blankAdventure opens the workshop of a new adventure of one level.
func (b *browser) blankAdventure(d display) *tab {
	author := b.openAsHost(d)
	author.follow("new-adventure", "start", "blank", "levels", "1")
	return author
}

func (tb *tab) onBoard(x, y int) pixel {
	return evaluate[pixel](tb, `(x, y) => {
		const middle = (tile) => (tile + 0.5) * mapView.unitsPerTile;
		const board = document.getElementById("board-map");
		const at = new DOMPoint(middle(x), middle(y)).matrixTransform(board.getScreenCTM());
		return { X: at.x, Y: at.y };
	}`, x, y)
}

// slide drags a finger or the mouse from one tile to another, and does not wait for the answer.
func (tb *tab) slide(x, y, toX, toY int) {
	tb.t.Helper()
	from, to := tb.onBoard(x, y), tb.onBoard(toX, toY)
	if tb.display.touch {
		tb.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: from.X, Y: from.Y})
		tb.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: to.X, Y: to.Y})
		tb.touch(input.DispatchTouchEventTypeTouchEnd)
		return
	}
	mouse := func(kind input.DispatchMouseEventType, at pixel) chromedp.Action[chromedp.Void] {
		return devTools(input.DispatchMouseEvent,
			input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left"})
	}
	tb.run(mouse("mousePressed", from), mouse("mouseMoved", to), mouse("mouseReleased", to))
}

func (tb *tab) stroke(x, y, toX, toY int) {
	tb.t.Helper()
	tb.slide(x, y, toX, toY)
	tb.settle()
}

func (tb *tab) pickTool(key string) { tb.clickOn(`#rail [value="` + key + `"]`) }

// ringed is the place and the size of the room that is open.
func (tb *tab) ringed() [4]int {
	return evaluate[[4]int](tb, `() => ["x", "y", "width", "height"].map(
		(side) => document.getElementById("ring")[side].baseVal.value / mapView.unitsPerTile)`)
}

func TestBrowserFiveJoinedAndStockedRoomsTakeElevenGesturesByTouchOrMouse(t *testing.T) {
	b := startBrowser(t)
	for _, d := range []display{tablet, laptop} {
		author := b.blankAdventure(d)
		for _, room := range [][4]int{{1, 1, 5, 6}, {9, 1, 13, 5}, {16, 1, 19, 5}, {15, 10, 19, 14}, {6, 10, 10, 14}} {
			author.stroke(room[0], room[1], room[2], room[3])
		}
		author.see("#gaps", "No way leads to chamber")
		author.pickTool("c")
		for _, way := range [][4]int{{5, 3, 9, 3}, {13, 3, 16, 3}, {17, 5, 17, 10}, {15, 12, 10, 12}} {
			author.stroke(way[0], way[1], way[2], way[3])
		}
		author.click("Stock the empty rooms")
		author.see("#gaps", "Everything can be reached")
		author.expect(author.step() == 10, "each stroke was one step")
		author.expect(!author.offers(command.StockRooms), "no room is left to stock")

		author.pickTool("v")
		author.clickAt(author.onBoard(8, 12))
		author.stroke(8, 12, 6, 15)
		author.stroke(8, 17, 10, 18)
		wantSame(t, "the room, moved and resized", [4]int{4, 13, 7, 6}, author.ringed())
		author.run(chromedp.Navigate(evaluate[string](author, "() => location.origin")))
		author.follow("delete-adventure") // or the host link would lead to it
	}
}

func TestBrowserALevelIsDrawnByKeysAlone(t *testing.T) {
	author := startBrowser(t).blankAdventure(laptop)
	right, down := strings.Repeat(kb.ArrowRight, 3), kb.ArrowDown+kb.ArrowDown
	for _, keys := range []string{"r", kb.Enter + right + down + kb.Enter, right + kb.Enter + right + down + kb.Enter} {
		author.press(keys)
	}
	wantSame(t, "the second room", [4]int{7, 3, 4, 3}, author.ringed())
	author.see("#gaps", "No way leads to chamber 2")
	author.press("c" + kb.Enter + strings.Repeat(kb.ArrowLeft, 7) + kb.ArrowUp + kb.ArrowUp + kb.Enter)
	author.see("#gaps", "Everything can be reached")
}

func TestBrowserStrokesMadeOnASlowNetworkAllArriveAndADoubleTapIsOne(t *testing.T) {
	author := startBrowser(t).blankAdventure(tablet)
	author.whileSlow(func() {
		author.slide(1, 1, 4, 4)
		author.slide(7, 1, 10, 4)
		author.slide(1, 8, 4, 12)
	})
	author.settle()
	wantSame(t, "the steps", 3, author.step())

	author.pickTool("w")
	at := author.onBoard(3, 10)
	author.run(author.tapAfter(time.Second, at), author.tapAfter(80*time.Millisecond, at))
	author.settle()
	wantSame(t, "the steps after a double tap", 4, author.step())
}

func TestBrowserWhatIsTypedInTheWorkshopOutlastsAReloadAndALookElsewhere(t *testing.T) {
	author := startBrowser(t).blankAdventure(tablet)
	author.click("Story")
	author.clickOn("[name=premise]")
	author.press("A bell rings under the lake")
	author.click("Cast")
	author.navigateBy(chromedp.Reload())
	author.see("#unsent", "Not saved yet: Story")
	author.click("Story")
	author.see("[name=premise]", "A bell rings under the lake")
	wantSame(t, "the steps", 0, author.step())
}

func TestBrowserATapOnARoomShowsItsKeyOnAPhone(t *testing.T) {
	author := startBrowser(t).blankAdventure(smallPhone)
	author.stroke(2, 2, 8, 8)
	author.pickTool("v")
	for _, d := range []display{smallPhone, sidewaysPhone} {
		author.resize(d)
		author.click("Close")
		evaluate[bool](author, "() => !scrollTo(0, 0)")
		author.clickAt(author.onBoard(5, 5))
		const inView = `() => document.querySelector("#bench .opener").getBoundingClientRect().bottom < innerHeight`
		author.expect(evaluate[bool](author, inView), "the key's first row is in view")
	}
}

// workshopViews are ways through the example's workshop, each from where the last one ended.
var workshopViews = []struct {
	name    string
	presses []string
}{
	{"a level", nil},
	{"a person", []string{"Cast", "Open Mother Gannet"}},
	{"a boss", []string{"New boss"}},
	{"a weapon", []string{"Things", "New weapon"}},
	{"a handout", []string{"Open Handout: Nettle's chart"}},
	{"the story", []string{"Story"}},
	{"a secret", []string{"Open Who put out the lamp"}},
}

// tourWorkshop shows each of those in a tab.
func (b *browser) tourWorkshop(tb *tab, look func(name string)) {
	author := b.server.NewGame("open-example")
	for _, view := range workshopViews {
		for _, press := range view.presses {
			author.Do(press)
		}
		tb.takeOver(author)
		look(view.name)
	}
	for _, view := range [][]string{{"open", "chamber-8"}, {"line", "occupants/0"}, {"choice", "choice-1"}} {
		author.Command("look", append(view, "tab", "levels")...)
		tb.takeOver(author)
		look(view[1])
	}
	tb.see("#bench", "One more effect")
}

func TestBrowserTheWorkshopFitsEveryScreenWithControlsThatAFingerCanHit(t *testing.T) {
	b := startBrowser(t)
	tb := b.openAsHost(tablet)
	b.tourWorkshop(tb, func(name string) {
		for _, d := range []display{tablet, laptop, uprightTablet, phone, smallPhone, sidewaysPhone} {
			tb.resize(d)
			faults := probe[[]string](tb, "smallerThan", 44)
			if evaluate[bool](tb, `() => document.documentElement.scrollWidth > innerWidth`) {
				faults = append(faults, "the page scrolls sideways")
			}
			for _, fault := range faults {
				t.Errorf("%s at %d × %d: %s", name, d.width, d.height, fault)
			}
		}
	})
}
