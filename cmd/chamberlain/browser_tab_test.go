package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chamberlain/domain/command"
)

// A tab is one person's page. Each thing that it does returns once the page is at rest again, and
// ends the test if it cannot be done.
type tab struct {
	t        testing.TB
	ctx      context.Context
	display  display
	lastTap  time.Time
	refusals atomic.Int32 // how many the test has yet to provoke on purpose
}

// A pixel is a place in the window.
type pixel struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func devTools[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, cmd, params)
		return err
	})
}

func attempt[T any](tb *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tb.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (tb *tab) run(steps ...chromedp.Action[chromedp.Void]) {
	tb.t.Helper()
	if _, err := attempt(tb, chromedp.Steps(steps...)); err != nil {
		tb.fatalf("%v", err)
	}
}

// evaluate calls a function that is written in JavaScript, and waits for its answer.
func evaluate[T any](tb *tab, script string, args ...any) T {
	tb.t.Helper()
	call := fmt.Sprintf("(%s)(...%s)", script, must(json.Marshal(append([]any{}, args...))))
	result, err := attempt(tb, chromedp.Evaluate[T](call, chromedp.EvalAwaitPromise))
	if err != nil {
		tb.fatalf("%s: %v", call, err)
	}
	return result
}

// probe calls a function of probeScript.
func probe[T any](tb *tab, function string, args ...any) T {
	tb.t.Helper()
	return evaluate[T](tb, "probe."+function, args...)
}

// fatalf ends the test, and says what the page showed.
func (tb *tab) fatalf(format string, args ...any) {
	tb.t.Helper()
	shown, _ := attempt(tb, chromedp.Evaluate[string]("probe.describe()")) // a page that is gone shows nothing
	tb.t.Fatalf("%s\nthe page shows: %s", fmt.Sprintf(format, args...), shown)
}

func (tb *tab) resize(d display) {
	tb.t.Helper()
	var options []chromedp.EmulateViewportOption
	if d.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	tb.display = d
	tb.run(chromedp.EmulateViewport(d.width, d.height, options...))
}

func (tb *tab) settle() {
	tb.t.Helper()
	probe[chromedp.Void](tb, "settle")
}

// do sends an action by its real form. Its fields are given as name, value, name, value: hidden ones
// pick out the form, and the others are filled in.
func (tb *tab) do(verb command.Verb, pairs ...string) {
	tb.t.Helper()
	tb.clickOn(tb.fillForm(verb, pairs...) + " button")
}

// follow is do for a form that leads to another page.
func (tb *tab) follow(verb command.Verb, pairs ...string) {
	tb.t.Helper()
	at := tb.aimAt(tb.fillForm(verb, pairs...) + " button")
	tb.navigateBy(tb.tapAfter(time.Second, at))
}

func (tb *tab) navigateBy(action chromedp.Action[chromedp.Void]) {
	tb.t.Helper()
	tb.run(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.RunResponse(ctx, action)
		return err
	}))
	tb.settle()
}

// fillForm fills in an action's form, and returns its selector.
func (tb *tab) fillForm(verb command.Verb, pairs ...string) string {
	tb.t.Helper()
	form := probe[string](tb, "formSelector", verb, fieldsOf(pairs))
	for pair := range slices.Chunk(pairs, 2) {
		field, value := fmt.Sprintf("%s [name=%q]", form, pair[0]), pair[1]
		switch probe[string](tb, "fieldType", field) {
		case "hidden":
		case "select-one":
			// The list that a select drops down is no part of the page, and cannot be clicked.
			probe[chromedp.Void](tb, "choose", field, value)
		default:
			tb.clickOn(field)
			probe[chromedp.Void](tb, "selectTyped")
			tb.press(value)
		}
	}
	return form
}

func fieldsOf(pairs []string) map[string]string {
	fields := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		fields[pair[0]] = pair[1]
	}
	return fields
}

// click clicks, or on a touch screen taps, the first button, card or link with a label.
func (tb *tab) click(label string) {
	tb.t.Helper()
	tb.clickAt(probe[pixel](tb, "aimAtLabel", label))
}

func (tb *tab) clickOn(selector string) {
	tb.t.Helper()
	tb.clickAt(tb.aimAt(selector))
}

func (tb *tab) clickTile(tile image.Point) {
	tb.t.Helper()
	tb.clickAt(tb.aimAtTile(tile))
}

// aimAt scrolls to something and returns its middle. It ends the test if that is covered.
func (tb *tab) aimAt(selector string) pixel {
	tb.t.Helper()
	return probe[pixel](tb, "aimAt", selector)
}

func (tb *tab) aimAtTile(tile image.Point) pixel {
	tb.t.Helper()
	return probe[pixel](tb, "aimAtTile", map[string]int{"x": tile.X, "y": tile.Y})
}

func (tb *tab) clickAt(at pixel) {
	tb.t.Helper()
	tb.clickAfter(time.Second, at)
}

