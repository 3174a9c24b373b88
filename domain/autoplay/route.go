package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A tile is a place on a level's map.
type tile struct{ x, y int }

// beside lists a tile's neighbours in the order of [scene.Cell.Walls].
func (t tile) beside() [4]tile {
	return [4]tile{{t.x, t.y - 1}, {t.x + 1, t.y}, {t.x, t.y + 1}, {t.x - 1, t.y}}
}

func (v view) here() tile { return tile{v.Map.Party.X, v.Map.Party.Y} }

// marked returns the tiles that the map marks as one of some kinds, kind by kind.
func (v view) marked(kinds ...scene.Glimpse) (tiles []tile) {
	for _, kind := range kinds {
		for _, mark := range v.Map.Marks {
			if mark.Kind == kind {
				tiles = append(tiles, tile{mark.X, mark.Y})
			}
		}
	}
	return tiles
}

// walkToNearest taps the nearest of some tiles that the map shows a safe way to, if there is one.
func (v view) walkToNearest(goals []tile) scene.Offer {
	shunned, reached := v.marked(scene.Trap, scene.Pad, scene.Pit), map[tile]bool{v.here(): true}
	for _, door := range v.Map.Doors {
		if door.Locked {
			shunned = append(shunned, tile{door.X, door.Y})
		}
	}
	for queue := []tile{v.here()}; len(queue) > 0 && v.Map.Walk.Made(); queue = queue[1:] {
		from := queue[0]
		for side, to := range from.beside() {
			if reached[to] || v.Map.At(from.x, from.y).Walls[side] || !v.Map.At(to.x, to.y).Floor {
				continue
			}
			if slices.Contains(goals, to) {
				return v.Map.Walk.Filled(field.X.Is(to.x), field.Y.Is(to.y))
			}
			if reached[to] = true; !slices.Contains(shunned, to) {
				queue = append(queue, to)
			}
		}
	}
	return none
}

// A hazard is a teleporter or a trap that the party knows of.
type hazard struct {
	depth int
	tile
}

// blunder is for a party that is hemmed in by hazards. It walks into the one that it has tried
// least, and so comes in time to the way out of any maze of teleporters.
func (d *delve) blunder(v view) scene.Offer {
	ahead := v.here().beside()[v.Map.Party.Facing]
	if step := v.Steps.Of(command.Forward); slices.Contains(v.marked(scene.Trap), ahead) && step.Allowed() {
		return step
	}
	tiles, depth := v.marked(scene.Trap, scene.Pad), v.Place.Depth
	slices.SortStableFunc(tiles, func(a, b tile) int { return d.risked[hazard{depth, a}] - d.risked[hazard{depth, b}] })
	for _, t := range tiles {
		if walk := v.walkToNearest([]tile{t}); walk.Made() {
			d.risked[hazard{depth, t}]++
			return walk
		}
	}
	return none
}
