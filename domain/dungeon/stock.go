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
func (site Site) StockRoom(
	pack *content.Pack, kind *content.ChamberType, depth int, room Room, s *dice.Stream,
	neighbours ...*encounter.Chamber,
) *encounter.Chamber {
	c := encounter.Generate(pack, kind, depth, encounter.Bare(room.Width, room.Height, s), s)
	c.ID, c.Plan = room.Chamber, room.Plan(c.Plan.Layout)
	var boss *content.Encounter
	if kind.ID == content.BossChamber {
		boss = site.Boss(pack, depth)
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
		c := b.site.StockRoom(pack, kind, b.Depth, b.Rooms[i], b.s, chambers[:i]...)
		for try := 0; named[c.Name] && try < renamings; try++ {
			c = b.site.StockRoom(pack, kind, b.Depth, b.Rooms[i], b.s, chambers[:i]...)
		}
		chambers[i], named[c.Name] = c, true
	}
	return chambers
}

// How rich a hidden treasure is, on the scale of [encounter.NewTreasure].
const (
	cacheRichness = 1
	vaultRichness = 3
)

// furnish hides treasure in the corridors, posts guards, and sets traps.
func (b *builder) furnish(pack *content.Pack) {
	caches := slices.Concat(b.caches, b.take(1, b.free.has))
	for _, p := range caches {
		b.SetSpot(Spot{At: p, Cache: encounter.NewTreasure(pack, cacheRichness, b.Depth, b.s)})
	}
	for _, p := range b.vault {
		b.SetSpot(Spot{At: p, Cache: encounter.NewTreasure(pack, vaultRichness, b.Depth, b.s)})
	}
	b.postGuards(pack, caches)
	b.setTraps(pack)
}

// postGuards puts fixed encounters on some of the caches, and the rest in the corridors.
func (b *builder) postGuards(pack *content.Pack, caches []Point) {
	wanted := b.s.Between(1, min(3, 2+b.Depth/4))
	posts := where(caches[:min(wanted, len(caches))], func(Point) bool { return b.s.Chance(60) })
	if posts = append(posts, b.take(wanted-len(posts), anywhere)...); len(posts) == 0 {
		posts = caches
	}
	for _, p := range posts {
		spot := b.Spot(p)
		spot.Guard = &Guard{
			Band: encounter.RollWanderers(pack, b.Depth, b.s.Die(2), b.s),
			// One that came back on the main way would be a toll on every trip to town.
			Repeats: !b.ways[p] && b.s.Chance(4*(b.Depth-1)),
		}
		b.SetSpot(spot)
	}
}

// setTraps traps some stretches of corridor and some closed doors.
func (b *builder) setTraps(pack *content.Pack) {
	places := b.take(b.s.Between(1, 2)+b.Depth/4, anywhere)
	for _, p := range b.all(Doorway) {
		if door := b.door(p); !door.Open && !door.Secret && b.s.Chance(5+2*b.Depth) {
			places = append(places, p)
		}
	}
	// The first level spares a new party the traps that do lasting harm or lose it its way.
	kinds := pack.Traps.Where(func(t *content.Trap) bool { return b.Depth > 1 || t.Mischief == "" })
	for _, p := range places {
		spot := b.Spot(p)
		spot.Trap = encounter.NewTrap(dice.Pick(b.s, kinds), b.Depth, b.s)
		b.SetSpot(spot)
	}
}

// hideKeys adds a key for every two locks to treasures that can be had without one.
func (b *builder) hideKeys(chambers []*encounter.Chamber) {
	var hoards []*encounter.Treasure
	for i, c := range chambers {
		if c.Treasure != nil && b.free.has(b.Rooms[i].Centre()) {
			hoards = append(hoards, c.Treasure)
		}
	}
	for _, spot := range b.Spots {
		if spot.Cache != nil && b.free.has(spot.At) {
			hoards = append(hoards, spot.Cache)
		}
	}
	if len(hoards) == 0 {
		return
	}
	for range (len(where(b.all(Doorway), b.locked)) + 1) / 2 {
		hoard := dice.Pick(b.s, hoards)
		hoard.Items = append(hoard.Items, content.Key)
	}
}
