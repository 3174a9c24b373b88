package main

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

// link returns the path of the "join" or the "screen" link on a GM's page.
func (c *client) link(kind string) string {
	return c.page.Find("a[data-link="+kind+"]").AttrOr("href", "")
}

// follower returns a new device that has opened a link.
func (s *server) follower(link string) *client {
	s.t.Helper()
	c := s.newClient()
	c.open(link)
	return c
}

// invite seats a player, who claims the first free hero.
func (c *client) invite(name string) *client {
	c.t.Helper()
	player := c.server.follower(c.link("join"))
	player.do("join", "name", name)
	player.do("claim")
	return player
}

// command sends a verb that belongs to no particular moment, with no need to open its menu.
func (c *client) command(verb string, fields ...string) {
	c.t.Helper()
	f := pageForm{action: verb, url: c.path + "/do/" + verb, values: map[string][]string{}}
	c.submit(f.with("_once", c.page.Find("[name=_once]").AttrOr("value", "")).with(fields...))
}

// A stream is a page's open stream of events.
type stream struct {
	t    testing.TB
	body *bufio.Reader
}

// listen opens the page's stream, and reads the refresh that it starts with.
func (c *client) listen() stream {
	c.t.Helper()
	ctx, hangUp := context.WithTimeout(c.t.Context(), patience)
	c.t.Cleanup(hangUp)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.server.URL+c.page.Find("#live").AttrOr("hx-sse:connect", ""), nil)
	if err != nil {
		c.t.Fatal(err)
	}
	response, err := (&http.Client{Jar: c.jar, Transport: &http.Transport{DisableKeepAlives: true}}).Do(request) //nolint:bodyclose // hanging up closes it
	if err != nil {
		c.t.Fatal(err)
	}
	s := stream{c.t, bufio.NewReader(response.Body)}
	s.want(refreshEvent)
	return s
}

const (
	refreshEvent = "event: refresh\ndata: changed\n\n"
	goneEvent    = "event: gone\ndata: gone\n\n"
	heartbeat    = ": still here\n\n"
)

// want reads the next event. A stream that has ended in good order gives an empty one.
func (s stream) want(event string) {
	s.t.Helper()
	got := ""
	for !strings.HasSuffix(got, "\n\n") {
		line, err := s.body.ReadString('\n')
		if got = strings.TrimPrefix(got+line, heartbeat); err == io.EOF {
			break
		} else if err != nil {
			s.t.Fatalf("the stream broke after %q: %v", got, err)
		}
	}
	if got != event {
		s.t.Errorf("the stream's next event is %q, want %q", got, event)
	}
}

func (s stream) wantClosed() {
	s.t.Helper()
	s.want(goneEvent)
	s.want("")
}

func (c *client) wantNoSeat() {
	c.t.Helper()
	c.wantRefusal(c.get(c.path), http.StatusNotFound, "no seat")
}

func (s *server) wantDead(link string) {
	s.t.Helper()
	c := s.newClient()
	c.wantRefusal(c.get(link), http.StatusNotFound, "may have been renewed")
}

func TestAPlayerJoinsWithOnlyACookieJarAndTheLinkLeavesTheAddress(t *testing.T) {
	s := startServer(t)
	gm := longFight(s, "1")
	link := gm.link("join")
	ann := gm.invite("O'Neil <b>")
	seat, live := ann.path, gm.listen()
	ann.do("fight")
	live.want(refreshEvent)
	gm.reload()
	wantSame(t, "the first card", true, strings.Contains(gm.texts("#party .spent")[0], "O'Neil <b>"))

	s.restart()
	ann.open(link)
	wantSame(t, "where the link leads a second time", seat, ann.path)
	for _, private := range []string{"/join/", gm.path, "data-step"} {
		wantSame(t, private+" is on the player's page", false, strings.Contains(ann.get(seat).body, private))
	}
}

func TestOneDeviceHoldsTheGMsPageAndAScreenThatHasNothingToPress(t *testing.T) {
	gm := longFight(startServer(t), "1")
	screen := gm.secondTab()
	screen.open(gm.link("screen"))
	wantSame(t, "the enemy", gm.text("#enemies strong"), screen.text("#enemies strong"))
	wantSame(t, "the screen's actions", 0, screen.page.Find("form[action*='/do/']").Length())
	gm.reload()
	gm.do("fight")
}

