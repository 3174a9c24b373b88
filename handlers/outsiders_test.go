package handlers

import (
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

// A gathering is a GM's game, and everyone who might try its seats.
type gathering struct {
	gm, player, screen, stranger, rival *webtest.Client
}

func gather(s *site) gathering {
	gm := s.guestGM()
	return gathering{gm, gm.Invite("Ann"), s.Follower(gm.Link("screen")), s.NewClient(), s.guestGM()}
}

func (g gathering) outsiders() map[string]*webtest.Client {
	return map[string]*webtest.Client{
		"a player": g.player, "a screen": g.screen, "a stranger": g.stranger, "another game's GM": g.rival,
	}
}

func TestNoRouteAtAnAdventuresSeatServesAnyoneButItsAuthor(t *testing.T) {
	s := newSite(t, Config{})
	author := s.host()
	author.Do("new-adventure", "start", "blank", "levels", "1")
	author.Command("write-story", "title", "CANARY")
	picture, seat := illustrate(author, "A map"), path.Base(author.Path)
	written := author.Download("adventure.json")

	host := author.SecondTab() // a game's seats are no way into the adventure that it was started from
	host.Do("start-game")
	host.Do("Players")
	outsiders := map[string]*webtest.Client{
		"its game's GM": s.Follower(host.GMLink()), "its game's player": host.Join("Ann"),
		"its game's screen": s.Follower(host.Link("screen")), "a stranger": s.NewClient(),
	}
	for name := range audiences {
		method, route, _ := strings.Cut(name, " ")
		if !strings.Contains(route, ":seat") {
			continue
		}
		target := strings.NewReplacer(":seat", seat, ":verb", "write-story", ":hash", picture.hash).Replace(route)
		for who, c := range outsiders {
			r := c.Request(method, target, webtest.FormTo(target, "title", "Eve's").Values.Encode())
			if r.Status != http.StatusNotFound || strings.Contains(r.Body, "CANARY") {
				t.Errorf("%s, tried by %s, answers %d; want no trace of the adventure", name, who, r.Status)
			}
		}
	}
	wantSame(t, "the adventure", written, author.Download("adventure.json"))
}

func TestAPictureIsServedOnlyAtASeatThatHasItsHandoutNow(t *testing.T) {
	g := gather(newSite(t, Config{}))
	gm, rivals := g.gm, illustrate(g.rival, "Another game's map")
	g.rival.Command("give-handout", "entry", rivals.handout)
	wantServed := func(when string, picture illustration, to ...*webtest.Client) {
		t.Helper()
		for _, seat := range []*webtest.Client{gm, g.player, g.screen} {
			for who, c := range map[string]*webtest.Client{
				"its holder": seat, "a stranger": g.stranger, "another game's GM": g.rival,
			} {
				want := http.StatusNotFound
				if c == seat && slices.Contains(to, c) {
					want = http.StatusOK
				}
				if got := get(c, seat.Path+"/picture/"+picture.hash).Status; got != want {
					t.Errorf("%s, %s at %s is answered with %d, want %d", when, who, seat.Path, got, want)
				}
			}
		}
	}
	first := illustrate(gm, "A map")
	gm.Reload()
	unshown := strconv.Itoa(gm.Step())
	wantServed("before it is shown", first, gm)
	gm.Command("give-handout", "entry", first.handout, "player", "Ann")
	wantServed("once Ann has it", first, gm, g.player)
	gm.Command("screen-handout", "entry", first.handout)
	wantServed("on the screen", first, gm, g.player, g.screen)
	wantServed("as another game's, whose handout has the same ID", rivals)
	wantAnswer(t, get(g.rival, g.rival.Path+"/picture/"+first.hash), http.StatusNotFound, "no such picture")
	gm.Do("undo")
	wantServed("after undo", first, gm, g.player)
	gm.Command("rewind", "step", unshown)
	wantServed("after a rewind", first, gm)
	gm.Command("bring-back")
	wantServed("once that is brought back", first, gm, g.player, g.screen)

	second := illustrate(gm, "A later map")
	gm.Command("screen-handout", "entry", second.handout)
	gm.Command("rewind", "step", unshown)
	wantServed("after a rewind that keeps preparation", first, gm)
	wantServed("as what that rewind has kept", second, gm)
	gm.Do("undo")
	wantServed("with that undone too", second)
}

func TestOnlyTheGMWritesRulesTicksOrRewinds(t *testing.T) {
	g := gather(newSite(t, Config{}))
	gm := g.gm
	handout := illustrate(gm, "A map").handout
	gm.Command("write-clock", "name", "Doom", "steps", "4", "pace", "hand", "open", "yes")
	gm.Command("add-enemy", "kind", "orc")
	fork, enemy := strconv.Itoa(gm.Step()), gm.Form("fight").Values.Get("target")
	gm.Command("set-gold", "gold", "1")
	gm.Do("undo")
	gm.Command("set-gold", "gold", "2") // which sets the other aside
	journal := gm.SecondTab()
	journal.Open(gm.Path + "/journal")
	line := journal.Form("bring-back").Values.Get("line")

	for _, sent := range [][]string{
		{"bring-back", "step", fork, "line", line}, {"rewind", "step", fork},
		{"write-secret", "name", "The heir"}, {"write-handout", "entry", handout, "name", "A chart"},
		{"give-handout", "entry", handout}, {"screen-handout", "entry", handout}, {"remove-picture", "entry", handout},
		{"write-clock", "name", "Woe", "steps", "2", "pace", "turns"}, {"tick-clock", "entry", "clock-2"},
		{"make-check", "who", "1", "attribute", "st", "difficulty", "easy"},
		{"deal-damage", "who", enemy, "formula", "1"}, {"set-status", "who", enemy, "name", "prone", "rounds", "2"},
		{"order-enemy", "who", enemy, "order", "hold"}, {"remove-entry", "entry", handout},
	} {
		before := gm.Situation()
		for who, c := range g.outsiders() {
			for target, want := range g.refusalsOf(c) {
				if r := post(c, target+"/do/"+sent[0], sent[1:]...); r.Status != want {
					t.Errorf("%s, sent by %s to %s, answers %d, want %d", sent[0], who, target, r.Status, want)
				}
			}
		}
		gm.Reload()
		wantSame(t, "the game after the outsiders' "+sent[0], before, gm.Situation())
		step := gm.Step()
		// The same form is good from the GM, so it was refused for its sender alone.
		if gm.Command(sent[0], sent[1:]...); gm.Step() == step && gm.Situation() == before {
			t.Errorf("%s does nothing even for the GM", sent[0])
		}
	}
}

// refusalsOf is how an outsider's command is turned away at each page that they could send it from.
func (g gathering) refusalsOf(c *webtest.Client) map[string]int {
	switch c {
	case g.player:
		return map[string]int{
			c.Path: http.StatusUnprocessableEntity, workshopPath(path.Base(c.Path)): http.StatusForbidden,
		}
	case g.screen:
		return map[string]int{c.Path: http.StatusForbidden}
	}
	return map[string]int{g.gm.Path: http.StatusNotFound}
}
