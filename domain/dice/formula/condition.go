package formula

import "strconv"

// A condition picks the faces that reroll or explode.
type condition struct {
	compare comparison
	face    int
}

// never picks no face.
var never condition

type comparison string

const (
	below   comparison = "<"
	atMost  comparison = "<="
	equal   comparison = "="
	atLeast comparison = ">="
	above   comparison = ">"
)

func (c condition) String() string {
	if c.compare == equal && c.face >= 0 { // a bare minus would read as a subtraction
		return strconv.Itoa(c.face)
	}
	return string(c.compare) + strconv.Itoa(c.face)
}

func (c condition) picks(face int) bool { return c.bounds().holds(face) }

func (c condition) bounds() bounds {
	switch c.compare {
	case below:
		return bounds{-MaxSides, c.face - 1}
	case atMost:
		return bounds{-MaxSides, c.face}
	case equal:
		return bounds{c.face, c.face}
	case atLeast:
		return bounds{c.face, MaxSides}
	case above:
		return bounds{c.face + 1, MaxSides}
	}
	return bounds{1, 0}
}
