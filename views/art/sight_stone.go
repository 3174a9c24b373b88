package art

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
