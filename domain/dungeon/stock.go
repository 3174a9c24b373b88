package dungeon

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

// renamings bounds the search for a fresh name, which a small pack may not have.
const renamings = 50

// StockRoom makes a chamber of a kind to fill a room, and rolls who is in it.
func StockRoom(
	pack *content.Pack, kind *content.ChamberType, depth int, room Room, s *dice.Stream,
	neighbours ...*encounter.Chamber,
) *encounter.Chamber {
	c := encounter.Generate(pack, kind, depth, encounter.Bare(room.Width, room.Height, s), s)
	c.ID = room.Chamber
	var boss *content.Encounter
	if kind.ID == content.BossChamber {
		boss = pack.Encounters.Get(pack.ThemeAt(depth).Boss)
	}
	c.RollMeetings(pack, boss, s, s, neighbours...)
	return c
}

// rollKinds chooses each room's type of chamber. A type seldom comes twice, and never three times.
func (b *builder) rollKinds(pack *content.Pack) []*content.ChamberType {
	favours, used := pack.ThemeAt(b.Depth).Favours, map[string]int{}
	weight := func(kind *content.ChamberType) int {
		weight := [...]int{8, 1, 0}[used[kind.ID]]
		switch {
		case kind.ID == content.BossChamber:
			return 0
		case slices.Contains(favours, kind.ID):
			return 4 * weight
		}
		return weight
	}
	kinds := make([]*content.ChamberType, len(b.Rooms))
	for i, room := range b.Rooms {
		kinds[i] = pack.Chambers.Get(content.BossChamber)
		if !room.Boss {
			kinds[i] = dice.PickWeighted(b.s, pack.Chambers, weight)
			used[kinds[i].ID]++
		}
	}
	return kinds
}

// stock fills the rooms with chambers, no two of which share a name.
func (b *builder) stock(pack *content.Pack, kinds []*content.ChamberType) []*encounter.Chamber {
	chambers, named := make([]*encounter.Chamber, len(kinds)), map[string]bool{}
	for i, kind := range kinds {
		c := StockRoom(pack, kind, b.Depth, b.Rooms[i], b.s, chambers[:i]...)
		for try := 0; named[c.Name] && try < renamings; try++ {
			c = StockRoom(pack, kind, b.Depth, b.Rooms[i], b.s, chambers[:i]...)
		}
		chambers[i], named[c.Name] = c, true
	}
	return chambers
}
