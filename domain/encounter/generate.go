package encounter

import (
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/puzzle"
)

// Generate makes a chamber on a plan. Its encounter is rolled apart, by [Chamber.RollMeetings].
func Generate(pack *content.Pack, kind *content.ChamberType, depth int, plan Plan, s *dice.Stream) *Chamber {
	c := &Chamber{Type: kind.ID, Depth: depth, Plan: plan}
	c.Describe(pack, dice.Pick(s, kind.Varieties), s)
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

// Describe gives the chamber the name, words and features of a variety.
func (c *Chamber) Describe(pack *content.Pack, variety content.Variety, s *dice.Stream) {
	senses := pack.Chambers.Get(c.Type).Senses
	if s.Die(3) == 1 {
		senses = pack.ThemeAt(c.Depth).Senses
	}
	features := dice.Shuffled(s, variety.Features)[:s.Between(2, 3)]
	c.Variety, c.Name = variety.Name, content.OneOf(s, variety.Titles)
	c.Light, c.Notes = pack.Say(s, "light"), content.OneOf(s, variety.Notes)
	c.Text = strings.Join([]string{
		content.OneOf(s, variety.Openings), content.Vary(s, features[0].Text), content.OneOf(s, senses),
	}, " ")
	c.Features = nil
	for _, f := range features {
		c.Features = append(c.Features, Feature{Name: f.Name, Icon: f.Icon, Note: content.Vary(s, f.Note)})
	}
}

// RollPuzzle gives the chamber a new puzzle.
func (c *Chamber) RollPuzzle(pack *content.Pack, s *dice.Stream) {
	c.Puzzle = &Puzzle{Puzzle: puzzle.Generate(pack.Riddles, c.Depth, s)}
}

// RollTreasure gives the chamber a new treasure.
func (c *Chamber) RollTreasure(pack *content.Pack, s *dice.Stream) {
	kind := pack.Chambers.Get(c.Type)
	c.Treasure = NewTreasure(pack, kind.Richness, c.Depth, s)
	c.Treasure.Cache = content.OneOf(s, kind.Caches)
}
