package art

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"chamberlain/domain/scene"
)

// decor says what a spot holds. It must be one of the tiles.
func decor(s *scene.Sight, at spot) scene.Decor { return s.Decor[at.row][at.lane+scene.SightAside] }

// furnish paints what stands on a tile. On the party's own, a thing stands aside and a column is behind the eye.
func (p *painter) furnish(at spot) {
	held := decor(p.sight, at)
	if held.Pier {
		p.column(at.x()-0.5, at.z()+0.5, 0.07)
	}
	if held.Column && at != (spot{}) {
		p.column(at.x(), at.z(), 0.13)
	}
	x, z := at.x(), at.z()
	if at == (spot{}) {
		x, z = -0.33, 0.95
	}
	switch held.Kind {
	case scene.Treasure:
		p.figure(x, z, 0.34, IconTreasure, brass)
	case scene.Thing:
		p.figure(x, z, 0.62, held.Icon, daylight)
	case scene.Feature:
		p.figure(x, z, 0.46, held.Icon, p.stone.lit(1.4))
	default:
	}
}

func (p *painter) column(x, z, radius float64) {
	on := facing(x, z)
	p.solid(on.rect(-radius, 0, radius, ceiling), p.stone.lit(1.1))
	p.add(shape{d: on.rect(radius/3, 0, radius, ceiling), fill: black, opacity: 0.3})
	p.solid(on.rect(-1.4*radius, 0, 1.4*radius, 0.06)+on.rect(-1.4*radius, ceiling-0.06, 1.4*radius, ceiling),
		p.stone.lit(1.25))
}

// figure stands an icon on the floor, with its shadow.
func (p *painter) figure(x, z, size float64, icon, colour string) {
	on := facing(x, z)
	p.add(shape{d: level(x, 0, z).ring(0, 0, 0.45*size, 8), fill: black, opacity: 0.4})
	p.add(shape{icon: icon, box: image.Rectangle{on(-size/2, size), on(size/2, 0)}, fill: colour})
}

// describe says what a sight shows, for those who cannot see it.
func describe(s *scene.Sight) string {
	var things []string
	seen := inView(s)
	for row := range s.Decor {
		for i, held := range s.Decor[row] {
			name := cmp.Or(strings.ToLower(held.Name), either(held.Column || held.Pier, "columns", ""),
				either(held.Water, "water", ""))
			if seen[spot{i - scene.SightAside, row}] && name != "" && !slices.Contains(things, name) {
				things = append(things, name)
			}
		}
	}
	return around(s.Around) + either(len(things) > 0, " In view: "+strings.Join(things, ", ")+".", "")
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
