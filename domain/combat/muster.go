package combat

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// MaxGroupSize is how many enemies can stand in one group.
const MaxGroupSize = 9

var groupLetters = [content.MaxGroups]string{"A", "B", "C", "D"}

// Muster adds like enemies to the fight as a group of their own.
func (b *Battle) Muster(group []creature.Creature) error {
	for _, letter := range groupLetters {
		if b.standingIn(letter) == 0 {
			b.enrol(group, letter)
			return nil
		}
	}
	return refuse.Because("A fight holds %d groups at most.", content.MaxGroups)
}

// Reinforce adds like enemies to a group of their kind if one has room, and otherwise musters them.
func (b *Battle) Reinforce(group []creature.Creature) error {
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		alike := enemy.Kind == group[0].Kind && enemy.Nature == group[0].Nature
		if alike && enemy.Standing() && b.standingIn(enemy.Stance.Group)+len(group) <= MaxGroupSize {
			b.enrol(group, enemy.Stance.Group)
			return nil
		}
	}
	return b.Muster(group)
}

func (b *Battle) standingIn(letter string) int {
	n := 0
	for i := range b.Enemies {
		if b.Enemies[i].Stance.Group == letter && b.Enemies[i].Standing() {
			n++
		}
	}
	return n
}

func (b *Battle) enrol(group []creature.Creature, letter string) {
	for _, enemy := range group {
		enemy.ID, enemy.Stance.Group = b.Party.NewID(), letter
		b.Enemies = append(b.Enemies, enemy)
	}
	b.tellApart(group[0].Species)
}

// tellApart gives a tag such as "A2" to enemies that would otherwise share a name.
func (b *Battle) tellApart(species string) {
	var alike []*creature.Creature
	for i := range b.Enemies {
		if b.Enemies[i].Species == species {
			alike = append(alike, &b.Enemies[i])
		}
	}
	for _, enemy := range alike {
		for n := 1; len(alike) > 1 && enemy.Name == species; n++ {
			name := fmt.Sprintf("%s %s%d", species, enemy.Stance.Group, n)
			if !slices.ContainsFunc(alike, func(c *creature.Creature) bool { return c.Name == name }) {
				enemy.Name, enemy.Common = name, false
			}
		}
	}
}
