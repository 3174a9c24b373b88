package main

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chamberlain/db"
)

// These benchmarks do a fixed amount of work and report their own figures: run them with -benchtime 1x.

func BenchmarkOneGame(b *testing.B) {
	const actions = 4000
	s := startServer(b)
	game, floor := newDriver(b, s.URL), newDriver(b, startFloor(b))
	var ours, floors []time.Duration
	for b.Loop() {
		for range actions {
			ours, floors = append(ours, game.play()), append(floors, floor.treadFloor())
		}
	}
	s.stop() // which folds the write-ahead log into the file
	file, err := os.Stat(filepath.Join(s.Data, db.FileName))
	check(b, err)
	b.ReportMetric(quantile(ours, 0.5), "median-ms")
	b.ReportMetric(quantile(floors, 0.5), "floor-ms")
	b.ReportMetric(quantile(ours, 0.5)/quantile(floors, 0.5), "×floor")
	b.ReportMetric(float64(file.Size())/float64(len(ours))/1000, "KB-stored/step")
}

func BenchmarkAnswerSize(b *testing.B) {
	const actions = 10_000
	game := newDriver(b, startServer(b).URL)
	game.zipped = true
	var sizes []int
	for b.Loop() {
		for range actions {
			game.play()
			sizes = append(sizes, game.wire)
		}
	}
	slices.Sort(sizes)
	b.ReportMetric(float64(sizes[len(sizes)/2])/1000, "KB-median")
	b.ReportMetric(float64(sizes[len(sizes)*999/1000])/1000, "KB-p99.9")
	b.ReportMetric(float64(slices.Max(sizes))/1000, "KB-most")
}

// BenchmarkMoveSize weighs only the answers that redraw the party's view: those to the pad, and to Explore.
func BenchmarkMoveSize(b *testing.B) {
	const actions = 10_000
	pad := []string{"forward", "forward", "forward", "turn-left", "turn-right"}
	game, whim := newDriver(b, startServer(b).URL), rand.New(rand.NewPCG(1, 1))
	game.zipped = true
	sizes := map[string][]int{}
	for b.Loop() {
		for range actions {
			kind, verb := "pad", pad[whim.IntN(len(pad))]
			switch exploring := between(game.formWith(`<button class="primary"`), `data-action="`, `"`) == "explore"; {
			case !exploring:
				game.play()
				continue
			case whim.IntN(3) == 0 || !game.can(verb):
				kind, verb = "explore", "explore"
			}
			game.press(verb)
			sizes[kind] = append(sizes[kind], game.wire)
		}
	}
	sizes["all"] = slices.Concat(sizes["pad"], sizes["explore"])
	for kind, list := range sizes {
		slices.Sort(list)
		b.ReportMetric(float64(list[len(list)/2])/1000, "KB-median-"+kind)
	}
}

func BenchmarkFiftyGames(b *testing.B) {
	const games, actions = 50, 100
	rate := func(server string, act func(*driver) time.Duration) float64 {
		var drivers []*driver
		for range games {
			drivers = append(drivers, newDriver(b, server))
			act(drivers[len(drivers)-1])
		}
		var all sync.WaitGroup
		start := time.Now()
		for _, d := range drivers {
			all.Go(func() {
				for range actions {
					act(d)
				}
			})
		}
		all.Wait()
		return games * actions / time.Since(start).Seconds()
	}
	for b.Loop() {
		ours, floor := rate(startServer(b).URL, (*driver).play), rate(startFloor(b), (*driver).treadFloor)
		b.ReportMetric(ours, "actions/s")
		b.ReportMetric(floor, "floor/s")
		b.ReportMetric(ours/floor, "×floor")
	}
}

// skirmish takes one step of an endless series of fights.
func (d *driver) skirmish(step int) time.Duration {
	switch {
	case step%10 == 0:
		return d.overrule("rest-party", url.Values{})
	case strings.Contains(d.page, `data-action="fight"`):
		return d.press("fight")
	}
	return d.overrule("add-enemy", url.Values{"kind": {"goblin"}, "number": {"3"}})
}

// youngAndOld plays one game to step 200, and another to step 20,000.
func youngAndOld(b *testing.B, s *server, play func(d *driver, step int)) (young, old *driver) {
	young, old = newDriver(b, s.URL), newDriver(b, s.URL)
	for d, steps := range map[*driver]int{young: 200, old: 20_000} {
		d.start("table")
		for step := range steps {
			play(d, step)
		}
	}
	return young, old
}

