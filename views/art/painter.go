package art

import (
	"image"
	"math/rand/v2"

	"chamberlain/domain/scene"
)

// A shape is one <path>. Its zero fields are inherited from its row.
type shape struct {
	d            path
	fill, stroke string
	width        float64
	opacity      float64
	// A shape with an icon has no path, and fills a square instead.
	icon string
	box  image.Rectangle
}

// A row is everything at one distance, in the order that it is painted.
type row struct {
	joint  float64 // the width of a line of mortar
	shapes []shape
}

// A painter paints one row of a sight.
type painter struct {
	row
	sight *scene.Sight
	look
	luck *rand.Rand // picks the stones that stand out
	fine bool       // the row is near enough for fine detail to be worth its bytes
	dim  bool       // the row is so far off that the haze would hide all joints but the courses
}

// paint lays out a sight from far to near, so that each thing covers what it hides.
func paint(s *scene.Sight) []row {
	if glimpse(s, spot{}) == scene.Murk {
		return nil
	}
	seen, luck := inView(s), weathering(s)
	var rows []row
	for ahead := scene.SightAhead; ahead >= 0; ahead-- {
		p := painter{sight: s, look: lookOf(s.Place), luck: luck, fine: ahead <= 1, dim: ahead >= 3}
		p.joint = scale(spot{row: ahead}.z()) / 150
		for _, lane := range inwards {
			if at := (spot{lane, ahead}); seen[at] {
				p.tile(at)
			}
		}
		for _, lane := range inwards { // after the row's floor, which would cover their feet
			if at := (spot{lane, ahead}); seen[at] && !opaque(s, at) {
				p.furnish(at)
			}
		}
		if len(p.shapes) > 0 {
			rows = append(rows, p.row)
		}
	}
	return rows
}

// inwards lists a row's lanes from its edges to its middle, so that the nearer covers the farther.
var inwards = [...]int{-3, 3, -2, 2, -1, 1, 0}

// weathering is seeded by the tiles, so that a view always looks the same and a step changes it.
func weathering(s *scene.Sight) *rand.Rand {
	var seed uint64
	for _, tiles := range s.Tiles {
		for _, g := range tiles {
			seed = seed*31 + uint64(g)
		}
	}
	return rand.New(rand.NewPCG(seed, uint64(len(s.Place))))
}

func (p *painter) tile(at spot) {
	if !opaque(p.sight, at) {
		p.pave(at)
		p.gloom(at)
		p.fixture(at)
	}
	if at.lane != 0 && !opaque(p.sight, at.inner()) {
		p.shadow(at)
		fade := leftFade
		if at.lane > 0 {
			fade = rightFade
		}
		p.face(at, at.side(), fade.paint())
	}
	if !opaque(p.sight, at.nearer()) {
		p.face(at, at.front(), p.stone.lit(1.15))
	}
}

// face paints one side of a tile, if it is of a kind that has sides.
func (p *painter) face(at spot, on plane, fill string) {
	switch g := glimpse(p.sight, at); g {
	case scene.Murk:
		p.add(shape{d: on.rect(-0.5, 0, 0.5, ceiling), fill: black, stroke: black})
	case scene.Wall:
		p.wall(on, fill)
	case scene.ClosedDoor, scene.LockedDoor, scene.OpenDoor:
		p.doorway(on, fill, g)
	}
}

func (p *painter) add(s shape) {
	if s.d != "" || s.icon != "" {
		p.shapes = append(p.shapes, s)
	}
}

// solid paints an outlined shape.
func (p *painter) solid(d path, fill string) { p.add(shape{d: d, fill: fill, stroke: p.mortar()}) }

// bar paints a line, so many joints thick.
func (p *painter) bar(d path, colour string, joints float64) {
	p.add(shape{d: d, stroke: colour, width: joints * p.joint})
}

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
const haze = 0.24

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

func (p *painter) mortar() string { return p.stone.lit(0.24) }

// pointing paints lesser joints, where they can be seen.
func (p *painter) pointing(joints path) {
	if !p.dim {
		p.add(shape{d: joints, stroke: p.mortar()})
	}
}

// gloom thickens the air before murk, which would otherwise look like a black wall.
func (p *painter) gloom(at spot) {
	if glimpse(p.sight, at.further()) != scene.Murk {
		return
	}
	veils := 2
	if p.fine {
		veils = 5
	}
	for i := range veils {
		nearer := 0.5 * float64(i) / float64(veils)
		veil := facing(at.x(), at.z()+0.45-nearer)
		p.add(shape{d: veil.rect(-0.5, 0, 0.5, ceiling), fill: black, opacity: 0.5 - nearer})
	}
}

// shadow darkens the mouth of a side passage, where a corner keeps the torch out.
// Without it the far wall of the passage is easily taken for the side of the corridor.
func (p *painter) shadow(at spot) {
	if at.row > 0 && !opaque(p.sight, at) && opaque(p.sight, at.nearer()) && opaque(p.sight, at.further()) {
		p.add(shape{d: at.side().rect(-0.5, 0, 0.5, ceiling), fill: black, opacity: 0.6})
	}
}
