package handlers

import (
	"net/http"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

func TestAGameOpensOnlyOnADeviceThatWasGrantedIt(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	home := gm.SecondTab()
	home.Open("/")
	forms := []webtest.Form{
		gm.Form("generate-chamber"), gm.Form("Hide secrets"), home.Form("rename-game"), home.Form("delete-game"),
	}
	for _, stranger := range []*webtest.Client{s.NewClient(), s.NewGame("new-table", "seed", "2")} {
		for _, path := range []string{gm.Path, gm.Path + "/journal"} {
			stranger.WantRefusal(stranger.Get(path), http.StatusNotFound, "no seat in that game")
		}
		for _, f := range forms {
			stranger.WantRefusal(stranger.Send(f), http.StatusNotFound, "no seat in that game")
		}
		if strings.Contains(stranger.Get("/").Body, gm.Path) {
			t.Error("a stranger's home page lists the game")
		}
	}
	gm.Reload()
	gm.WantStep(0)
}

func TestAFormFromAnotherSiteIsRefused(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	generate := gm.Form("generate-chamber")
	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.test"}}, {"Origin": {"null"}},
		{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}},
	} {
		gm.Header = header
		gm.WantRefusal(gm.Send(generate), http.StatusForbidden, "another site")
	}
	gm.Header = http.Header{"Origin": {gm.URL}}
	gm.Submit(generate)
	gm.WantStep(1)
}

func TestEveryPageHasAStrictContentSecurityPolicy(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	for _, path := range []string{"/", gm.Path, gm.Path + "/journal", "/reference", "/nowhere"} {
		header := gm.Get(path).Header
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'self'") || !strings.Contains(policy, "frame-ancestors 'none'") ||
			strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		wantSame(t, path+": the referrer policy", "same-origin", header.Get("Referrer-Policy"))
	}
}

func TestABadFormGetsAPlainMessageAndChangesNothing(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	inTown := gm.Form("enter-dungeon").Values
	gm.Do("generate-chamber")
	gm.Do("Edit the chamber")
	before := gm.Text("main")
	generate, rewrite := gm.Form("generate-chamber"), gm.Form("rewrite-chamber")
	as := func(action string) webtest.Form { return webtest.Form{URL: gm.Path + "/do/" + action, Values: inTown} }

	for cause, f := range map[string]webtest.Form{
		`"ballroom"`:             generate.With("type", "ballroom"),
		`from 1 to 10, not "11"`: generate.With("depth", "11"),
		`not "deep"`:             generate.With("depth", "deep"),
		"incomplete":             generate.With("_once", ""),
		`no action "dance"`:      as("dance").With("_token", ""),
		"There is no fight":      as("run"),
		`no chamber "nowhere"`:   rewrite.With("chamber", "nowhere"),
		"40 characters at most":  rewrite.With("name", strings.Repeat("x", 41)),
		"not text":               rewrite.With("notes", "\xff\x00"),
	} {
		gm.WantRefusal(gm.Send(f), http.StatusUnprocessableEntity, cause)
	}
	huge, garbled := rewrite.With("notes", strings.Repeat("x", 70_000)), generate.Values.Encode()+"&x=%zz"
	gm.WantRefusal(gm.Send(huge), http.StatusRequestEntityTooLarge, "larger than")
	r := gm.Show(gm.Request(http.MethodPost, generate.URL, garbled))
	gm.WantRefusal(r, http.StatusBadRequest, "could not be read")

	gm.Reload()
	wantSame(t, "the page", before, gm.Text("main"))
	gm.Submit(generate) // a refusal does not use a form up
	gm.WantStep(2)
}

func TestNoGETChangesAGameOrRollsItsDice(t *testing.T) {
	s := ownSite(t)
	gm, twin := s.LongFight("1"), s.LongFight("1")
	reader := gm.SecondTab()
	reader.Open("/")
	for _, f := range append(gm.Forms(), reader.Forms()...) {
		wantSame(t, "GET "+f.Action, http.StatusMethodNotAllowed, reader.Get(f.URL+"?"+f.Values.Encode()).Status)
	}
	for _, link := range gm.Page.Find("a[href^='/']").EachIter() {
		reader.Open(link.AttrOr("href", ""))
	}
	gm.Reload()
	gm.Do("everyone-fights")
	twin.Do("everyone-fights")
	wantSame(t, "the game", twin.Situation(), gm.Situation())
}
