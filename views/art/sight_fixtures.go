package art

import (
	"image"

	"chamberlain/domain/scene"
)

// fixture paints what stands on a tile.
func (p *painter) fixture(at spot) {
	switch glimpse(p.sight, at) {
	case scene.StairsUp:
		p.stairsUp(at)
	case scene.StairsDown:
		p.stairsDown(at)
	case scene.Elevator:
		p.elevator(at)
	case scene.Pad:
		p.pad(at)
	case scene.Pit:
		p.pit(at)
	case scene.OpenDoor, scene.ClosedDoor, scene.LockedDoor:
		if at == (spot{}) {
			p.threshold()
		}
	}
}

// elevator paints a cage, open towards the party. From inside, its far side is only a rail.
func (p *painter) elevator(at spot) {
	const half, high = 0.38, 0.72
	ground, back := at.ground(), facing(at.x(), at.z()+half)
	backHigh := high
	if at == (spot{}) {
		backHigh = 0.16
	}
	var grating, bars path
	rails := back.rect(-half, 0, half, backHigh)
	for i := range 7 {
		u := half * float64(i-3) / 3
		grating += ground.line(u, -half, u, half) + ground.line(-half, u, half, u)
		bars += back.line(u, 0, u, backHigh)
	}
	for _, hand := range outerFirst(at) {
		side := alongside(at.x()+hand*half, at.z())
		rails += side.rect(-half, 0, half, high)
		for _, u := range []float64{-half / 2, 0, half / 2} {
			bars += side.line(u, 0, u, high)
		}
	}
	p.add(shape{d: ground.rect(-half, -half, half, half), fill: iron})
	p.bar(grating, steel, 0.7)
	if at != (spot{}) {
		p.bar(facing(at.x(), at.z()).line(0, high, 0, ceiling), steel, 4)
		p.solid(level(at.x(), high, at.z()).rect(-half, -half, half, half), iron)
		rails += facing(at.x(), at.z()-half).rect(-half, 0, half, high)
	}
	p.bar(bars+rails, iron, 3.6)
	p.bar(bars, steel, 1.2)
	p.bar(rails, brass, 1.8)
}

// middle is where on its floor a round thing lies. Underfoot it moves forward, into the frame.
func middle(at spot) (v, radius float64) {
	if at == (spot{}) {
		return 0.19, 0.27
	}
	return 0, 0.37
}

// pad paints a five-pointed star in a ring, and the light that rises from it.
func (p *painter) pad(at spot) {
	ground := at.ground()
	v, radius := middle(at)
	var star []image.Point
	for i := range 5 {
		star = append(star, ground.polar(0, v, radius*0.85, 0.25+0.4*float64(i)))
	}
	ring := ground.ring(0, v, radius, 20)
	p.add(shape{d: ring, stroke: arcane, width: 8 * p.joint, opacity: 0.25})
	p.add(shape{d: ring, fill: "#17485e", stroke: arcane, width: 2 * p.joint})
	p.add(shape{d: polygon(star...), stroke: "#e4faff"})
	p.add(shape{d: facing(at.x(), at.z()+v).rect(-1.3*radius, -1.4*radius, 1.3*radius, 1.7*radius), fill: "url(#sight-glow)"})
}

// pit paints a ragged hole. The black is drawn short of the far lip, which leaves the shaft's side showing.
func (p *painter) pit(at spot) {
	ground := at.ground()
	v, radius := middle(at)
	const teeth = 14
	var lip, shaft []image.Point
	var cracks path
	for i := range teeth {
		reach, turns := radius*(0.85+0.25*p.luck.Float64()), float64(i)/teeth
		edge := ground.polar(0, v, reach, turns)
		lip = append(lip, edge)
		if 0 < i && i < teeth/2 {
			edge = level(at.x(), -0.035, at.z()).polar(0, v, reach, turns)
		}
		shaft = append(shaft, edge)
		if i%2 == 0 {
			cracks += line(lip[i], ground.polar(0, v, reach+0.08, turns+0.02))
		}
	}
	p.add(shape{d: cracks, stroke: p.mortar()})
	p.add(shape{d: polygon(lip...), fill: p.stone.lit(0.35), stroke: p.stone.lit(1.1)})
	p.add(shape{d: polygon(shaft...), fill: black})
}
