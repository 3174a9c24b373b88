package art

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chamberlain/domain/scene"
	"chamberlain/static"
)

// The colours of a map.
const (
	parchment  = "#eadfc4"
	seenFloor  = "#fbf4e0"
	paper      = "#fffdf5"
	unseenWash = "#8f7634"
	shade      = "#c9bb98"
	rock       = "#d9cba9"
	blackInk   = "#261c12"
	sepiaInk   = "#6b5638"
	redInk     = "#b3261e"
	violetInk  = "#6b3fa0"
	blueInk    = "#1f6a80"
	shallows   = "#b7cdc8"
	foam       = "#dfeae2"
	goldInk    = "#a06a0c"
)

const (
	margin     = 8 // leaves room for the hatching
	filePixels = 4 // to a user unit, in a file
)

// A Sheet is a map laid out for drawing.
type Sheet struct {
	*scene.Map
	Signs       []Sign
	Window      image.Rectangle // the tiles to show; all of them if it is empty
	Unseen      []bool          // by the party, cell by cell
	SecretDoors []scene.Door
	Ruled       bool            // its edges are numbered
	inset       bool            // it shares its page with another of the same level
	alone       bool            // it is a file, and may refer to nothing outside itself
	area        image.Rectangle // the tiles to draw; all of them if it is empty
}

func (s Sheet) traced() image.Rectangle { return cmp.Or(s.area, image.Rect(0, 0, s.Width, s.Height)) }

// clip names the outline of the floor. A page may have several maps, and a map several patches.
func (s Sheet) clip() string {
	return fmt.Sprint("floor-", s.Depth, "-", s.area.Min.X, "-", s.area.Min.Y, s.suffix())
}

func (s Sheet) suffix() string {
	if s.inset {
		return "-inset"
	}
	return ""
}

// Around returns the sheet as an inset, with a ring on one tile and only its surroundings in view.
func (s Sheet) Around(x, y int) Sheet {
	s.Signs = append(slices.Clip(s.Signs), Sign{X: x, Y: y, Text: "◎", Label: "The place", Ink: DangerInk})
	s.Window, s.inset = image.Rect(x-9, y-5, x+10, y+6), true
	return s
}

// extent is the length of a run of tiles with a margin at each end.
func extent(tiles int) int { return tiles*tile + 2*margin }

// shown is the tiles in the picture. A file has them all.
func (s Sheet) shown() image.Rectangle {
	if s.Window.Empty() || s.alone {
		return image.Rect(0, 0, s.Width, s.Height)
	}
	return s.Window
}

func (s Sheet) viewBox() string {
	w := s.shown()
	return fmt.Sprintf("%d %d %d %d", w.Min.X*tile-margin, w.Min.Y*tile-margin, extent(w.Dx()), extent(w.Dy()))
}

// nib scales the strokes. A small map is shown enlarged, so it takes a finer pen.
func (s Sheet) nib() float64 { return min(1, 0.4+0.03*float64(max(s.Width, s.Height))) }

// id names a definition. These vary with the nib, and a level may share a page with a chamber's plan.
func (s Sheet) id(name string) string {
	return fmt.Sprintf("map-%s-%d%s", name, max(s.Width, s.Height), s.suffix())
}

func (s Sheet) ref(name string) string   { return "#" + s.id(name) }
func (s Sheet) paint(name string) string { return "url(" + s.ref(name) + ")" }

func (s Sheet) title() string { return legible(cmp.Or(Title(s.Map), "Map")) }

// label says what a screen reader needs from the picture: what it is of, and the ways on.
func (s Sheet) label() string {
	if Exits(s.Map) == "" {
		return s.title()
	}
	return strings.TrimSuffix(s.title(), ".") + ". " + legible(Exits(s.Map))
}

// icons lists the icons of the marks that are drawn from above, or of the others, each once.
func (s Sheet) icons(fromAbove bool) []string {
	var icons []string
	for _, mark := range s.Signs {
		if mark.Icon != "" && mark.FromAbove == fromAbove && !slices.Contains(icons, mark.Icon) {
			icons = append(icons, mark.Icon)
		}
	}
	return icons
}

