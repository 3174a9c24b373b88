package main

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"chamberlain/domain/command"
)

// stopwatch runs from a finger's lifting to the second frame after the answer, by when the first has been drawn.
const stopwatch = `() => void (window.lap = new Promise((stop) => {
	let start;
	addEventListener("pointerup", () => (start = performance.now()), { capture: true, once: true });
	window.answered = () => requestAnimationFrame(() => requestAnimationFrame(() => stop(performance.now() - start)));
	document.addEventListener("press:end", answered, { once: true });
}))`

// timed returns how long a press takes to be drawn. It then rests, as a person does, while the page finishes moving.
func (tb *tab) timed(press func()) time.Duration {
	evaluate[chromedp.Void](tb, stopwatch)
	press()
	defer time.Sleep(time.Second / 2)
	return time.Duration(evaluate[float64](tb, `() => lap`) * float64(time.Millisecond))
}

func (tb *tab) timedTap(selector string) time.Duration {
	tap := tb.tapAfter(time.Second, tb.aimAt(selector))
	return tb.timed(func() { tb.run(tap) })
}

// timedNothing is the floor: a request whose answer changes nothing, and the same two frames.
func (tb *tab) timedNothing() time.Duration {
	return tb.timed(func() {
		evaluate[chromedp.Void](tb, `async () => {
			document.body.dispatchEvent(new PointerEvent("pointerup"));
			await (await fetch("/healthz")).text();
			answered();
		}`)
	})
}

// slowDown also stops the browser from telling its debugger of every node and request, as no player's does.
func (tb *tab) slowDown() {
	tb.run(devTools(css.Disable, cdp.Empty{}), devTools(dom.Disable, cdp.Empty{}),
		devTools(network.Disable, cdp.Empty{}),
		devTools(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
}

func reportPresses(b *testing.B, name string, timings []time.Duration) {
	b.ReportMetric(quantile(timings, 0.5), name+"-median-ms")
	b.ReportMetric(quantile(timings, 0.95), name+"-p95-ms")
}

// BenchmarkPressToDrawn times taps in a Chromium that is slowed to a quarter of its speed.
func BenchmarkPressToDrawn(b *testing.B) {
	const presses = 60
	for mode, d := range map[string]display{"table": tablet, "solo": phone} {
		b.Run(mode, func(b *testing.B) {
			tb := launchBrowser(b).startGame(mode, d)
			tb.do(command.EnterDungeon)
			tb.slowDown()
			for b.Loop() {
				walking, fighting := tb.walkAndFight(presses)
				reportPresses(b, "walking", walking)
				reportPresses(b, "fighting", fighting)
			}
		})
	}
	b.Run("floor", func(b *testing.B) {
		tb := launchBrowser(b).startGame("table", tablet)
		tb.slowDown()
		for b.Loop() {
			var idle []time.Duration
			for range presses {
				idle = append(idle, tb.timedNothing())
			}
			reportPresses(b, "nothing", idle)
		}
	})
	b.Run("workshop", func(b *testing.B) {
		tb := launchBrowser(b).openAsHost(tablet)
		tb.follow("new-adventure", "start", "generated", "levels", "1", "seed", browserSeed)
		tb.click("Levels")
		tb.pickTool("c")
		tb.slowDown()
		for b.Loop() {
			var drawing []time.Duration
			for at := 3; at < 17; at++ { // inward from each edge, where there is sure to be stone
				for _, s := range [][4]int{{at, 0, at, 2}, {at, 19, at, 17}, {0, at, 2, at}, {19, at, 17, at}} {
					drawing = append(drawing, tb.timed(func() { tb.slide(s[0], s[1], s[2], s[3]) }))
				}
			}
			reportPresses(b, "drawing", drawing)
		}
	})
}

// walkAndFight plays until it has timed enough single attacks, and enough steps, turns and presses of Explore.
func (tb *tab) walkAndFight(enough int) (walking, fighting []time.Duration) {
	moves := []command.Verb{command.Forward, command.TurnLeft, command.TurnRight, command.Explore}
	button := func(verb command.Verb) string {
		return probe[string](tb, "formSelector", verb, fieldsOf(nil)) + " button"
	}
	whim := rand.New(rand.NewPCG(1, 1))
	for len(walking) < enough || len(fighting) < enough {
		switch move := moves[whim.IntN(len(moves))]; {
		case len(fighting) < enough && tb.offers(command.Fight):
			fighting = append(fighting, tb.timedTap(button(command.Fight)))
		case len(walking) < enough && tb.has("[data-action=explore] .primary") && tb.offers(move):
			walking = append(walking, tb.timedTap(button(move)))
		case tb.has(".panel"):
			tb.closePanel()
		default:
			tb.clickOn("button.primary")
		}
	}
	return walking, fighting
}
