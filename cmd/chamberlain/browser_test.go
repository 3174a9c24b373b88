package main

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"chamberlain/domain/lore"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// tableHost stands for the host's machine as a tablet reaches it. Over plain http it is no secure
// context, as localhost would be, so cookies and scripts behave as they do on a LAN.
const tableHost = "table.test"

// patience bounds each exchange with the browser. Only a failing test waits this long.
const patience = 2 * time.Minute

// A display is the size of a window, and whether it is worked by a finger or a mouse.
type display struct {
	width, height int64
	touch         bool
}

var (
	laptop        = display{1366, 768, false}
	tablet        = display{1180, 820, true}
	uprightTablet = display{820, 1180, true}
	phone         = display{390, 844, true}
	smallPhone    = display{360, 640, true}
	sidewaysPhone = display{844, 390, true}
	smallSideways = display{667, 375, true}
	leastSideways = display{568, 320, true}
)

// A browser is a test's share of a headless Chromium, and the server that it is pointed at.
type browser struct {
	server *server
	t      testing.TB
	ctx    context.Context
}

// chromium is one process for all the tests that are running, since starting it costs more than most of them do.
var chromium struct {
	sync.Mutex
	users int
	ctx   context.Context
	err   error
	quit  func()
}

// startBrowser starts a server for a test that runs beside the others, or skips the test if there is no browser.
func startBrowser(t *testing.T) *browser {
	t.Helper()
	return browserAfter(t, t.Parallel)
}

// launchBrowser is startBrowser for a benchmark, which has the machine to itself.
func launchBrowser(b *testing.B) *browser { return browserAfter(b, func() {}) }

func browserAfter(t testing.TB, awaitTurn func()) *browser {
	t.Helper()
	program := findBrowser(t)
	lore.Builtin() // under the race detector it takes so long to read that a page would give its press up
	chromium.Lock()
	chromium.users++ // before the test waits its turn, so that the process lasts until the last has had one
	chromium.Unlock()
	t.Cleanup(leaveChromium)
	awaitTurn()

	ctx, err := joinChromium(program)
	if err != nil {
		t.Fatalf("%s did not start: %v", program, err)
	}
	return &browser{t: t, ctx: ctx, server: startServer(t, "--allow-host", tableHost)}
}

func joinChromium(program string) (context.Context, error) {
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.ctx != nil {
		return chromium.ctx, chromium.err
	}
	// chromedp adds --no-sandbox when, and only when, it runs as root.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+tableHost+" 127.0.0.1, MAP * ~NOTFOUND"),
		// The first two are chromedp's own. The rest start processes for each window that no test uses.
		chromedp.Flag("disable-features",
			"Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(allocator)
	// A deadline on this first call would also end the browser that it starts.
	defer time.AfterFunc(patience, release).Stop()
	chromium.ctx, chromium.err, chromium.quit = ctx, chromedp.Do(ctx), func() { quit(); release() }
	return chromium.ctx, chromium.err
}

func leaveChromium() {
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.users--; chromium.users == 0 && chromium.ctx != nil {
		chromium.quit()
		chromium.ctx = nil
	}
}

func findBrowser(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipping a browser test in short mode")
	}
	if named := os.Getenv("CHAMBERLAIN_BROWSER"); named != "" {
		return named
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("skipping a browser test: no Chromium or Chrome is on PATH, and CHAMBERLAIN_BROWSER names none")
	return ""
}

// openAsHost opens the host link on a new device. It leads to the game last played, or else to the home page.
func (b *browser) openAsHost(d display) *tab {
	b.t.Helper()
	return b.open(b.server.HostLink, d)
}

// open opens a URL of the server on a new device, which shares no cookie with any other.
func (b *browser) open(url string, d display) *tab {
	b.t.Helper()
	return b.openIn(url, d, chromedp.WithNewBrowserContext())
}

// openBeside opens a URL in another tab of a device, which shares its cookies and connections.
func (b *browser) openBeside(other *tab, url string) *tab {
	b.t.Helper()
	device := chromedp.FromContext(other.ctx).BrowserContextID
	return b.openIn(url, other.display, chromedp.WithExistingBrowserContext(device))
}

func (b *browser) openIn(url string, d display, device chromedp.ContextOption) *tab {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, device)
	b.t.Cleanup(closeTab)
	tb := &tab{t: b.t, ctx: ctx}
	tb.watchConsole()
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: probeScript}
	tb.run(devTools(page.AddScriptToEvaluateOnNewDocument, script))
	tb.resize(d)
	tb.run(chromedp.Navigate(strings.Replace(url, b.server.URL, "http://"+tableHost+":"+b.server.Port, 1)))
	tb.settle()
	return tb
}

// watchConsole fails the test on any console error. Uncaught exceptions, breaches of the content
// security policy and responses of 400 and over, refusals among them, are all reported there.
func (tb *tab) watchConsole() {
	const lastWords = "the test is over"
	messages, heard := chromedp.Console(tb.ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil || message.Text == lastWords {
				return
			}
			provoked := strings.Contains(message.String(), "status of 422") && tb.refusals.Add(-1) >= 0
			if message.Type == chromedp.ConsoleError && !provoked || message.IsException() {
				tb.t.Errorf("console: %s (%s)", message, message.URL)
			}
		}
	}()
	tb.t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(tb.ctx, patience)
		defer cancel()
		if _, err := chromedp.Run(ctx, chromedp.Evaluate[chromedp.Void](`console.log("`+lastWords+`")`)); err != nil {
			tb.t.Errorf("the tab stopped answering: %v", err)
			_ = chromedp.Cancel(ctx) // which ends the messages
		}
		<-heard
	})
}
