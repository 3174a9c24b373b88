package main

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"database/sql"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"chamberlain/db"
	"chamberlain/views"
)

// A driver presses buttons as fast as the server answers. It reads pages with string searches,
// since a real parser would cost more than the server does.
type driver struct {
	b      *testing.B
	server string
	http   *http.Client
	path   string // of its seat
	page   string
	defs   string // the marker of its map's definitions
	body   bytes.Buffer
	zipped bool // it takes its answers compressed, as a browser does
	wire   int  // the size of the last answer's body, as it was sent
}

func newDriver(b *testing.B, server string) *driver {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{DisableCompression: true}
	b.Cleanup(transport.CloseIdleConnections)
	return &driver{b: b, server: server, http: &http.Client{Jar: jar, Transport: transport}}
}

// fetch makes one request as htmx would, and returns how long the whole answer took.
func (d *driver) fetch(method, path string, form url.Values) time.Duration {
	request, _ := http.NewRequest(method, d.server+path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", "true")
	request.Header.Set(views.KeptHeader, d.kept())
	if d.zipped {
		request.Header.Set("Accept-Encoding", "gzip")
	}
	start := time.Now()
	response, err := d.http.Do(request)
	if err != nil {
		d.b.Error(err)
		return 0
	}
	defer response.Body.Close()
	d.body.Reset()
	_, err = io.Copy(&d.body, response.Body)
	took := time.Since(start)
	if d.wire, d.page = d.body.Len(), d.body.String(); response.Header.Get("Content-Encoding") == "gzip" {
		d.page = string(must(io.ReadAll(must(gzip.NewReader(&d.body)))))
	}
	if err != nil || response.StatusCode != http.StatusOK {
		d.b.Errorf("%s %s: %s, %v", method, path, response.Status, err)
	}
	if at := response.Request.URL.Path; strings.Count(at, "/") == 2 && at != path {
		d.path = at
	}
	return took
}

// kept lists the journal lines and pictures of the page, as its script would.
func (d *driver) kept() string {
	var ids []string
	for before := range strings.SplitSeq(d.page, " hx-morph-skip-children") {
		if at := strings.LastIndex(before, ` id="`); at >= 0 {
			ids = append(ids, between(before[at:], `"`, `"`))
		}
	}
	for _, picture := range strings.Split(d.page, `<g id="map-`)[1:] {
		ids = append(ids, "map-"+picture[:strings.IndexByte(picture, '"')])
	}
	// A map that is left out takes the marker of its definitions with it, but a browser still has that.
	if defs := between(d.page, `id="parchment-defs"`, "</g>"); defs != "" {
		d.defs = between(defs, `id="`, `"`)
	}
	return strings.Join(append(ids, d.defs), " ")
}

func (d *driver) start(mode string) {
	d.fetch(http.MethodPost, "/games", url.Values{"mode": {mode}})
}

func between(text, before, after string) string {
	_, text, _ = strings.Cut(text, before)
	text, _, _ = strings.Cut(text, after)
	return text
}

// formWith returns the last form to start before a marker on the page, up to the marker.
func (d *driver) formWith(marker string) string {
	before, _, found := strings.Cut(d.page, marker)
	if !found {
		return ""
	}
	return before[strings.LastIndex(before, "<form"):] + marker
}

func (d *driver) submit(form string) time.Duration {
	fields := url.Values{}
	for _, input := range strings.Split(form, "<input ")[1:] {
		fields.Set(between(input, `name="`, `"`), html.UnescapeString(between(input, `value="`, `"`)))
	}
	return d.fetch(http.MethodPost, between(form, ` action="`, `"`), fields)
}

// can reports whether the page has a verb's form, with its button enabled.
func (d *driver) can(verb string) bool {
	form := between(d.page, `data-action="`+verb+`"`, "</form>")
	return form != "" && !strings.Contains(form, " disabled")
}

// press sends the form of a verb.
func (d *driver) press(verb string) time.Duration {
	marker := `data-action="` + verb + `"`
	return d.submit(d.formWith(marker) + between(d.page, marker, "</form>"))
}

// overrule sends one of the GM's commands, which belong to no moment.
func (d *driver) overrule(verb string, fields url.Values) time.Duration {
	fields.Set("_once", rand.Text())
	return d.fetch(http.MethodPost, d.path+"/do/"+verb, fields)
}

// play takes one step of a solo game: an attack in a fight, and otherwise the gold button. It starts
// another game when there is no step to take.
func (d *driver) play() time.Duration {
	for !d.b.Failed() {
		if d.can("fight") {
			return d.press("fight")
		}
		if gold := d.formWith(`<button class="primary"`); gold != "" && !strings.Contains(gold, `data-action="look"`) {
			return d.submit(gold)
		}
		d.start("solo")
	}
	return 0
}

// startFloor serves the least that any such program must do for an action: commit a 500-byte row
// with the same pragmas, and render 15 KB.
func startFloor(b *testing.B) string {
	store, err := sql.Open("sqlite", "file:"+filepath.Join(b.TempDir(), "floor.db")+"?_txlock=immediate&"+db.Pragmas)
	if err == nil {
		store.SetMaxOpenConns(1)
		_, err = store.Exec(`CREATE TABLE rows (id INTEGER PRIMARY KEY, body BLOB)`)
	}
	check(b, err)
	row := make([]byte, 500)
	e := echo.New()
	e.POST("/", func(c echo.Context) error {
		if _, err := store.Exec(`INSERT INTO rows (body) VALUES (?)`, row); err != nil {
			return err
		}
		var page bytes.Buffer
		for page.Len() < 15<<10 {
			page.WriteString("<p>" + html.EscapeString(c.FormValue("line")) + "</p>")
		}
		return c.HTMLBlob(http.StatusOK, page.Bytes())
	})
	server := httptest.NewServer(e)
	b.Cleanup(func() {
		server.Close()
		store.Close()
	})
	return server.URL
}

func (d *driver) treadFloor() time.Duration {
	return d.fetch(http.MethodPost, "/", url.Values{"line": {"Pell cuts the Rust Monster for 5."}})
}

// quantile returns the time, in milliseconds, that a share of some timings are at or under.
func quantile(timings []time.Duration, share float64) float64 {
	slices.Sort(timings)
	return float64(timings[int(share*float64(len(timings)-1))]) / float64(time.Millisecond)
}
