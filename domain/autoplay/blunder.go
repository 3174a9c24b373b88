package autoplay

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// A hazard is a teleporter or a trap that the party knows of.
type hazard struct {
	depth int
	tile
}

// blunder is for a party that is hemmed in by hazards. It walks into the one that it has tried
// least, and so comes in time to the way out of any maze of teleporters.
func (d *delve) blunder(v view) *scene.Action {
	if ahead := v.here().beside()[v.Map.Party.Facing]; slices.Contains(v.traps(), ahead) {
		if step := v.offer(command.Forward); step != nil {
			return step
		}
	}
	tiles := slices.Concat(v.traps(), v.marked(scene.IconTeleporter))
	slices.SortStableFunc(tiles, func(a, b tile) int {
		return cmp.Compare(d.risked[hazard{v.depth(), a}], d.risked[hazard{v.depth(), b}])
	})
	for _, t := range tiles {
		if walk := v.walkToNearest([]tile{t}); walk != nil {
			d.risked[hazard{v.depth(), t}]++
			return walk
		}
	}
	return nil
}
