package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// addLeading offers the GM to lead the party. It searches the level only for the open menu, or for
// a chamber that is being read from afar.
func (v viewer) addLeading(desk *secret.Desk, reading *encounter.Chamber) {
	if !v.CanBeLed() {
		return
	}
	// The menu goes by the numbers on the party's level, so it turns the GM's map back to that.
	desk.Offers = append(desk.Offers, scene.LeadMenu.Open(field.Chamber.Is(""), field.Map.Key.Is("")))
	if v.seat.Focus.Menu == scene.LeadMenu {
		desk.Neighbours = v.neighbours()
	}
	if reading != nil && reading != v.Here() && v.Level().RoomOf(reading.ID) >= 0 {
		desk.Way = v.way(v.TrueWays(), reading.ID)
	}
}

func (v viewer) neighbours() *secret.Neighbours {
	var list []secret.Way
	ways := v.TrueWays()
	for _, room := range v.Level().Neighbours(v.Place.At) {
		list = append(list, *v.way(ways, room.Chamber))
	}
	slices.SortStableFunc(list, func(a, b secret.Way) int { return cmp.Compare(a.Steps, b.Steps) })
	return &secret.Neighbours{Ways: list}
}

// way tells of the way to a chamber of the party's level. It is nil if there is none.
func (v viewer) way(ways dungeon.Ways, chamber string) *secret.Way {
	tiles, found := ways.To(chamber)
	if !found {
		return nil
	}
	level := v.Level()
	room := level.RoomOf(chamber)
	way := &secret.Way{
		Heading: v.heading(chamber), Number: 1 + room, Steps: len(tiles),
		Bearing: v.Place.At.BearingTo(level.Rooms[room].Centre()),
		Lead:    v.do(command.LeadParty, field.Chamber.Is(chamber)),
	}
	last := level.RoomAt(v.Place.At)
	for i, at := range tiles {
		way.Sign = way.Sign || way.Bar == dungeon.NoHitch && i > 0 && v.Warns(tiles[i-1], at)
		if crossed := level.RoomAt(at); crossed != nil && crossed != last && crossed.Chamber != chamber {
			way.Through, last = append(way.Through, 1+level.RoomOf(crossed.Chamber)), crossed
		}
		switch hitch := level.HitchAt(at); {
		case hitch == dungeon.NoHitch || way.Bar != dungeon.NoHitch:
		case v.Halts(at):
			way.Bar = hitch
		case !slices.Contains(way.Perils, hitch):
			way.Perils = append(way.Perils, hitch)
		}
	}
	return way
}
