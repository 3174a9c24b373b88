package dungeon

import (
	"fmt"
	"testing"

	"chamberlain/domain/encounter"
)

func avoidNone(string) bool { return false }

func TestNeighboursLieBeyondAnyHitchButNoThirdChamber(t *testing.T) {
	l := Draw(1,
		"###########",
		"#11+.L22+3#",
		"#11#.######",
		"####S4#5###",
		"###########")
	for from, neighbours := range map[Point]string{
		{1, 1}: "[1-2 1-4]", {3, 1}: "[1-1 1-2 1-4]", {6, 1}: "[1-1 1-3 1-4]", {9, 1}: "[1-2]", {7, 3}: "[]",
	} {
		var got []string
		for _, room := range l.Neighbours(from) {
			got = append(got, room.Chamber)
		}
		want(t, "from "+from.String(), fmt.Sprint(got), neighbours)
	}
	_, found := l.WaysFrom(Point{1, 1}, avoidNone).To("1-5")
	want(t, "a way to a sealed room", found, false)
}

func TestAWayTakesTheLesserHitchHoweverLong(t *testing.T) {
	const lesserFirst = ".@^LSTC"
	for i := range len(lesserFirst) {
		for j := range len(lesserFirst) {
			rows := []string{"#####", "#1" + lesserFirst[i:i+1] + "2#", "#.#.#", "#." + lesserFirst[j:j+1] + ".#"}
			l := Draw(1, rows...)
			for _, p := range l.all('^') {
				l.lay(p, Floor)
				l.SetSpot(Spot{At: p, Trap: &encounter.Trap{State: encounter.Found}})
			}
			want(t, "the hitch of "+rows[1], l.HitchAt(Point{2, 1}), Hitch(i))
			way, _ := l.WaysFrom(Point{1, 1}, avoidNone).To("1-2")
			want(t, fmt.Sprint("goes round in ", rows), len(way) == 6, j < i)
		}
	}
}

func TestAWayGoesRoundAChamberThatItShouldAvoid(t *testing.T) {
	l := Draw(1, "#######", "#1.3.2#", "#.###.#", "#.....#")
	way, _ := l.WaysFrom(Point{1, 1}, avoidNone).To("1-2")
	want(t, "steps through it", len(way), 4)
	way, _ = l.WaysFrom(Point{1, 1}, func(id string) bool { return id != "1-1" }).To("1-2")
	want(t, "steps round it", len(way), 8)
}

func TestBearingsHaveEightPoints(t *testing.T) {
	for to, bearing := range map[Point]string{
		{1, -9}: "north", {4, -5}: "north-east", {3, 0}: "east", {2, 2}: "south-east",
		{-1, 9}: "south", {-3, 4}: "south-west", {-9, -1}: "west", {-1, -1}: "north-west",
	} {
		want(t, to.String(), Point{}.BearingTo(to).String(), bearing)
	}
}
