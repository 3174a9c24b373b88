package main

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"
)

func strokeOf(x, y, toX, toY int, name, value string) url.Values {
	number := func(n int) []string { return []string{strconv.Itoa(n)} }
	return url.Values{
		"depth": {"1"}, "x": number(x), "y": number(y), "to-x": number(toX), "to-y": number(toY), name: {value},
	}
}

// drawGreatLevel starts an adventure of one 100 × 100 level, with 200 joined and stocked chambers.
func (d *driver) drawGreatLevel() {
	d.fetch(http.MethodPost, "/adventures", url.Values{"start": {"blank"}, "levels": {"1"}})
	d.overrule("size-level", url.Values{"depth": {"1"}, "width": {"100"}, "height": {"100"}})
	for row := range 10 {
		for column := range 20 {
			d.overrule("draw-room", strokeOf(5*column, 10*row+1, 5*column+2, 10*row+5, "shape", "rectangular"))
		}
		d.overrule("draw-ground", strokeOf(1, 10*row+3, 96, 10*row+3, "ground", "corridor"))
	}
	d.overrule("draw-ground", strokeOf(1, 3, 1, 93, "ground", "corridor"))
	d.overrule("stock-rooms", url.Values{"depth": {"1"}})
}

// BenchmarkStroke has strokes on a great level take turns with the actions of a solo game.
func BenchmarkStroke(b *testing.B) {
	s := startServer(b)
	author, game := newDriver(b, s.URL), newDriver(b, s.URL)
	author.drawGreatLevel()
	timings := map[string][]time.Duration{}
	measure := func(name, verb string, stroke url.Values) {
		timings[name] = append(timings[name], author.overrule(verb, stroke))
		timings["action"] = append(timings["action"], game.play())
	}
	for b.Loop() {
		for n := range 200 {
			x, y := 5*(n%20), 10*(n/20)
			measure("corridor", "draw-ground", strokeOf(x+2, y+5, x+2, y+7, "ground", "corridor"))
			measure("room", "draw-room", strokeOf(x+2, y+8, x+3, y+9, "shape", "rectangular"))
			measure("water", "draw-ground", strokeOf(x, y+1, x+2, y+2, "ground", "water"))
			measure("erase", "draw-ground", strokeOf(x+2, y+6, x+3, y+9, "ground", "erase"))
		}
	}
	action := quantile(timings["action"], 0.5)
	b.ReportMetric(action, "action-ms")
	for _, name := range []string{"corridor", "room", "water", "erase"} {
		b.ReportMetric(quantile(timings[name], 0.5)/action, name+"-×action")
	}
}

// BenchmarkEditSize is what an edit to one foe stores, beside little homebrew and beside much.
func BenchmarkEditSize(b *testing.B) {
	const edits = 100
	for _, foes := range []int{10, 1000} {
		s := startServer(b)
		gm, pack := s.NewGame("new-table"), "foes:\n"
		for n := range foes {
			pack += fmt.Sprintf("- {name: Moth %d, levels: 1, depths: 1, verbs: [batters]}\n", n)
		}
		gm.ImportFile(pack)
		gm.Do("enter-dungeon")
		stored := func() (bytes float64) {
			execSQL(b, s.Data, `SELECT (SELECT total(length(body)) FROM steps) +
				(SELECT total(length(name) + length(body)) FROM parts)`, &bytes)
			return bytes
		}
		before := stored()
		for n := range edits {
			gm.Command("look", "menu", "form-foe", "of", "moth-1")
			gm.Do("save-homebrew", "text", fmt.Sprint("A moth of ", n, " summers."))
		}
		b.ReportMetric((stored()-before)/edits/1000, fmt.Sprintf("KB/edit-of-%d", foes))
	}
}
