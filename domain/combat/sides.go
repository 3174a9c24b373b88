package combat

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// WinOver brings enemies to the party's side for good, with their wounds. The party must have room for
// those that are no heroes.
func (b *Battle) WinOver(ids ...creature.ID) {
	for _, id := range ids {
		enemy := creature.Find(b.Enemies, id)
		b.say(event.Good, "comes-over", enemy, nil)
		if enemy.IsHero() {
			b.Party.Enlist(b.reclaim(id))
			continue
		}
		ally := *enemy
		ally.Spared, enemy.Stance.Fate = true, creature.Turned
		b.Party.Ally([]creature.Creature{ally}, creature.ForGood)
	}
	b.steady = false
}

// Defect sets one who has left the party against it, if the fight has room.
func (b *Battle) Defect(c creature.Creature) error {
	if err := b.CanReinforce(c.Nature, c.Kind, 1); err != nil {
		return err
	}
	c.Pact, c.Stance = 0, creature.Stance{Acted: c.Stance.Acted}
	b.say(event.Bad, "defects", &c, nil)
	return b.Reinforce([]creature.Creature{c})
}

// reclaim takes a hero out from among the enemies.
func (b *Battle) reclaim(id creature.ID) creature.Creature {
	hero := creature.Take(&b.Enemies, id)
	hero.Stance = creature.Stance{Acted: hero.Stance.Acted}
	return hero
}

// Turncoats takes the heroes out from among the enemies of a fight that is over, and returns them as it left them.
func (b *Battle) Turncoats() (heroes []creature.Creature) {
	for _, enemy := range slices.Clone(b.Enemies) {
		if enemy.IsHero() {
			hero := b.reclaim(enemy.ID)
			hero.Stance.Acted = false
			hero.LiftTimed()
			heroes = append(heroes, hero)
		}
	}
	return heroes
}
