package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "chamberlain")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program
}

// BenchmarkStart times the built program from its launch, on a new data folder, to its first answer.
func BenchmarkStart(b *testing.B) {
	program := buildProgram(b)
	var timings []time.Duration
	for b.Loop() {
		for range 15 {
			start := time.Now()
			url, stop := launch(b, program)
			newDriver(b, url).fetch(http.MethodGet, "/healthz", nil)
			timings = append(timings, time.Since(start))
			stop()
		}
	}
	b.ReportMetric(quantile(timings, 0.5), "median-ms")
	b.ReportMetric(quantile(timings, 1), "most-ms")
}

// launch starts the built program. stop ends it, and returns the most memory that it held, in
// megabytes, where the system says.
func launch(b *testing.B, program string) (url string, stop func() float64) {
	child := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir(), "--json")
	printed, err := child.StdoutPipe()
	if err != nil || child.Start() != nil {
		b.Fatal("the program did not start:", err)
	}
	stop = sync.OnceValue(func() float64 {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", child.Process.Pid))
		kilobytes, _ := strconv.ParseFloat(strings.TrimSpace(between(string(status), "VmHWM:", "kB")), 64)
		_ = child.Process.Signal(os.Interrupt) // it may have ended already
		_ = child.Wait()
		return kilobytes * 1024 / 1e6
	})
	b.Cleanup(func() { stop() })
	var w welcome
	check(b, json.NewDecoder(printed).Decode(&w))
	return w.URL, stop
}

// A liveGame is a GM and four players, each with a stream open.
type liveGame struct {
	gm      *driver
	pressed atomic.Pointer[time.Time]
}

// follow does what a page does: it holds a stream, and fetches itself whenever it is told to.
func (d *driver) follow(ctx context.Context, refreshed func()) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, d.server+d.path+"/stream?tab=own", nil)
	response, err := d.http.Do(request)
	if err != nil {
		d.b.Error(err)
		return
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if lines.Text() == "event: refresh" && refreshed != nil {
			d.fetch(http.MethodGet, d.path, nil)
			refreshed()
		}
	}
}

// BenchmarkLiveSeats times a press until each other seat holds its new page. The server is a process
// of its own, so that its memory is not counted with a thousand clients'.
func BenchmarkLiveSeats(b *testing.B) {
	const games, players, period, presses = 200, 4, 2 * time.Second, 8
	server, stopServer := launch(b, buildProgram(b))
	ctx, stop := context.WithCancel(b.Context())
	var (
		streams, pressing sync.WaitGroup
		mu                sync.Mutex
		delays            []time.Duration
		all               []*liveGame
	)
	for range games {
		g := &liveGame{gm: newDriver(b, server)}
		g.gm.start("table")
		link := "/join/" + between(g.gm.page, `href="/join/`, `"`)
		var seats []*driver
		for range players {
			seats = append(seats, newDriver(b, server))
			seats[len(seats)-1].fetch(http.MethodPost, link, url.Values{"name": {"Player"}})
		}
		g.gm.overrule("add-enemy", url.Values{"kind": {"goblin"}, "number": {"3"}})
		gm := *g.gm
		streams.Go(func() { gm.follow(ctx, nil) })
		for _, seat := range seats {
			seat.fetch(http.MethodPost, seat.path+"/do/look", url.Values{"tap": {"walk"}}) // closes the choice of hero
			streams.Go(func() {
				seat.follow(ctx, func() {
					if pressed := g.pressed.Load(); pressed != nil {
						mu.Lock()
						defer mu.Unlock()
						delays = append(delays, time.Since(*pressed))
					}
				})
			})
		}
		all = append(all, g)
	}
	time.Sleep(period) // for the last streams' first refresh

	for b.Loop() {
		for i, g := range all {
			pressing.Go(func() {
				time.Sleep(period * time.Duration(i) / games)
				for step := 1; step <= presses && !strings.Contains(g.gm.page, "has fallen"); step++ {
					next := time.After(period)
					g.pressed.Store(new(time.Now()))
					g.gm.skirmish(step)
					<-next
				}
			})
		}
		pressing.Wait()
	}
	stop()
	streams.Wait()
	b.ReportMetric(float64(len(delays)), "updates")
	b.ReportMetric(quantile(delays, 0.5), "median-ms")
	b.ReportMetric(quantile(delays, 0.99), "p99-ms")
	b.ReportMetric(stopServer(), "peak-MB")
}
