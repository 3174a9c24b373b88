package main

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"chamberlain/domain/command"
)

func TestBrowserGoesLiveEvenIfItsScriptsArriveFarApart(t *testing.T) {
	b := startBrowser(t)
	target, _ := url.Parse(b.server.URL) // the server printed it
	proxy := httputil.NewSingleHostReverseProxy(target)
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "app.js") {
			time.Sleep(500 * time.Millisecond)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		slow.CloseClientConnections()
		slow.Close()
	})

	gm := b.startGame("table", laptop)
	link := evaluate[string](gm, `() => document.querySelector("[data-link=screen]").getAttribute("href")`)
	screen := b.open(strings.Replace(slow.URL, "127.0.0.1", tableHost, 1)+link, laptop)
	gm.do(command.EnterDungeon)
	screen.catchUp(gm)
}
