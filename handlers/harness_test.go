package handlers

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"chamberlain/db"
	"chamberlain/domain/content"
	"chamberlain/domain/table"
	"chamberlain/views"
)

const hostSecret = "THEHOSTSECRET"

// A site is the router over a database of its own. Its visitors come from another machine.
type site struct {
	t      *testing.T
	router *echo.Echo
	store  *db.DB
	log    strings.Builder
}

func newSite(t *testing.T, config Config) *site {
	t.Helper()
	store, err := db.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	s := &site{t: t, store: store}
	config.CookieKey, config.HostSecret, config.Log = rand.Text(), hostSecret, slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.router = newRouter(table.NewHall(store, content.Builtin()), config)
	return s
}

// A visitor is a device, and the seat that it was last sent to.
type visitor struct {
	*site
	cookies []*http.Cookie
	seat    string
}

func (s *site) visitor() *visitor { return &visitor{site: s} }

func (s *site) host() *visitor {
	host := s.visitor()
	host.send(http.MethodGet, HostPath+hostSecret)
	return host
}

// newGame returns the GM of a new game, on a device that holds no other seat.
func (s *site) newGame() *visitor {
	host := s.host()
	host.send(http.MethodPost, "/games", "seed", "1")
	host.do("look", "menu", "players")
	links := regexp.MustCompile(views.LinkPath+`\w+`).FindAllString(host.page(), -1)
	gm := s.visitor()
	gm.send(http.MethodGet, links[len(links)-1])
	if gm.seat != host.seat || gm.seat == "" {
		s.t.Fatalf("the GM's link leads to the seat %q, want %q", gm.seat, host.seat)
	}
	return gm
}

// link returns the path of the "join" or the "screen" link on a GM's page.
func (v *visitor) link(kind string) string {
	return regexp.MustCompile(`href="([^"]+)" data-link="` + kind).FindStringSubmatch(v.page())[1]
}

func (v *visitor) invite(name string) *visitor {
	player := v.visitor()
	player.send(http.MethodPost, v.link("join"), "name", name)
	return player
}

// request has the visitor's cookie, and a form with fields as name, value, name, value.
func (v *visitor) request(ctx context.Context, method, path string, fields ...string) *http.Request {
	form := url.Values{views.FormField: {rand.Text()}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	r := httptest.NewRequestWithContext(ctx, method, "http://localhost"+path, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range v.cookies {
		r.AddCookie(cookie)
	}
	return r
}

// A reader calls a function whenever a stream sends it something.
type reader struct {
	*httptest.ResponseRecorder
	flushed func()
}

func (r reader) Flush() { r.flushed() }

// send makes a request, and hangs up on a stream at its first message.
func (v *visitor) send(method, path string, fields ...string) *httptest.ResponseRecorder {
	ctx, hangUp := context.WithCancel(v.t.Context())
	defer hangUp()
	w := httptest.NewRecorder()
	v.router.ServeHTTP(reader{w, hangUp}, v.request(ctx, method, path, fields...))
	if cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie")); err == nil && cookie.Name != themeCookie {
		v.cookies = []*http.Cookie{cookie}
	}
	if seat, seated := strings.CutPrefix(w.Header().Get("Location"), playPath("")); seated {
		v.seat = seat
	}
	return w
}

func (v *visitor) page() string { return v.send(http.MethodGet, playPath(v.seat)).Body.String() }

// do sends a command that belongs to no particular moment.
func (v *visitor) do(verb string, fields ...string) {
	v.t.Helper()
	wantAnswer(v.t, v.send(http.MethodPost, playPath(v.seat)+"/do/"+verb, fields...), http.StatusSeeOther, "")
}

func wantAnswer(t *testing.T, w *httptest.ResponseRecorder, status int, words string) {
	t.Helper()
	if w.Code != status || !strings.Contains(w.Body.String(), words) {
		t.Errorf("the answer is %d, want %d and %q: %s", w.Code, status, words, regexp.MustCompile(`id="notice"[^<]*`).Find(w.Body.Bytes()))
	}
}
