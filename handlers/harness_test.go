package handlers

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chamberlain/db"
	"chamberlain/domain/content"
	"chamberlain/domain/table"
	"chamberlain/handlers/webtest"
)

// A site is a real server, with the program's time-outs, over a database of its own.
type site struct {
	*webtest.Site
	handler   http.Handler
	store     faultyStore
	log       strings.Builder
	peer      string       // where its visitors come from
	shutDown  func()       // ends its streams
	answering sync.RWMutex // held for reading by each request
}

// newSite returns a site whose visitors come from another machine.
func newSite(t *testing.T, config Config) *site {
	t.Helper()
	store, err := db.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	const url, secret = "http://127.0.0.1:8420", "THEHOSTSECRET" // the wire stands in for the address
	w, closing := make(wire), make(chan struct{})
	s := &site{store: faultyStore{DB: store}, peer: "192.0.2.1:1234", shutDown: func() { close(closing) }}
	s.Site = &webtest.Site{T: t, URL: url, HostLink: HostPath + secret, Dial: w.dial}
	config.CookieKey, config.HostSecret, config.Closing = rand.Text(), secret, closing
	config.Log = slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.handler = New(table.NewHall(&s.store, content.Builtin()), config)

	server := &http.Server{Handler: s, ReadTimeout: time.Minute, WriteTimeout: time.Minute}
	go func() { _ = server.Serve(w) }() // until it is closed
	t.Cleanup(func() {
		server.Close()
		if log := s.logged(); t.Failed() {
			t.Log("the server's log:", log)
		}
		store.Close()
	})
	return s
}

// ownSite returns a site that is used from the machine that it runs on.
func ownSite(t *testing.T) *site {
	t.Helper()
	s := newSite(t, Config{Private: true})
	s.peer = "127.0.0.1:1234"
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.answering.RLock()
	defer s.answering.RUnlock()
	r.RemoteAddr = s.peer
	s.handler.ServeHTTP(w, r)
}

// logged returns the log once no request can add to it.
func (s *site) logged() string {
	s.answering.Lock()
	defer s.answering.Unlock()
	return s.log.String()
}

func (s *site) host() *webtest.Client { return s.Follower(s.HostLink) }

// guestGM returns the GM of a new game, on a device that is not the host's and holds no other seat.
func (s *site) guestGM() *webtest.Client {
	s.T.Helper()
	host := s.host()
	host.Submit(webtest.FormTo("/games", "seed", "1"))
	host.Do("Players")
	gm := s.Follower(host.GMLink())
	if gm.Path != host.Path {
		s.T.Fatalf("the GM's link leads to %q, want %q", gm.Path, host.Path)
	}
	return gm
}

// A wire is a listener in memory, whose deadlines keep a test's own clock.
type wire chan net.Conn

func (w wire) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	w <- far
	return &patientConn{Conn: near, closed: make(chan struct{})}, nil
}

// A patientConn tells of a failed write only once it is closed. A server may refuse a large body and hang up,
// and a pipe's error would then race with the answer.
type patientConn struct {
	net.Conn
	closed chan struct{}
	once   sync.Once
}

func (c *patientConn) Write(body []byte) (int, error) {
	n, err := c.Conn.Write(body)
	if err != nil {
		<-c.closed
	}
	return n, err
}

func (c *patientConn) Close() error {
	c.once.Do(func() { close(c.closed) })
	return c.Conn.Close()
}

func (w wire) Accept() (net.Conn, error) {
	if conn, open := <-w; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (w wire) Close() error   { close(w); return nil }
func (w wire) Addr() net.Addr { return &net.UnixAddr{} }

// A faultyStore can have a fault in its next Save: after the rules have played the step, and before it is stored.
type faultyStore struct {
	*db.DB
	fault atomic.Pointer[func() error]
}

func (s *faultyStore) Save(ctx context.Context, change table.Change) error {
	if fault := s.fault.Swap(nil); fault != nil {
		return (*fault)()
	}
	return s.DB.Save(ctx, change)
}

// get and post make one request, and follow no redirect.
func get(c *webtest.Client, path string) webtest.Reply { return c.Request(http.MethodGet, path, "") }

func post(c *webtest.Client, path string, fields ...string) webtest.Reply {
	return c.Request(http.MethodPost, path, webtest.FormTo(path, fields...).Values.Encode())
}

func wantAnswer(t testing.TB, r webtest.Reply, status int, words string) {
	t.Helper()
	if r.Status != status || !strings.Contains(r.Body, words) {
		notice := regexp.MustCompile(`id="notice"[^<]*`).FindString(r.Body)
		t.Errorf("the answer is %d, want %d and %q: %s", r.Status, status, words, notice)
	}
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantIn(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q: %.600s", what, want, text)
		}
	}
}