// compare has two games take turns, so that the machine's moods fall on both.
func compare(b *testing.B, name string, n int, young, old *driver, measure func(d *driver, i int) time.Duration) {
	timings := map[*driver][]time.Duration{}
	for i := range n {
		for _, d := range []*driver{young, old} {
			timings[d] = append(timings[d], measure(d, i))
		}
	}
	b.ReportMetric(quantile(timings[old], 0.5)/quantile(timings[young], 0.5), "×"+name)
}

func BenchmarkLongGame(b *testing.B) {
	const samples = 200
	s := startServer(b)
	young, old := youngAndOld(b, s, func(d *driver, step int) { d.skirmish(step) })
	for b.Loop() {
		compare(b, "step", samples, young, old, (*driver).skirmish)
		compare(b, "undo", samples, young, old, func(d *driver, _ int) time.Duration { return d.press("undo") })
		// A page with a fight costs more than one without, so both games reopen at the start of one.
		for _, d := range []*driver{young, old} {
			for strings.Contains(d.page, `data-action="fight"`) {
				d.press("fight")
			}
			d.skirmish(1)
		}
		compare(b, "reopen", samples, young, old, func(d *driver, _ int) time.Duration {
			s.restart()
			d.http.CloseIdleConnections()
			d.fetch(http.MethodGet, "/healthz", nil)
			return d.fetch(http.MethodGet, d.path, nil)
		})
	}
}

// BenchmarkLongCampaign ends evenings, and rewinds the same distance, in games that have had one every 500 steps.
func BenchmarkLongCampaign(b *testing.B) {
	const samples = 100
	young, old := youngAndOld(b, startServer(b), func(d *driver, step int) {
		if d.skirmish(step); step%500 == 100 {
			d.overrule("end-evening", url.Values{})
		}
	})
	// The distance varies from sample to sample, or SQLite's checkpoints could fall on the same game every time.
	rewind := func(d *driver, sample int, meanwhile func()) time.Duration {
		// A fight costs more to load and to draw, so both games go back to a step that has none.
		for strings.Contains(d.page, `data-action="fight"`) {
			d.press("fight")
		}
		step := between(d.page, `data-step="`, `"`)
		for i := range 30 + sample*17%41 {
			d.skirmish(i)
		}
		meanwhile()
		return d.overrule("rewind", url.Values{"step": {step}})
	}
	for b.Loop() {
		compare(b, "end-evening", samples, young, old, func(d *driver, i int) time.Duration {
			d.skirmish(i)
			defer d.press("undo") // or the young game would soon have had more evenings than the old
			return d.overrule("end-evening", url.Values{})
		})
		compare(b, "rewind", samples, young, old, func(d *driver, i int) time.Duration {
			return rewind(d, i, func() {})
		})
		compare(b, "rewind-keeping", samples, young, old, func(d *driver, i int) time.Duration {
			defer d.press("undo")
			return rewind(d, i, func() { d.overrule("generate-chamber", url.Values{}) })
		})
	}
}

var staticURL = regexp.MustCompile(`/static/[^"#]+`)

// BenchmarkFirstPage weighs a GM's page in the dungeon with all that it loads, as they cross the wire.
func BenchmarkFirstPage(b *testing.B) {
	d := newDriver(b, startServer(b).URL)
	d.start("table")
	d.press("enter-dungeon")
	weigh := func(path string) int {
		request, _ := http.NewRequest(http.MethodGet, d.server+path, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		response, err := d.http.Do(request)
		check(b, err)
		defer response.Body.Close()
		d.body.Reset()
		size, _ := d.body.ReadFrom(response.Body)
		return int(size)
	}
	for b.Loop() {
		response, err := d.http.Get(d.server + d.path)
		check(b, err)
		d.body.Reset()
		_, _ = d.body.ReadFrom(response.Body)
		response.Body.Close()
		files := slices.Compact(slices.Sorted(slices.Values(staticURL.FindAllString(d.body.String(), -1))))
		font := strings.Replace(files[0], "app.css", "vendor/cinzel-latin-600-normal.woff2", 1)
		page, total := weigh(d.path), 0
		for _, file := range append(files, font) {
			total += weigh(file)
		}
		b.ReportMetric(float64(page)/1000, "KB-page")
		b.ReportMetric(float64(page+total)/1000, "KB-all")
	}
}
