package combat

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// WinOver brings an enemy to the party's side for good, with its wounds. The party must have room for it.
func (b *Battle) WinOver(id creature.ID) {
	enemy := creature.Find(b.Enemies, id)
	b.say(event.Good, "comes-over", enemy, nil)
	b.giveBack(enemy)
	b.steady = false
	if enemy.Stance.Turncoat {
		b.Party.TakeBack(creature.Take(&b.Enemies, id))
		return
	}
	ally := *enemy
	enemy.Stance.Fate = creature.Turned
	b.Party.Ally([]creature.Creature{ally}, creature.ForGood)
}

// Defect sets one who has left the party against it, if the fight has room. Beating it earns nothing.
func (b *Battle) Defect(c creature.Creature) error {
	if err := b.CanReinforce(c.Nature, c.Kind, 1); err != nil {
		return err
	}
	c.Stance = creature.Stance{Acted: c.Stance.Acted, Turncoat: c.Pact == 0}
	c.Pact, c.Spared = 0, true
	b.say(event.Bad, "defects", &c, nil)
	return b.Reinforce([]creature.Creature{c})
}

// Turncoats takes the party's own out from among the enemies of a fight that is over, and returns them
// as it left them. A captive that has been bound afresh is with the party already.
func (f *Fight) Turncoats() (own []creature.Creature) {
	f.Enemies = slices.DeleteFunc(f.Enemies, func(c creature.Creature) bool {
		if c.Stance.Turncoat && c.Stance.Fate != creature.Bound {
			c.Withdraw()
			own = append(own, c)
		}
		return c.Stance.Turncoat
	})
	return own
}
