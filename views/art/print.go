package art

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A printed map is one being drawn for paper, where nobody can zoom in or point at a mark to learn its name.
type printed struct{ Sheet }

// roomyTiles is how many tiles fit across a page before their marks become too small to read.
const roomyTiles = 32

// zoom enlarges the marks of a large map, so that on paper they keep their size.
func (p printed) zoom() float64 {
	across, down := p.Width, p.Height
	if !p.Window.Empty() {
		across, down = p.Window.Dx(), p.Window.Dy()
	}
	return max(1, float64(max(across, down))/roomyTiles)
}

// scale enlarges a chamber's contents less than the rest, since they stand in its corners and would cover it.
func (p printed) scale(m Sign) string {
	zoom := p.zoom()
	if m.Icon != "" && m.Ink == GMInk {
		zoom = min(zoom, 1.5)
	} else if m.Icon != "" || lettered(m) {
		zoom = min(zoom, 2.2)
	}
	return "scale(" + num(zoom) + ")"
}

func lettered(m Sign) bool { return strings.ContainsFunc(m.Text, unicode.IsLetter) }

// bare is the map without its marks.
func (p printed) bare() Sheet {
	p.Signs = nil
	return p.Sheet
}

// marks lists what is drawn over the bare map, in an order that lets no chamber's contents hide its stairs, nor any icon a text.
func (p printed) marks() []Sign {
	marks := slices.Clone(p.Signs)
	for _, door := range p.SecretDoors {
		marks = append(marks, Sign{X: door.X, Y: door.Y, Text: "S"})
	}
	slices.SortStableFunc(marks, func(a, b Sign) int { return cmp.Or(len(a.Text)-len(b.Text), int(b.Ink-a.Ink)) })
	return marks
}

// meaning names all that an icon stands for on the map.
func (p printed) meaning(icon string) string {
	var labels []string
	for _, mark := range p.Signs {
		if mark.Icon == icon && !slices.Contains(labels, mark.Label) {
			labels = append(labels, mark.Label)
		}
	}
	return strings.Join(labels, " / ")
}
