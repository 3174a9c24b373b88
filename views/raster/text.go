package raster

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typeface stands in for whichever a drawing names.
var typeface = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gobold.TTF) })

// lettering outlines a text that is centred on a point of its baseline.
func lettering(text string, at Point, size, tolerance float64) ([]Line, error) {
	face, err := typeface()
	if err != nil {
		return nil, err
	}
	const em = fixed.Int26_6(2048)
	var (
		buffer sfnt.Buffer
		width  float64
	)
	p, unit := pen{tolerance: tolerance}, size/float64(em)
	for _, letter := range text {
		glyph, err := face.GlyphIndex(&buffer, letter)
		if err != nil {
			return nil, err
		}
		advance, err := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		if err != nil {
			return nil, err
		}
		segments, err := face.LoadGlyph(&buffer, glyph, em, nil)
		if err != nil {
			return nil, err
		}
		p.glyph(segments, moved(Point{X: width}).holding(scaled(unit, unit)))
		width += float64(advance) * unit
	}
	for _, line := range p.lines {
		for i := range line.Points {
			line.Points[i] = line.Points[i].Add(at).Sub(Point{X: width / 2})
		}
	}
	return p.lines, nil
}

func (p *pen) glyph(segments sfnt.Segments, f frame) {
	for i, segment := range segments {
		var to [3]Point
		for n, arg := range segment.Args {
			to[n] = f.place(Point{float64(arg.X), float64(arg.Y)})
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.move(to[0])
		case sfnt.SegmentOpLineTo:
			p.line(to[0])
		case sfnt.SegmentOpQuadTo:
			p.quadratic(to[0], to[1])
		case sfnt.SegmentOpCubeTo:
			p.cubic(to[0], to[1], to[2])
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			p.close()
		}
	}
}
