package handlers

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"chamberlain/domain/table"
)

// A wire is a listener in memory, whose deadlines keep a test's own clock.
type wire chan net.Conn

func (w wire) Accept() (net.Conn, error) {
	if conn, open := <-w; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (w wire) Close() error   { close(w); return nil }
func (w wire) Addr() net.Addr { return &net.UnixAddr{} }

// overWire makes a request of a real server with the program's time-outs.
func (v *visitor) overWire(method, path, contentType string, body io.Reader) (*http.Response, error) {
	w := make(wire)
	server := &http.Server{Handler: gzhttp.GzipHandler(v.router), ReadTimeout: time.Minute, WriteTimeout: time.Minute}
	go func() { _ = server.Serve(w) }() // until it is closed
	v.t.Cleanup(func() { server.Close() })
	r, _ := http.NewRequestWithContext(v.t.Context(), method, "http://localhost"+path, body)
	r.Header.Set("Content-Type", contentType)
	r.AddCookie(v.cookies[0])
	dial := func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		w <- far
		return near, nil
	}
	return (&http.Transport{DisableKeepAlives: true, DialContext: dial}).RoundTrip(r)
}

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
func (s *site) wordyGame() *visitor {
	gm := s.newGame()
	for range 120 {
		note := ""
		for len(note) < 1900 {
			note += rand.Text()
		}
		gm.do("note", "text", note)
	}
	return gm
}

func (v *visitor) export(pause time.Duration) ([]byte, error) {
	answer, err := v.overWire(http.MethodGet, playPath(v.seat)+"/export", "", nil)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	return io.ReadAll(bufio.NewReaderSize(trickle{answer.Body, pause}, 8<<10)) // or its first reads are tiny
}

func (v *visitor) importGame(file []byte, pause time.Duration) (status int) {
	var form bytes.Buffer
	parts := multipart.NewWriter(&form)
	part, _ := parts.CreateFormFile("file", "game") // a buffer takes anything
	_, _ = part.Write(file)
	parts.Close()
	answer, err := v.overWire(http.MethodPost, "/games/import", parts.FormDataContentType(), trickle{&form, pause})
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
		file, err := gm.export(5 * time.Second)
		if took := time.Since(start); err != nil || took <= time.Minute {
			t.Fatalf("after %v of the test's clock, the download gave %d bytes and %v", took, len(file), err)
		}
		if status := s.host().importGame(file, 10*time.Second); status != http.StatusSeeOther {
			t.Errorf("a slow upload was answered %d", status)
		}
		if _, err := gm.export(2 * longestStall); err == nil {
			t.Error("a download that had stalled was kept open")
		}
		if s.host().importGame(file, 2*longestStall) == http.StatusSeeOther {
			t.Error("an upload that had stalled was kept open")
		}
		time.Sleep(2 * longestStall) // for its sender to wake and give up
	})
}

func TestAnExportThatFailsIsAnErrorPageOrABrokenDownload(t *testing.T) {
	s := newSite(t, Config{})
	damage := func(gm *visitor) {
		games, err := s.store.List(t.Context(), table.Device{Host: true})
		if err == nil {
			broken := []table.Aside{{Body: []byte("{")}}
			err = s.store.Save(t.Context(), table.Change{Record: games[0].Record, Asides: broken})
		}
		if err != nil || games[0].Seat != gm.seat {
			t.Fatal("the game could not be damaged:", err)
		}
	}
	short := s.newGame()
	damage(short)
	answer := short.send(http.MethodGet, playPath(short.seat)+"/export")
	wantAnswer(t, answer, http.StatusInternalServerError, "Its log has the cause")
	if name := answer.Header().Get("Content-Disposition"); name != "" {
		t.Errorf("the error page would be saved as %s", name)
	}

	long := s.wordyGame()
	damage(long)
	if file, err := long.export(0); len(file) == 0 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the download gave %d bytes and %v, want some and then a break", len(file), err)
	}
}
