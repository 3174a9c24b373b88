package art

import (
	"image"
	"math"
	"slices"

	"chamberlain/domain/scene"
)

// A doorway is a round arch on two jambs, in a frame of dressed stone.
const (
	archRadius  = 0.23
	frameRadius = 0.3
	springing   = 3 * courseHeight // the height at which the arch leaves its jambs
	archStones  = 9
)

// arch runs up the right jamb, over the top and down the left.
func arch(on plane, radius float64) []image.Point {
	return slices.Concat(
		[]image.Point{on(radius, 0)}, on.arc(0, springing, radius, archStones), []image.Point{on(-radius, 0)})
}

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
	p.bar(line(slices.Concat(
		[]image.Point{on(0.04, 0.3)}, on.arc(0, 0.345, 0.04, 5), []image.Point{on(-0.04, 0.3)})...), "#cfc9bd", 3)
	p.solid(on.rect(-0.065, 0.2, 0.065, 0.31), brass)
	p.add(shape{d: on.ring(0, 0.268, 0.017, 6) + on.rect(-0.007, 0.222, 0.007, 0.26), fill: black})
}

// threshold shows the party that it stands in a doorway, by the jambs and lintel about it.
func (p *painter) threshold() {
	p.block(box{-0.5, -0.44, 0, ceiling, 0.62, 0.78}, 1)
	p.block(box{0.44, 0.5, 0, ceiling, 0.62, 0.78}, 1)
	p.block(box{-0.5, 0.5, ceiling - 0.05, ceiling, 0.62, 0.78}, 1)
}
