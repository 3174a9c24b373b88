// Package art draws a scene's two pictures as SVG: the map, and what the party sees.
//
// Each is a pure function of its scene. They use presentation attributes only, because the
// pages' content security policy forbids inline styles.
package art

import (
	"image"
	"math"
	"strconv"
	"strings"
)

// num writes a number to two decimal places at most.
func num(f float64) string { return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64) }

// legible blanks the characters that a person can paste but XML cannot hold, even escaped.
func legible(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}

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
