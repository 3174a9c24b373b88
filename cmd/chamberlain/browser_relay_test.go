package main

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
)

// A mishap is what a relay does with a request in place of passing it on. Calling pass does pass it on.
type mishap func(w http.ResponseWriter, r *http.Request, pass http.HandlerFunc)

// A relay stands between a browser and the server, on loopback, and goes wrong as networks and proxies do.
type relay struct {
	server *server
	port   string

	mu     sync.Mutex
	which  string // a part of the paths that go wrong
	mishap mishap
	era    int // each silence ends one, and with it every answer that was under way
}

func (b *browser) startRelay() *relay {
	re := &relay{server: b.server}
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(b.server.URL)))
	proxy.ErrorHandler = func(w http.ResponseWriter, r *http.Request, _ error) { badGateway(w, r, nil) }
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		re.mu.Lock()
		which, mishap, era := re.which, re.mishap, re.era
		re.mu.Unlock()
		if w = (muffled{w, r, re, era}); mishap != nil && strings.Contains(r.URL.Path, which) {
			mishap(w, r, proxy.ServeHTTP)
		} else {
			proxy.ServeHTTP(w, r)
		}
		w.(muffled).hush()
	}))
	b.t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	re.port = must(url.Parse(front.URL)).Port()
	return re
}

// route returns a URL of the server as it is reached through the relay.
func (re *relay) route(address string) string {
	u := must(url.Parse(address))
	u.Host = net.JoinHostPort(tableHost, re.port)
	return u.String()
}

// spoil has a mishap befall each request from now on that has something in its path.
func (re *relay) spoil(which string, m mishap) {
	re.mu.Lock()
	defer re.mu.Unlock()
	re.which, re.mishap = which, m
}

func (re *relay) mend() { re.spoil("", nil) }

// goSilent drops all traffic without a word. What was open stays dead, and open, after it is mended.
func (re *relay) goSilent() {
	re.spoil("", func(_ http.ResponseWriter, r *http.Request, _ http.HandlerFunc) {
		_, _ = io.Copy(io.Discard, r.Body) // or the browser's hanging up would go unnoticed
		<-r.Context().Done()
	})
	re.mu.Lock()
	defer re.mu.Unlock()
	re.era++
}

// muffled is an answer that a silence can swallow, end and all.
type muffled struct {
	http.ResponseWriter
	request *http.Request
	relay   *relay
	era     int
}

func (m muffled) hush() {
	m.relay.mu.Lock()
	silenced := m.relay.era != m.era
	m.relay.mu.Unlock()
	if silenced {
		<-m.request.Context().Done()
	}
}

func (m muffled) Write(body []byte) (int, error) {
	m.hush()
	return m.ResponseWriter.Write(body)
}

func (m muffled) Unwrap() http.ResponseWriter { return m.ResponseWriter }

func reset(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
	if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_ = conn.(*net.TCPConn).SetLinger(0)
		conn.Close()
	}
}

func badGateway(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(http.StatusBadGateway)
	_, _ = io.WriteString(w, "<html><body><h1>502 Bad Gateway</h1></body></html>")
}

// loseAnswer lets the server act, and tells the browser nothing of it.
func loseAnswer(w http.ResponseWriter, r *http.Request, pass http.HandlerFunc) {
	pass(httptest.NewRecorder(), r)
	badGateway(w, r, nil)
}

// arriveTwice is what the server sees when a browser sends a form again after a broken connection.
func arriveTwice(w http.ResponseWriter, r *http.Request, pass http.HandlerFunc) {
	body := must(io.ReadAll(r.Body))
	for _, answer := range []http.ResponseWriter{httptest.NewRecorder(), w} {
		again := r.Clone(r.Context())
		again.Body = io.NopCloser(bytes.NewReader(body))
		pass(answer, again)
	}
}

// hold keeps a request until deliver is called, which hands it to the server even if the browser has
// given up on it, and returns once the server has answered.
func hold(ctx context.Context) (_ mishap, deliver func()) {
	held := make(chan func(), 1)
	return func(_ http.ResponseWriter, r *http.Request, pass http.HandlerFunc) {
		late := r.Clone(ctx)
		late.Body = io.NopCloser(bytes.NewReader(must(io.ReadAll(r.Body))))
		held <- func() { pass(httptest.NewRecorder(), late) }
		<-r.Context().Done()
	}, func() { (<-held)() }
}
