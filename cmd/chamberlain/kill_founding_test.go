//go:build unix

package main

import (
	"math/rand/v2"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chamberlain/handlers/webtest"
)

// answers reports whether the server promised that what a form makes has been made.
func answers(c webtest.Client, path, body, contentType string) bool {
	c.Header = http.Header{"Content-Type": {contentType}}
	response, err := c.Begin(c.T.Context(), http.MethodPost, path, strings.NewReader(body))
	if err != nil {
		return false
	}
	if response.Body.Close(); response.StatusCode != http.StatusSeeOther {
		c.T.Errorf("%s answered %s", path, response.Status)
	}
	return true
}

func TestAKilledServerHasEachCopyNewGameAndImportWholeOrNotAtAll(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	c, moments := startChild(t), rand.New(rand.NewPCG(4, 0))
	author := c.NewGame("new-adventure", "start", "generated", "levels", "1", "seed", "1")
	workshop, adventure := author.Path, author.Download("adventure.json")
	gm := author.SecondTab()
	gm.Do("start-game")
	for range 40 {
		gm.Command("pass-time")
	}
	game := gm.Download("export")

	const plain = "application/x-www-form-urlencoded"
	adventureForm, adventureType := webtest.Multipart("brought.json", adventure)
	gameForm, gameType := webtest.Multipart("game", game)
	checked, cutOff := map[string]bool{}, 0
	for range *kills {
		var sending sync.WaitGroup
		var promised atomic.Int32
		sent := [][3]string{
			{workshop + "/copy", "", plain}, {workshop + "/start", "", plain},
			{"/adventures/import", adventureForm, adventureType},
		}
		first := make(chan struct{}, len(sent))
		for _, form := range sent {
			sending.Go(func() {
				if answers(*author, form[0], form[1], form[2]) {
					promised.Add(1)
				}
				first <- struct{}{}
			})
		}
		sending.Go(func() { answers(*author, "/games/import", gameForm, gameType) })
		<-first // so that the others are under way, on a machine of any speed
		time.Sleep(time.Duration(moments.IntN(4000)) * time.Microsecond)
		c.kill()
		sending.Wait()
		c.spawn()

		author.Open("/")
		known := len(checked)
		for _, link := range author.Page.Find(".games li > a").EachIter() {
			if seat := path.Base(link.AttrOr("href", "")); !checked[seat] {
				checked[seat], author.Path = true, "/workshop/"+seat
				wantSame(t, "what was made", untitled(adventure), untitled(author.Download("adventure.json")))
			}
		}
		if made := len(checked) - max(known, 2); made < int(promised.Load()) || made > len(sent) {
			t.Fatalf("%d were promised, and %d are listed", promised.Load(), made)
		}
		cutOff += len(sent) - int(promised.Load())
	}
	c.ImportGame(game).WantStep(gm.Step())
	c.wantRestorable(t)
	t.Logf("%d kills cut off %d of %d requests", *kills, cutOff, 3**kills)
}

var storyTitle = regexp.MustCompile(`"title": ".*"`)

// untitled leaves out what a copy changes.
func untitled(adventure string) string { return storyTitle.ReplaceAllString(adventure, "") }
