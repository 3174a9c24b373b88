package art

import (
	"fmt"
	"image"
)

// A path is the data of a <path>. Its steps are whole and relative, so they are short and repeat.
type path string

// line joins points with straight strokes.
func line(points ...image.Point) path {
	d := fmt.Appendf(nil, "M%d %d", points[0].X, points[0].Y)
	for i, to := range points[1:] {
		switch step := to.Sub(points[i]); {
		case step == image.Point{}:
		case step.Y == 0:
			d = fmt.Appendf(d, "h%d", step.X)
		case step.X == 0:
			d = fmt.Appendf(d, "v%d", step.Y)
		default:
			d = fmt.Appendf(d, "l%d %d", step.X, step.Y)
		}
	}
	return path(d)
}

// polygon joins points, and the last to the first.
func polygon(points ...image.Point) path { return line(points...) + "z" }
