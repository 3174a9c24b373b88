package art

import (
	"image"
	"math"
)

// chance is a number below n that depends only on a place and its depth. So every map of a level has the same
// flourishes, and none of them tells of anything unseen.
func (s Sheet) chance(at image.Point, n int) int {
	h := (at.X*73856093 ^ at.Y*19349663 ^ s.Depth*83492791) & math.MaxInt32
	for range 2 {
		h = (h ^ h>>15) * 0x2c1b3c6d & math.MaxInt32
	}
	return (h ^ h>>16) % n
}

// swell rises and falls gently from place to place, between -1 and 5.
func (s Sheet) swell(at image.Point) int {
	const wave = 8
	knot := at.Div(wave)
	x, y := at.X%wave, at.Y%wave
	height := func(dx, dy int) int { return [...]int{1, 1, 6, 7, 7}[s.chance(knot.Add(image.Pt(dx, dy)), 5)] }
	north, south := height(0, 0)*(wave-x)+height(1, 0)*x, height(0, 1)*(wave-x)+height(1, 1)*x
	return round(float64(north*(wave-y)+south*y)/(wave*wave)) - 2
}
