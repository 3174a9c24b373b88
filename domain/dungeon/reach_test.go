package dungeon

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/encounter"
)

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// wantMarked checks that some points are exactly those drawn as asterisks.
func wantMarked(t *testing.T, l *Level, points []Point, picture ...string) {
	t.Helper()
	rows := l.Grid()
	for _, p := range points {
		if rows[p.Y][p.X] == '*' {
			t.Errorf("%s is listed twice", p)
		}
		rows[p.Y] = rows[p.Y][:p.X] + "*" + rows[p.Y][p.X+1:]
	}
	if !slices.Equal(rows, picture) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(rows, "\n"), strings.Join(picture, "\n"))
	}
}

func link(l *Level, pad, to Point) { l.SetSpot(Spot{At: pad, Jump: &Jump{Depth: l.Depth, To: to}}) }

func TestADrawingComesBackAsItsGrid(t *testing.T) {
	l := Draw(3,
		"<.+22LT@",
		"1.S22#CE>",
	)
	wantMarked(t, l, nil,
		"<.+..LT@ ",
		"..S..#CE>",
	)
	want(t, "first room", l.Rooms[0], Room{Rect: Rect{0, 1, 1, 1}, Chamber: "3-1"})
	want(t, "second room", l.Rooms[1], Room{Rect: Rect{3, 0, 2, 2}, Chamber: "3-2"})
	want(t, "lock", *l.Spot(Point{5, 0}).Door, Door{Lock: 5})
}

func TestLandingsAreSafeFloorWithAWayOut(t *testing.T) {
	l := Draw(2,
		"<..@...+11",
		"#L#S#C#.##",
		"#.#.#.#..>",
	)
	l.Rooms[0].Boss = true
	l.SetSpot(Spot{At: Point{2, 0}, Trap: &encounter.Trap{}})
	l.SetSpot(Spot{At: Point{4, 0}, Trap: &encounter.Trap{State: encounter.Sprung}})
	l.SetSpot(Spot{At: Point{5, 0}, Guard: &Guard{}})
	wantMarked(t, l, l.Landings(),
		"<*.@*.*+..",
		"#L#S#C#*##",
		"#.#.#.#**>",
	)
	want(t, "from behind a lock", l.NearestLanding(Point{1, 2}), Point{1, 0})
	want(t, "from outside the level", l.NearestLanding(Point{40, 40}), Point{8, 2})
}

func TestAVaultIsALandingOnlyIfItsPadsLeadOut(t *testing.T) {
	l := Draw(2, "<.>#.T#.T#.T")
	link(l, Point{5, 0}, Point{1, 0})
	link(l, Point{8, 0}, Point{4, 0})
	link(l, Point{11, 0}, Point{10, 0})
	wantMarked(t, l, l.Landings(), "<*>#*T#*T#.T")
	want(t, "in a vault", l.NearestLanding(Point{7, 0}), Point{7, 0})
}

func TestABrokenLevelStillHasSomewhereToLand(t *testing.T) {
	want(t, "no stairs", Draw(1, "#@.").NearestLanding(Point{}), Point{2, 0})
	want(t, "no floor", Draw(1, "#@#").NearestLanding(Point{}), Point{1, 0})
	want(t, "nothing", Draw(1, "###").NearestLanding(Point{2, 0}), Point{2, 0})
	want(t, "no tiles", Draw(1).NearestLanding(Point{}), Point{})
}

func TestHavensAreRoomsThatThePartyCouldWalkToAndOutOf(t *testing.T) {
	l := Draw(1,
		"1+2L3#6T#7",
		"+#S#######",
		"5#4#######",
		"<..TT#####",
	)
	l.hang(Point{2, 3}, Door{Lock: 2})
	l.Rooms[4].Boss = true
	havens := func(from Point) string {
		var ids []string
		for _, room := range l.Havens(from) {
			ids = append(ids, room.Chamber)
		}
		return strings.Join(ids, " ")
	}
	link(l, Point{3, 3}, Point{6, 0})
	link(l, Point{7, 0}, Point{1, 3})
	want(t, "behind locks", havens(Point{}), "1-2")
	l.hang(Point{2, 3}, Door{Open: true})
	want(t, "through a teleporter and back", havens(Point{}), "1-2 1-4 1-6")
	link(l, Point{3, 3}, Point{9, 0})
	want(t, "through a teleporter for good", havens(Point{}), "1-2 1-4")
}

func TestNobodyIsPutDownBehindTheBoss(t *testing.T) {
	l := Draw(4, "<1+2+3+4L>")
	l.Rooms[2].Boss = true
	wantMarked(t, l, l.Landings(), "<*+*+.+.L>")
	for _, from := range []Point{{1, 0}, {5, 0}} {
		havens := l.Havens(from)
		want(t, "the farthest haven", havens[len(havens)-1], l.Rooms[1])
	}

	l = Draw(4, "<1+2")
	l.Rooms[0].Boss = true
	wantMarked(t, l, l.Landings(), "<.+*")
}

func TestFaultsSayWhatWouldStrandAParty(t *testing.T) {
	const parted = "The stairs up are cut off from the stairs down at (4, 0). " +
		"The stairs down are cut off from the stairs up at (0, 0)."
	for name, c := range map[string]struct {
		depth  int
		row    string
		jump   Point // of the first teleporter
		faults string
	}{
		"a sound level":  {1, "<.+@>+1", Point{}, ""},
		"the last level": {10, "<.1", Point{}, ""},
		"no stairs":      {1, "...", Point{}, "There are no stairs up. There are no stairs down."},
		"a wall":         {1, "<.#.>", Point{}, parted},
		"a lock":         {1, "<.L.>", Point{}, parted},
		"a secret door":  {1, "<.S.>", Point{}, parted},
		"a chute":        {1, "<.C.>", Point{}, parted},
		"a one-way teleporter": {
			1, "<.T.>", Point{3, 0}, "The stairs up are cut off from the stairs down at (4, 0).",
		},
		"a boss behind a lock":   {1, "<.>L1", Point{}, "The Boss Chamber is cut off from the stairs up at (0, 0)."},
		"a closet behind a lock": {1, "<.>L.", Point{}, ""},
		"a sealed elevator":      {1, "<.>#E", Point{}, "There is no way out from the elevator at (4, 0)."},
		"a jump behind a lock": {
			1, "T<.>L.", Point{5, 0}, "There is no way out from (5, 0), where the teleporter at (0, 0) leads.",
		},
	} {
		l := Draw(c.depth, c.row)
		if pad, found := l.Find(Teleporter); found {
			link(l, pad, c.jump)
		}
		for i := range l.Rooms {
			l.Rooms[i].Boss = true
		}
		want(t, name, strings.Join(faultsOf(l), " "), c.faults)
	}
}

func TestReachCopesWithTheLargestLevel(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 100)}, 100)
	rows[0], rows[99] = "<1"+rows[0][2:], rows[99][2:]+"2>"
	l := Draw(1, rows...)
	k := knowing(l)
	route, _ := l.Route(k, Point{}, Point{99, 99})
	want(t, "route", len(route), 198)
	want(t, "landings", len(l.Landings()), 9998)
	want(t, "havens", len(l.Havens(Point{})), 2)
	want(t, "faults", len(faultsOf(l)), 0)
}
