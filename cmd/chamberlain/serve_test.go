package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

func TestTheHostLinkGrantsEveryGameAndOutlivesARestart(t *testing.T) {
	s := startServer(t)
	games, link := []string{s.NewGame("new-table").Path, s.NewGame("new-solo").Path}, s.HostLink
	s.restart()

	tablet := s.NewClient()
	tablet.WantRefusal(tablet.Get(link[:len(link)-1]), http.StatusNotFound, "not this server's host link")
	tablet.WantRefusal(tablet.Get(games[0]), http.StatusNotFound, "no seat in that game")

	tablet.Open(link)
	wantSame(t, "where the link leads", games[1], tablet.Path)
	tablet.Open(games[0])
	tablet.Do("generate-chamber")
	tablet.Open("/")
	wantSame(t, "the games listed", 2, len(tablet.Texts(".games li")))
}

func TestTheCookieSuitsPlainHTTPAndIsSecureOnlyUnderHTTPS(t *testing.T) {
	for flag, secure := range map[string]bool{"--open=false": false, "--public-url=https://games.test": true} {
		cookie, err := http.ParseSetCookie(startServer(t, flag).NewClient().Get("/").Header.Get("Set-Cookie"))
		check(t, err)
		if cookie.Path != "/" || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode ||
			cookie.Secure != secure || cookie.MaxAge <= 0 {
			t.Errorf("with %s the cookie is %s", flag, cookie)
		}
	}
}

func TestAHostsCookieOutlivesARestartButMeansNothingToAnotherDataFolder(t *testing.T) {
	ours, theirs := startServer(t), startServer(t)
	ourGame, theirGame := ours.NewGame("new-table").Path, theirs.NewGame("new-table").Path
	host := ours.Follower(ours.HostLink)
	ours.restart()
	host.Open(ourGame)

	host.Site = theirs.Site // cookies ignore ports, so this server is sent the other's
	host.WantRefusal(host.Get(theirGame), http.StatusNotFound, "no seat in that game")
	host.Open("/")
	host.Site = ours.Site
	host.Open(ourGame)
}

func TestBehindAProxyOnlyTheHostStartsGamesUnlessTheServerIsOpen(t *testing.T) {
	for flag, open := range map[string]bool{"--open=false": false, "--open": true} {
		s := startServer(t, flag)
		visitor := s.Follower("/")
		start := visitor.Form("new-table")
		visitor.Header.Set("X-Forwarded-For", "192.0.2.7")
		visitor.Reload()
		wantSame(t, flag+": starting on offer", open, visitor.Offers("new-table"))
		wantSame(t, flag+": a game started", open, visitor.Send(start).Status == http.StatusSeeOther)

		visitor.Open(s.HostLink)
		visitor.Submit(start)
	}
}

func TestTheServerAnswersOnlyToAddressesAndNamesThatItKnows(t *testing.T) {
	s := startServer(t, "--allow-host", "den.test", "--public-url", "http://games.test")
	c := s.NewClient()
	for host, status := range map[string]int{
		"localhost": http.StatusOK, "127.0.0.1": http.StatusOK, "[::1]": http.StatusOK,
		"DEN.test": http.StatusOK, "games.test": http.StatusOK, "elsewhere.test": http.StatusForbidden,
		"den.test.elsewhere.test": http.StatusForbidden, "localhost.test": http.StatusForbidden,
	} {
		c.Header.Set("Host", host+":"+s.Port)
		wantSame(t, host, status, c.Get("/healthz").Status)
	}
}

func TestWithAPublicURLLoopbackProvesNothingAndLinksStartWithIt(t *testing.T) {
	s := startServer(t, "--public-url", "http://games.test")
	c := s.Follower("/")
	c.WantRefusal(c.Send(webtest.Form{URL: "/games"}), http.StatusForbidden, "host link")
	c.Open(s.HostLink)
	c.Do("new-table")
	c.Do("Players")
	wantSame(t, "the join link", "http://games.test"+c.Link("join"), c.Texts(".link a")[0])
}

func TestRenewingTheHostLinkShutsOutThoseWhoOpenedTheOldOne(t *testing.T) {
	s := startServer(t)
	gm, tablet, old := s.NewGame("new-table"), s.NewClient(), s.HostLink
	tablet.Open(old)
	tablet.WantStep(0)

	s.flags = []string{"--renew-host-link"}
	s.restart()
	for _, path := range []string{gm.Path, old} {
		wantSame(t, path+" on the tablet", http.StatusNotFound, tablet.Get(path).Status)
	}
	gm.Reload()
	tablet.Open(s.HostLink)
	tablet.WantStep(0)
}

func TestTheLikeliestAddressIsLiveAndOnTheDefaultRoute(t *testing.T) {
	const live = net.FlagUp | net.FlagRunning
	machine := []adapter{
		{net.IP{127, 0, 0, 1}, live | net.FlagLoopback},
		{net.IP{192, 168, 122, 1}, net.FlagUp}, // a bridge with nothing on it
		{net.IP{172, 17, 0, 1}, live},
		{net.IP{10, 8, 0, 2}, live | net.FlagPointToPoint},
		{net.IP{192, 168, 56, 1}, live},
		{net.IP{10, 0, 0, 23}, live},
	}
	for routed, want := range map[string]string{
		"10.0.0.23": "[10.0.0.23 192.168.56.1 172.17.0.1 10.8.0.2]",
		"10.8.0.2":  "[192.168.56.1 10.0.0.23 172.17.0.1 10.8.0.2]",
		"":          "[192.168.56.1 10.0.0.23 172.17.0.1 10.8.0.2]",
	} {
		wantSame(t, "routed from "+routed, want, fmt.Sprint(likeliestFirst(machine, net.ParseIP(routed))))
	}
}

func doubleClick(ctx context.Context, dir string, show func(url string) error) invocation {
	var stdout, stderr strings.Builder
	cmd := desktopCommand(serveFlags{addr: "127.0.0.1:0", data: dir}, show)
	exit := execute(ctx, cmd, nil, strings.NewReader(""), &stdout, &stderr)
	return invocation{stdout: stdout.String(), stderr: stderr.String(), exit: exit}
}

func TestADoubleClickServesAndShowsTheHomePageAndOutlastsABrowserThatFails(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	shown, ended := make(chan string, 1), make(chan invocation, 1)
	dir := t.TempDir()
	go func() {
		ended <- doubleClick(ctx, dir, func(url string) error {
			shown <- url
			return errors.New("no browser")
		})
	}()
	select {
	case url := <-shown:
		visitor := (&webtest.Site{T: t, URL: url}).Follower("/")
		wantSame(t, "whether the page starts games", true, visitor.Offers("new-table"))
	case got := <-ended:
		t.Fatalf("it ended with %+v", got)
	}
	stop()
	wantSame(t, "the exit code", 0, (<-ended).exit)
}

func TestASecondDoubleClickShowsTheServerThatIsRunning(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	s := startServer(t)
	var shown string
	got := doubleClick(t.Context(), s.Data, func(url string) error {
		shown = url
		return nil
	})
	want := invocation{stdout: "Chamberlain is already running at " + s.URL + "\n"}
	if got != want || shown != s.URL {
		t.Errorf("got %+v, and showed %q", got, shown)
	}
	got = doubleClick(t.Context(), s.Data, func(string) error { return errors.New("no browser") })
	if got.exit == 0 || !strings.Contains(got.stdout, s.URL) || !strings.Contains(got.stderr, "another Chamberlain") {
		t.Errorf("with no browser, got %+v", got)
	}
}
