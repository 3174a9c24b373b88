package main

import (
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A client is one tab of a device with a cookie jar and no JavaScript. It holds the last page that it was sent.
type client struct {
	t      testing.TB
	server *server
	jar    http.CookieJar
	header http.Header // added to every request

	path string
	page *goquery.Document
}

// A reply is the server's first answer to a request, before any redirect is followed.
type reply struct {
	status int
	header http.Header
	body   string
}

// newClient returns a device that the server has not met.
func (s *server) newClient() *client {
	jar, _ := cookiejar.New(nil) // cannot fail without options
	return &client{t: s.t, server: s, jar: jar, header: http.Header{}}
}

// newGame returns a new device in a game that it started with a form of the home page, on seed 1 unless told otherwise.
func (s *server) newGame(action string, fields ...string) *client {
	s.t.Helper()
	c := s.newClient()
	c.open("/")
	c.do(action, append([]string{"seed", "1"}, fields...)...)
	return c
}

// secondTab opens the same page again on the same device.
func (c *client) secondTab() *client {
	c.t.Helper()
	tab := *c
	tab.reload()
	return &tab
}

func (c *client) request(method, path, body string) reply {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.server.URL+strings.TrimPrefix(path, c.server.URL), strings.NewReader(body))
	if err != nil {
		c.t.Fatal(err)
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	maps.Copy(request.Header, c.header)
	request.Host = c.header.Get("Host")
	web := http.Client{
		Jar: c.jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}, // no connection outlives a restart
	}
	response, err := web.Do(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Fatal(err)
	}
	return reply{status: response.StatusCode, header: response.Header, body: string(text)}
}

// show takes a reply as the current page, following it if it is a redirect.
func (c *client) show(r reply) reply {
	c.t.Helper()
	if r.status == http.StatusSeeOther {
		c.open(r.header.Get("Location"))
		return r
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(r.body))
	if err != nil {
		c.t.Fatal(err)
	}
	c.page = page
	return r
}

func (c *client) get(path string) reply {
	c.t.Helper()
	c.path = path
	return c.show(c.request(http.MethodGet, path, ""))
}

// open gets a page that must be there.
func (c *client) open(path string) {
	c.t.Helper()
	if r := c.get(path); r.status >= http.StatusBadRequest {
		c.t.Fatalf("GET %s answered %d: %s", path, r.status, c.notice())
	}
}

func (c *client) reload() {
	c.t.Helper()
	c.open(c.path)
}

// A pageForm is a form of a page, filled in as a browser would send it.
type pageForm struct {
	action, label, url string
	values             url.Values
}

func readPageForm(_ int, element *goquery.Selection) pageForm {
	f := pageForm{
		action: element.AttrOr("data-action", ""), label: element.Find("button .label, button strong").Text(),
		url: element.AttrOr("action", ""), values: url.Values{},
	}
	for _, field := range element.Find("[name]").EachIter() {
		value := field.AttrOr("value", "")
		switch goquery.NodeName(field) {
		case "textarea":
			value = field.Text()
		case "select":
			value = field.Find("option[selected]").AttrOr("value", field.Find("option").AttrOr("value", ""))
		}
		f.values.Set(field.AttrOr("name", ""), value)
	}
	return f
}

// with returns the form with other values, given as name, value, name, value.
func (f pageForm) with(fields ...string) pageForm {
	f.values = maps.Clone(f.values)
	for i := 0; i < len(fields); i += 2 {
		f.values.Set(fields[i], fields[i+1])
	}
	return f
}

// forms returns the page's forms that can be sent now.
func (c *client) forms() []pageForm {
	return goquery.Map(c.page.Find("form[method=post]").Has("button:not([disabled])"), readPageForm)
}

// find returns the first form that can be sent and that has a name as its data-action or its button's label.
func (c *client) find(name string) (pageForm, bool) {
	for _, f := range c.forms() {
		if f.action == name || f.label == name {
			return f, true
		}
	}
	return pageForm{}, false
}

func (c *client) offers(name string) bool {
	_, found := c.find(name)
	return found
}

func (c *client) form(name string) pageForm {
	c.t.Helper()
	f, found := c.find(name)
	if !found {
		c.t.Fatalf("%q is not on offer on this page: %s", name, c.text("main"))
	}
	return f
}

// send posts a form, whatever comes of it.
func (c *client) send(f pageForm) reply {
	c.t.Helper()
	return c.show(c.request(http.MethodPost, f.url, f.values.Encode()))
}

// submit posts a form that must be answered with a redirect.
func (c *client) submit(f pageForm) {
	c.t.Helper()
	if r := c.send(f); r.status != http.StatusSeeOther {
		c.t.Fatalf("%s %v answered %d: %s", f.action, f.values, r.status, c.notice())
	}
}

// do submits a form of the current page, with its default values but for the given fields.
func (c *client) do(name string, fields ...string) {
	c.t.Helper()
	c.submit(c.form(name).with(fields...))
}

// texts returns the words of each element that a selector matches.
func (c *client) texts(selector string) []string {
	return c.page.Find(selector).Map(func(_ int, element *goquery.Selection) string {
		return strings.Join(strings.Fields(element.Text()), " ")
	})
}

func (c *client) text(selector string) string { return strings.Join(c.texts(selector), "\n") }

func (c *client) notice() string { return c.text("#notice") }

func (c *client) journal() string { return c.text("#journal .line") }

// situation is what the page says of the game: the stage, the party and the journal with its dice.
func (c *client) situation() string {
	return c.text(".status, #stage-title, #stage .badge, #happening > *, #party .card, #journal .line")
}

func (c *client) step() int {
	c.t.Helper()
	marked := c.page.Find("[data-step]")
	step, err := strconv.Atoi(marked.AttrOr("data-step", ""))
	if err != nil || marked.Length() != 1 {
		c.t.Fatalf("%d elements have data-step: %v", marked.Length(), err)
	}
	return step
}

func (c *client) wantStep(want int) {
	c.t.Helper()
	if got := c.step(); got != want {
		c.t.Fatalf("the game is at step %d, want %d", got, want)
	}
}

// wantRefusal checks the status of a reply, and that its page names the cause.
func (c *client) wantRefusal(r reply, status int, cause string) {
	c.t.Helper()
	if r.status != status || !strings.Contains(c.notice(), cause) {
		c.t.Errorf("the answer is %d %q, want %d and %q", r.status, c.notice(), status, cause)
	}
}

// overrule submits a form of the GM's Overrule menu, and closes the menu.
func (c *client) overrule(name string, fields ...string) {
	c.t.Helper()
	c.do("Overrule")
	c.do(name, fields...)
	c.do("Close")
}

// openSheet opens the sheet of a member of the party, counting from 0.
func (c *client) openSheet(member int) {
	c.t.Helper()
	name := c.texts("#party .card strong")[member]
	c.do("Overrule")
	c.do(name)
}
