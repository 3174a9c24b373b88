package dungeon

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/content"
)

var levels = flag.Int("levels", 3000, "how many generated levels to walk")

func TestNoGeneratedLevelStrandsAPartyWithNoThief(t *testing.T) {
	each := *levels / content.MaxDepth
	if testing.Short() {
		each /= 10
	}
	for depth := 1; depth <= content.MaxDepth; depth++ {
		t.Run(fmt.Sprint("depth ", depth), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(each) {
				d := deep.Dig(content.Builtin(), seed, depth, nil)
				shut, l := walker{d.Level, d.Grid()}, opened(d)
				w := walker{l, l.Grid()}
				bossLocked := slices.ContainsFunc(d.Locks, func(lock Lock) bool { return !lock.Lever })
				faults := slices.Concat(shut.strandings(bossLocked), w.strandings(false), w.blemishes(), faultsOf(l))
				if len(faults) > 0 {
					t.Fatalf("seed %d: %q\n%s", seed, faults, strings.Join(w.grid, "\n"))
				}
			}
		})
	}
}

// opened returns a level as a party leaves it that has found its cycle's keys and levers.
func opened(d Digging) *Level {
	l := d.Clone()
	for _, lock := range d.Locks {
		for _, door := range lock.Doors {
			l.Spot(door).Door.Lock = 0
		}
	}
	return l
}

// A walker judges a level by its text, and shares no code with the floods that built it.
type walker struct {
	*Level
	grid []string
}

type visited [side][side]bool

func (v *visited) has(p Point) bool { return v[p.Y][p.X] }

func (w walker) at(p Point) byte { return w.grid[p.Y][p.X] }

func (w walker) is(p Point, glyphs string) bool { return strings.IndexByte(glyphs, w.at(p)) >= 0 }

// moves lists where one step from each tile can leave a party that will not enter some glyphs.
func (w walker) moves(barred string) map[Point][]Point {
	moves := map[Point][]Point{}
	for _, from := range w.Bounds().Points() {
		if w.is(from, " #CT") {
			continue
		}
		for _, facing := range Facings {
			switch to := from.Step(facing); {
			case w.is(to, " #C"+barred):
			case !w.is(to, "T"):
				moves[from] = append(moves[from], to)
			case w.Spot(to).Jump.Depth == w.Depth:
				moves[from] = append(moves[from], w.Spot(to).Jump.To)
			}
		}
	}
	return moves
}

func explore(moves map[Point][]Point, from Point, v *visited) *visited {
	if !v.has(from) {
		v[from.Y][from.X] = true
		for _, to := range moves[from] {
			explore(moves, to, v)
		}
	}
	return v
}

func reversed(moves map[Point][]Point) map[Point][]Point {
	back := make(map[Point][]Point, len(moves))
	for from, tos := range moves {
		for _, to := range tos {
			back[to] = append(back[to], from)
		}
	}
	return back
}

// strandings checks every place that a party can come to without walking, since it can walk back
// from all the others, through whatever doors it has opened.
func (w walker) strandings(bossLocked bool) (faults []string) {
	up, _ := w.Find(StairsUp)
	goal, goals := up, []Point{up}
	for _, room := range w.Rooms {
		if room.Boss && !bossLocked {
			goal, goals = room.Centre(), append(goals, room.Centre())
		}
	}
	if down, found := w.Find(StairsDown); found {
		goal, goals = down, append(goals, down)
	}
	arrivals := append(w.Landings(), goals...)
	for _, spot := range w.Spots {
		if spot.Shaft != nil {
			arrivals = append(arrivals, spot.At)
		} else if jump := spot.Jump; jump != nil && jump.Depth == w.Depth {
			arrivals = append(arrivals, jump.To)
			if !w.is(jump.To, ".") || w.Spot(jump.To) != (Spot{At: jump.To}) {
				faults = append(faults, fmt.Sprint("no plain landing from ", spot.At))
			}
		}
	}
	back := reversed(w.moves("LS"))
	for _, goal := range goals {
		leads := explore(back, goal, &visited{})
		for _, p := range arrivals {
			if !leads.has(p) {
				return append(faults, fmt.Sprint("no way from ", p, " to ", goal))
			}
		}
	}
	reached := explore(w.moves(""), up, &visited{})
	for _, p := range w.Bounds().Points() {
		if !w.is(p, " #CT") && !reached.has(p) {
			return append(faults, fmt.Sprint("not even a thief can reach ", p))
		}
	}
	return append(faults, w.bottlenecks(up, goal)...)
}

// bottlenecks finds the tiles that every walk to the goal must cross, other than those before the stairs.
func (w walker) bottlenecks(up, goal Point) (faults []string) {
	var trail []Point
	var search func(p Point, v *visited) bool
	search = func(p Point, v *visited) bool {
		if v.has(p) || w.is(p, " #CTLS") {
			return false
		}
		v[p.Y][p.X] = true
		found := p == goal
		for _, facing := range Facings {
			found = found || search(p.Step(facing), v)
		}
		if found {
			trail = append(trail, p)
		}
		return found
	}
	search(up, &visited{})
	for _, p := range slices.Clip(trail) {
		var blocked visited
		blocked[p.Y][p.X] = true
		if apart(p, up) > 1 && apart(p, goal) > 1 && !search(up, &blocked) {
			faults = append(faults, fmt.Sprint("the only way is through ", p))
		}
	}
	return faults
}
