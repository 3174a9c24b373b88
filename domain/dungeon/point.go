package dungeon

import "fmt"

// A Point is a tile's place: (0, 0) is the north-west, x runs east and y south.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// Step returns the next tile in a direction.
func (p Point) Step(to Facing) Point {
	return Point{p.X + [4]int{0, 1, 0, -1}[to], p.Y + [4]int{-1, 0, 1, 0}[to]}
}

// A Facing is a point of the compass.
type Facing int

// The facings, clockwise.
const (
	North Facing = iota
	East
	South
	West
)

// Facings lists the four facings.
var Facings = [4]Facing{North, East, South, West}

// Turn returns the facing after some quarter turns clockwise, or anticlockwise if negative.
func (f Facing) Turn(quarters int) Facing { return (f + Facing(quarters)) & 3 }

func (f Facing) String() string { return [4]string{"north", "east", "south", "west"}[f] }

// A Rect is a block of tiles.
type Rect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Holds reports whether a tile lies in the block.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.Width && p.Y < r.Y+r.Height
}

// Centre returns the block's middle tile.
func (r Rect) Centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Points lists the block's tiles, row by row.
func (r Rect) Points() []Point {
	points := make([]Point, 0, r.Width*r.Height)
	for y := r.Y; y < r.Y+r.Height; y++ {
		for x := r.X; x < r.X+r.Width; x++ {
			points = append(points, Point{x, y})
		}
	}
	return points
}
