package tale

import (
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// signTrap gives a sign to a chamber's trap.
func (f floor) signTrap(id string) {
	if trap := f.Chambers[id].Trap; trap != nil {
		sign := f.freshest(f.lore.SignsOf(trap.Kind), nil)
		f.pen.Revise(id, func(c *encounter.Chamber) {
			if c.Trap != nil {
				c.Trap.Sign = sign
			}
		})
	}
}

// signPassages gives a sign to each trap in a corridor or on a door.
func (f floor) signPassages() {
	signs := map[dungeon.Point]string{}
	for _, spot := range f.level().Spots {
		if spot.Trap != nil {
			signs[spot.At] = f.freshest(f.lore.SignsOf(spot.Trap.Kind), nil)
		}
	}
	f.pen.Redraw(f.depth, func(l *dungeon.Level) {
		for at, sign := range signs {
			l.Spot(at).Trap.Sign = sign
		}
	})
}
