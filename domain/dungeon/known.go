package dungeon

import "slices"

// Known is what the party has learned of one level.
type Known struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Sights  bitmap   `json:"seen"`
	Steps   bitmap   `json:"walked"`
	Marks   bitmap   `json:"marked"`
	Found   []string `json:"found,omitempty"`   // chamber IDs, in the order found
	Flights []Flight `json:"flights,omitempty"` // the stairs taken, the latest last
}

// A bitmap has a bit for each tile, row by row.
type bitmap []byte

// NewKnown returns what a party knows of a level that it has yet to enter.
func NewKnown(l *Level) *Known {
	size := (len(l.Tiles) + 7) / 8
	return &Known{
		Width: l.Width, Height: l.Height,
		Sights: make(bitmap, size), Steps: make(bitmap, size), Marks: make(bitmap, size),
	}
}

// Clone returns knowledge that can be changed without changing k.
func (k *Known) Clone() *Known {
	clone := *k
	clone.Sights, clone.Steps, clone.Marks = slices.Clone(k.Sights), slices.Clone(k.Steps), slices.Clone(k.Marks)
	clone.Found = slices.Clone(k.Found)
	return &clone
}

// Seen reports whether a tile is on the party's map.
func (k *Known) Seen(p Point) bool { return k.has(k.Sights, p) }

// Walked reports whether the party has stood on a tile.
func (k *Known) Walked(p Point) bool { return k.has(k.Steps, p) }

// Marked reports whether the party has learned what a special tile does.
func (k *Known) Marked(p Point) bool { return k.has(k.Marks, p) }

// See puts a tile on the party's map.
func (k *Known) See(p Point) { k.add(k.Sights, p) }

// Walk records that the party has stood on a tile, and so has seen it.
func (k *Known) Walk(p Point) {
	k.See(p)
	k.add(k.Steps, p)
}

// Mark records that the party has learned what a special tile does, and so has seen it.
func (k *Known) Mark(p Point) {
	k.See(p)
	k.add(k.Marks, p)
}

func (k *Known) has(bits bitmap, p Point) bool {
	i, mask := k.bit(p)
	return i < len(bits) && bits[i]&mask != 0
}

func (k *Known) add(bits bitmap, p Point) {
	if i, mask := k.bit(p); i < len(bits) {
		bits[i] |= mask
	}
}

// bit locates a tile in a bitmap. Outside the level the mask is empty.
func (k *Known) bit(p Point) (i int, mask byte) {
	if !(Rect{Width: k.Width, Height: k.Height}).Holds(p) {
		return 0, 0
	}
	n := p.Y*k.Width + p.X
	return n / 8, 1 << (n % 8)
}
