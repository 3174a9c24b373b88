//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chamberlain/domain/adventure"
	"chamberlain/handlers/webtest"
)

// A cue makes the request for one move of a script, from what an actor's pages offer by then.
type cue struct {
	name    string
	prepare func(*actor) letter
}

// A letter is a request that can be sent again, byte for byte.
type letter struct{ path, kind, body string }

func letterOf(f webtest.Form) letter {
	return letter{f.URL, "application/x-www-form-urlencoded", f.Values.Encode()}
}

// The IDs of what the scripts write, in the order in which they do, and of the first hero.
const theHandout, openClock, secretClock, theHero = "handout-1", "clock-2", "clock-3", "1"

// Each script is a whole number of stints.
var (
	libraryScript = []cue{
		writes("write-handout", "name", "A map", "text", "Of the cellars."), pastes(1),
		writes("write-clock", "name", "The tide", "steps", "6", "pace", "hand", "open", "yes"),
		writes("write-secret", "name", "The heir lives"),
		writes("draw-room", "depth", "1", "x", "8", "y", "1", "to-x", "10", "to-y", "3", "shape", "rectangular"),
	}
	gameScript = []cue{
		libraryScript[0], libraryScript[1], libraryScript[2],
		writes("write-clock", "name", "The plot", "steps", "6", "pace", "hand", "open", "no"),
		plays("tick-clock", "entry", openClock),
		plays("make-check", "who", theHero, "attribute", "dx", "difficulty", "hard", "secret", "yes"),
		plays("tick-clock", "entry", secretClock),
		rewinds("The tide: 1 of 6"), // with nothing prepared since
		plays("deal-damage", "who", theHero, "formula", "1d6"),
		plays("set-status", "who", theHero, "name", "prone", "rounds", "3"),
		{"order-enemy", func(a *actor) letter {
			return plays("order-enemy", "who", a.Form("fight").Values.Get("target"), "order", "hold").prepare(a)
		}},
		plays("give-handout", "entry", theHandout), pastes(2),
		rewinds("The tide: 1 of 6"), // which keeps the new picture
		{bringBack, func(a *actor) letter { return letterOf(a.journal().Form(bringBack).With("anyway", "yes")) }},
	}
)

const bringBack = "bring-back"

func plays(verb string, fields ...string) cue {
	return cue{verb, func(a *actor) letter { return letterOf(webtest.FormTo(a.Path+"/do/"+verb, fields...)) }}
}

func writes(verb string, fields ...string) cue {
	return cue{verb, func(a *actor) letter {
		return letterOf(webtest.FormTo("/workshop/"+a.seat()+"/do/"+verb, fields...))
	}}
}

// pastes gives the handout a picture of noise, which takes many pages of the database.
func pastes(seed byte) cue {
	return cue{"picture", func(a *actor) letter {
		noise := image.NewGray(image.Rect(0, 0, 160, 160))
		must(rand.NewChaCha8([32]byte{seed}).Read(noise.Pix))
		var file strings.Builder
		check(a.T, png.Encode(&file, noise))
		body, kind := webtest.Multipart("map.png", file.String(), "entry", theHandout)
		return letter{"/workshop/" + a.seat() + "/picture", kind, body}
	}}
}

func rewinds(to string) cue {
	return cue{"rewind", func(a *actor) letter {
		return letterOf(webtest.ReadForm(0, a.journal().Page.Find(`.passage:contains("`+to+`") form`)))
	}}
}

// An actor follows a script, and knows from a rehearsal with no kills what each move should leave.
type actor struct {
	*webtest.Client
	script   []cue
	accounts []string // before the first move, and after each
	made     int      // moves
	last     letter
	answered bool // the last was acknowledged
}

// stint is how many moves an actor makes with a kill after each. Several share a script, so that it takes few kills.
const stint = 5

// troupe rehearses a script, and returns two actors for each stint of it, each in a game of its own.
func troupe(script []cue, begin func() *webtest.Client) (sure, hasty []*actor) {
	a := &actor{Client: begin(), script: script}
	for a.accounts = []string{a.account()}; a.made < len(script); {
		a.playTo(a.made + 1)
		if a.accounts = append(a.accounts, a.account()); a.accounts[a.made-1] == a.accounts[a.made] {
			a.T.Fatalf("%s leaves no trace, so its loss would not be noticed", script[a.made-1].name)
		}
	}
	for from := 0; from < len(script); from += stint {
		for _, actors := range []*[]*actor{&sure, &hasty} {
			understudy := &actor{Client: begin(), script: script, accounts: a.accounts}
			understudy.playTo(from)
			*actors = append(*actors, understudy)
		}
	}
	return sure, hasty
}

func (a *actor) playTo(move int) {
	for ; a.made < move; a.made++ {
		a.last = a.script[a.made].prepare(a)
		a.mustSend()
	}
}

