package dungeon

import "testing"

func TestSolidTilesAndSecretDoorsAreWalls(t *testing.T) {
	l := Draw(1,
		"#L#",
		"S. ",
	)
	want(t, "walls", l.Walled(Point{1, 1}), [4]bool{East: true, South: true, West: true})
	l.Spot(Point{0, 1}).Door.Secret = false
	want(t, "once found", l.Walled(Point{1, 1}), [4]bool{East: true, South: true})
}

func TestThePartySeesFourTilesAheadAndTheMouthsOfSidePassages(t *testing.T) {
	l := Draw(1,
		"##.####",
		"##.#+.#",
		".......",
		".S#####",
	)
	wantMarked(t, l, l.Visible(Point{0, 2}, false),
		"##.####",
		"##*#*.#",
		"*****..",
		"*S#####",
	)
}

func TestAClosedDoorIsSeenButNotSeenThrough(t *testing.T) {
	l := Draw(1, "..+.+..")
	l.Spot(Point{4, 0}).Door.Open = true
	wantMarked(t, l, l.Visible(Point{3, 0}, false), "..*****")
}

func TestThePartySeesAllOfItsRoomAndItsDoorways(t *testing.T) {
	l := Draw(1,
		".#####+#.",
		"#1111111#",
		"#1111111S",
		"#1111111L",
		"#####.###",
		"#####.###",
	)
	wantMarked(t, l, l.Visible(Point{1, 1}, false),
		".#####*#.",
		"#*******#",
		"#*******S",
		"#********",
		"#####*###",
		"#####.###",
	)
}

func TestDarknessStopsSightUnlessThePartyIsLit(t *testing.T) {
	l := Draw(1, "......")
	l.Zones[2] = Dark | AntiMagic
	wantMarked(t, l, l.Visible(Point{0, 0}, false), "**....")
	wantMarked(t, l, l.Visible(Point{2, 0}, false), "..*...")
	wantMarked(t, l, l.Visible(Point{0, 0}, true), "*****.")
}
