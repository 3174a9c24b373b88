package handlers

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"chamberlain/domain/table"
)

// served counts how many of some requests go through before one is too many.
func served(most int, request func() *httptest.ResponseRecorder) (n int) {
	for n < most && request().Code != http.StatusTooManyRequests {
		n++
	}
	return n
}

func TestAPlayerWhoFloodsTheTableIsToldToWaitAndItsOwnerIsLimitedOnlyOnAnOpenServer(t *testing.T) {
	for _, open := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			s := newSite(t, Config{Open: open})
			gm := s.newGame()
			ann, bob := gm.invite("Ann"), gm.invite("Bob")
			read := func(v *visitor) *httptest.ResponseRecorder {
				return v.send(http.MethodGet, playPath(v.seat)+"/journal")
			}
			const flood = 300
			for v, limited := range map[*visitor]bool{ann: true, gm: open, s.host(): false} {
				if n := served(flood, func() *httptest.ResponseRecorder { return read(v) }); n < 100 || n < flood != limited {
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
		start := func() *httptest.ResponseRecorder { return s.visitor().send(http.MethodPost, "/games") }
		wantAnswer(t, start(), http.StatusSeeOther, "")
		served(50, start)
		wantAnswer(t, start(), http.StatusTooManyRequests, "Try again in a minute")
		wantAnswer(t, s.host().send(http.MethodPost, "/games"), http.StatusSeeOther, "")
		time.Sleep(time.Minute)
		wantAnswer(t, start(), http.StatusSeeOther, "")
	})
}

// stall opens a stream whose client never reads, until the returned function hangs up.
func (v *visitor) stall() (hangUp func()) {
	ctx, cancel := context.WithCancel(v.t.Context())
	stalled := make(chan struct{})
	var stream sync.WaitGroup
	stream.Go(func() {
		stop := sync.OnceFunc(func() { close(stalled) })
		defer stop()
		v.router.ServeHTTP(reader{httptest.NewRecorder(), func() { stop(); <-ctx.Done() }}, v.request(ctx, http.MethodGet, playPath(v.seat)+"/stream"))
	})
	<-stalled
	v.t.Cleanup(stream.Wait)
	return func() { cancel(); stream.Wait() }
}

func TestAClientThatStopsReadingItsStreamHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails at once if a request blocks
		gm := newSite(t, Config{}).newGame()
		ann := gm.invite("Ann")
		ann.stall()
		for range 20 {
			gm.do("say", "text", "Are you there?")
		}
		ann.do("say", "text", "In another tab.")
	})
}

func TestASeatIsLiveInOnlySoManyPages(t *testing.T) {
	gm := newSite(t, Config{}).newGame()
	ann, closeOne := gm.invite("Ann"), func() {}
	for range table.MaxStreams {
		closeOne = ann.stall()
	}
	wantAnswer(t, ann.send(http.MethodGet, playPath(ann.seat)+"/stream"), http.StatusTooManyRequests, "Close one")
	wantAnswer(t, gm.send(http.MethodGet, playPath(gm.seat)+"/stream"), http.StatusOK, "event: refresh")
	closeOne()
	wantAnswer(t, ann.send(http.MethodGet, playPath(ann.seat)+"/stream"), http.StatusOK, "event: refresh")
}

func TestLinksNeverReachTheLogEvenWhenTheirRequestsFail(t *testing.T) {
	s := newSite(t, Config{})
	gm := s.newGame()
	links := []string{HostPath + hostSecret, gm.link("join"), gm.link("screen")}
	s.store.Close()
	for _, link := range links {
		wantAnswer(t, s.visitor().send(http.MethodGet, link), http.StatusInternalServerError, "Its log has the cause")
		s.visitor().send(http.MethodPost, link, "name", "Ann")
		if secret := link[strings.LastIndex(link, "/")+1:]; strings.Contains(s.log.String(), secret) || s.log.Len() == 0 {
			t.Errorf("after a failure at %s the log is %q", link, s.log.String())
		}
	}
}

func TestAStrangerOnAnOpenServerImportsOnlyASmallPack(t *testing.T) {
	s := newSite(t, Config{Open: true})
	pack := "foes: [{name: Asp, levels: 2}]\n#" + strings.Repeat("x", 2<<20)
	for v, status := range map[*visitor]int{s.host(): http.StatusOK, s.visitor(): http.StatusRequestEntityTooLarge} {
		v.send(http.MethodPost, "/games")
		wantAnswer(t, v.send(http.MethodPost, playPath(v.seat)+"/import", "text", pack), status, "")
	}
}
