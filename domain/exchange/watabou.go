package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

// A watabouMap is a One Page Dungeon as Watabou's generator exports it.
type watabouMap struct {
	Title, Story string
	Rects        []watabouRect // all the floor: rooms, corridors and doorways
	Doors        []watabouDoor
	Notes        []watabouNote
	Water        []watabouPoint // tiles
	Columns      []watabouPoint // corners of tiles
}

type watabouPoint struct{ X, Y jsonNumber }

type watabouRect struct {
	watabouPoint
	W, H            jsonNumber
	Ending, Rotunda bool
}

type watabouNote struct {
	Text string
	Pos  watabouPoint
}

// from returns the tile that a point lies in, on a level whose north-west corner is at origin.
func (p watabouPoint) from(origin watabouPoint) dungeon.Point {
	tile := func(n jsonNumber) int {
		if math.Abs(float64(n)) <= dungeon.MaxSide {
			return int(math.Floor(float64(n)))
		}
		return -1 // off every level, as NaN is too
	}
	return dungeon.Point{X: tile(p.X - origin.X), Y: tile(p.Y - origin.Y)}
}

func (in *importer) readWatabou(text []byte) (Import, error) {
	var file watabouMap
	if err := decodeJSON(text, &file); err != nil {
		return Import{}, err
	}
	if max(len(file.Rects), len(file.Doors), len(file.Notes)) > MaxRows {
		return Import{}, tooMany("rects, doors or notes", MaxRows)
	}
	level, origin, err := file.dig()
	if err != nil {
		return Import{}, err
	}
	file.adorn(level, origin)
	if err := file.hangDoors(level, origin, &in.warnings); err != nil {
		return Import{}, err
	}
	if level.Name, err = in.warnings.title(cmp.Or(tidy(file.Title), in.title)); err != nil {
		return Import{}, err
	}
	survey := &dungeon.Survey{Level: level, Story: tidy(file.Story)}
	if err := checkText(survey.Story, MaxText); err != nil {
		return Import{}, fmt.Errorf("the story: %w", err)
	}
	for i, n := range file.Notes {
		note := dungeon.Note{At: n.Pos.from(origin), Text: tidy(n.Text)}
		if err := checkText(note.Text, MaxText); err != nil {
			return Import{}, fmt.Errorf("note %d: %w", i+1, err)
		}
		if level.Tile(note.At).Solid() {
			in.warnings.add("Note %d is not on the floor, and is left out: %s", i+1, note.Text)
		} else if note.Text != "" {
			survey.Notes = append(survey.Notes, note)
		}
	}
	built, err := level.Complete()
	if err != nil {
		return Import{}, err
	}
	in.warnings = append(in.warnings, built...)
	var sealed runs
	for _, fault := range level.Faults(dungeon.Site{Last: content.MaxDepth}, nil) {
		if fault.Kind == dungeon.RoomSealed {
			sealed.add(single(fault.Room + 1))
		} else {
			in.warnings.add("%s", fault)
		}
	}
	if sealed != nil {
		in.warnings.add("No way leads from the stairs up to chamber %s.", sealed)
	}
	return Import{Kind: KindLevel, Survey: survey}, nil
}

// dig returns a level just large enough for the floor, and where its corner lies in the file.
func (m *watabouMap) dig() (*dungeon.Level, watabouPoint, error) {
	origin, size, err := m.bounds()
	if err != nil {
		return nil, origin, err
	}
	level := dungeon.Draw(0, slices.Repeat([]string{strings.Repeat(string(dungeon.Rock), size.X)}, size.Y)...)
	for _, r := range m.Rects {
		corner := r.from(origin)
		rect := dungeon.Rect{X: corner.X, Y: corner.Y, Width: int(r.W), Height: int(r.H)}
		for _, p := range rect.Points() {
			if level.Tile(p).Solid() {
				level.Build(p, dungeon.Floor)
			}
		}
		if min(rect.Width, rect.Height) >= 2 {
			room := dungeon.Room{Rect: rect, Boss: r.Ending}
			if r.Rotunda {
				room.Outline = dungeon.Rotunda
			}
			level.Rooms = append(level.Rooms, room)
		}
	}
	return level, origin, nil
}

