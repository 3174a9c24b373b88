package art

import (
	"bytes"
	"context"
	"image"
	"image/png"

	"chamberlain/views/raster"
)

const (
	finestTile  = 100  // pixels
	longestSide = 4096 // pixels, which any tablet's graphics can hold as one texture
)

// Pictured is the tiles in the sheet's PNG. Floor on the level's edge, as an imported map has, needs one more all round
// for its walls.
func (s Sheet) Pictured() image.Rectangle {
	level := image.Rect(0, 0, s.Width, s.Height)
	for p := range tilesOf(level) {
		if !p.In(level.Inset(1)) && s.cell(p).Floor {
			return level.Inset(-1)
		}
	}
	return level
}

// TilePixels is the most that a tile's side may have in a PNG. It is a round number, for a tabletop's grid.
func (s Sheet) TilePixels() int {
	size := s.Pictured().Size()
	return min(finestTile, longestSide/max(size.X, size.Y)/tile*tile)
}

// easel lets one picture be painted at a time, since the largest takes up to 200 MB and any player may ask for one.
var easel = make(chan struct{}, 1)

// PNG paints [MapFile], cut so that the picture's edges lie on the grid.
func PNG(ctx context.Context, s Sheet, tilePixels int) ([]byte, error) {
	select {
	case easel <- struct{}{}:
		defer func() { <-easel }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var svg, file bytes.Buffer
	if err := MapFile(s).Render(ctx, &svg); err != nil {
		return nil, err
	}
	tiles := s.Pictured()
	area := image.Rectangle{Min: tiles.Min.Mul(tile), Max: tiles.Max.Mul(tile)}
	picture, err := raster.Paint(ctx, svg.Bytes(), area, float64(tilePixels)/tile)
	if err != nil {
		return nil, err
	}
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}
