package dungeon

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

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
func (b *builder) rollKinds(pack *content.Pack, favours []string) {
	b.Kinds = make([]*content.ChamberType, len(b.Rooms))
	used := map[string]int{}
	if b.Cycle.Hoards() {
		b.Kinds[b.Prize], used[content.TreasureRoom] = pack.Chambers.Get(content.TreasureRoom), 1
	}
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
	for i, room := range b.Rooms {
		if room.Boss {
			b.Kinds[i] = pack.Chambers.Get(content.BossChamber)
		} else if b.Kinds[i] == nil {
			b.Kinds[i] = dice.PickWeighted(b.s, pack.Chambers, weight)
			used[b.Kinds[i].ID]++
		}
	}
}

// How rich a hidden treasure is, on the scale of [encounter.NewTreasure].
const (
	cacheRichness = 1
	vaultRichness = 3
)

// Prize rolls the treasure of a room that a level is built round.
func Prize(pack *content.Pack, depth int, s *dice.Stream) *encounter.Treasure {
	return encounter.NewTreasure(pack, vaultRichness, depth, s)
}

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
	wanted := b.s.Between(1, min(3, 2+b.Depth/4)) - len(b.posts)
	posts := where(caches[:min(wanted, len(caches))], func(Point) bool { return b.s.Chance(60) })
	if posts = slices.Concat(posts, b.take(wanted-len(posts), anywhere), b.posts); len(posts) == 0 {
		posts = caches
	}
	for _, p := range posts {
		spot := b.Spot(p)
		spot.Guard = &Guard{
			Band: encounter.RollWanderers(pack, b.Depth, 1+b.s.Die(2), b.s),
			// One that came back on the main way would be a toll on every trip to town.
			Repeats: !b.ways[p] && b.s.Chance(4*(b.Depth-1)),
		}
		b.SetSpot(spot)
	}
}

// setTraps traps some stretches of corridor and some closed doors.
func (b *builder) setTraps(pack *content.Pack) {
	places := append(b.take(b.s.Between(1, 2)+b.Depth/4-len(b.snags), anywhere), b.snags...)
	for _, p := range b.all(Doorway) {
		spared := slices.Contains(b.safe, p) || b.ownLock(p)
		if door := b.door(p); !door.Open && !door.Secret && !spared && b.s.Chance(5+2*b.Depth) {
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

// ownLock reports whether a door is one of those that the cycle has locked.
func (d Digging) ownLock(p Point) bool {
	return slices.ContainsFunc(d.Locks, func(lock Lock) bool { return slices.Contains(lock.Doors, p) })
}

// HideKeys adds a key for every two ordinary locks to treasures that can be had without one.
func (d Digging) HideKeys(chambers []*encounter.Chamber, s *dice.Stream) {
	var hoards []*encounter.Treasure
	free := d.flood(d.bossless(), d.all(StairsUp)...)
	for i, c := range chambers {
		if c.Treasure != nil && free.has(d.Rooms[i].Centre()) {
			hoards = append(hoards, c.Treasure)
		}
	}
	for _, spot := range d.Spots {
		if spot.Cache != nil && free.has(spot.At) {
			hoards = append(hoards, spot.Cache)
		}
	}
	if len(hoards) == 0 {
		return
	}
	locks := where(d.all(Doorway), func(p Point) bool { return d.locked(p) && !d.ownLock(p) })
	for range (len(locks) + 1) / 2 {
		hoard := dice.Pick(s, hoards)
		hoard.Items = append(hoard.Items, content.Key)
	}
}
