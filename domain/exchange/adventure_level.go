package exchange

import (
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/dungeon"
)

// A filedLevel is a level as a person could read it: a character to a tile, and a string to a row.
type filedLevel struct {
	Depth int    `json:"depth"`
	Name  string `json:"name"`
	dungeon.Telling
	Grid   []string       `json:"grid"`
	Ground []string       `json:"ground,omitempty"`
	Rooms  []dungeon.Room `json:"rooms,omitempty"`
	Spots  []dungeon.Spot `json:"spots,omitempty"`
}

const (
	tileGlyphs = " #.+<>T@CE"
	// groundGlyphs are the sums of a tile's zones: 1 for darkness, 2 anti-magic, 4 water, 8 a column and 16 a pier.
	groundGlyphs = ".123456789abcdefghijklmnopqrstuv"
)

func fileLevel(l *dungeon.Level) filedLevel {
	filed := filedLevel{Depth: l.Depth, Name: l.Name, Telling: l.Telling, Rooms: l.Rooms, Spots: l.Spots}
	filed.Grid = rowsOf(l.Tiles, l.Width, func(t dungeon.Tile) byte { return byte(t) })
	if slices.Max(l.Zones) > 0 {
		filed.Ground = rowsOf(l.Zones, l.Width, func(z dungeon.Zone) byte { return groundGlyphs[z] })
	}
	return filed
}

func rowsOf[T any](cells []T, width int, glyph func(T) byte) (rows []string) {
	for row := range slices.Chunk(cells, width) {
		var text []byte
		for _, cell := range row {
			text = append(text, glyph(cell))
		}
		rows = append(rows, string(text))
	}
	return rows
}

func (f filedLevel) level() (*dungeon.Level, error) {
	if len(f.Grid) == 0 || f.Grid[0] == "" || max(len(f.Grid), len(f.Grid[0])) > dungeon.MaxSide {
		return nil, fmt.Errorf("a grid is from 1 × 1 to %d × %[1]d", dungeon.MaxSide)
	}
	l := dungeon.Bedrock(f.Depth, len(f.Grid[0]), len(f.Grid))
	l.Name, l.Telling, l.Rooms, l.Spots = f.Name, f.Telling, f.Rooms, f.Spots
	err := readRows(l, "grid", f.Grid, tileGlyphs, func(at, glyph int) {
		l.Tiles[at] = dungeon.Tile(tileGlyphs[glyph])
	})
	if err == nil && f.Ground != nil {
		err = readRows(l, "ground", f.Ground, groundGlyphs, func(at, glyph int) { l.Zones[at] = dungeon.Zone(glyph) })
	}
	return l, err
}

// readRows gives lay the place of each tile on its level, and that of its glyph among those allowed.
func readRows(l *dungeon.Level, what string, rows []string, glyphs string, lay func(at, glyph int)) error {
	if len(rows) != l.Height {
		return fmt.Errorf("its %s has %d rows, and its grid %d", what, len(rows), l.Height)
	}
	for y, row := range rows {
		if at := strings.IndexFunc(row, func(r rune) bool { return !strings.ContainsRune(glyphs, r) }); at >= 0 {
			return fmt.Errorf("row %d of its %s has %q, which is none of %q", y+1, what, []rune(row[at:])[0], glyphs)
		}
		if len(row) != l.Width {
			return fmt.Errorf("row %d of its %s is %d tiles long, and the first %d", y+1, what, len(row), l.Width)
		}
		for x := range len(row) {
			lay(y*l.Width+x, strings.IndexByte(glyphs, row[x]))
		}
	}
	return nil
}
