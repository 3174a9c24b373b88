package dungeon

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/sift"
)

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

// Around returns the square of tiles within reach of p.
func (p Point) Around(reach int) Rect {
	return Rect{p.X - reach, p.Y - reach, 2*reach + 1, 2*reach + 1}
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

// apart returns the square of the distance between two tiles, as the crow flies.
func apart(a, b Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// nearest returns the first of the points that lie closest to p, or p if there are none.
func nearest(points []Point, p Point) Point {
	if len(points) == 0 {
		return p
	}
	return slices.MinFunc(points, func(a, b Point) int { return cmp.Compare(apart(a, p), apart(b, p)) })
}

// where is short for [sift.Where], which the generator uses at every turn.
func where[T any](items []T, keep func(T) bool) []T { return sift.Where(items, keep) }

// ranked returns the items from the lowest score to the highest. Ties keep their order.
func ranked[T any](items []T, score func(T) int) []T {
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return cmp.Compare(score(a), score(b)) })
}

func (r Rect) area() int { return r.Width * r.Height }

// stepsTo returns how many steps lie between the block and p, through rock or not.
func (r Rect) stepsTo(p Point) int {
	return max(r.X-p.X, p.X-(r.X+r.Width-1), 0) + max(r.Y-p.Y, p.Y-(r.Y+r.Height-1), 0)
}

// walls returns the block together with the ring of tiles around it.
func (r Rect) walls() Rect { return Rect{r.X - 1, r.Y - 1, r.Width + 2, r.Height + 2} }

// cornered reports whether p touches the block only at a corner.
func (r Rect) cornered(p Point) bool {
	return (p.X == r.X-1 || p.X == r.X+r.Width) && (p.Y == r.Y-1 || p.Y == r.Y+r.Height)
}

// transposed returns the block with x and y exchanged.
func (r Rect) transposed() Rect { return Rect{r.Y, r.X, r.Height, r.Width} }
