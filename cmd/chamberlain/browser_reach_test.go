package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"chamberlain/handlers/webtest"
)

// reachScript is the part of probeScript that judges a layout.
const reachScript = `
  // Whether all of an element can be seen, with nothing scrolled to bring it there.
  function inView(element) {
    const { left, top, right, bottom, x, y, width, height } = element.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return [[across, top + 2], [across, bottom - 2], [left + 2, down], [right - 2, down], [across, down]]
      .every((point) => element.contains(document.elementFromPoint(...point)));
  }

  // These are hidden on purpose: they have a twin, are sent by a script, or do not belong to the moment.
  const spared = ".brand, .to-pack *, .tap *, .percentile > button, .fighting :is(#prep, .pad) *, " +
    ".stage:has(.keypad form) .enemies *, details:not([open], .more) > :not(summary) *, " +
    "details:not([open], .more) > :not(summary), .link[open] > summary, body:not(:has(.notes)) #pane-notes";

  // reachFaults turns to each pane, and opens More, as someone would who looked for every control.
  function reachFaults(wanted) {
    const faults = new Set(), reached = new Set();
    const layer = document.querySelector(".panel") ?? document.querySelector(".over-map, .beside-map");
    const controls = [...(layer ?? document.body).querySelectorAll(
      ":is(button, input, select, textarea):enabled:not([type=hidden], dialog *), a, summary")];
    const name = (control) => (control.name || labelOf(control)).slice(0, 40);
    const scrolled = () => all("html, body, #screen, #screen :not(svg *)").filter((e) => e.scrollTop || e.scrollLeft);
    const rest = () => scrolled().forEach((element) => element.scrollTo(0, 0));

    function tryEach(controls, where) {
      for (const control of controls.filter((control) => control.checkVisibility())) {
        try {
          // Whatever is not a run of text must be clear from side to side.
          const sides = control.matches("a, summary") ? [0.5] : [0.06, 0.5, 0.94];
          for (const side of inView(control) ? [] : sides) {
            aim(control, (box) => ({ x: box.x + box.width * side, y: box.y + box.height / 2 }));
          }
          reached.add(control);
        } catch ({ message }) {
          faults.add(where + message);
        }
      }
      // A script can scroll what a finger cannot.
      for (const element of scrolled()) {
        const { overflowX, overflowY } = getComputedStyle(element);
        if (!/auto|scroll/.test(element.scrollTop ? overflowY : overflowX)) {
          faults.add(where + "a control is clipped by " + element.cloneNode().outerHTML);
        }
      }
      rest();
    }

    const tabs = visible("#panes input");
    for (const tab of tabs.length ? tabs.toReversed() : [null]) {
      if (tab) tab.checked = true;
      const where = tab ? "on the " + tab.value + " pane, " : "";
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add(where + "the page scrolls");
      const gold = (layer ?? document).querySelector(".primary");
      if (gold && !inView(gold)) faults.add(where + "the gold button, " + name(gold) + ", is not in view");
      for (const selector of wanted) {
        const elements = all(selector);
        if (!elements.length) faults.add("the page has no " + selector);
        for (const element of elements.filter((element) => !inView(element))) {
          faults.add(where + name(element) + " is not in view");
        }
      }
      for (const small of smallerThan(44)) faults.add(where + small);
      tryEach(controls, where);
    }
    const more = document.querySelector(".more");
    more.open = true;
    tryEach(controls.filter((control) => control.closest("#bar")), "under More, ");
    more.open = false;

    const twinned = ({ form }) =>
      form?.dataset.twin && [...reached].some((other) => other.form?.dataset.action === form.dataset.twin);
    const hidden = (control) => !reached.has(control) && !twinned(control) &&
      !control.matches(spared + (tabs.length ? "" : ", #panes *"));
    for (const control of controls.filter(hidden)) {
      faults.add(name(control) + " is out of reach");
    }
    return [...faults];
  }`

// expectAllInReach checks on each pane that any gold button and all that is wanted are in view, and that every
// enabled control of the foremost layer can be brought there.
func (tb *tab) expectAllInReach(wanted ...string) {
	tb.t.Helper()
	for _, fault := range probe[[]string](tb, "reachFaults", wanted) {
		tb.t.Errorf("at %d × %d, %s", tb.display.width, tb.display.height, fault)
	}
}

// takeOver shows in a tab the page of a device that has no browser.
func (tb *tab) takeOver(c *webtest.Client) {
	tb.t.Helper()
	site := must(url.Parse(c.URL))
	origin := "http://" + tableHost + ":" + site.Port()
	// The page that is open would be refused if it refreshed itself with the other device's cookie.
	tb.run(chromedp.Navigate("about:blank"))
	for _, cookie := range c.Jar.Cookies(site) {
		same := network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: origin}
		tb.run(devTools(network.SetCookie, same))
	}
	tb.run(chromedp.Navigate(origin + c.Path))
	tb.settle()
}

// keepPictures saves a picture of each pane, if CHAMBERLAIN_PICTURES names a folder for them.
func (tb *tab) keepPictures(name string) {
	tb.t.Helper()
	folder := os.Getenv("CHAMBERLAIN_PICTURES")
	if folder == "" {
		return
	}
	const choose = `(pane) => (document.getElementById("pane-" + pane).checked = true)`
	for _, pane := range []string{"notes", "party", "journal", "map", "scene"} {
		if pane != "scene" && !tb.has("#pane-"+pane) {
			continue
		}
		evaluate[bool](tb, choose, pane)
		file := fmt.Sprintf("%s-%dx%d-%s.png", name, tb.display.width, tb.display.height, pane)
		tb.run(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			shot, err := cdp.Call(ctx, target, page.CaptureScreenshot, page.CaptureScreenshotParams{})
			if err != nil {
				return err
			}
			return os.WriteFile(filepath.Join(folder, file), shot.Data, 0o600)
		}))
	}
}

func TestBrowserEveryKindOfSceneHasItsGoldButtonInViewAndEveryControlInReach(t *testing.T) {
	for _, seat := range []sitter{theGM, aPlayer, aSoloist} {
		t.Run(string(seat), func(t *testing.T) {
			b := startBrowser(t)
			tb := b.openAsHost(tablet)
			for _, scene := range sceneKinds {
				if !scene.isFor(seat) {
					continue
				}
				t.Run(scene.name, func(sub *testing.T) {
					tb.t, b.server.T = sub, sub
					defer func() { tb.t, b.server.T = t, t }()
					tb.takeOver(scene.setUp(b.server.Site, seat))
					tb.expect(evaluate[bool](tb, "(mark) => !!document.querySelector(mark)", scene.mark),
						"the page has "+scene.mark)
					for _, d := range []display{
						tablet, laptop, uprightTablet, phone, smallPhone, sidewaysPhone, smallSideways,
					} {
						tb.resize(d)
						tb.expectAllInReach(scene.wanted()...)
						tb.keepPictures(string(seat) + "-" + scene.name)
						if d == tablet && tb.has(".notes") {
							tb.expectNotesToHaveTheirShare()
						}
					}
				})
			}
		})
	}
}

func (tb *tab) expectNotesToHaveTheirShare() {
	tb.t.Helper()
	const height = `(selector) => document.querySelector(selector).offsetHeight / innerHeight`
	if share := evaluate[float64](tb, height, ".notes"); share < 0.4 {
		tb.t.Errorf("the GM's notes have %.0f%% of the height", 100*share)
	}
	if share := evaluate[float64](tb, height, "#parchment"); tb.has("svg.map") && share < 0.3 {
		tb.t.Errorf("the map has %.0f%% of the height", 100*share)
	}
}
