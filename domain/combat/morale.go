package combat

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// Morale is what a fight's enemies have been through. Each blow to it brings one check.
type Morale struct {
	Steadfast  bool `json:"steadfast,omitempty"` // they check none
	Leaderless bool `json:"leaderless,omitempty"`
	Halved     bool `json:"halved,omitempty"`
}

// appointLeader marks a boss or else the strongest enemy, if it has a mind, a group to itself and followers.
// Nobody takes the place of a leader that has fallen.
func (b *Battle) appointLeader() {
	if len(b.Enemies) < 2 || b.Duel != nil || b.Morale.Leaderless {
		return
	}
	leader, strongest := b.Boss(), 0
	for i := range b.Enemies {
		if c := &b.Enemies[i]; c.Standing() {
			c.Stance.Leader, strongest = false, max(strongest, c.Threat())
		}
	}
	for i := 0; leader == nil && i < len(b.Enemies); i++ {
		c := &b.Enemies[i]
		if c.Standing() && c.Threat() == strongest && b.standingIn(c.Stance.Group) == 1 &&
			c.Mind() != content.Mindless {
			leader = c
		}
	}
	if leader != nil {
		leader.Stance.Leader = true
	}
}

// testMorale has each group check, if the enemy has just lost its leader or half its number.
func (b *Battle) testMorale() {
	if b.Morale.Steadfast || len(b.Enemies) < 2 || b.Duel != nil {
		return
	}
	was, all, gone := b.Morale, 0, 0
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		if enemy.Stance.Fate == creature.Removed {
			continue
		}
		all++
		if !enemy.Standing() {
			gone++
			b.Morale.Leaderless = b.Morale.Leaderless || enemy.Stance.Leader
		}
	}
	b.Morale.Halved = b.Morale.Halved || 2*gone >= all
	if b.Morale == was {
		return
	}
	for _, letter := range groupLetters {
		b.testGroup(letter, b.Morale.Leaderless != was.Leaderless)
	}
}

// Nerve is the percent chance that an enemy's morale holds.
func Nerve(c *creature.Creature) int { return 50 + 3*c.Threat() + mettle(c) }

func mettle(c *creature.Creature) int {
	switch {
	case c.Has(content.Timid):
		return -20
	case c.Has(content.Drilled):
		return 20
	}
	return 0
}

// wavers reports whether an enemy's morale can break. One that has the GM's order keeps to it, and one
// that has yielded before knows what comes of that.
func wavers(c *creature.Creature) bool {
	return c.Able() && c.Stance.Intent.Cause == "" && !c.Foe.Boss && !c.Spared &&
		c.Mind() != content.Mindless
}

// testGroup rolls once for a group. Those who break and can speak yield on an even face; the rest flee.
func (b *Battle) testGroup(letter string, leaderless bool) {
	var first *creature.Creature
	face, answer := 0, creature.Flee
	for i := range b.Enemies {
		c := &b.Enemies[i]
		if c.Stance.Group != letter || !wavers(c) {
			continue
		}
		if first == nil {
			first, face = c, b.roll(c, 100, "checks morale", Nerve(c))
		}
		if face%2 == 0 && c.Mind() == content.Speaking {
			answer = creature.Yield
		}
		if face > Nerve(first) {
			c.Stance.Intent = creature.Intent{Do: answer, Cause: creature.Broken}
		}
	}
	if first != nil && b.Log != nil {
		b.noteMorale(first, face, leaderless)
	}
}

// noteMorale is for the GM alone, who may be hiding what the enemy intends.
func (b *Battle) noteMorale(first *creature.Creature, face int, leaderless bool) {
	cause, result := "half their number", "holds"
	if leaderless {
		cause = "their leader"
	}
	if face > Nerve(first) {
		result = "breaks, and will " + string(first.Stance.Intent.Do)
	}
	sum := fmt.Sprintf("To hold: 50 + 3 × threat %d%s", first.Threat(), event.Term(mettle(first), "for its nature"))
	b.Log.Note(fmt.Sprintf("Morale, with %s gone: %s's group %s.", cause, first.The(), result),
		event.Under(face, Nerve(first), sum))
}
