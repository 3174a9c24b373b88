package art

import "fmt"

// The colours of what is not stone.
const (
	black    = "#000"
	daylight = "#ffe9b8"
	oak      = "#7d4620"
	darkOak  = "#2b1609"
	iron     = "#25211f"
	steel    = "#8d877c"
	brass    = "#e3b04b"
	arcane   = "#7fe6ff"
)

// haze is the share of the light that is lost over each tile.
const haze = 0.3

// A stone is the colour of a level's masonry, as red, green and blue.
type stone [3]float64

// stones are by depth.
var stones = [...]stone{
	{178, 146, 106}, // sandstone
	{162, 154, 118}, // lichen
	{174, 138, 114}, // clay
	{140, 154, 128}, // moss
	{132, 152, 148}, // verdigris
	{138, 146, 160}, // slate
	{172, 164, 150}, // bone
	{150, 138, 158}, // amethyst
	{164, 134, 140}, // porphyry
	{172, 124, 110}, // ember
}

// stoneAt picks the stone of a depth. Those off the list take the nearest.
func stoneAt(depth int) stone { return stones[max(1, min(depth, len(stones)))-1] }

// lit returns the stone's colour in a share of the light.
func (s stone) lit(light float64) string {
	channel := func(i int) int { return min(255, int(s[i]*light)) }
	return fmt.Sprintf("#%02x%02x%02x", channel(0), channel(1), channel(2))
}

// A fade is the paint of a surface that recedes. It loses over one tile just what the next row's
// haze takes, so that the rows meet without a seam.
type fade struct {
	id     string
	light  float64
	x1, y1 int // the near end, in the surface's bounding box
	x2, y2 int // the far end
}

var (
	leftFade   = fade{id: "sight-left", light: 1, x2: 1}
	rightFade  = fade{id: "sight-right", light: 1, x1: 1}
	groundFade = fade{id: "sight-ground", light: 0.85, y1: 1}
	roofFade   = fade{id: "sight-roof", light: 0.55, y2: 1}
	fades      = []fade{leftFade, rightFade, groundFade, roofFade}
)

func (f fade) paint() string { return "url(#" + f.id + ")" }
