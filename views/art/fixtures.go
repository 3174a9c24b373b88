package art

import (
	"image"
	"math"
	"slices"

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
	glow := facing(at.x(), at.z()+v).rect(-1.3*radius, -1.4*radius, 1.3*radius, 1.7*radius)
	p.add(shape{d: glow, fill: "url(#sight-glow)"})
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

// A doorway is a round arch on two jambs, in a frame of dressed stone.
const (
	archRadius  = 0.23
	frameRadius = 0.3
	springing   = 3 * courseHeight // the height at which the arch leaves its jambs
	archStones  = 9
)

// arch runs up the right jamb, over the top and down the left.
func arch(on plane, radius float64) []image.Point { return on.hoop(0, springing, radius, archStones) }

// doorway paints a wall with an arch through it, and the door if that is shut.
func (p *painter) doorway(on plane, fill string, door scene.Glimpse) {
	if door != scene.OpenDoor {
		p.leaf(on)
	}
	if door == scene.LockedDoor {
		p.padlock(on)
	}
	inner, outer := arch(on, archRadius), arch(on, frameRadius)
	p.solid(polygon(append(outer, on(-0.5, 0), on(-0.5, ceiling), on(0.5, ceiling), on(0.5, 0))...), fill)

	var joints path
	for course := 1; course < courses; course++ {
		v := float64(course) * courseHeight
		rise := max(0, v-springing)
		reach := archRadius
		if rise > 0 {
			reach = math.Sqrt(frameRadius*frameRadius - rise*rise)
		}
		joints += on.line(-0.5, v, -reach, v) + on.line(reach, v, 0.5, v)
	}
	for i := 2; i <= archStones; i++ {
		joints += line(inner[i], outer[i])
	}
	slices.Reverse(inner)
	p.solid(polygon(slices.Concat(outer, inner)...), p.stone.lit(1.2))
	p.pointing(joints)
}

// leaf paints a door of planks, bound with iron.
func (p *painter) leaf(on plane) {
	p.add(shape{d: polygon(arch(on, archRadius)...), fill: oak, stroke: darkOak, width: 5 * p.joint})
	var planks path
	for _, u := range []float64{-0.14, -0.047, 0.047, 0.14} {
		planks += on.line(u, 0, u, springing+math.Sqrt(archRadius*archRadius-u*u))
	}
	p.add(shape{d: planks, stroke: darkOak})
	var bands, studs path
	for _, v := range []float64{0.13, 0.5} {
		bands += on.rect(-archRadius, v-0.022, archRadius, v+0.022)
		for _, u := range []float64{-0.185, -0.093, 0, 0.093, 0.185} {
			studs += polygon(on(u, v)) // a round cap makes a dot of it
		}
	}
	p.add(shape{d: bands, fill: iron})
	if p.fine {
		p.bar(studs, steel, 2.5)
		p.bar(on.ring(0.14, 0.28, 0.03, 10), steel, 1.6)
	}
}

// padlock bars a door and hangs a lock on the bar.
func (p *painter) padlock(on plane) {
	p.solid(on.rect(-archRadius, 0.35, archRadius, 0.39), iron)
	p.bar(line(on.hoop(0.3, 0.345, 0.04, 5)...), "#cfc9bd", 3)
	p.solid(on.rect(-0.065, 0.2, 0.065, 0.31), brass)
	p.add(shape{d: on.ring(0, 0.268, 0.017, 6) + on.rect(-0.007, 0.222, 0.007, 0.26), fill: black})
}

// threshold shows the party that it stands in a doorway, by the jambs and lintel about it.
func (p *painter) threshold() {
	p.block(box{-0.5, -0.44, 0, ceiling, 0.62, 0.78}, 1)
	p.block(box{0.44, 0.5, 0, ceiling, 0.62, 0.78}, 1)
	p.block(box{-0.5, 0.5, ceiling - 0.05, ceiling, 0.62, 0.78}, 1)
}
