//go:build unix

package main

import (
	"flag"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var kills = flag.Int("kills", 5, "how many times to kill the server during play")

// A witness plays a game, and remembers what the server has told it.
type witness struct {
	*client
	random  *rand.Rand
	last    pageForm       // the form that it sent last
	reached int            // the last step that was acknowledged
	seen    map[int]string // the story at each step
}

// story leaves out the stage, which follows where the seat is looking and so is not undone with a step.
func (w *witness) story() string { return w.text(".status, #party .card, #journal .line") }

// playUntilCutOff takes steps until the server stops answering, and calls acknowledged after each.
func (w *witness) playUntilCutOff(acknowledged func()) {
	web := http.Client{Jar: w.jar, Transport: &http.Transport{}, CheckRedirect: func(*http.Request, []*http.Request) error {
		w.reached++ // the redirect is the promise, whether or not the page arrives
		acknowledged()
		return nil
	}}
	defer web.CloseIdleConnections()
	for {
		forms := slices.DeleteFunc(w.forms(), func(f pageForm) bool {
			return !slices.Contains([]string{"fight", "generate-chamber", "roll-trap", "roll-encounter"}, f.action)
		})
		w.last = forms[w.random.IntN(len(forms))]
		response, err := web.PostForm(w.server.URL+w.last.url, w.last.values)
		if err != nil {
			return
		}
		page, err := io.ReadAll(response.Body)
		if response.Body.Close(); err != nil {
			return
		}
		if w.show(reply{body: string(page)}); response.StatusCode != http.StatusOK {
			w.t.Errorf("%s answered %d: %s", w.last.action, response.StatusCode, w.notice())
			return
		}
		w.seen[w.reached] = w.story()
	}
}

// resume checks the game after a kill, and reports whether it has a step that was never acknowledged.
func (w *witness) resume() (ahead bool) {
	w.t.Helper()
	sentFrom := w.step()
	w.reload()
	if w.step() < w.reached {
		w.t.Fatalf("step %d was acknowledged, but the game is at step %d", w.reached, w.step())
	}
	ahead = w.step() > w.reached
	w.wantAsSeen()
	// Whatever became of the last form, sending it again leaves it done exactly once.
	w.submit(w.last)
	w.wantStep(sentFrom + 1)
	w.reached = sentFrom + 1
	w.wantAsSeen()
	return ahead
}

func (w *witness) wantAsSeen() {
	w.t.Helper()
	if was, seen := w.seen[w.step()]; seen && was != w.story() {
		w.t.Fatalf("step %d was:\n%s\nand is now:\n%s", w.step(), was, w.story())
	}
	w.seen[w.step()] = w.story()
}

// killDuringPlay kills the child a pause after it has acknowledged some steps. Counting steps, and
// not time alone, puts the moment in the thick of play on a machine of any speed.
func (c *child) killDuringPlay(witnesses []*witness, steps int64, pause time.Duration) {
	c.t.Helper()
	var taken atomic.Int64
	var playing sync.WaitGroup
	process := c.process.Process
	for _, w := range witnesses {
		playing.Go(func() {
			w.playUntilCutOff(func() {
				if taken.Add(1) == steps {
					time.AfterFunc(pause, func() { _ = process.Kill() })
				}
			})
		})
	}
	if playing.Wait(); c.t.Failed() || taken.Load() < steps {
		c.t.Fatalf("play stopped after %d steps, with the kill due after %d", taken.Load(), steps)
	}
	if err := c.process.Wait(); c.process.ProcessState.ExitCode() != -1 {
		c.t.Fatalf("the server ended by itself: %v", err)
	}
}

func TestAKilledServerHasEveryStepThatItAcknowledged(t *testing.T) {
	c, moments := startChild(t), rand.New(rand.NewPCG(1, 0))
	var witnesses []*witness
	for i, seed := range []string{"1", "2", "3"} { // several, so that commits overlap
		gm := longFight(c.server, seed)
		witnesses = append(witnesses, &witness{client: gm, random: rand.New(rand.NewPCG(2, uint64(i))), reached: gm.step(), seen: map[int]string{}})
	}
	first, unacknowledged := witnesses[0].reached, 0
	for range *kills {
		c.killDuringPlay(witnesses, 1+moments.Int64N(12), time.Duration(moments.IntN(8000))*time.Microsecond)
		c.spawn()
		for _, w := range witnesses {
			if w.resume() {
				unacknowledged++
			}
		}
	}

	steps := 0
	for _, w := range witnesses {
		for ; w.step() > first; steps++ {
			w.do("undo")
			w.wantAsSeen()
		}
	}
	// Restoring checks every page and reference of the database.
	printed(t, "", "restore "+printedJSON[backupReport](t, "", "backup --data "+c.Data)[0].File+" --data "+t.TempDir())
	t.Logf("%d kills lost none of %d steps; %d steps were cut off between commit and answer", *kills, steps, unacknowledged)
}