func (tb *tab) clickAfter(pause time.Duration, at pixel) {
	tb.t.Helper()
	probe[chromedp.Void](tb, "expectClick")
	tb.run(tb.tapAfter(pause, at))
	tb.settle()
}

// tapAfter is a click or a tap that is stamped as coming a pause after the last one. The page goes by
// the stamps, so the machine's speed has no say in what is a double tap.
func (tb *tab) tapAfter(pause time.Duration, at pixel) chromedp.Action[chromedp.Void] {
	if now := time.Now(); pause >= time.Second && now.After(tb.lastTap) {
		tb.lastTap = now
	}
	tb.lastTap = tb.lastTap.Add(pause)
	return tb.tapAt(tb.lastTap, at)
}

func stampOf(when time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
}

func (tb *tab) tapAt(when time.Time, at pixel) chromedp.Action[chromedp.Void] {
	stamp := stampOf(when)
	if !tb.display.touch {
		return chromedp.MouseClickXY(at.X, at.Y, func(p *input.DispatchMouseEventParams) { p.Timestamp = stamp })
	}
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) chromedp.Action[chromedp.Void] {
		params := input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: stamp}
		return devTools(input.DispatchTouchEvent, params)
	}
	return chromedp.Steps(
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y}),
		touch(input.DispatchTouchEventTypeTouchEnd),
	)
}

// keystrokes sends each key's character with its keydown, as a keyboard does. chromedp sends it afterwards, when
// the page can no longer cancel it, so that one Enter could press the gold button of two pages.
func keystrokes(keys string) chromedp.Action[chromedp.Void] {
	var steps []chromedp.Action[chromedp.Void]
	for _, key := range keys {
		events := kb.Encode(key) // down, the character if there is one, and up
		down, up := *events[0], *events[len(events)-1]
		down.Text, down.UnmodifiedText = events[1].Text, events[1].UnmodifiedText
		steps = append(steps, devTools(input.DispatchKeyEvent, down), devTools(input.DispatchKeyEvent, up))
	}
	return chromedp.Steps(steps...)
}

// press presses keys one after another, without waiting for the page between them.
func (tb *tab) press(keys string) {
	tb.t.Helper()
	tb.run(keystrokes(keys))
	tb.settle()
}

// tabTo presses Tab until something has the focus.
func (tb *tab) tabTo(selector string) {
	tb.t.Helper()
	tb.until("Tab reaches "+selector, func() bool { return tb.has(selector + ":focus") }, func() { tb.press(kb.Tab) })
}

// whileSlow keeps the page's requests from the server until a function returns.
func (tb *tab) whileSlow(meanwhile func()) {
	tb.t.Helper()
	probe[chromedp.Void](tb, "hold")
	meanwhile()
	probe[chromedp.Void](tb, "release")
	tb.settle()
}

// until acts again and again until a goal is reached, which dice may delay but not for ever.
func (tb *tab) until(goal string, reached func() bool, act func()) {
	tb.t.Helper()
	const tries = 400
	for try := 0; !reached(); try++ {
		if try == tries {
			tb.fatalf("gave up after %d tries to see that %s", tries, goal)
		}
		act()
	}
}

// offers reports whether do could send an action now.
func (tb *tab) offers(verb command.Verb, pairs ...string) bool {
	tb.t.Helper()
	return probe[bool](tb, "offers", verb, fieldsOf(pairs))
}

func (tb *tab) count(selector string) int {
	tb.t.Helper()
	return probe[int](tb, "count", selector)
}

func (tb *tab) has(selector string) bool {
	tb.t.Helper()
	return tb.count(selector) > 0
}

// text is the words of all that a selector finds, or the value of a field.
func (tb *tab) text(selector string) string {
	tb.t.Helper()
	return probe[string](tb, "text", selector)
}

func (tb *tab) shows(selector, words string) bool {
	tb.t.Helper()
	return strings.Contains(strings.ToLower(tb.text(selector)), strings.ToLower(words))
}

// step is the number of the game's step that the page shows.
func (tb *tab) step() int {
	tb.t.Helper()
	return probe[int](tb, "step")
}

// marked is the tile of the map that bears a mark, such as "The party".
func (tb *tab) marked(title string) image.Point {
	tb.t.Helper()
	at := probe[pixel](tb, "markedTile", title)
	return image.Pt(int(at.X), int(at.Y))
}

// expect ends the test unless something is so.
func (tb *tab) expect(so bool, what string) {
	tb.t.Helper()
	if !so {
		tb.fatalf("expected that %s", what)
	}
}

// see ends the test unless some words are shown, in whatever case.
func (tb *tab) see(selector, words string) {
	tb.t.Helper()
	if !tb.shows(selector, words) {
		tb.fatalf("%s does not show %q, but %q", selector, words, tb.text(selector))
	}
}
