// Package webtest lets a test use the program's pages as a device with a cookie jar and no JavaScript would.
package webtest

import (
	"bufio"
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A Site is a server that a test has started.
type Site struct {
	T             testing.TB
	URL, HostLink string
	Dial          func(ctx context.Context, network, addr string) (net.Conn, error) // nil for the real network
}

// A Client is one tab of a device. It holds the last page that it was sent.
type Client struct {
	*Site
	Jar    http.CookieJar
	Header http.Header // added to every request
	Path   string
	Page   *goquery.Document
}

// A Reply is the server's first answer to a request, before any redirect is followed.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// NewClient returns a device that the server has not met.
func (s *Site) NewClient() *Client {
	jar, _ := cookiejar.New(nil) // cannot fail without options
	return &Client{Site: s, Jar: jar, Header: http.Header{}}
}

// Follower returns a new device that has opened a link.
func (s *Site) Follower(link string) *Client {
	s.T.Helper()
	c := s.NewClient()
	c.Open(link)
	return c
}

// SecondTab opens the same page again on the same device.
func (c *Client) SecondTab() *Client {
	c.T.Helper()
	tab := *c
	tab.Reload()
	return &tab
}

func (s *Site) check(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

// Begin makes a request, and leaves the answer's body for the caller to read and close.
func (c *Client) Begin(ctx context.Context, method, path string, body io.Reader) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+strings.TrimPrefix(path, c.URL), body)
	if err != nil {
		return nil, err
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	maps.Copy(request.Header, c.Header)
	request.Host = c.Header.Get("Host")
	web := http.Client{
		Jar: c.Jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// No connection outlives a restart.
		Transport: &http.Transport{DialContext: c.Dial, DisableKeepAlives: true, DisableCompression: true},
	}
	return web.Do(request)
}

// Request makes a request and stays on the current page. It hangs up on a stream at its first event.
func (c *Client) Request(method, path, body string) Reply {
	c.T.Helper()
	response, err := c.Begin(c.T.Context(), method, path, strings.NewReader(body))
	c.check(err)
	defer response.Body.Close()
	r := Reply{Status: response.StatusCode, Header: response.Header}
	if r.Header.Get("Content-Type") == "text/event-stream" {
		r.Body = Stream{c.T, bufio.NewReader(response.Body)}.next()
		return r
	}
	text, err := io.ReadAll(response.Body)
	c.check(err)
	r.Body = string(text)
	return r
}

// Show takes a reply as the current page, following it if it is a redirect.
func (c *Client) Show(r Reply) Reply {
	c.T.Helper()
	if r.Status == http.StatusSeeOther {
		c.Open(r.Header.Get("Location"))
		return r
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(r.Body))
	c.check(err)
	c.Page = page
	return r
}

// Get goes to a page, whatever comes of it.
func (c *Client) Get(path string) Reply {
	c.T.Helper()
	c.Path = path
	return c.Show(c.Request(http.MethodGet, path, ""))
}

// Open gets a page that must be there.
func (c *Client) Open(path string) {
	c.T.Helper()
	if r := c.Get(path); r.Status >= http.StatusBadRequest {
		c.T.Fatalf("GET %s answered %d: %s", path, r.Status, c.Notice())
	}
}

// Reload opens the current page again.
func (c *Client) Reload() {
	c.T.Helper()
	c.Open(c.Path)
}

// Texts returns the words of each element that a selector matches.
func (c *Client) Texts(selector string) []string {
	return c.Page.Find(selector).Map(func(_ int, element *goquery.Selection) string {
		return strings.Join(strings.Fields(element.Text()), " ")
	})
}

// Text returns those words a line to an element.
func (c *Client) Text(selector string) string { return strings.Join(c.Texts(selector), "\n") }

// Href returns where the first link that a selector matches leads.
func (c *Client) Href(selector string) string { return c.Page.Find(selector).AttrOr("href", "") }

// Notice is the page's message about the last request.
func (c *Client) Notice() string { return c.Text("#notice") }

// Journal is the journal's lines, with their dice.
func (c *Client) Journal() string { return c.Text("#journal .line") }

// Situation is what the page says of the game: the stage, the party and the journal.
func (c *Client) Situation() string {
	return c.Text(".status, #stage-title, #stage .badge, #happening > *, #party .card, #journal .line")
}

// Step is the number of the game's step that the page shows.
func (c *Client) Step() int {
	c.T.Helper()
	marked := c.Page.Find("[data-step]")
	step, err := strconv.Atoi(marked.AttrOr("data-step", ""))
	if err != nil || marked.Length() != 1 {
		c.T.Fatalf("%d elements have data-step: %v", marked.Length(), err)
	}
	return step
}

// WantStep ends the test unless the page shows a step.
func (c *Client) WantStep(want int) {
	c.T.Helper()
	if got := c.Step(); got != want {
		c.T.Fatalf("the game is at step %d, want %d", got, want)
	}
}

// WantRefusal checks the status of a reply, and that its page names the cause.
func (c *Client) WantRefusal(r Reply, status int, cause string) {
	c.T.Helper()
	if r.Status != status || !strings.Contains(c.Notice(), cause) {
		c.T.Errorf("the answer is %d %q, want %d and %q", r.Status, c.Notice(), status, cause)
	}
}
