package art

import "image"

const (
	courses      = 5
	courseHeight = ceiling / courses
)

// wall paints a face of the level's masonry, and whatever is fixed to it.
func (p *painter) wall(on plane, fill string) {
	p.add(shape{d: on.rect(-0.5, 0, 0.5, ceiling), fill: fill, stroke: fill})
	switch p.masonry {
	case ashlar:
		p.course(on, courses, 3, true)
	case brick:
		p.course(on, 7, 4, true)
	case megaliths:
		p.course(on, 2, 2, true)
	case tiled:
		p.course(on, 6, 4, false)
	case livingRock:
		p.rock(on)
	case plates:
		p.course(on, 2, 2, false)
		p.rivets(on)
	case niches:
		p.course(on, 3, 1, false)
		p.graves(on)
	case panels:
		p.add(shape{d: on.rect(-0.5, 0, 0.5, 0.2), fill: black, opacity: 0.3})
		p.add(shape{d: on.rect(-0.38, 0.28, 0.38, 0.74), fill: p.stone.lit(0.8), stroke: p.stone.lit(1.35)})
	}
	p.adorn(on)
}

// course paints so many courses of so many stones. Bonded ones break joint.
func (p *painter) course(on plane, rows, across int, bonded bool) {
	var joints, pale, dark path
	high, wide := ceiling/float64(rows), 1/float64(across)
	for row := range rows {
		low := float64(row) * high
		if !p.dim || rows <= courses || row%2 == 0 {
			joints += on.line(-0.5, low, 0.5, low)
		}
		for i := 0; i < across && !p.dim && (p.fine || rows <= courses); i++ {
			start := -0.5 + float64(i)*wide
			if bonded && row%2 == 1 {
				start += wide / 2
			}
			joints += on.line(start, low, start, low+high)
			if start+wide > 0.51 || !p.fine {
				continue
			}
			switch p.luck.IntN(1 + rows*across/2) {
			case 0:
				pale += on.rect(start, low, start+wide, low+high)
			case 1:
				dark += on.rect(start, low, start+wide, low+high)
			}
		}
	}
	p.add(shape{d: pale, fill: daylight, opacity: 0.09})
	p.add(shape{d: dark, fill: black, opacity: 0.15})
	p.add(shape{d: joints + on.line(-0.5, ceiling, 0.5, ceiling), stroke: p.mortar()})
}

// rock paints wavering strata, which meet their neighbours' at the edges of the tile.
func (p *painter) rock(on plane) {
	stratum := func(v float64) (points []image.Point) {
		for i := range 5 {
			waver := 0.14 * (p.luck.Float64() - 0.5) * float64(min(i, 4-i, 1))
			points = append(points, on(-0.5+float64(i)/4, v+waver))
		}
		return points
	}
	p.add(shape{d: polygon(append(stratum(0.2), on(0.5, 0), on(-0.5, 0))...), fill: black, opacity: 0.22})
	p.add(shape{d: polygon(append(stratum(0.64), on(0.5, ceiling), on(-0.5, ceiling))...), fill: black, opacity: 0.22})
	p.pointing(line(stratum(0.35)...) + line(stratum(0.5)...))
}

func (p *painter) rivets(on plane) {
	var dots path
	for i := 0; i < 12 && p.fine; i++ {
		dots += polygon(on(-0.44+0.38*float64(i%2)+0.5*float64(i/2%2), 0.06+0.365*float64(i/4)))
	}
	p.bar(dots, p.stone.lit(1.5), 2.4)
}

// graves paints two burial niches, and a skull in one.
func (p *painter) graves(on plane) {
	p.add(shape{d: on.rect(-0.36, 0.33, 0.36, 0.5) + on.rect(-0.36, 0.61, 0.36, 0.78), fill: black, opacity: 0.75})
	if !p.dim {
		p.solid(on.ring(0.25-0.5*p.luck.Float64(), 0.375, 0.045, 7), p.stone.lit(1.2))
	}
}

// adorn paints the fittings that are on a wall.
func (p *painter) adorn(on plane) {
	switch sometimes := p.luck.IntN(2) == 0; {
	case p.fitting == timbers:
		p.solid(on.rect(-0.05, 0, 0.05, ceiling), p.trim)
	case p.fitting == ribs:
		p.solid(on.rect(-0.06, 0, 0.06, ceiling), p.stone.lit(1.2))
	case p.fitting == pipes:
		p.solid(on.rect(-0.5, 0.68, 0.5, 0.72)+on.rect(-0.03, 0.665, 0.03, 0.735), p.trim)
	case !sometimes:
	case p.fitting == banners:
		p.solid(polygon(on(-0.12, 0.8), on(0.12, 0.8), on(0.12, 0.3), on(0, 0.39), on(-0.12, 0.3)), p.trim)
	case p.fitting == lamps:
		p.add(shape{d: on.ring(0, 0.6, 0.16, 10), fill: p.trim, opacity: 0.3})
		p.solid(on.rect(-0.03, 0.55, 0.03, 0.65), p.trim)
	case p.fitting == runes:
		p.bar(on.ring(0, 0.5, 0.11, 9)+on.ring(0, 0.5, 0.11, 3+p.luck.IntN(2)), p.trim, 1.2)
	}
}

