package combat

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// listeners returns the enemies who could be talked into yielding.
func (b *Battle) listeners() []*creature.Creature {
	return slices.DeleteFunc(b.StandingEnemies(), func(c *creature.Creature) bool {
		return !mayLoseHeart(c) || c.Mind() != content.Speaking
	})
}

// CanParley says why a fighter cannot call on the enemy to yield, if it cannot.
func (b *Battle) CanParley(c *creature.Creature) error {
	switch err := b.CanAct(c); {
	case err != nil:
		return err
	case !c.IsHero():
		return refuse.Reason("It takes a hero's voice.")
	case b.Morale.Parleyed:
		return refuse.Reason("They have given their answer.")
	case b.Boss() != nil:
		return refuse.Reason("Nobody yields while a boss stands.")
	case b.fearless() || len(b.listeners()) == 0:
		return refuse.Reason("None of them will listen.")
	}
	return nil
}

// plight is the greatest threat among the enemies who are standing, and the percentage of their number that is gone.
func (b *Battle) plight() (threat, gone int) {
	standing := b.StandingEnemies()
	for _, c := range standing {
		threat = max(threat, c.Threat())
	}
	return threat, 100 - 100*len(standing)/len(b.Enemies)
}

// ParleyChance is the percent chance that those who can speak yield to a hero.
func (b *Battle) ParleyChance(hero *creature.Creature) int {
	threat, gone := b.plight()
	return min(max(10+2*hero.Hero.IQ-3*threat+gone, 5), 95)
}

// Parley spends a hero's action on calling for the enemy to yield. They hear that once in a fight.
func (b *Battle) Parley(hero *creature.Creature) error {
	if err := b.CanParley(hero); err != nil {
		return err
	}
	b.Morale.Parleyed = true
	chance := b.ParleyChance(hero)
	face, tone, phrase := b.roll(hero, 100, "parleys", chance), event.Plain, "parley-fails"
	if face <= chance {
		tone, phrase = event.Good, "parleys"
		unnerve(b.listeners(), creature.Yield)
	}
	if threat, gone := b.plight(); b.Log != nil {
		b.tell(tone, line{phrase: phrase, who: hero}, event.Under(face, chance, fmt.Sprintf(
			"To parley: 10 + 2 × IQ %d − 3 × threat %d + %d for those who are gone, within 5..95",
			hero.Hero.IQ, threat, gone)))
	}
	b.spend(hero)
	return nil
}
