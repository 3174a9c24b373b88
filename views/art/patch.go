package art

import (
	"fmt"
	"hash/maphash"
	"image"
	"strconv"

	"chamberlain/domain/scene"
)

// patchSide is how many tiles across a patch is. A level of the usual size is one.
const patchSide = 25

// A patch is a square of a map that is being drawn on. A stroke changes few, and only those are sent again.
type patch struct {
	Sheet
	own image.Rectangle
}

// patches cuts a sheet up. Each has what lies just beyond its edges as well, which may reach over them.
func (s Sheet) patches() (patches []patch) {
	whole := image.Rect(0, 0, s.Width, s.Height)
	for corner := range tilesOf(image.Rect(0, 0, (s.Width-1)/patchSide+1, (s.Height-1)/patchSide+1)) {
		p := patch{s, image.Rect(0, 0, patchSide, patchSide).Add(corner.Mul(patchSide)).Intersect(whole)}
		p.Map, p.area = new(*s.Map), p.own.Inset(-2).Intersect(whole)
		near := func(d scene.Door) bool { return image.Pt(d.X, d.Y).In(p.area) }
		p.Doors, p.SecretDoors = those(s.Doors, near), those(s.SecretDoors, near)
		p.Signs = those(s.Signs, func(sign Sign) bool { return image.Pt(sign.X, sign.Y).In(p.area) })
		p.Curves = those(s.Curves, func(c scene.Curve) bool { return block(c).Overlaps(p.area) })
		patches = append(patches, p)
	}
	return patches
}

func those[T any](list []T, such func(T) bool) (kept []T) {
	for _, item := range list {
		if such(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// frame is the part of the picture that is the patch's, with any of the margin that it borders.
func (p patch) frame() image.Rectangle {
	frame := image.Rectangle{Min: p.own.Min.Mul(tile), Max: p.own.Max.Mul(tile)}
	inner := image.Rectangle{Max: image.Pt(p.Width, p.Height).Mul(tile)}
	grown := frame.Inset(-margin)
	if frame.Min.X == 0 {
		frame.Min.X = grown.Min.X
	}
	if frame.Min.Y == 0 {
		frame.Min.Y = grown.Min.Y
	}
	if frame.Max.X == inner.Max.X {
		frame.Max.X = grown.Max.X
	}
	if frame.Max.Y == inner.Max.Y {
		frame.Max.Y = grown.Max.Y
	}
	return frame
}

// pictures seeds the IDs of pictures. After a restart they differ, which costs a page one redrawing.
var pictures = maphash.MakeSeed()

// SightID names one unchanging picture of a sight.
func SightID(s *scene.Sight) string {
	return "sight-" + strconv.FormatUint(maphash.Comparable(pictures, *s), 36)
}

// ID names one unchanging picture of a map.
func (s Sheet) ID() string {
	var hash maphash.Hash
	hash.SetSeed(pictures)
	area := s.traced()
	fmt.Fprint(&hash, s.Ruled, Title(s.Map), Exits(s.Map), s.Width, s.Height, area, s.Window, s.Party)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, cell := range s.Cells[y*s.Width+area.Min.X : y*s.Width+area.Max.X] {
			maphash.WriteComparable(&hash, cell)
		}
	}
	hashAll(&hash, s.Unseen)
	hashAll(&hash, s.Doors)
	hashAll(&hash, s.SecretDoors)
	hashAll(&hash, s.Signs)
	hashAll(&hash, s.Curves)
	return "map-" + strconv.FormatUint(hash.Sum64(), 36)
}

// GroundID names a map's picture wherever the party stands on it, so that a step over known ground need not bring it
// again. The page moves the marker and renames the picture by [Sheet.Whereabouts].
func (s Sheet) GroundID() string {
	if s.Party != nil {
		s.Map = new(*s.Map)
		s.Party, s.Map.Around = &scene.Marker{}, nil
	}
	return s.ID()
}

// Whereabouts is what a picture has of the party's place: its marker's transform, and its label.
func (s Sheet) Whereabouts() (marker, label string) {
	if s.Party != nil {
		marker = place(s.Party.X, s.Party.Y, int(s.Party.Facing))
	}
	return marker, s.label()
}

func hashAll[T comparable](hash *maphash.Hash, list []T) {
	maphash.WriteComparable(hash, len(list))
	for _, item := range list {
		maphash.WriteComparable(hash, item)
	}
}
