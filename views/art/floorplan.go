package art

import (
	"chamberlain/views/raster"
)

// columnWidth is in user units.
const columnWidth = 4.6

// A Floorplan is the floor as it is drawn, measured in tiles. The walls stand round all of it together.
type Floorplan struct {
	Squares      []bool           // cell by cell, whether the whole tile is floor
	Outlines     [][]raster.Point // of the rooms that are not square
	Columns      []raster.Point
	ColumnRadius float64
}

// Floorplan reads back the paths that the sheet is drawn from.
func (s Sheet) Floorplan() (Floorplan, error) {
	plan := Floorplan{Squares: make([]bool, len(s.Cells)), ColumnRadius: columnWidth / 2 / tile}
	for cell := range s.Cells {
		plan.Squares[cell] = s.isSquare(cell)
	}
	var err error
	if plan.Outlines, err = inTiles(s.curves()); err != nil {
		return plan, err
	}
	dots, err := inTiles(s.columns())
	for _, dot := range dots {
		plan.Columns = append(plan.Columns, dot[0])
	}
	return plan, err
}

func inTiles(d path) (polygons [][]raster.Point, err error) {
	const tolerance = 0.15 // well within the ink of a wall
	lines, err := raster.Flatten(string(d), tolerance)
	for _, line := range lines {
		for i, p := range line.Points {
			line.Points[i] = raster.Point{X: p.X / tile, Y: p.Y / tile}
		}
		polygons = append(polygons, line.Points)
	}
	return polygons, err
}
