package main

import (
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

// A cost is the time that some work takes, and how far it raises the live heap at its highest.
type cost struct{ ms, mb float64 }

// costOf does some work three times for the median time, and once more, collecting eagerly, for its memory.
func costOf(work func()) cost {
	var timings []time.Duration
	for range 3 {
		start := time.Now()
		work()
		timings = append(timings, time.Since(start))
	}
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	live := func() float64 {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) / (1 << 20)
	}
	runtime.GC()
	runtime.GC() // which empties the pools
	rest, done := live(), make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for peak, tick := rest, time.Tick(time.Millisecond); ; {
		select {
		case <-tick:
			peak = max(peak, live())
		case <-done:
			return cost{ms: quantile(timings, 0.5), mb: peak - rest}
		}
	}
}

func reportGrowth(b *testing.B, what string, usual, tenfold cost) {
	b.ReportMetric(usual.ms, what+"-ms")
	b.ReportMetric(tenfold.ms/usual.ms, what+"-time-x")
	b.ReportMetric(usual.mb, what+"-MB")
	b.ReportMetric(tenfold.mb, what+"-tenfold-MB")
}

// saveExport downloads the driver's game to a file, and keeps none of it in memory.
func (d *driver) saveExport(path string) {
	answer, err := d.http.Get(d.server + d.path + "/export")
	if err != nil {
		d.b.Error(err)
		return
	}
	defer answer.Body.Close()
	file := must(os.Create(path))
	defer file.Close()
	must(io.Copy(file, answer.Body))
}

// sendGame imports a file in the same way.
func (d *driver) sendGame(path string) {
	file := must(os.Open(path))
	defer file.Close()
	var start strings.Builder
	form := multipart.NewWriter(&start)
	must(form.CreateFormFile("file", "game"))
	end := "\r\n--" + form.Boundary() + "--\r\n"
	body := io.MultiReader(strings.NewReader(start.String()), file, strings.NewReader(end))
	answer, err := d.http.Post(d.server+"/games/import", form.FormDataContentType(), body)
	if err != nil {
		d.b.Error(err)
		return
	}
	if answer.Body.Close(); answer.StatusCode != http.StatusOK {
		d.b.Errorf("the import answered %s", answer.Status)
	}
}

// BenchmarkGameFileGrowth exports and imports a game at 1,000 steps and at 10,000. The time should
// grow tenfold, and the memory not at all.
func BenchmarkGameFileGrowth(b *testing.B) {
	d, path := newDriver(b, startServer(b).URL), filepath.Join(b.TempDir(), "game")
	d.start("table")
	var exports, imports []cost
	for _, more := range []int{1_000, 9_000} {
		for range more {
			d.overrule("generate-chamber", url.Values{})
		}
		exports = append(exports, costOf(func() { d.saveExport(path) }))
		imports = append(imports, costOf(func() { d.sendGame(path) }))
	}
	reportGrowth(b, "export", exports[0], exports[1])
	reportGrowth(b, "import", imports[0], imports[1])
}

// previewAndImport is the cost of bringing a file into a new game.
func previewAndImport(s *server, file string) cost {
	return costOf(func() { s.NewGame("new-table").ImportFile(file) })
}

// BenchmarkPackGrowth imports a pack of 100 foes and 10 d100 tables, and one of ten times as many.
func BenchmarkPackGrowth(b *testing.B) {
	pack := func(tables int) string {
		lines := []string{"foes:"}
		for n := range 10 * tables {
			lines = append(lines, fmt.Sprintf("- {name: Moth %d, levels: 1, depths: 1, verbs: [batters]}", n))
		}
		lines = append(lines, "tables:")
		for n := range tables {
			lines = append(lines, fmt.Sprintf("- name: Weather %d\n  rows:", n))
			for roll := range 100 {
				lines = append(lines, fmt.Sprintf("  - {range: %d, text: Rain for %[1]d hours}", roll+1))
			}
		}
		return strings.Join(lines, "\n")
	}
	s := startServer(b)
	reportGrowth(b, "pack", previewAndImport(s, pack(10)), previewAndImport(s, pack(100)))
}

// BenchmarkMapGrowth imports a map of 96 rooms with a note in each, and one of 960.
func BenchmarkMapGrowth(b *testing.B) {
	dungeon := func(across, down int) string {
		var rects, notes []string
		for n := range across * down {
			x, y := 3*(n%across), 3*(n/across)
			rects = append(rects, fmt.Sprintf(`{"x": %d, "y": %d, "w": 2, "h": 2}`, x, y))
			notes = append(notes, fmt.Sprintf(`{"text": "Note %d", "pos": {"x": %d, "y": %d}}`, n, x, y))
		}
		return fmt.Sprintf(`{"rects": [%s], "notes": [%s]}`, strings.Join(rects, ","), strings.Join(notes, ","))
	}
	s := startServer(b)
	reportGrowth(b, "map", previewAndImport(s, dungeon(12, 8)), previewAndImport(s, dungeon(32, 30)))
}
