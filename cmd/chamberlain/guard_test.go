package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestAGameOpensOnlyOnADeviceThatWasGrantedIt(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	home := gm.secondTab()
	home.open("/")

	for _, stranger := range []*client{s.newClient(), s.newGame("new-table", "seed", "2")} {
		for _, path := range []string{gm.path, gm.path + "/journal"} {
			stranger.wantRefusal(stranger.get(path), http.StatusNotFound, "no seat in that game")
		}
		for _, f := range []pageForm{gm.form("generate-chamber"), gm.form("Hide secrets"), home.form("rename-game"), home.form("delete-game")} {
			stranger.wantRefusal(stranger.send(f), http.StatusNotFound, "no seat in that game")
		}
		if strings.Contains(stranger.get("/").body, gm.path) {
			t.Error("a stranger's home page lists the game")
		}
	}
	gm.reload()
	gm.wantStep(0)
}

func TestTheHostLinkGrantsEveryGameAndOutlivesARestart(t *testing.T) {
	s := startServer(t)
	games, link := []string{s.newGame("new-table").path, s.newGame("new-solo").path}, s.HostLink
	s.restart()

	tablet := s.newClient()
	tablet.wantRefusal(tablet.get(link[:len(link)-1]), http.StatusNotFound, "not this server's host link")
	tablet.wantRefusal(tablet.get(games[0]), http.StatusNotFound, "no seat in that game")

	tablet.open(link)
	wantSame(t, "where the link leads", games[1], tablet.path)
	tablet.open(games[0])
	tablet.do("generate-chamber")
	tablet.open("/")
	wantSame(t, "the games listed", 2, len(tablet.texts(".games li")))
}

func TestTheCookieSuitsPlainHTTPAndIsSecureOnlyUnderHTTPS(t *testing.T) {
	for flag, secure := range map[string]bool{"--open=false": false, "--public-url=https://games.test": true} {
		cookie, err := http.ParseSetCookie(startServer(t, flag).newClient().get("/").header.Get("Set-Cookie"))
		if err != nil {
			t.Fatal(err)
		}
		if cookie.Path != "/" || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != secure || cookie.MaxAge <= 0 {
			t.Errorf("with %s the cookie is %s", flag, cookie)
		}
	}
}

func TestAHostsCookieOutlivesARestartButMeansNothingToAnotherDataFolder(t *testing.T) {
	ours, theirs := startServer(t), startServer(t)
	ourGame, theirGame := ours.newGame("new-table").path, theirs.newGame("new-table").path
	host := ours.newClient()
	host.open(ours.HostLink)
	ours.restart()
	host.open(ourGame)

	host.server = theirs // cookies ignore ports, so this server is sent the other's
	host.wantRefusal(host.get(theirGame), http.StatusNotFound, "no seat in that game")
	host.open("/")
	host.server = ours
	host.open(ourGame)
}

func TestBehindAProxyOnlyTheHostStartsGamesUnlessTheServerIsOpen(t *testing.T) {
	for flag, open := range map[string]bool{"--open=false": false, "--open": true} {
		s := startServer(t, flag)
		visitor := s.newClient()
		visitor.open("/")
		start := visitor.form("new-table")
		visitor.header.Set("X-Forwarded-For", "192.0.2.7")
		visitor.reload()
		wantSame(t, flag+": starting on offer", open, visitor.offers("new-table"))
		wantSame(t, flag+": a game started", open, visitor.send(start).status == http.StatusSeeOther)

		visitor.open(s.HostLink)
		visitor.submit(start)
	}
}

func TestAFormFromAnotherSiteIsRefused(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	generate := gm.form("generate-chamber")
	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.test"}}, {"Origin": {"null"}}, {"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}},
	} {
		gm.header = header
		gm.wantRefusal(gm.send(generate), http.StatusForbidden, "another site")
	}
	gm.header = http.Header{"Origin": {gm.server.URL}}
	gm.submit(generate)
	gm.wantStep(1)
}

func TestTheServerAnswersOnlyToAddressesAndNamesThatItKnows(t *testing.T) {
	s := startServer(t, "--allow-host", "den.test", "--public-url", "http://games.test")
	c := s.newClient()
	for host, status := range map[string]int{
		"localhost": http.StatusOK, "127.0.0.1": http.StatusOK, "[::1]": http.StatusOK, "DEN.test": http.StatusOK, "games.test": http.StatusOK,
		"elsewhere.test": http.StatusForbidden, "den.test.elsewhere.test": http.StatusForbidden, "localhost.test": http.StatusForbidden,
	} {
		c.header.Set("Host", host+":"+s.Port)
		wantSame(t, host, status, c.get("/healthz").status)
	}
}

func TestEveryPageHasAStrictContentSecurityPolicy(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	for _, path := range []string{"/", gm.path, gm.path + "/journal", "/reference", "/nowhere"} {
		header := gm.get(path).header
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'self'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		wantSame(t, path+": the referrer policy", "same-origin", header.Get("Referrer-Policy"))
	}
}

func TestABadFormGetsAPlainMessageAndChangesNothing(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	inTown := gm.form("enter-dungeon").values
	gm.do("generate-chamber")
	gm.do("Edit the chamber")
	before := gm.text("main")
	generate, rewrite := gm.form("generate-chamber"), gm.form("rewrite-chamber")
	as := func(action string) pageForm { return pageForm{url: gm.path + "/do/" + action, values: inTown} }

	for cause, f := range map[string]pageForm{
		`"ballroom"`:             generate.with("type", "ballroom"),
		`from 1 to 10, not "11"`: generate.with("depth", "11"),
		`not "deep"`:             generate.with("depth", "deep"),
		"incomplete":             generate.with("_once", ""),
		`no action "dance"`:      as("dance").with("_token", ""),
		"There is no fight":      as("run"),
		`no chamber "nowhere"`:   rewrite.with("chamber", "nowhere"),
		"40 characters at most":  rewrite.with("name", strings.Repeat("x", 41)),
		"not text":               rewrite.with("notes", "\xff\x00"),
	} {
		gm.wantRefusal(gm.send(f), http.StatusUnprocessableEntity, cause)
	}
	gm.wantRefusal(gm.send(rewrite.with("notes", strings.Repeat("x", 70_000))), http.StatusRequestEntityTooLarge, "larger than")
	gm.wantRefusal(gm.show(gm.request(http.MethodPost, generate.url, generate.values.Encode()+"&x=%zz")), http.StatusBadRequest, "could not be read")

	gm.reload()
	wantSame(t, "the page", before, gm.text("main"))
	gm.submit(generate) // a refusal does not use a form up
	gm.wantStep(2)
}

func TestNoGETChangesAGameOrRollsItsDice(t *testing.T) {
	s := startServer(t)
	gm, twin := longFight(s, "1"), longFight(s, "1")
	reader := gm.secondTab()
	reader.open("/")
	for _, f := range append(gm.forms(), reader.forms()...) {
		wantSame(t, "GET "+f.action, http.StatusMethodNotAllowed, reader.get(f.url+"?"+f.values.Encode()).status)
	}
	for _, link := range gm.page.Find("a[href^='/']").EachIter() {
		reader.open(link.AttrOr("href", ""))
	}
	gm.reload()
	gm.do("everyone-fights")
	twin.do("everyone-fights")
	wantSame(t, "the game", twin.situation(), gm.situation())
}
