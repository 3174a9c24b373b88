package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// RunChance is the percent chance to escape.
const RunChance = 40

// CanRun says why the party cannot run, if it cannot.
func (b *Battle) CanRun(c *creature.Creature) error {
	switch err := b.CanAct(c); {
	case err != nil:
		return err
	case b.Boss() != nil:
		return refuse.Reason("Nobody can flee a boss.")
	case b.Fatigued:
		return refuse.Reason("The party is too tired to run.")
	}
	return nil
}

// Run tries to escape. Failure fatigues the party, but costs no action and draws no attack.
func (b *Battle) Run(c *creature.Creature) error {
	if err := b.CanRun(c); err != nil {
		return err
	}
	face := b.roll(c, 100, "runs", RunChance)
	b.tellRun(face)
	if face <= RunChance {
		b.End(Fled)
	} else {
		b.Fatigued = true
	}
	return nil
}

// Pass gives up a fighter's action.
func (b *Battle) Pass(c *creature.Creature) error {
	if err := b.CanAct(c); err != nil {
		return err
	}
	b.say(event.Plain, "passes", c, nil)
	b.spend(c)
	return nil
}

// canHandle says why a fighter cannot use its action on something from the pack, if it cannot.
// In a duel the heroes do so in the champion's stead.
func (b *Battle) canHandle(c *creature.Creature) error {
	if err := b.CanAct(c); err != nil {
		return err
	}
	if !c.IsHero() && (b.Duel == nil || b.Party.Helpless()) {
		return refuse.Reason("It takes a hero's hands.")
	}
	return nil
}

// CanUse says why a fighter cannot give a potion to a member of the party, if it cannot.
func (b *Battle) CanUse(c *creature.Creature, potion *content.Item, on *creature.Creature) error {
	if err := b.canHandle(c); err != nil {
		return err
	}
	return b.Party.CanDrink(on, potion)
}

// Use spends a fighter's action on giving a potion.
func (b *Battle) Use(c *creature.Creature, potion *content.Item, on *creature.Creature) error {
	if err := b.CanUse(c, potion, on); err != nil {
		return err
	}
	b.Party.Drink(on, potion, b.Dice, b.Log)
	b.spend(c)
	return nil
}

// CanSwap says why a fighter cannot send another in, if it cannot.
func (b *Battle) CanSwap(c, incoming *creature.Creature) error {
	switch err := b.CanAct(c); {
	case err != nil:
		return err
	case incoming.HP == 0:
		return refuseFor(incoming, "is down")
	case b.fielded(incoming):
		return refuseFor(incoming, "is already in the fight")
	}
	return nil
}

// Swap spends a fighter's action on changing the active captive, or in a duel the champion.
// The newcomer acts this round only if it takes over an action that was still unspent.
func (b *Battle) Swap(c, incoming *creature.Creature) error {
	if err := b.CanSwap(c, incoming); err != nil {
		return err
	}
	b.say(event.Plain, "steps-in", incoming, nil)
	if b.Duel != nil {
		b.changeChampion(incoming)
	} else {
		c.Stance.Acted = true
		outgoing := b.Party.ActiveCaptive()
		incoming.Stance.Acted = outgoing == nil || outgoing.HP == 0 || outgoing.Stance.Acted
		b.Party.Active = incoming.ID
	}
	b.Advance()
	return nil
}
