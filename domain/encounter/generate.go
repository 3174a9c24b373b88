package encounter

import (
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// Generate makes a chamber on a plan. Its encounter is rolled apart, by [Chamber.RollMeetings].
func Generate(pack *content.Pack, kind *content.ChamberType, depth int, plan Plan, s *dice.Stream) *Chamber {
	c := &Chamber{Type: kind.ID, Depth: depth, Plan: plan}
	c.describe(pack, s)
	if s.Chance(kind.Treasure) {
		c.RollTreasure(pack, s)
	}
	if s.Chance(kind.Trap) {
		c.Trap = NewTrap(dice.Pick(s, pack.Traps), depth, s)
	}
	if kind.ID == content.PuzzleRoom {
		c.RollPuzzle(pack, s)
	}
	return c
}

// GenerateLone makes a chamber that has no level around it.
func GenerateLone(pack *content.Pack, kind *content.ChamberType, depth int, s *dice.Stream) *Chamber {
	return Generate(pack, kind, depth, RollPlan(kind.Size, s), s)
}

// RollTreasure gives the chamber a new treasure.
func (c *Chamber) RollTreasure(pack *content.Pack, s *dice.Stream) {
	kind := pack.Chambers.Get(c.Type)
	c.Treasure = NewTreasure(pack, kind.Richness, c.Depth, s)
	c.Treasure.Cache = content.OneOf(s, kind.Caches)
}
