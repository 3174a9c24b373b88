package handlers

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/tale"
	"chamberlain/handlers/webtest"
)

func wantNoSeat(c *webtest.Client) {
	c.T.Helper()
	c.WantRefusal(c.Get(c.Path), http.StatusNotFound, "no seat")
}

func TestOneDeviceHoldsTheGMsPageAndAScreenThatHasNothingToPress(t *testing.T) {
	gm := ownSite(t).LongFight("1")
	screen := gm.SecondTab()
	screen.Open(gm.Link("screen"))
	wantSame(t, "the enemy", gm.Text("#enemies strong"), screen.Text("#enemies strong"))
	wantSame(t, "the screen's actions", 0, screen.Page.Find("form[action*='/do/']").Length())
	gm.Reload()
	gm.Do("fight")
}

func TestRemovingAPlayerClosesTheirStreamAndRenewsTheJoinLink(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	old, ann, bob := gm.Link("join"), gm.Invite("Ann"), gm.Invite("Bob")
	anns, bobs, say := ann.Listen(), bob.Listen(), ann.Form("say").With("text", "Wait!")
	gm.Command("look", "menu", "players")
	gm.Do("remove-player")

	anns.Want(webtest.Gone, webtest.End)
	bobs.Want(webtest.Refresh)
	wantNoSeat(ann)
	ann.WantRefusal(ann.Send(say), http.StatusNotFound, "no seat")
	s.WantDead(old)
	gm.Invite("Cy")
	gm.Reload()
	wantSame(t, "Cy has the hero that Ann had", true, strings.Contains(gm.Texts("#party .card")[0], "Cy"))
}

func TestRenewingTheJoinLinkKeepsThoseSeated(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	old, ann := gm.Link("join"), gm.Invite("Ann")
	late, live := s.Follower(old), ann.Listen()
	gm.Command("renew-link", "role", "player")
	late.WantRefusal(late.Send(late.Form("join")), http.StatusNotFound, "may have been renewed")
	gm.Invite("Bob")
	live.Want(webtest.Refresh)
	ann.Reload()
}

func TestRenewingTheScreensLinkClosesEveryScreen(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	old := gm.Link("screen")
	screen := s.Follower(old)
	live := screen.Listen()
	gm.Command("renew-link", "role", "screen")
	live.Want(webtest.Gone, webtest.End)
	wantNoSeat(screen)
	s.WantDead(old)
	screen.Open(gm.Link("screen"))
}

func TestRenewingTheGMsLinkShutsOutOtherDevicesButNotTheHost(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	gm.Do("Players")
	old := gm.GMLink()
	tablet, host := s.Follower(old), s.Follower(s.HostLink)
	tablets, kept := tablet.Listen(), []webtest.Stream{host.Listen(), gm.Listen()}
	gm.Command("renew-link", "role", "owner")
	tablets.Want(webtest.Gone, webtest.End)
	wantNoSeat(tablet)
	s.WantDead(old)
	for _, live := range kept {
		live.Want(webtest.Refresh)
	}
	host.Reload()
}

func TestAnUnseenChamberItsTrapItsMimicAndASecretDoorLeaveNoTraceForPlayersOrScreens(t *testing.T) {
	s := ownSite(t)
	gm := s.NewGame("new-table")
	gm.Do("enter-dungeon")
	onlookers := []*webtest.Client{gm.Invite("Ann"), s.Follower(gm.Link("screen"))}
	others := strings.Fields("journal journal?q=mimic journal.md recap.md files print?depth=1 map.svg?depth=1 " +
		"map.png?depth=1")
	seen := func(c *webtest.Client) string {
		page := c.Get(c.Path).Body
		page = strings.ReplaceAll(page, c.Page.Find("#live").AttrOr("data-tab", ""), "")
		for _, other := range others {
			page += c.Download(other)
		}
		return page
	}
	before := []string{seen(onlookers[0]), seen(onlookers[1])}
	streams := []webtest.Stream{onlookers[0].Listen(), onlookers[1].Listen()}

	level := tale.Charted(adventure.Book{Adventure: adventure.Builtin(), Tables: content.Builtin()}, 1, 1).Levels[1]
	entrance, _ := level.Find(dungeon.StairsUp)
	distance := func(r dungeon.Room) float64 { return math.Hypot(float64(r.X-entrance.X), float64(r.Y-entrance.Y)) }
	far := slices.MaxFunc(level.Rooms, func(a, b dungeon.Room) int { return cmp.Compare(distance(a), distance(b)) })
	gm.Command("rewrite-chamber", "chamber", far.Chamber, "name", "CANARY", "text", "CANARY", "notes", "CANARY")
	gm.Command("pick-encounter", "chamber", far.Chamber, "encounter", "mimic")
	gm.Command("roll-trap", "chamber", far.Chamber)
	wantSame(t, "the GM reads of it", true, strings.Contains(gm.Journal(), "CANARY holds the Mimic"))

	// A wall in the party's sight becomes a secret door.
	wall := entrance
	for !level.Tile(wall).Solid() {
		wall = wall.Step(dungeon.North)
	}
	gm.Command("set-tile", "depth", "1", "x", strconv.Itoa(wall.X), "y", strconv.Itoa(wall.Y), "tile", "secret-door")

	for i, c := range onlookers {
		wantSame(t, "the page, the journal and the exports", before[i], seen(c))
	}
	s.shutDown()
	for _, live := range streams {
		live.Want(webtest.End)
	}
}
