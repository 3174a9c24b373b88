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
	Parleyed   bool `json:"parleyed,omitempty"`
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

// fearless reports whether the fight is one in which no enemy's morale can break.
func (b *Battle) fearless() bool { return b.Morale.Steadfast || b.Duel != nil }

// testMorale has each group check, if the enemy has just lost its leader or half its number.
func (b *Battle) testMorale() {
	if b.fearless() || len(b.Enemies) < 2 {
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

// heraldry is what a captive with the knack takes from the enemy's nerve.
const heraldry = 15

// dread is what the party's side takes from the enemy's nerve.
func (b *Battle) dread() int {
	if c := b.sentIn(); c != nil && c.IsCaptive() && c.Able() && c.Knack() == content.Herald {
		return heraldry
	}
	return 0
}

// mayLoseHeart reports whether an enemy could be made to run, by all that the party can see. One that has yielded
// before knows what comes of that.
func mayLoseHeart(c *creature.Creature) bool { return c.Able() && !c.Foe.Boss && !c.Spared }

// shakeable reports whether it could indeed. One that has the GM's order keeps to it, which may be a secret.
func shakeable(c *creature.Creature) bool { return mayLoseHeart(c) && c.Stance.Intent.Cause == "" }

// unnerve has those who are shakeable run or yield.
func unnerve(group []*creature.Creature, do creature.Tactic) {
	for _, c := range group {
		if shakeable(c) {
			c.Stance.Intent = creature.Intent{Do: do, Cause: creature.Broken}
		}
	}
}

// wavers reports whether an enemy's morale can break of itself.
func wavers(c *creature.Creature) bool { return shakeable(c) && c.Mind() != content.Mindless }

// A nerveCheck is one group's roll of morale, made by the first of them.
type nerveCheck struct {
	by          *creature.Creature
	face, holds int
}

func (c nerveCheck) breaks() bool { return c.face > c.holds }

func (b *Battle) holdChance(c *creature.Creature, shock int) int { return Nerve(c) - b.dread() - shock }

func (b *Battle) checkNerve(c *creature.Creature, shock int) nerveCheck {
	holds := b.holdChance(c, shock)
	return nerveCheck{c, b.roll(c, 100, "checks morale", holds), holds}
}

// RebukeChance is the percent chance that a rebuke puts an enemy's group to flight.
func (b *Battle) RebukeChance(enemy *creature.Creature) int {
	return 100 - b.holdChance(enemy, rebukeDread)
}

func (b *Battle) rebuke(group []*creature.Creature) {
	check, tone, phrase := b.checkNerve(group[0], rebukeDread), event.Plain, "stands-firm"
	if check.breaks() {
		tone, phrase = event.Good, "quails"
		unnerve(group, creature.Flee)
	}
	if b.Log != nil {
		b.tell(tone, line{phrase: phrase, who: check.by},
			event.Under(check.face, check.holds, b.nerveSum(check.by)+event.Term(-rebukeDread, "for the rebuke")))
	}
}

func (b *Battle) nerveSum(c *creature.Creature) string {
	return fmt.Sprintf("To hold: 50 + 3 × threat %d%s%s",
		c.Threat(), event.Term(mettle(c), "for its nature"), event.Term(-b.dread(), "for a herald"))
}

// testGroup rolls once for a group. Those who break and can speak yield on an even face; the rest flee.
func (b *Battle) testGroup(letter string, leaderless bool) {
	check, answer := nerveCheck{}, creature.Flee
	for i := range b.Enemies {
		c := &b.Enemies[i]
		if c.Stance.Group != letter || !wavers(c) {
			continue
		}
		if check.by == nil {
			check = b.checkNerve(c, 0)
		}
		if check.face%2 == 0 && c.Mind() == content.Speaking {
			answer = creature.Yield
		}
		if check.breaks() {
			c.Stance.Intent = creature.Intent{Do: answer, Cause: creature.Broken}
		}
	}
	if check.by != nil && b.Log != nil {
		b.noteMorale(check, leaderless)
	}
}

// noteMorale is for the GM alone, who may be hiding what the enemy intends.
func (b *Battle) noteMorale(check nerveCheck, leaderless bool) {
	cause, result := "half their number", "holds"
	if leaderless {
		cause = "their leader"
	}
	if check.breaks() {
		result = "breaks, and will " + string(check.by.Stance.Intent.Do)
	}
	b.Log.Note(fmt.Sprintf("Morale, with %s gone: %s's group %s.", cause, check.by.The(), result),
		event.Under(check.face, check.holds, b.nerveSum(check.by)))
}
