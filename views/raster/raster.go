// Package raster turns the program's own SVG into pixels, so that a map is drawn once for pages and for pictures.
//
// It knows only what those maps use, and fails on any other element or attribute, so that the two cannot drift
// apart unnoticed. It is not for files from elsewhere. Text is always bold, and centred.
package raster

import (
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"strings"
)

// Paint paints an area of an SVG document, given in its user units, at some pixels to a unit.
func Paint(ctx context.Context, svg []byte, area image.Rectangle, scale float64) (*image.RGBA, error) {
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil {
		return nil, err
	}
	byID := map[string]*element{}
	root.index(byID)
	c := newCanvas(Point{float64(area.Dx()), float64(area.Dy())}.Mul(scale), byID)
	view := scaled(scale, scale).holding(moved(Point{float64(-area.Min.X), float64(-area.Min.Y)}))
	return c.picture, c.paintAll(ctx, root.Children, plainStyle(view))
}

// A canvas is a picture that is being painted.
type canvas struct {
	picture *image.RGBA
	byID    map[string]*element
	shape   *shape
	stencil stencil
}

func newCanvas(size Point, byID map[string]*element) *canvas {
	bounds := image.Rect(0, 0, max(1, int(math.Round(size.X))), max(1, int(math.Round(size.Y))))
	return &canvas{picture: image.NewRGBA(bounds), byID: byID, shape: newShape(bounds)}
}

func (c *canvas) paintAll(ctx context.Context, elements []*element, s style) error {
	for _, e := range elements {
		if err := c.paint(ctx, e, s); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (c *canvas) paint(ctx context.Context, e *element, outer style) error {
	switch e.XMLName.Local {
	case "title", "defs", "symbol", "pattern", "clipPath":
		return nil
	}
	s, err := outer.within(e)
	if clip := e.get("clip-path"); err == nil && clip != "" {
		s.clip, err = c.clip(clip, s)
	}
	if err != nil {
		return err
	}
	switch e.XMLName.Local {
	case "g":
		return c.paintAll(ctx, e.Children, s)
	case "use":
		return c.use(ctx, e, s)
	}
	lines, err := e.outline(s)
	if err != nil {
		return err
	}
	for _, stroking := range [2]bool{s.strokeFirst, !s.strokeFirst} {
		if err := c.figure(ctx, lines, s, stroking); err != nil {
			return err
		}
	}
	return nil
}

// find follows "#id" or "url(#id)".
func (c *canvas) find(reference string) (*element, error) {
	_, id, _ := strings.Cut(strings.TrimSuffix(reference, ")"), "#")
	if c.byID[id] == nil {
		return nil, fmt.Errorf("the drawing has no %s", reference)
	}
	return c.byID[id], nil
}

func (c *canvas) use(ctx context.Context, e *element, s style) error {
	used, err := c.find(e.get("href"))
	if err != nil {
		return err
	}
	s.frame = s.frame.holding(moved(e.point("x", "y")))
	if box := numbers(used.get("viewBox")); len(box) == 4 {
		s.frame = s.frame.holding(scaled(e.number("width")/box[2], e.number("height")/box[3]))
		return c.paintAll(ctx, used.Children, s)
	}
	return c.paint(ctx, used, s)
}

func (c *canvas) clip(reference string, s style) (*image.Alpha, error) {
	path, err := c.find(reference)
	if err != nil {
		return nil, err
	}
	c.shape.clear()
	for _, child := range path.Children {
		lines, err := child.outline(s)
		if err != nil {
			return nil, err
		}
		c.shape.fill(s.frame, lines)
	}
	clip := image.NewAlpha(c.picture.Rect)
	for mask := range c.stencil.cover(c.shape) {
		for x, y := mask.Rect.Min.X, mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
			copy(clip.Pix[clip.PixOffset(x, y):], mask.Pix[mask.PixOffset(x, y):][:mask.Stride])
		}
	}
	return clip, nil
}

// figure fills some lines, or strokes them.
func (c *canvas) figure(ctx context.Context, lines []Line, s style, stroking bool) error {
	paint := s.fill
	if stroking {
		paint = s.stroke
	}
	if paint == "none" {
		return nil
	}
	k, err := c.ink(ctx, paint, s)
	if err != nil {
		return err
	}
	if c.shape.clear(); stroking {
		s.nib.stroke(c.shape, s.frame, lines)
	} else {
		c.shape.fill(s.frame, lines)
	}
	for mask := range c.stencil.cover(c.shape) {
		k.lay(c.picture, mask, s.clip, uint32(s.opacity*opaque))
	}
	return ctx.Err()
}

func (c *canvas) ink(ctx context.Context, paint string, s style) (k ink, err error) {
	if paint == "currentColor" {
		paint = s.current
	}
	if !strings.HasPrefix(paint, "url(") {
		k.plain, err = readColour(paint)
		return k, err
	}
	pattern, err := c.find(paint)
	if err != nil {
		return k, err
	}
	placed, err := s.frame.transformed(pattern.get("patternTransform"))
	if err != nil {
		return k, err
	}
	// A swatch has whole pixels, so it is stretched a little to meet the next.
	size := pattern.point("width", "height")
	swatch := newCanvas(size.Mul(placed.scale()), c.byID)
	fitted := scaled(float64(swatch.picture.Rect.Dx())/size.X, float64(swatch.picture.Rect.Dy())/size.Y)
	k = ink{swatch: swatch.picture, toSwatch: fitted.holding(placed.inverse())}
	return k, swatch.paintAll(ctx, pattern.Children, plainStyle(fitted))
}
