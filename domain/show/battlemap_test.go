package show_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/show"
	"chamberlain/domain/tale"
)

func TestABattlemapIsTheSameWithoutItsLevelsSecrets(t *testing.T) {
	for seed := range 30 {
		depth := 1 + seed%content.MaxDepth
		a := tale.Generate(content.Builtin(), uint64(seed), dungeon.Site{First: depth, Last: depth})
		level, twin := a.Levels[depth], a.Levels[depth].Clone()
		twin.Spots = nil
		twin.SetZone(twin.Bounds(), 0)
		for _, at := range level.Bounds().Points() {
			switch door := level.Spot(at).Door; {
			case door != nil && door.Secret:
				twin.Build(at, dungeon.Wall)
			case slices.Contains([]dungeon.Tile{dungeon.Teleporter, dungeon.Spinner, dungeon.Chute}, level.Tile(at)):
				twin.Build(at, dungeon.Floor)
			}
		}
		for _, spot := range level.Spots {
			if spot.Door != nil && !spot.Door.Secret {
				twin.SetSpot(dungeon.Spot{At: spot.At, Door: &dungeon.Door{}})
			}
		}
		emptied := map[string]*encounter.Chamber{}
		for id, c := range a.Chambers {
			emptied[id] = &encounter.Chamber{Features: c.Features}
		}
		if diff := cmp.Diff(show.Battlemap(twin, emptied).Map, show.Battlemap(level, a.Chambers).Map); diff != "" {
			t.Fatalf("seed %d: %s", seed, diff)
		}
	}
}