func (s Sheet) iconURL(icon string) string {
	if s.alone {
		return s.ref(icon + "-icon")
	}
	return static.IconURL(icon)
}

func (s Sheet) isFloor(cell int) bool { return s.Cells[cell].Floor }
func (s Sheet) isUnseen(cell int) bool {
	return s.isFloor(cell) && cell < len(s.Unseen) && s.Unseen[cell]
}
func (s Sheet) isSquare(cell int) bool    { return s.isFloor(cell) && s.Cells[cell].Bend != scene.Rounded }
func (s Sheet) isWater(cell int) bool     { return s.isFloor(cell) && s.Cells[cell].Water }
func (s Sheet) isDark(cell int) bool      { return s.isFloor(cell) && s.Cells[cell].Dark }
func (s Sheet) isAntiMagic(cell int) bool { return s.isFloor(cell) && s.Cells[cell].AntiMagic }

var inks = map[Ink]string{PlainInk: blackInk, DangerInk: redInk, GMInk: violetInk, PenInk: blueInk}

// place moves something drawn about the origin to the middle of a tile, and turns it clockwise.
func place(x, y, quarters int) string { return Sign{X: x, Y: y, Turn: 90 * quarters}.place() }

func (m Sign) place() string {
	moved := fmt.Sprintf("translate(%d %d)", m.X*tile+tile/2+m.Nudge.X, m.Y*tile+tile/2+m.Nudge.Y)
	if m.Turn == 0 {
		return moved
	}
	return fmt.Sprintf("%srotate(%d)", moved, m.Turn)
}

// placeDoor lays a door across the way through it.
func placeDoor(d scene.Door) string {
	if d.EastWest {
		return place(d.X, d.Y, 1)
	}
	return place(d.X, d.Y, 0)
}

// fontSize shrinks a longer text to stay about a tile wide.
func fontSize(text string) float64 { return min(8, 16/float64(1+utf8.RuneCountInString(text))+1) }

// A printed map is one being drawn for paper, where nobody can zoom in or point at a mark to learn its name.
type printed struct{ Sheet }

// roomyTiles is how many tiles fit across a page before their marks become too small to read.
const roomyTiles = 32

// zoom enlarges the marks of a large map, so that on paper they keep their size.
func (p printed) zoom() float64 {
	return max(1, float64(max(p.shown().Dx(), p.shown().Dy()))/roomyTiles)
}

// scale enlarges a chamber's contents less than the rest, since they stand in its corners and would cover it.
func (p printed) scale(m Sign) string {
	zoom := p.zoom()
	if m.Icon != "" && m.Ink == GMInk {
		zoom = min(zoom, 1.5)
	} else if m.Icon != "" || lettered(m) {
		zoom = min(zoom, 2.2)
	}
	return "scale(" + num(zoom) + ")"
}

func lettered(m Sign) bool { return strings.ContainsFunc(m.Text, unicode.IsLetter) }

// bare is the map with its symbols, which keep to their tiles, and no other marks.
func (p printed) bare() Sheet {
	p.Signs = those(p.Signs, func(m Sign) bool { return m.FromAbove })
	return p.Sheet
}

// marks lists what is drawn over the bare map, in an order that lets no chamber's contents hide a landmark,
// nor any icon a text.
func (p printed) marks() []Sign {
	marks := those(p.Signs, func(m Sign) bool { return !m.FromAbove })
	for _, door := range p.SecretDoors {
		marks = append(marks, Sign{X: door.X, Y: door.Y, Text: "S"})
	}
	slices.SortStableFunc(marks, func(a, b Sign) int { return cmp.Or(len(a.Text)-len(b.Text), int(b.Ink-a.Ink)) })
	return marks
}

// meaning names all that an icon stands for on the map.
func (p printed) meaning(icon string, fromAbove bool) string {
	var labels []string
	for _, mark := range p.Signs {
		if mark.Icon == icon && mark.FromAbove == fromAbove && !slices.Contains(labels, mark.Label) {
			labels = append(labels, mark.Label)
		}
	}
	return strings.Join(labels, " / ")
}
