package main

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"strings"
	"sync"
	"testing"
)

// A server is the real program, serving from a folder of its own until its test ends.
type server struct {
	URL      string // where it listens, even if it was given a public URL
	HostLink string
	Port     string
	Data     string

	t     testing.TB
	flags []string
	stop  func()
}

func startServer(t testing.TB, flags ...string) *server {
	t.Helper()
	s := &server{Port: "0", Data: t.TempDir(), t: t, flags: flags}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

// restart stops the program, and starts it again on the same folder and port.
func (s *server) restart() {
	s.t.Helper()
	s.stop()
	s.start()
}

func (s *server) start() {
	s.t.Helper()
	args := append([]string{"serve", "--addr", "127.0.0.1:" + s.Port, "--data", s.Data, "--json"}, s.flags...)
	ctx, cancel := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	exit := make(chan int, 1)
	go func() {
		exit <- run(ctx, args, strings.NewReader(""), stdout, s.t.Output())
		stdout.Close()
	}()
	s.stop = sync.OnceFunc(func() {
		cancel()
		printed.Close()
		if code := <-exit; code != 0 {
			s.t.Errorf("the server exited with %d", code)
		}
	})

	var w welcome
	if err := json.NewDecoder(printed).Decode(&w); err != nil {
		s.stop()
		s.t.Fatalf("the server printed no welcome: %v", err)
	}
	local, err := url.Parse(w.Local)
	if err != nil {
		s.stop()
		s.t.Fatal(err)
	}
	s.URL, s.Port, s.HostLink = w.Local, local.Port(), w.Local+strings.TrimPrefix(w.HostLink, w.URL)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