func (a *actor) seat() string { return path.Base(a.Path) }

func (a *actor) journal() *webtest.Client {
	tab := *a.Client
	tab.Open("/play/" + a.seat() + "/journal")
	return &tab
}

// account is all that the server has of the game: its step, stage and journal, what is set aside, and its adventure.
func (a *actor) account() string {
	a.Reload()
	file := a.Request(http.MethodGet, "/workshop/"+a.seat()+"/adventure.json", "").Body
	var written struct{ Handouts []adventure.Handout }
	check(a.T, json.Unmarshal([]byte(file), &written))
	for _, h := range written.Handouts {
		a.wantWhole(h.Picture)
	}
	return fmt.Sprintln(a.Step(), a.Text(".status, #party .card, #enemies, #clocks li"), a.Text("#clocks .secret"),
		a.journal().Text(".passage .line, .sidelines .row"), file)
}

func (a *actor) wantWhole(p adventure.Picture) {
	if p.Hash == "" {
		return
	}
	served := a.Request(http.MethodGet, "/play/"+a.seat()+"/picture/"+p.Hash, "").Body
	if _, err := png.Decode(strings.NewReader(served)); err != nil || len(served) != p.Bytes {
		a.T.Fatalf("a picture of %d bytes is served as %d: %v", p.Bytes, len(served), err)
	}
}

// send posts the last letter, and notes whether it was acknowledged.
func (a *actor) send() {
	a.Header.Set("Content-Type", a.last.kind)
	defer a.Header.Del("Content-Type")
	response, err := a.Begin(a.T.Context(), http.MethodPost, a.last.path, strings.NewReader(a.last.body))
	if a.answered = err == nil; !a.answered {
		return
	}
	response.Body.Close()
	// A rewind that is sent again may be told that it is out of date, which is a page and no redirect.
	if response.StatusCode >= http.StatusBadRequest {
		a.T.Errorf("%s answered %d", a.script[a.made].name, response.StatusCode)
	}
}

func (a *actor) mustSend() {
	if a.send(); !a.answered || a.T.Failed() {
		a.T.Fatalf("%s was not carried out", a.script[a.made].name)
	}
}

// resume checks the game after a kill. The last move is there if it was acknowledged, and is never half there.
func (a *actor) resume() {
	name, before, after := a.script[a.made].name, a.accounts[a.made], a.accounts[a.made+1]
	switch found := a.account(); {
	case found == after || found == before && !a.answered:
	case name == bringBack && !a.answered: // between its two commits, the line is back but has yet to be redone
		a.Submit(a.journal().Form(bringBack))
	default:
		wantSame(a.T, fmt.Sprintf("after %s (acknowledged: %t) and a kill", name, a.answered), after, found)
	}
	a.mustSend()
	wantSame(a.T, name+", sent again", after, a.account())
	a.made++
}

func (c *child) blankAdventure() *webtest.Client {
	return c.NewGame("new-adventure", "start", "blank", "levels", "1")
}

func (c *child) fightInBlankAdventure() *webtest.Client {
	gm := c.blankAdventure()
	gm.Submit(webtest.FormTo(gm.Path+"/start", "seed", "1"))
	gm.Command("add-enemy", "kind", "orc")
	return gm
}

func TestAKilledServerHasEveryEditPictureRulingClockAndRewindOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	c, moments := startChild(t), rand.New(rand.NewPCG(3, 0))
	for range max(1, *kills/stint) {
		sure, hasty := troupe(gameScript, c.fightInBlankAdventure)
		sureAuthors, hastyAuthors := troupe(libraryScript, c.blankAdventure)
		sure, hasty = append(sure, sureAuthors...), append(hasty, hastyAuthors...)
		for range stint {
			c.killAfter(sure, hasty, time.Duration(moments.IntN(8000))*time.Microsecond)
			c.spawn()
			for _, a := range slices.Concat(sure, hasty) {
				a.resume()
			}
		}
	}
	c.wantRestorable(t)
}

// killAfter has each actor make a move, and kills the child the moment that it has answered the sure ones. The hasty
// set off a pause later, so the kill may find their moves at any stage.
func (c *child) killAfter(sure, hasty []*actor, pause time.Duration) {
	for _, a := range slices.Concat(sure, hasty) {
		a.last = a.script[a.made].prepare(a)
	}
	var awaited, cutOff sync.WaitGroup
	for _, a := range sure {
		awaited.Go(a.send)
	}
	for _, a := range hasty {
		cutOff.Go(func() {
			time.Sleep(pause)
			a.send()
		})
	}
	awaited.Wait()
	c.kill()
	cutOff.Wait()
	for _, a := range sure {
		if !a.answered {
			c.T.Fatalf("the server ended by itself, at %s", a.script[a.made].name)
		}
	}
}
