package combat

import (
	"cmp"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// CanOrder says why an enemy cannot be given an intent for its next turn, if it cannot.
// The zero Intent leaves it to choose for itself.
func (b *Battle) CanOrder(enemy *creature.Creature, in creature.Intent) error {
	if err := canTarget(enemy); err != nil {
		return err
	}
	if in.Do == creature.Cast && !slices.Contains(enemy.Caster.Spells, in.Spell) {
		return refuseFor(enemy, "does not know "+in.Spell.Name())
	}
	return b.CanCarryOut(enemy, in)
}

// CanCarryOut says what stands in the way of an enemy's intent, if anything does.
func (b *Battle) CanCarryOut(enemy *creature.Creature, in creature.Intent) error {
	switch in.Do {
	case creature.Strike:
		if enemy.IsVessel() {
			return cmp.Or(canUseMove(enemy, in.Move), b.canAim(in))
		}
		return b.canAim(in)
	case creature.Crush:
		if enemy.Force() == 0 {
			return refuseFor(enemy, "has no wound-up blow")
		}
		return b.canAim(in)
	case creature.Cast:
		return cmp.Or(b.canConjure(enemy), b.canAim(in))
	case creature.Summon:
		return b.canSummon(enemy)
	}
	return nil
}

func (b *Battle) canAim(in creature.Intent) error {
	switch mark := b.Mark(in); {
	case mark == nil && in.Spell == content.Heal:
		return refuse.Reason("An enemy heals only those who stand on its own side.")
	case mark == nil:
		return refuse.Reason("The target must be standing in the fight, on the party's side.")
	case in.Spell == content.Heal && !Needs(mark, in.Spell):
		return refuseFor(mark, "is unhurt")
	}
	return nil
}

// canConjure says why an enemy can cast none of its spells now, if it cannot.
func (b *Battle) canConjure(enemy *creature.Creature) error {
	if enemy.Caster.Charges == 0 {
		return refuseFor(enemy, "has no charge left")
	}
	return stilled(b.Party, enemy)
}

func (b *Battle) canSummon(enemy *creature.Creature) error {
	if enemy.Foe.Summons == 0 {
		return refuseFor(enemy, "has nobody to summon")
	}
	return b.CanReinforce(creature.FoeNature, enemy.Foe.Calls[0], 1)
}

// Order replaces an enemy's intent with one that [Battle.CanOrder] allows. An enemy that is set on
// somebody stays on them in later rounds, until it is left to choose for itself.
func (b *Battle) Order(enemy *creature.Creature, in creature.Intent) {
	switch {
	case in.Do == "":
		enemy.Stance.Intent, enemy.Stance.Grudge = in, 0
		return
	case b.fighter(in.At) != nil:
		enemy.Stance.Grudge = in.At
	}
	in.Cause = creature.Ordered
	enemy.Stance.Intent = in
}

// CanSend says why an enemy cannot take its turn now, if it cannot.
func (b *Battle) CanSend(enemy *creature.Creature) error {
	switch err := canTarget(enemy); {
	case err != nil:
		return err
	case b.Due(enemy):
		return nil
	case enemy.Stance.Acted:
		return refuseFor(enemy, "has already acted this round")
	case b.Surprise:
		return refuseFor(enemy, "is caught unready, and loses this turn")
	}
	return b.canMove(enemy)
}

// Send has an enemy that [Battle.CanSend] allows take its turn now.
func (b *Battle) Send(enemy *creature.Creature) {
	b.enemyActs(slices.IndexFunc(b.Enemies, func(c creature.Creature) bool { return c.ID == enemy.ID }))
	b.Advance()
}

// SendAll has every enemy that is due take its turn now.
func (b *Battle) SendAll() {
	b.enemyTurn()
	b.Advance()
}
