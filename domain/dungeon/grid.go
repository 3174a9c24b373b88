package dungeon

import (
	"fmt"
	"image"
	"slices"
)

// Doors that have glyphs of their own. Every other glyph is a [Tile].
const (
	lockedGlyph = 'L'
	secretGlyph = 'S'
)

// drawnLock is the difficulty of a lock in a drawing.
const drawnLock = 5

// Grid returns the level as text, a string to a row.
func (l *Level) Grid() []string {
	rows := make([]string, l.Height)
	row := make([]byte, l.Width)
	for y := range rows {
		for x := range row {
			row[x] = l.glyph(Point{x, y})
		}
		rows[y] = string(row)
	}
	return rows
}

func (l *Level) glyph(p Point) byte {
	switch {
	case l.secret(p):
		return secretGlyph
	case l.locked(p):
		return lockedGlyph
	}
	return byte(l.Tile(p))
}

// Draw makes a level from rows like those of [Level.Grid]; short rows end in rock. Doors are closed.
// The digits 1 to 9 are floor, and the box around each digit's tiles is the room of that number.
func Draw(depth int, rows ...string) *Level {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	l := Bedrock(depth, width, len(rows))
	var boxes [10]image.Rectangle
	for y, row := range rows {
		for x, glyph := range []byte(row) {
			if glyph >= '1' && glyph <= '9' {
				boxes[glyph-'0'] = boxes[glyph-'0'].Union(image.Rect(x, y, x+1, y+1))
				glyph = byte(Floor)
			}
			l.drawGlyph(Point{x, y}, glyph)
		}
	}
	for number, box := range boxes {
		if room := (Rect{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}); !box.Empty() {
			l.Rooms = append(l.Rooms, Room{Rect: room, Chamber: chamberID(depth, number)})
		}
	}
	return l
}

func (l *Level) drawGlyph(p Point, glyph byte) {
	switch glyph {
	case byte(Doorway):
		l.hang(p, Door{})
	case lockedGlyph:
		l.hang(p, Door{Lock: drawnLock})
	case secretGlyph:
		l.hang(p, Door{Secret: true})
	default:
		l.lay(p, Tile(glyph))
	}
}

// Bedrock returns a level in which nothing has been dug.
func Bedrock(depth, width, height int) *Level {
	tiles := slices.Repeat([]Tile{Rock}, width*height)
	return &Level{Depth: depth, Width: width, Height: height, Tiles: tiles, Zones: make([]Zone, len(tiles))}
}

func (l *Level) lay(p Point, tile Tile) { l.Tiles[l.index(p)] = tile }

func (l *Level) hang(p Point, door Door) {
	l.lay(p, Doorway)
	l.SetSpot(Spot{At: p, Door: &door})
}

func chamberID(depth, number int) string { return fmt.Sprintf("%d-%d", depth, number) }
