package art

import (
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
