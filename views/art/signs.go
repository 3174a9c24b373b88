package art

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"chamberlain/domain/event"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// A Sign is an icon or a few letters on a tile.
type Sign struct {
	X, Y  int
	Icon  string
	Text  string // drawn if there is no icon
	Label string // says what it is
	Ink   Ink

	FromAbove bool        // the icon's symbol is drawn in its place
	Turn      int         // of a symbol, in degrees clockwise
	Nudge     image.Point // from the middle of the tile, in user units
}

// An Ink is what a sign is drawn in.
type Ink int

// The inks.
const (
	PlainInk Ink = iota
	DangerInk
	GMInk
	PenInk // the players' own
)

var signs = map[scene.Glimpse]Sign{
	scene.StairsUp:   {Icon: IconStairsUp, Label: "Stairs up"},
	scene.StairsDown: {Icon: IconStairsDown, Label: "Stairs down"},
	scene.Elevator:   {Icon: IconElevator, Label: "Elevator"},
	scene.Pad:        {Icon: IconTeleporter, Label: "Teleporter"},
	scene.Spinner:    {Icon: IconSpinner, Label: "Spinner"},
	scene.Pit:        {Icon: IconChute, Label: "Chute"},
	scene.Trap:       {Icon: IconTrap, Ink: DangerInk},
	scene.Treasure:   {Icon: IconTreasure, Label: "Treasure"},
	scene.Cache:      {Icon: IconTreasure, Label: "Hidden treasure"},
	scene.Room:       {Label: "A chamber"},
}

// SignOf returns the sign for a mark.
func SignOf(m scene.Mark) Sign {
	s := signs[m.Kind]
	s.X, s.Y, s.Icon, s.Label = m.X, m.Y, cmp.Or(m.Icon, s.Icon), cmp.Or(m.Name, s.Label)
	switch {
	case m.Kind == scene.Room && m.Number == 0:
		s.Text = "?"
	case m.Kind == scene.Room:
		s.Text = strconv.Itoa(m.Number)
	case m.Kind == scene.Treasure:
		s.Label = event.Sentence(s.Label)
	case m.Kind == scene.Feature || m.Kind == scene.StairsUp || m.Kind == scene.StairsDown:
		s.Icon = cmp.Or(standIns[s.Icon], s.Icon)
		_, s.FromAbove = symbols[s.Icon]
	case m.Hostile:
		s.Ink = DangerInk
	}
	return s
}

// Pin returns the sign of a note. It stands in a corner of its tile, clear of whatever else is there.
func Pin(x, y int, letter, text string, secret bool) Sign {
	pin := Sign{X: x, Y: y, Text: letter, Label: text, Ink: PenInk, Nudge: image.Pt(3, -3)}
	if secret {
		pin.Ink = GMInk
	}
	return pin
}

func signsOf(marks []scene.Mark) (drawn []Sign) {
	for _, mark := range marks {
		drawn = append(drawn, SignOf(mark))
	}
	return drawn
}

// Draw lays out a map that the party knows. A level's is framed, so that its first few tiles are large enough to tap.
func Draw(m *scene.Map) Sheet {
	return Sheet{Map: m, Signs: signsOf(m.Marks)}.arranged().Cropped()
}

// Cropped returns a level's sheet with only its floor in view, and a little of the rock round that.
func (s Sheet) Cropped() Sheet {
	if s.Depth == 0 {
		return s
	}
	var drawn image.Rectangle
	for i, cell := range s.Cells {
		if cell.Floor {
			drawn = drawn.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%s.Width, i/s.Width)))
		}
	}
	const leastSide = 9
	spare := image.Pt(max(leastSide-drawn.Dx(), 1), max(leastSide-drawn.Dy(), 1)).Div(2)
	s.Window = image.Rectangle{Min: drawn.Min.Sub(spare), Max: drawn.Max.Add(spare)}
	return s
}

// DrawWhole lays out the GM's map, with what is hidden in violet.
func DrawWhole(m *secret.Map) Sheet {
	s := Sheet{Map: &m.Map, Signs: signsOf(m.Marks), Unseen: m.Unseen, SecretDoors: m.SecretDoors}
	for _, sign := range signsOf(m.Hidden) {
		sign.Ink = GMInk
		s.Signs = append(s.Signs, sign)
	}
	return s.arranged()
}

// Title names a map.
func Title(m *scene.Map) string {
	if m.Depth == 0 {
		return m.Name
	}
	return fmt.Sprintf("Level %d: %s", m.Depth, m.Name)
}

// Exits says what a map shows of the ways on, if anything.
func Exits(m *scene.Map) string {
	var ways []string
	for _, exit := range m.Exits {
		ways = append(ways, event.A(exit.Kind)+" "+exit.Side)
	}
	switch {
	case m.Around != nil:
		return around(*m.Around)
	case len(ways) > 0:
		return "Exits: " + event.List(ways) + "."
	}
	return ""
}

var sides = map[scene.Glimpse]string{
	scene.Murk: "darkness", scene.Wall: "wall", scene.Floor: "open", scene.Trap: "a trap", scene.ClosedDoor: "a door",
	scene.LockedDoor: "a locked door", scene.OpenDoor: "an open door", scene.StairsUp: "stairs up",
	scene.StairsDown: "stairs down", scene.Elevator: "an elevator", scene.Pad: "a teleporter", scene.Pit: "a chute",
}

func around(a scene.Around) string {
	if a.Blind {
		return "Darkness on every side."
	}
	return fmt.Sprintf("Ahead: %s. Right: %s. Behind: %s. Left: %s.",
		sides[a.Sides[0]], sides[a.Sides[1]], sides[a.Sides[2]], sides[a.Sides[3]])
}
