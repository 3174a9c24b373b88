package uvtt

import (
	"math"

	"chamberlain/views/raster"
)

// chain joins stretches end to end into walls, each of which runs from one jamb to the next or else is a loop.
func chain(stretches []stretch, jambs map[point]bool) [][]point {
	onward := make(map[point][]point, len(stretches))
	for _, s := range stretches {
		onward[s.from] = append(onward[s.from], s.to)
	}
	walls := [][]point{}
	for _, loops := range []bool{false, true} {
		for _, s := range stretches {
			if len(onward[s.from]) > 0 && (loops || jambs[s.from]) {
				walls = append(walls, follow(s.from, onward, jambs))
			}
		}
	}
	return walls
}

// follow lists the corners of a wall, and uses up its stretches.
func follow(at point, onward map[point][]point, jambs map[point]bool) []point {
	wall := []point{at}
	for len(onward[at]) > 0 && (len(wall) == 1 || !jambs[at]) {
		next := onward[at][0]
		onward[at] = onward[at][1:]
		if last := len(wall) - 1; last > 0 && straight(wall[last-1], at, next) {
			wall = wall[:last]
		}
		wall, at = append(wall, next), next
	}
	return wall
}

func straight(a, b, c point) bool {
	before, after := raster.Point(b).Sub(raster.Point(a)), raster.Point(c).Sub(raster.Point(b))
	return math.Abs(before.Cross(after)) < hair*before.Dot(after)
}
