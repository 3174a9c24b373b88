package autoplay

import (
	"slices"
	"strconv"

	"chamberlain/domain/scene"
)

// A tile is a place on a level's map.
type tile struct{ x, y int }

// beside lists a tile's neighbours in the order of [scene.Cell.Walls].
func (t tile) beside() [4]tile {
	return [4]tile{{t.x, t.y - 1}, {t.x + 1, t.y}, {t.x, t.y + 1}, {t.x - 1, t.y}}
}

func (v view) here() tile { return tile{v.Map.Party.X, v.Map.Party.Y} }

// marked returns the tiles that the map marks with an icon.
func (v view) marked(icon string) []tile {
	var tiles []tile
	for _, mark := range v.Map.Marks {
		if mark.Icon == icon {
			tiles = append(tiles, tile{mark.X, mark.Y})
		}
	}
	return tiles
}

// traps returns the tiles where the party has found one.
func (v view) traps() []tile {
	var tiles []tile
	for _, mark := range v.Map.Marks {
		if mark.Ink == scene.DangerInk {
			tiles = append(tiles, tile{mark.X, mark.Y})
		}
	}
	return tiles
}

// shunned returns the tiles that a route does not pass through.
func (v view) shunned() []tile {
	tiles := slices.Concat(v.traps(), v.marked(scene.IconTeleporter), v.marked(scene.IconChute))
	for _, door := range v.Map.Doors {
		if door.State == scene.DoorLocked {
			tiles = append(tiles, tile{door.X, door.Y})
		}
	}
	return tiles
}

// walkToNearest taps the nearest of some tiles that the map shows a way to, or returns nil.
func (v view) walkToNearest(goals []tile) *scene.Action {
	if v.Map.Tap == nil {
		return nil
	}
	shunned, reached := v.shunned(), map[tile]bool{v.here(): true}
	for queue := []tile{v.here()}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for side, to := range from.beside() {
			if reached[to] || v.Map.At(from.x, from.y).Walls[side] || !v.Map.At(to.x, to.y).Floor {
				continue
			}
			if slices.Contains(goals, to) {
				return filled(filled(v.Map.Tap, "x", strconv.Itoa(to.x)), "y", strconv.Itoa(to.y))
			}
			if reached[to] = true; !slices.Contains(shunned, to) {
				queue = append(queue, to)
			}
		}
	}
	return nil
}
