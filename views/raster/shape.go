package raster

import (
	"image"
	"image/draw"
	"iter"
	"math"

	"golang.org/x/image/vector"
)

const (
	tolerance = 0.1 // of a pixel, that a chord may stray from its curve
	bandRows  = 32  // are covered at once, so that the work follows the shape and needs little memory
)

type edge struct{ fromX, fromY, toX, toY float32 }

// A shape is the edges of some polygons, in pixels, filed under each band of rows that they cross.
type shape struct {
	bounds image.Rectangle // of the picture, which starts at the origin
	bands  [][]edge
}

func newShape(bounds image.Rectangle) *shape {
	return &shape{bounds, make([][]edge, (bounds.Dy()+bandRows-1)/bandRows)}
}

func (s *shape) clear() {
	for i := range s.bands {
		s.bands[i] = s.bands[i][:0]
	}
}

func (s *shape) add(f frame, polygon ...Point) {
	from := f.place(polygon[len(polygon)-1])
	for _, corner := range polygon {
		to := f.place(corner)
		last := min(int(max(from.Y, to.Y))/bandRows, len(s.bands)-1)
		for band := max(int(min(from.Y, to.Y))/bandRows, 0); band <= last && from.Y != to.Y; band++ {
			s.bands[band] = append(s.bands[band], edge{float32(from.X), float32(from.Y), float32(to.X), float32(to.Y)})
		}
		from = to
	}
}

func (s *shape) fill(f frame, lines []Line) {
	for _, line := range lines {
		s.add(f, line.Points...)
	}
}

// A stencil finds how much of each pixel a shape covers. It keeps its buffers from one shape to the next.
type stencil struct {
	rasteriser vector.Rasterizer
	pixels     []uint8
}

// cover yields a mask for each band that a shape crosses. It is good until the next.
func (st *stencil) cover(s *shape) iter.Seq[*image.Alpha] {
	return func(yield func(*image.Alpha) bool) {
		for band, edges := range s.bands {
			if len(edges) == 0 {
				continue
			}
			left, right := float32(math.MaxFloat32), float32(0)
			for _, e := range edges {
				left, right = min(left, e.fromX, e.toX), max(right, e.fromX, e.toX)
			}
			box := image.Rect(int(left), band*bandRows, int(right)+1, (band+1)*bandRows).Intersect(s.bounds)
			if !box.Empty() && !yield(st.mask(edges, box)) {
				return
			}
		}
	}
}

func (st *stencil) mask(edges []edge, box image.Rectangle) *image.Alpha {
	z, x, y := &st.rasteriser, float32(box.Min.X), float32(box.Min.Y)
	z.Reset(box.Dx(), box.Dy())
	z.DrawOp = draw.Src
	for _, e := range edges {
		z.MoveTo(e.fromX-x, e.fromY-y)
		z.LineTo(e.toX-x, e.toY-y)
	}
	size := box.Dx() * box.Dy()
	if len(st.pixels) < size {
		st.pixels = make([]uint8, size)
	}
	mask := &image.Alpha{Pix: st.pixels[:size], Stride: box.Dx(), Rect: image.Rectangle{Max: box.Size()}}
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	return mask
}