// adorn lays the water and stands the columns. They are only ornament, so any that miss the floor are passed over.
func (m *watabouMap) adorn(level *dungeon.Level, origin watabouPoint) {
	for _, p := range m.Water {
		level.Cover(dungeon.Water, p.from(origin))
	}
	for _, p := range m.Columns {
		// One that is off the grid goes to the nearest corner of a tile, or to the middle of one if that is nearer.
		x, y := math.Remainder(float64(p.X), 1), math.Remainder(float64(p.Y), 1)
		if math.Abs(x)+math.Abs(y) > 0.5 {
			level.Cover(dungeon.Column, p.from(origin))
		} else {
			level.Cover(dungeon.Pier, watabouPoint{p.X + 0.5, p.Y + 0.5}.from(origin))
		}
	}
}

func (m *watabouMap) bounds() (origin watabouPoint, size dungeon.Point, err error) {
	if len(m.Rects) == 0 {
		return origin, size, errors.New(`the map has no floor: "rects" is empty`)
	}
	origin, end := m.Rects[0].watabouPoint, m.Rects[0].watabouPoint
	for i, r := range m.Rects {
		if !r.X.whole() || !r.Y.whole() || !r.W.whole() || !r.H.whole() || min(r.W, r.H) < 1 {
			return origin, size, fmt.Errorf("rect %d: x, y, w and h must be whole numbers, and w and h at least 1", i+1)
		}
		origin = watabouPoint{min(origin.X, r.X), min(origin.Y, r.Y)}
		end = watabouPoint{max(end.X, r.X+r.W), max(end.Y, r.Y+r.H)}
	}
	if width, height := end.X-origin.X, end.Y-origin.Y; max(width, height) > dungeon.MaxSide {
		err = fmt.Errorf("the map is %.0f × %.0f, and the most is %d × %[3]d", width, height, dungeon.MaxSide)
	}
	return origin, end.from(origin), err
}

type watabouDoor struct {
	watabouPoint
	Type jsonNumber
}

// A fitting is what one of Watabou's types of door becomes.
type fitting struct {
	tile dungeon.Tile
	door dungeon.Door // if the tile is a doorway
}

var fittings = map[jsonNumber]fitting{
	0: {tile: dungeon.Floor},                         // an opening
	1: {tile: dungeon.Doorway},                       // a door
	2: {dungeon.Doorway, dungeon.Door{Open: true}},   // an archway
	3: {tile: dungeon.StairsUp},                      // the way in or out
	4: {dungeon.Doorway, dungeon.Door{Lock: 3}},      // a portcullis
	5: {tile: dungeon.Doorway},                       // a double door
	6: {dungeon.Doorway, dungeon.Door{Secret: true}}, // a secret door
	7: {dungeon.Doorway, dungeon.Door{Lock: 5}},      // a steel door
	8: {tile: dungeon.StairsDown},                    // stairs down
	9: {tile: dungeon.Floor},                         // steps
}

func (m *watabouMap) hangDoors(level *dungeon.Level, origin watabouPoint, w *warnings) error {
	for i, door := range m.Doors {
		at := door.from(origin)
		if level.Tile(at).Solid() {
			return fmt.Errorf("door %d: x %v, y %v is not on the floor", i+1, door.X, door.Y)
		}
		fit, known := fittings[door.Type]
		if !known {
			w.add("Door %d is of no type that we know, and is read as a plain door.", i+1)
			fit.tile = dungeon.Doorway
		}
		if _, entered := level.Find(dungeon.StairsUp); entered && fit.tile == dungeon.StairsUp {
			continue // the party arrives in one place, so a back way is only an alcove
		}
		spot := level.Build(at, fit.tile)
		if fit.tile == dungeon.Doorway {
			spot.Door = &fit.door
		}
		level.SetSpot(spot)
	}
	return nil
}
