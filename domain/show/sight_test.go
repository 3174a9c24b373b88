package show_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func TestTheViewHoldsAChambersThingsOnlyOnceItIsEnteredAndOnlyOnTilesInSight(t *testing.T) {
	s := showtest.Start(t, 1, command.ChartLevel.Of(field.Depth.Is(1)))
	things := map[bool]map[scene.Glimpse]int{false: {}, true: {}}
	for _, entered := range []bool{false, true} {
		for _, room := range s.Levels[1].Rooms {
			s.Chambers[room.Chamber].Entered = entered
			for _, at := range room.Points() {
				s.Place.Depth, s.Place.At, s.Place.Facing = 1, at, dungeon.East
				sight := show.Seat{}.Scene(s).Sight
				for far, row := range sight.Decor {
					for lane, held := range row {
						things[entered][held.Kind]++
						if sight.Tiles[far][lane] <= scene.Wall && held != (scene.Decor{}) {
							t.Fatalf("from %v, a tile out of sight holds %+v", at, held)
						}
					}
				}
			}
		}
	}
	wantAlike(t, "kinds of thing in chambers not entered", 1, len(things[false]))
	if seen := things[true]; seen[scene.Feature] == 0 || seen[scene.Treasure] == 0 || seen[scene.Thing] > 0 {
		t.Errorf("in entered chambers whose occupants have not been met, it shows %v", seen)
	}
}
