package main

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/handlers/webtest"
)

// A server is the real program, serving from a folder of its own until its test ends.
type server struct {
	*webtest.Site // whose URL is where it listens, even if it was given a public one
	Port, Data    string

	flags []string
	stop  func()
}

func startServer(t testing.TB, flags ...string) *server {
	t.Helper()
	s := &server{Site: &webtest.Site{T: t}, Port: "0", Data: t.TempDir(), flags: flags}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

// restart stops the program, and starts it again on the same folder and port.
func (s *server) restart() {
	s.T.Helper()
	s.stop()
	s.start()
}

func (s *server) start() {
	s.T.Helper()
	args := append([]string{"serve", "--addr", "127.0.0.1:" + s.Port, "--data", s.Data, "--json"}, s.flags...)
	ctx, cancel := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	exit := make(chan int, 1)
	go func() {
		exit <- run(ctx, args, strings.NewReader(""), stdout, s.T.Output())
		stdout.Close()
	}()
	s.stop = sync.OnceFunc(func() {
		cancel()
		printed.Close()
		if code := <-exit; code != 0 {
			s.T.Errorf("the server exited with %d", code)
		}
	})

	var w welcome
	if err := json.NewDecoder(printed).Decode(&w); err != nil {
		s.stop()
		s.T.Fatalf("the server printed no welcome: %v", err)
	}
	s.URL, s.Port = w.Local, must(url.Parse(w.Local)).Port()
	s.HostLink = w.Local + strings.TrimPrefix(w.HostLink, w.URL)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	body, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return body
}

func writeFile(t *testing.T, path string, body []byte) {
	t.Helper()
	check(t, os.WriteFile(path, body, 0o600))
}

func wantSame[T any](t testing.TB, what string, want, got T) {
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
