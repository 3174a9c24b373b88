package dungeon

import "testing"

func TestOnlyAPartyCutOffFromTheStairsExploresADeadEndThatItHasSeen(t *testing.T) {
	from, end := Point{1, 0}, Point{3, 0}
	for row, cutOff := range map[string]bool{"#..T#<>": true, "<..T###": false} {
		l := Draw(1, row)
		k := knowing(l)
		k.Walk(Point{0, 0})
		to, found := l.Frontier(k, from, nil)
		want(t, "the dead end is tried in "+row, found && to == end, cutOff)
	}
}
