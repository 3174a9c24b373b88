package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestAPageWithNoStreamIsSentItselfOnlyWhenItHasChangedAndCountsAsConnected(t *testing.T) {
	gm := newSite(t, Config{}).guestGM()
	ann := gm.Join("Ann")
	ann.Header.Set("HX-Request", "true")
	ann.Header.Set(digestHeader, "none")
	wantGlance := func(status int) {
		t.Helper()
		r := get(ann, ann.Path)
		if wantAnswer(t, r, status, ""); status == http.StatusOK {
			ann.Header.Set(digestHeader, r.Header.Get(digestHeader))
		}
	}
	wantAnswer(t, get(gm, gm.Path), http.StatusOK, "Ann · away")
	wantGlance(http.StatusOK)
	wantAnswer(t, get(gm, gm.Path), http.StatusOK, "Ann · connected")
	gm.Command("generate-chamber") // a secret
	wantGlance(http.StatusNoContent)
	gm.Command("say", "text", "Hello.")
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
	ann := newSite(t, Config{}).guestGM().Join("Ann")
	cookie, err := http.ParseSetCookie(get(ann, ann.Path).Header.Get("Set-Cookie"))
	if err != nil || cookie.MaxAge != cookieLife {
		t.Errorf("the cookie is %v, %v", cookie, err)
	}
}

func TestLinksStartWithTheAddressThatTheGMCameByOrElseTheLikeliest(t *testing.T) {
	addresses := func() []string { return []string{"http://10.0.0.23:8420", "http://192.168.7.1:8420"} }
	s := server{Config: Config{Addresses: addresses}}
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
	v := newSite(t, Config{}).NewClient()
	for back, want := range map[string]string{
		"/join/ABC": "/join/ABC", "/reference?q=a+b": "/reference?q=a+b", "": "/",
		"//example.org/x": "/x", "https://example.org//example.org": "/example.org", `/\example.org`: "/%5Cexample.org",
	} {
		if got := post(v, "/theme", "back", back).Header.Get("Location"); got != want {
			t.Errorf("from %q it leads to %q, want %q", back, got, want)
		}
	}
}

func TestOnlyTheHostIsWarnedAboutTheDataFolder(t *testing.T) {
	s := newSite(t, Config{Warning: func() string { return "The database is damaged." }})
	wantAnswer(t, get(s.host(), "/"), http.StatusOK, "The database is damaged.")
	if strings.Contains(get(s.NewClient(), "/").Body, "damaged") {
		t.Error("a stranger is told")
	}
}
