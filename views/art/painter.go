package art

import (
	"fmt"
	"math/rand/v2"

	"chamberlain/domain/scene"
)

// A shape is one <path>. Its zero fields are inherited from its row.
type shape struct {
	d            path
	fill, stroke string
	width        float64
	opacity      float64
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
	stone stone
	luck  *rand.Rand // picks the stones that stand out
	fine  bool       // the row is near enough for fine detail to be worth its bytes
	dim   bool       // the row is so far off that the haze would hide all joints but the courses
}

// paint lays out a sight from far to near, so that each thing covers what it hides.
func paint(s *scene.Sight) []row {
	if glimpse(s, spot{}) == scene.Murk {
		return nil
	}
	seen, luck := inView(s), weathering(s)
	var rows []row
	for ahead := scene.SightAhead; ahead >= 0; ahead-- {
		p := painter{sight: s, stone: stoneAt(s.Depth), luck: luck, fine: ahead <= 1, dim: ahead >= 3}
		p.joint = scale(spot{row: ahead}.z()) / 150
		for _, lane := range [...]int{-3, 3, -2, 2, -1, 1, 0} {
			if at := (spot{lane, ahead}); seen[at] {
				p.tile(at)
			}
		}
		if len(p.shapes) > 0 {
			rows = append(rows, p.row)
		}
	}
	return rows
}

// weathering is seeded by the tiles, so that a view always looks the same and a step changes it.
func weathering(s *scene.Sight) *rand.Rand {
	var seed uint64
	for _, tiles := range s.Tiles {
		for _, g := range tiles {
			seed = seed*31 + uint64(g)
		}
	}
	return rand.New(rand.NewPCG(seed, uint64(s.Depth)))
}

func (p *painter) tile(at spot) {
	if !opaque(p.sight, at) {
		p.flags(at)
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
	if s.d != "" {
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

const (
	courses      = 5
	courseHeight = ceiling / courses
)

// bond is where the stones of a course start and end, for even courses and for odd.
var bond = [2][]float64{{-0.5, -0.17, 0.17, 0.5}, {-0.5, -0.33, 0, 0.33, 0.5}}

func (p *painter) mortar() string { return p.stone.lit(0.24) }

// wall paints a face of coursed stone.
func (p *painter) wall(on plane, fill string) {
	var joints, pale, dark path
	for course := range courses {
		low, high := float64(course)*courseHeight, float64(course+1)*courseHeight
		joints += on.line(-0.5, low, 0.5, low)
		ends := bond[course%2]
		for i, start := range ends[:len(ends)-1] {
			if i == 0 && course%2 == 1 || p.dim { // such a stone began on the tile before
				continue
			}
			joints += on.line(start, low, start, high)
			if whole := ends[i+1]-start > 0.3; !whole || !p.fine {
				continue
			}
			switch p.luck.IntN(5) {
			case 0:
				pale += on.rect(start, low, ends[i+1], high)
			case 1:
				dark += on.rect(start, low, ends[i+1], high)
			}
		}
	}
	p.add(shape{d: on.rect(-0.5, 0, 0.5, ceiling), fill: fill, stroke: fill})
	p.add(shape{d: pale, fill: daylight, opacity: 0.09})
	p.add(shape{d: dark, fill: black, opacity: 0.15})
	p.add(shape{d: joints + on.line(-0.5, ceiling, 0.5, ceiling), stroke: p.mortar()})
}

// flags paints a tile's floor of four flagstones, and the slabs of its ceiling.
func (p *painter) flags(at spot) {
	ground, roof := at.ground(), at.roof()
	p.solid(ground.rect(-0.5, -0.5, 0.5, 0.5), groundFade.paint())
	p.solid(roof.rect(-0.5, -0.5, 0.5, 0.5), roofFade.paint())
	if p.fine {
		u, v := -0.5*float64(p.luck.IntN(2)), -0.5*float64(p.luck.IntN(2))
		p.add(shape{d: ground.rect(u, v, u+0.5, v+0.5), fill: black, opacity: 0.15})
	}
	p.pointing(ground.line(0, -0.5, 0, 0.5) + ground.line(-0.5, 0, 0.5, 0) + roof.line(-0.5, 0, 0.5, 0))
}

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
