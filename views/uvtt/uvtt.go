// Package uvtt writes a level as a Universal VTT file (.dd2vtt): its picture, with the walls and doors that a
// virtual tabletop needs to work out what each token sees.
package uvtt

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"math"
	"slices"

	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/views/art"
	"chamberlain/views/raster"
)

// A file has every list, even if it is empty, since importers do not check.
type file struct {
	Format      float64     `json:"format"`
	Resolution  resolution  `json:"resolution"`
	Walls       [][]point   `json:"line_of_sight"`
	Columns     [][]point   `json:"objects_line_of_sight"`
	Portals     []portal    `json:"portals"`
	Environment environment `json:"environment"`
	Lights      [0]struct{} `json:"lights"`
	Image       []byte      `json:"image"` // a PNG
}

type resolution struct {
	Origin     point `json:"map_origin"`
	Size       point `json:"map_size"`
	TilePixels int   `json:"pixels_per_grid"`
}

type environment struct {
	BakedLighting bool   `json:"baked_lighting"`
	AmbientLight  string `json:"ambient_light"` // ARGB
}

type portal struct {
	Position     point    `json:"position"`
	Bounds       [2]point `json:"bounds"`
	Rotation     float64  `json:"rotation"`
	Closed       bool     `json:"closed"` // importers make a window of any other
	Freestanding bool     `json:"freestanding"`
}

// A point is measured in tiles.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// rounded makes the same point of two that differ only by their arithmetic.
func rounded(p raster.Point) point {
	const steps = 1e6
	return point{math.Floor(p.X*steps+0.5) / steps, math.Floor(p.Y*steps+0.5) / steps}
}

// Write writes the file of a level.
func Write(ctx context.Context, w io.Writer, m *secret.Battlemap) error {
	sheet := art.Draw(&m.Map)
	f, err := survey(sheet, m.SecretDoors)
	if err != nil {
		return err
	}
	if f.Image, err = art.PNG(ctx, sheet, f.Resolution.TilePixels); err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(f)
}

// survey returns all of a file but its image.
func survey(sheet art.Sheet, secretDoors []scene.Door) (file, error) {
	plan, err := sheet.Floorplan()
	if err != nil {
		return file{}, err
	}
	pictured := sheet.Pictured()
	f := file{
		Format: 0.3, Columns: [][]point{}, Portals: []portal{}, Environment: environment{AmbientLight: "ffffffff"},
		Resolution: resolution{
			Size: point{float64(pictured.Dx()), float64(pictured.Dy())}, TilePixels: sheet.TilePixels(),
		},
	}
	ground := newFloor(sheet.Map, plan)
	for _, door := range secretDoors {
		ground.tunnel(door)
	}
	jambs := map[point]bool{}
	for _, door := range slices.Concat(sheet.Doors, secretDoors) {
		p := portalOf(door)
		f.Portals, jambs[p.Bounds[0]], jambs[p.Bounds[1]] = append(f.Portals, p), true, true
	}
	f.Walls = chain(ground.edge(jambs), jambs)
	for _, centre := range plan.Columns {
		f.Columns = append(f.Columns, column(centre, plan.ColumnRadius))
	}
	f.measureFrom(pictured.Min)
	return f, nil
}

// measureFrom moves every point, since importers mishandle any origin but the image's own corner.
func (f *file) measureFrom(corner image.Point) {
	move := func(p *point) { *p = rounded(raster.Point{X: p.X - float64(corner.X), Y: p.Y - float64(corner.Y)}) }
	for _, line := range slices.Concat(f.Walls, f.Columns) {
		for i := range line {
			move(&line[i])
		}
	}
	for i := range f.Portals {
		p := &f.Portals[i]
		move(&p.Position)
		move(&p.Bounds[0])
		move(&p.Bounds[1])
	}
}

// portalOf lays a door across the middle of its tile, where it is drawn.
func portalOf(door scene.Door) portal {
	x, y := float64(door.X)+0.5, float64(door.Y)+0.5
	p := portal{Position: point{x, y}, Bounds: [2]point{{x - 0.5, y}, {x + 0.5, y}}, Closed: true}
	if door.EastWest {
		p.Bounds, p.Rotation = [2]point{{x, y - 0.5}, {x, y + 0.5}}, 1.570796
	}
	return p
}

func column(centre raster.Point, radius float64) (loop []point) {
	const sides = 8 // each costs a tabletop time whenever a token moves
	for _, corner := range raster.Ring(centre, radius, sides) {
		loop = append(loop, rounded(corner))
	}
	return append(loop, loop[0])
}
