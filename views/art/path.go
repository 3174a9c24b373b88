package art

import (
	"image"
	"strconv"
)

// A path is the data of a <path>. Its steps are whole and relative, so they are short and repeat.
type path string

// line joins points with straight strokes.
func line(points ...image.Point) path {
	d := stroke(make([]byte, 0, 64), 'M', points[0].X, points[0].Y)
	for i, to := range points[1:] {
		switch step := to.Sub(points[i]); {
		case step == image.Point{}:
		case step.Y == 0:
			d = stroke(d, 'h', step.X)
		case step.X == 0:
			d = stroke(d, 'v', step.Y)
		default:
			d = stroke(d, 'l', step.X, step.Y)
		}
	}
	return path(d)
}

// stroke appends one command of a path.
func stroke(d []byte, command byte, numbers ...int) []byte {
	d = append(d, command)
	for i, n := range numbers {
		if i > 0 {
			d = append(d, ' ')
		}
		d = strconv.AppendInt(d, int64(n), 10)
	}
	return d
}

// polygon joins points, and the last to the first.
func polygon(points ...image.Point) path { return line(points...) + "z" }
