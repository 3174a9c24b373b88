package handlers

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// ask gets a path with headers, given as name, value, name, value.
func (v *visitor) ask(path string, headers ...string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), v.request(v.t.Context(), http.MethodGet, path)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	v.router.ServeHTTP(w, r)
	return w
}

func TestAPageWithNoStreamIsSentItselfOnlyWhenItHasChangedAndCountsAsConnected(t *testing.T) {
	gm := newSite(t, Config{}).newGame()
	ann, digest := gm.invite("Ann"), "none"
	wantGlance := func(status int) {
		t.Helper()
		w := ann.ask(playPath(ann.seat), "HX-Request", "true", digestHeader, digest)
		if wantAnswer(t, w, status, ""); status == http.StatusOK {
			digest = w.Header().Get(digestHeader)
		}
	}
	wantAnswer(t, gm.ask(playPath(gm.seat)), http.StatusOK, "Ann · away")
	wantGlance(http.StatusOK)
	wantAnswer(t, gm.ask(playPath(gm.seat)), http.StatusOK, "Ann · connected")
	gm.do("generate-chamber") // a secret
	wantGlance(http.StatusNoContent)
	gm.do("say", "text", "Hello.")
	wantGlance(http.StatusOK)
}

func TestADeviceHoldsOnlySoManyLinesAndAPagesNewLineCutsItsOld(t *testing.T) {
	var b switchboard
	old, hangUpOld, _ := b.connect(t.Context(), "laptop", "page 0")
	for n := range linesADevice {
		if _, _, ok := b.connect(t.Context(), "laptop", fmt.Sprint("page ", n)); !ok {
			t.Fatalf("page %d has no line", n)
		}
	}
	if old.Err() == nil {
		t.Error("the first page's old line is still open")
	}
	hangUpOld()
	if _, _, ok := b.connect(t.Context(), "laptop", "one more"); ok {
		t.Errorf("a device has more than %d lines", linesADevice)
	}
	if _, _, ok := b.connect(t.Context(), "phone", "page 0"); !ok {
		t.Error("another device has no line")
	}
}

func TestOpeningAGameRenewsTheCookie(t *testing.T) {
	ann := newSite(t, Config{}).newGame().invite("Ann")
	cookie, err := http.ParseSetCookie(ann.ask(playPath(ann.seat)).Header().Get("Set-Cookie"))
	if err != nil || cookie.MaxAge != cookieLife {
		t.Errorf("the cookie is %v, %v", cookie, err)
	}
}

func TestLinksStartWithTheAddressThatTheGMCameByOrElseTheLikeliest(t *testing.T) {
	s := server{Config: Config{Addresses: func() []string { return []string{"http://10.0.0.23:8420", "http://192.168.7.1:8420"} }}}
	for host, want := range map[string]string{
		"localhost:8420":    "http://10.0.0.23:8420 http://192.168.7.1:8420",
		"[::1]:8420":        "http://10.0.0.23:8420 http://192.168.7.1:8420",
		"192.168.7.1:8420":  "http://192.168.7.1:8420 http://10.0.0.23:8420",
		"laptop.local:8420": "http://laptop.local:8420 http://10.0.0.23:8420 http://192.168.7.1:8420",
	} {
		if got := strings.Join(s.origins(&http.Request{Host: host}), " "); got != want {
			t.Errorf("by %s, links start with %s, want %s", host, got, want)
		}
	}
}

func TestChangingTheThemeLeadsOnlyToThisSite(t *testing.T) {
	v := newSite(t, Config{}).visitor()
	for back, want := range map[string]string{
		"/join/ABC": "/join/ABC", "/reference?q=a+b": "/reference?q=a+b", "": "/",
		"//example.org/x": "/x", "https://example.org//example.org": "/example.org", `/\example.org`: "/%5Cexample.org",
	} {
		if got := v.send(http.MethodPost, "/theme", "back", back).Header().Get("Location"); got != want {
			t.Errorf("from %q it leads to %q, want %q", back, got, want)
		}
	}
}

func TestOnlyTheHostIsWarnedAboutTheDataFolder(t *testing.T) {
	s := newSite(t, Config{Warning: func() string { return "The database is damaged." }})
	wantAnswer(t, s.host().ask("/"), http.StatusOK, "The database is damaged.")
	if strings.Contains(s.visitor().ask("/").Body.String(), "damaged") {
		t.Error("a stranger is told")
	}
}
