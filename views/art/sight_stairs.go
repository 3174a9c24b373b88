package art

// A box is an upright block in the dungeon.
type box struct{ left, right, bottom, top, near, far float64 }

// block paints those faces of a box of stone that are turned to the party.
func (p *painter) block(b box, light float64) {
	flank := func(x float64) {
		p.solid(alongside(x, 0).rect(b.near, b.bottom, b.far, b.top), p.stone.lit(0.6*light))
	}
	flat := func(y, shine float64) {
		p.solid(level(0, y, 0).rect(b.left, b.near, b.right, b.far), p.stone.lit(shine*light))
	}
	switch {
	case b.left > 0:
		flank(b.left)
	case b.right < 0:
		flank(b.right)
	}
	switch {
	case b.top < eyeHeight:
		flat(b.top, 1.25)
	case b.bottom > eyeHeight:
		flat(b.bottom, 0.5)
	}
	p.solid(facing(0, b.near).rect(b.left, b.bottom, b.right, b.top), p.stone.lit(0.85*light))
}

// stairsUp climbs towards a lit hatch. Underfoot there are only the first steps, or they would
// hide the way ahead.
func (p *painter) stairsUp(at spot) {
	const half, tread = 0.28, 0.11
	x, steps, foot, rise := at.x(), 7, at.z()-0.37, ceiling/7
	if at == (spot{}) {
		steps, foot, rise = 3, 0.67, 0.05
	}
	p.solid(at.roof().rect(-half, -0.25, half, 0.42), daylight)
	for step := steps - 1; step >= 0; step-- {
		i := float64(step)
		near := foot + i*tread
		p.block(box{x - half, x + half, 0, (i + 1) * rise, near, near + tread}, 1+0.06*i)
	}
}

// stairsDown sinks into the dark between two parapets. True steps would be hidden by the lip of
// the well, so they are painted on the floor, narrowing as they go.
func (p *painter) stairsDown(at spot) {
	const half, steps = 0.3, 5
	x, ground := at.x(), at.ground()
	near, far := -0.38, 0.42
	if at == (spot{}) {
		near = 0.1
	}
	p.solid(ground.rect(-half, near, half, far), black)
	tread := (far - near) / (steps + 1)
	for step := range steps {
		i := float64(step)
		reach, v := half-0.025*i, near+i*tread
		p.add(shape{d: ground.rect(-reach, v, reach, v+0.7*tread), fill: p.stone.lit(1.05 - 0.2*i)})
	}
	near, far = at.z()+near, at.z()+far
	const thick, high = 0.06, 0.13
	p.block(box{x - half, x + half, 0, high, far, far + thick}, 0.45)
	for _, hand := range outerFirst(at) {
		middle := x + hand*(half+thick/2)
		p.block(box{middle - thick/2, middle + thick/2, 0, high, near, far + thick}, 1)
	}
}

// outerFirst orders a tile's left (-1) and right (1) for painting.
func outerFirst(at spot) [2]float64 {
	if at.lane > 0 {
		return [2]float64{1, -1}
	}
	return [2]float64{-1, 1}
}
