package handlers

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"chamberlain/domain/table"
	"chamberlain/handlers/webtest"
)

// served counts how many of some requests go through before one is too many.
func served(most int, request func() webtest.Reply) (n int) {
	for n < most && request().Status != http.StatusTooManyRequests {
		n++
	}
	return n
}

func TestAPlayerWhoFloodsTheTableIsToldToWaitAndItsOwnerIsLimitedOnlyOnAnOpenServer(t *testing.T) {
	for _, open := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			s := newSite(t, Config{Open: open})
			gm := s.guestGM()
			ann, bob := gm.Join("Ann"), gm.Join("Bob")
			read := func(c *webtest.Client) webtest.Reply { return get(c, c.Path+"/journal") }
			const flood = 300
			for v, limited := range map[*webtest.Client]bool{ann: true, gm: open, s.host(): false} {
				if n := served(flood, func() webtest.Reply { return read(v) }); n < 100 || n < flood != limited {
					t.Errorf("with Open %t, %d requests were served; want a limit: %t", open, n, limited)
				}
			}
			wantAnswer(t, read(ann), http.StatusTooManyRequests, "Wait a moment")
			wantAnswer(t, read(bob), http.StatusOK, "")
			time.Sleep(time.Second)
			wantAnswer(t, read(ann), http.StatusOK, "")
		})
	}
}

func TestAnOpenServerLimitsTheGamesThatStrangersStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, Config{Open: true})
		start := func() webtest.Reply { return post(s.NewClient(), "/games") }
		wantAnswer(t, start(), http.StatusSeeOther, "")
		served(50, start)
		wantAnswer(t, start(), http.StatusTooManyRequests, "Try again in a minute")
		wantAnswer(t, post(s.host(), "/games"), http.StatusSeeOther, "")
		time.Sleep(time.Minute)
		wantAnswer(t, start(), http.StatusSeeOther, "")
	})
}

// A stalledWriter calls a function in place of sending anything.
type stalledWriter struct {
	*httptest.ResponseRecorder
	stall func()
}

func (w stalledWriter) Flush() { w.stall() }

// stall opens a stream whose client never reads, until the returned function hangs up. It goes
// round the wire, where a deadline would free whatever the stream held up.
func (s *site) stall(c *webtest.Client) (hangUp func()) {
	ctx, cancel := context.WithCancel(s.T.Context())
	r := httptest.NewRequestWithContext(ctx, http.MethodGet, s.URL+c.Path+"/stream", nil)
	r.AddCookie(c.Jar.Cookies(r.URL)[0])
	stalled := make(chan struct{})
	var stream sync.WaitGroup
	stream.Go(func() {
		stop := sync.OnceFunc(func() { close(stalled) })
		defer stop()
		s.handler.ServeHTTP(stalledWriter{httptest.NewRecorder(), func() { stop(); <-ctx.Done() }}, r)
	})
	<-stalled
	s.T.Cleanup(stream.Wait)
	return func() { cancel(); stream.Wait() }
}

func TestAClientThatStopsReadingItsStreamHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails at once if a request blocks
		s := newSite(t, Config{})
		gm := s.guestGM()
		ann := gm.Join("Ann")
		s.stall(ann)
		for range 20 {
			gm.Command("say", "text", "Are you there?")
		}
		ann.Command("say", "text", "In another tab.")
	})
}

func TestASeatIsLiveInOnlySoManyPages(t *testing.T) {
	s := newSite(t, Config{})
	gm := s.guestGM()
	ann, closeOne := gm.Join("Ann"), func() {}
	for range table.MaxStreams {
		closeOne = s.stall(ann)
	}
	wantAnswer(t, get(ann, ann.Path+"/stream"), http.StatusTooManyRequests, "Close one")
	wantAnswer(t, get(gm, gm.Path+"/stream"), http.StatusOK, "event: refresh")
	closeOne()
	wantAnswer(t, get(ann, ann.Path+"/stream"), http.StatusOK, "event: refresh")
}

func TestLinksNeverReachTheLogEvenWhenTheirRequestsFail(t *testing.T) {
	s := newSite(t, Config{})
	gm := s.guestGM()
	links := []string{s.HostLink, gm.Link("join"), gm.Link("screen")}
	s.store.Close()
	for _, link := range links {
		wantAnswer(t, get(s.NewClient(), link), http.StatusInternalServerError, "Its log has the cause")
		post(s.NewClient(), link, "name", "Ann")
		if log := s.logged(); strings.Contains(log, path.Base(link)) || log == "" {
			t.Errorf("after a failure at %s the log is %q", link, log)
		}
	}
}

func TestAStrangerOnAnOpenServerImportsOnlyASmallPack(t *testing.T) {
	s := newSite(t, Config{Open: true})
	pack := "foes: [{name: Asp, levels: 2}]\n#" + strings.Repeat("x", 2<<20)
	answers := map[*webtest.Client]int{s.host(): http.StatusOK, s.NewClient(): http.StatusRequestEntityTooLarge}
	for v, status := range answers {
		v.Submit(webtest.FormTo("/games"))
		wantAnswer(t, post(v, v.Path+"/import", "text", pack), status, "")
	}
}