func TestRemovingAPlayerClosesTheirStreamAndRenewsTheJoinLink(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	old, ann, bob := gm.link("join"), gm.invite("Ann"), gm.invite("Bob")
	anns, bobs, say := ann.listen(), bob.listen(), ann.form("say").with("text", "Wait!")
	gm.command("look", "menu", "players")
	gm.do("remove-player")

	anns.wantClosed()
	bobs.want(refreshEvent)
	ann.wantNoSeat()
	ann.wantRefusal(ann.send(say), http.StatusNotFound, "no seat")
	s.wantDead(old)
	gm.invite("Cy")
	gm.reload()
	wantSame(t, "Cy has the hero that Ann had", true, strings.Contains(gm.texts("#party .card")[0], "Cy"))
}

func TestRenewingTheJoinLinkKeepsThoseSeated(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	old, ann := gm.link("join"), gm.invite("Ann")
	late, live := s.follower(old), ann.listen()
	gm.command("renew-link", "role", "player")
	late.wantRefusal(late.send(late.form("join")), http.StatusNotFound, "may have been renewed")
	gm.invite("Bob")
	live.want(refreshEvent)
	ann.reload()
}

func TestRenewingTheScreensLinkClosesEveryScreen(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	old := gm.link("screen")
	screen := s.follower(old)
	live := screen.listen()
	gm.command("renew-link", "role", "screen")
	live.wantClosed()
	screen.wantNoSeat()
	s.wantDead(old)
	screen.open(gm.link("screen"))
}

func TestRenewingTheGMsLinkShutsOutOtherDevicesButNotTheHost(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("Players")
	old := gm.page.Find(".link:not([open]) a").AttrOr("href", "")
	tablet, host := s.follower(old), s.follower(s.HostLink)
	tablets, kept := tablet.listen(), []stream{host.listen(), gm.listen()}
	gm.command("renew-link", "role", "owner")
	tablets.wantClosed()
	tablet.wantNoSeat()
	s.wantDead(old)
	for _, live := range kept {
		live.want(refreshEvent)
	}
	host.reload()
}

func TestShuttingDownEndsOpenStreamsInGoodOrder(t *testing.T) {
	s := startServer(t)
	live := s.newGame("new-table").listen()
	s.stop()
	live.want("")
}

func TestWithAPublicURLLoopbackProvesNothingAndLinksStartWithIt(t *testing.T) {
	s := startServer(t, "--public-url", "http://games.test")
	c := s.follower("/")
	c.wantRefusal(c.send(pageForm{url: "/games"}), http.StatusForbidden, "host link")
	c.open(s.HostLink)
	c.do("new-table")
	c.do("Players")
	wantSame(t, "the join link", "http://games.test"+c.link("join"), c.texts(".link a")[0])
}

func TestAnUnseenChamberItsTrapItsMimicAndASecretDoorLeaveNoTraceForPlayersOrScreens(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("enter-dungeon")
	onlookers := []*client{gm.invite("Ann"), s.follower(gm.link("screen"))}
	seen := func(c *client) string {
		page := c.get(c.path).body
		page = strings.ReplaceAll(page, c.page.Find("#live").AttrOr("data-tab", ""), "")
		for _, more := range []string{"/journal", "/journal?q=mimic", "/journal.md", "/recap.md", "/files", "/print?depth=1", "/map.svg?depth=1"} {
			r := c.request(http.MethodGet, c.path+more, "")
			wantSame(t, more, http.StatusOK, r.status)
			page += r.body
		}
		return page
	}
	before, streams := []string{seen(onlookers[0]), seen(onlookers[1])}, []stream{onlookers[0].listen(), onlookers[1].listen()}

	level, _ := dungeon.Generate(content.Builtin(), 1, 1)
	entrance, _ := level.Find(dungeon.StairsUp)
	distance := func(r dungeon.Room) float64 { return math.Hypot(float64(r.X-entrance.X), float64(r.Y-entrance.Y)) }
	far := slices.MaxFunc(level.Rooms, func(a, b dungeon.Room) int { return cmp.Compare(distance(a), distance(b)) })
	gm.command("rewrite-chamber", "chamber", far.Chamber, "name", "CANARY", "text", "CANARY", "notes", "CANARY")
	gm.command("pick-encounter", "chamber", far.Chamber, "encounter", "mimic")
	gm.command("roll-trap", "chamber", far.Chamber)
	wantSame(t, "the GM reads of it", true, strings.Contains(gm.journal(), "CANARY holds the Mimic"))

	// A wall in the party's sight becomes a secret door.
	wall := entrance
	for !level.Tile(wall).Solid() {
		wall = wall.Step(dungeon.North)
	}
	gm.command("set-tile", "depth", "1", "x", strconv.Itoa(wall.X), "y", strconv.Itoa(wall.Y), "tile", "secret-door")

	for i, c := range onlookers {
		wantSame(t, "the page, the journal and the exports", before[i], seen(c))
	}
	s.stop()
	for _, live := range streams {
		live.want("")
	}
}
