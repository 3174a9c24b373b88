package art

import "chamberlain/domain/scene"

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
