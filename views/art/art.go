// Package art draws a scene's two pictures as SVG: the map, and what the party sees.
//
// Each is a pure function of its scene. They use presentation attributes only, because the
// pages' content security policy forbids inline styles.
package art

import (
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