// pave paints a tile's floor and its ceiling, and what hangs from that.
func (p *painter) pave(at spot) {
	ground, roof := at.ground(), at.roof()
	p.solid(ground.rect(-0.5, -0.5, 0.5, 0.5), groundFade.paint())
	p.solid(roof.rect(-0.5, -0.5, 0.5, 0.5), roofFade.paint())
	switch p.paving {
	case flagged:
		p.pointing(stripes(ground, 2, true) + stripes(ground, 2, false))
	case grated:
		p.add(shape{d: ground.rect(-0.5, -0.5, 0.5, 0.5), fill: black, opacity: 0.5})
		p.bar(stripes(ground, 6, true)+stripes(ground, 4, false), p.stone.lit(0.8), 1.2)
	case chequered:
		p.add(shape{d: ground.rect(-0.5, -0.5, 0, 0) + ground.rect(0, 0, 0.5, 0.5), fill: black, opacity: 0.45})
	case boarded:
		p.add(shape{d: ground.rect(-0.5, -0.5, 0.5, 0.5), fill: oak, opacity: 0.55})
		p.pointing(stripes(ground, 5, false))
	case railed, carpeted, molten:
		p.track(at)
	case flooded, beaten:
	}
	if decor(p.sight, at).Water || p.paving == flooded {
		p.water(ground)
	}
	p.hang(at)
}

// stripes divides a tile into so many, along it or across.
func stripes(on plane, n int, along bool) (d path) {
	for i := 1; i < n; i++ {
		if w := -0.5 + float64(i)/float64(n); along {
			d += on.line(w, -0.5, w, 0.5)
		} else {
			d += on.line(-0.5, w, 0.5, w)
		}
	}
	return d
}

// track paints what runs down the middle of the way ahead.
func (p *painter) track(at spot) {
	switch ground := at.ground(); {
	case at.lane != 0:
		p.pointing(stripes(ground, 2, false))
	case p.paving == railed:
		p.bar(ground.line(-0.24, -0.25, 0.24, -0.25)+ground.line(-0.24, 0.25, 0.24, 0.25), darkOak, 4)
		p.bar(ground.line(-0.15, -0.5, -0.15, 0.5)+ground.line(0.15, -0.5, 0.15, 0.5), steel, 2)
	case p.paving == carpeted:
		p.add(shape{d: ground.rect(-0.2, -0.5, 0.2, 0.5), fill: p.trim, opacity: 0.55})
	default:
		gutter := line(ground(0.28, -0.5), ground(0.33, -0.15), ground(0.25, 0.2), ground(0.28, 0.5))
		p.add(shape{d: gutter, stroke: p.trim, width: 12 * p.joint, opacity: 0.25})
		p.bar(gutter, p.trim, 3)
	}
}

// The colours of standing water.
const deep, glint = "#06161c", "#6fb5bd"

func (p *painter) water(ground plane) {
	p.add(shape{d: ground.rect(-0.5, -0.5, 0.5, 0.5), fill: deep, stroke: deep, opacity: 0.92})
	var ripples path
	for range 2 {
		u, v := 0.6*p.luck.Float64()-0.45, 0.9*p.luck.Float64()-0.45
		ripples += ground.line(u, v, u+0.25, v)
	}
	p.add(shape{d: ripples, stroke: glint, opacity: 0.6})
}

// hang paints the fittings that are overhead.
func (p *painter) hang(at spot) {
	across := facing(at.x(), at.z())
	switch p.fitting {
	case timbers:
		p.solid(across.rect(-0.5, ceiling-0.07, 0.5, ceiling), p.trim)
	case ribs:
		p.solid(polygon(across(-0.5, ceiling), across(0.5, ceiling), across(0.5, 0.64), across(0.3, 0.77),
			across(0, 0.82), across(-0.3, 0.77), across(-0.5, 0.64)), p.stone.lit(0.95))
	case roots, chains:
		var strands path
		for i := 0; i < 3 && p.fine; i++ {
			u, drop, sway := p.luck.Float64()-0.5, 0.08+0.17*p.luck.Float64(), 0.0
			if p.fitting == roots {
				sway = 0.025
			}
			strands += line(across(u, ceiling), across(u+sway, ceiling-drop/2), across(u-sway, ceiling-drop))
		}
		p.bar(strands, p.trim, 1.3)
	default:
		p.pointing(at.roof().line(-0.5, 0, 0.5, 0))
	}
}
