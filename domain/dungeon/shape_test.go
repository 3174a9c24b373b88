package dungeon

import (
	"fmt"
	"slices"
	"strings"
)

// blemishes lists the ways in which a level is not as a generated one should look.
func (w walker) blemishes() (faults []string) {
	need := func(ok bool, what string, where any) {
		if !ok {
			faults = append(faults, fmt.Sprint(what, " ", where))
		}
	}
	text := strings.Join(w.grid, "")
	need(len(w.Rooms) >= 7 && len(w.Rooms) <= 10, "rooms:", len(w.Rooms))
	need(strings.Count(text, "<") == 1 && strings.Count(text, ">") == min(1, 10-w.Depth), "stairs at depth", w.Depth)
	need(strings.Count(text, "E") == [...]int{1, 1, 1, 2, 1, 1, 1, 1, 1, 0}[w.Depth-1], "elevators at depth", w.Depth)
	need(w.Depth < 10 || !strings.Contains(text, "C"), "a chute at depth", w.Depth)

	deadEnds := 0
	for _, p := range w.Bounds().Points() {
		if w.is(p, " #") {
			continue
		}
		walls := w.Walled(p)
		need(!slices.ContainsFunc(Rect{p.X, p.Y, 1, 1}.walls().Points(), func(q Point) bool { return w.is(q, " ") }),
			"bare rock by", p)
		need(!w.is(p, "+LS") || walls[North] && walls[South] || walls[East] && walls[West],
			"a door without posts at", p)
		if w.RoomAt(p) != nil {
			need(w.is(p, ".") && w.Spot(p) == Spot{At: p}, "something in a room at", p)
			continue
		}
		for _, facing := range Facings {
			a, b := p.Step(facing), p.Step(facing.Turn(1))
			need(w.is(a, "#") || w.is(b, "#") || w.is(a.Step(facing.Turn(1)), "#"), "a wide corridor at", p)
		}
		if w.is(p, ".") && len(where(walls[:], func(walled bool) bool { return walled })) >= 3 {
			deadEnds++
		}
	}
	need(deadEnds > 0, "dead ends:", deadEnds)

	guards := len(where(w.Spots, func(s Spot) bool { return s.Guard != nil }))
	need(guards >= 1 && guards <= 3, "guards:", guards)
	bosses := where(w.Rooms, func(r Room) bool { return r.Boss && r.large() })
	need(len(bosses) == 1, "large Boss Chambers:", len(bosses))
	return faults
}
