package handlers

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"chamberlain/domain/table"
	"chamberlain/handlers/webtest"
)

// A trickle pauses before each read of 8 KB.
type trickle struct {
	io.Reader
	pause time.Duration
}

func (t trickle) Read(into []byte) (int, error) {
	time.Sleep(t.pause)
	return t.Reader.Read(into[:min(len(into), 8<<10)])
}

// wordyGame returns the GM of a game whose export is some 150 KB.
func (s *site) wordyGame() *webtest.Client {
	gm := s.guestGM()
	for range 120 {
		note := ""
		for len(note) < 1900 {
			note += rand.Text()
		}
		wantAnswer(s.T, post(gm, gm.Path+"/do/note", "text", note), http.StatusSeeOther, "")
	}
	return gm
}

// export downloads a game as a browser would, which asks for compression.
func export(gm *webtest.Client, pause time.Duration) ([]byte, error) {
	web := http.Client{Jar: gm.Jar, Transport: &http.Transport{DialContext: gm.Dial, DisableKeepAlives: true}}
	answer, err := web.Get(gm.URL + gm.Path + "/export")
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	return io.ReadAll(bufio.NewReaderSize(trickle{answer.Body, pause}, 8<<10)) // or its first reads are tiny
}

func importSlowly(c *webtest.Client, file []byte, pause time.Duration) (status int) {
	form, contentType := webtest.Multipart("game", string(file))
	c.Header.Set("Content-Type", contentType)
	answer, err := c.Begin(c.T.Context(), http.MethodPost, "/games/import", trickle{strings.NewReader(form), pause})
	if err != nil {
		return 0
	}
	defer answer.Body.Close()
	return answer.StatusCode
}

func TestAGameMayTakeAnyTimeToTravelWhileItKeepsMoving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, Config{})
		gm, start := s.wordyGame(), time.Now()
		file, err := export(gm, 5*time.Second)
		if took := time.Since(start); err != nil || took <= time.Minute {
			t.Fatalf("after %v of the test's clock, the download gave %d bytes and %v", took, len(file), err)
		}
		if status := importSlowly(s.host(), file, 10*time.Second); status != http.StatusSeeOther {
			t.Errorf("a slow upload was answered %d", status)
		}
		if _, err := export(gm, 2*longestStall); err == nil {
			t.Error("a download that had stalled was kept open")
		}
		if importSlowly(s.host(), file, 2*longestStall) == http.StatusSeeOther {
			t.Error("an upload that had stalled was kept open")
		}
		time.Sleep(2 * longestStall) // for its sender to wake and give up
	})
}

func TestAnExportThatFailsIsAnErrorPageOrABrokenDownload(t *testing.T) {
	s := newSite(t, Config{})
	damage := func(gm *webtest.Client) {
		games, err := s.store.List(t.Context(), table.Device{Host: true})
		if err == nil {
			broken := []table.Aside{{Body: []byte("{")}}
			err = s.store.Save(t.Context(), table.Change{Record: games[0].Record, Asides: broken})
		}
		if err != nil || playPath(games[0].Seat) != gm.Path {
			t.Fatal("the game could not be damaged:", err)
		}
	}
	short := s.guestGM()
	damage(short)
	answer := get(short, short.Path+"/export")
	wantAnswer(t, answer, http.StatusInternalServerError, "Its log has the cause")
	if name := answer.Header.Get("Content-Disposition"); name != "" {
		t.Errorf("the error page would be saved as %s", name)
	}

	long := s.wordyGame()
	damage(long)
	if file, err := export(long, 0); len(file) == 0 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the download gave %d bytes and %v, want some and then a break", len(file), err)
	}
}
