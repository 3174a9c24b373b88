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

	"chamberlain/handlers/webtest"
)

var kills = flag.Int("kills", 5, "how many times to kill the server during play")

// A witness plays a game, and remembers what the server has told it.
type witness struct {
	*webtest.Client
	random  *rand.Rand
	last    webtest.Form   // the form that it sent last
	reached int            // the last step that was acknowledged
	seen    map[int]string // the story at each step
}

// story leaves out the stage, which follows where the seat is looking and so is not undone with a step.
func (w *witness) story() string { return w.Text(".status, #party .card, #journal .line") }

// playUntilCutOff takes steps until the server stops answering, and calls acknowledged after each.
func (w *witness) playUntilCutOff(acknowledged func()) {
	web := http.Client{Jar: w.Jar, Transport: &http.Transport{}}
	web.CheckRedirect = func(*http.Request, []*http.Request) error {
		w.reached++ // the redirect is the promise, whether or not the page arrives
		acknowledged()
		return nil
	}
	defer web.CloseIdleConnections()
	for {
		forms := slices.DeleteFunc(w.Forms(), func(f webtest.Form) bool {
			return !slices.Contains([]string{"fight", "generate-chamber", "roll-trap", "roll-encounter"}, f.Action)
		})
		w.last = forms[w.random.IntN(len(forms))]
		response, err := web.PostForm(w.URL+w.last.URL, w.last.Values)
		if err != nil {
			return
		}
		page, err := io.ReadAll(response.Body)
		if response.Body.Close(); err != nil {
			return
		}
		if w.Show(webtest.Reply{Body: string(page)}); response.StatusCode != http.StatusOK {
			w.T.Errorf("%s answered %d: %s", w.last.Action, response.StatusCode, w.Notice())
			return
		}
		w.seen[w.reached] = w.story()
	}
}

// resume checks the game after a kill, and reports whether it has a step that was never acknowledged.
func (w *witness) resume() (ahead bool) {
	w.T.Helper()
	sentFrom := w.Step()
	w.Reload()
	if w.Step() < w.reached {
		w.T.Fatalf("step %d was acknowledged, but the game is at step %d", w.reached, w.Step())
	}
	ahead = w.Step() > w.reached
	w.wantAsSeen()
	// Whatever became of the last form, sending it again leaves it done exactly once.
	w.Submit(w.last)
	w.WantStep(sentFrom + 1)
	w.reached = sentFrom + 1
	w.wantAsSeen()
	return ahead
}

func (w *witness) wantAsSeen() {
	w.T.Helper()
	if was, seen := w.seen[w.Step()]; seen && was != w.story() {
		w.T.Fatalf("step %d was:\n%s\nand is now:\n%s", w.Step(), was, w.story())
	}
	w.seen[w.Step()] = w.story()
}

// killDuringPlay kills the child a pause after it has acknowledged some steps. Counting steps, and
// not time alone, puts the moment in the thick of play on a machine of any speed.
func (c *child) killDuringPlay(witnesses []*witness, steps int64, pause time.Duration) {
	c.T.Helper()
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
	if playing.Wait(); c.T.Failed() || taken.Load() < steps {
		c.T.Fatalf("play stopped after %d steps, with the kill due after %d", taken.Load(), steps)
	}
	if err := c.process.Wait(); c.process.ProcessState.ExitCode() != -1 {
		c.T.Fatalf("the server ended by itself: %v", err)
	}
}

func TestAKilledServerHasEveryStepThatItAcknowledged(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	c, moments := startChild(t), rand.New(rand.NewPCG(1, 0))
	var witnesses []*witness
	for i, seed := range []string{"1", "2", "3"} { // several, so that commits overlap
		gm, random := c.LongFight(seed), rand.New(rand.NewPCG(2, uint64(i)))
		witnesses = append(witnesses, &witness{Client: gm, random: random, reached: gm.Step(), seen: map[int]string{}})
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
		for ; w.Step() > first; steps++ {
			w.Do("undo")
			w.wantAsSeen()
		}
	}
	c.wantRestorable(t)
	t.Logf("%d kills lost none of %d steps; %d were cut off between commit and answer", *kills, steps, unacknowledged)
}

// wantRestorable backs the data up and restores it, which checks every page and reference of the database.
func (c *child) wantRestorable(t *testing.T) {
	t.Helper()
	printed(t, "", "restore "+printedJSON[backupReport](t, "", "backup --data "+c.Data)[0].File+" --data "+t.TempDir())
}
