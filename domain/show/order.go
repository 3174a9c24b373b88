package show

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/sift"
)

// intent works out what would come of an enemy's doing something. One that events have overtaken is none.
func (v viewer) intent(enemy *creature.Creature, in creature.Intent) scene.Intent {
	b := v.Battle()
	if in.Do == "" || b.CanCarryOut(enemy, in) != nil {
		return scene.Intent{}
	}
	seen := scene.Intent{Do: in.Do, Harm: b.Harm(enemy, in), Wavers: in.Cause == creature.Broken}
	if in.Do.WoundUp() || in.Do.Conjured() {
		seen.Poise = combat.Poise(enemy)
	}
	mark := b.Mark(in)
	if mark == nil {
		return seen
	}
	struck := b.Struck(in)[0]
	if seen.At = mark.Name; struck != mark {
		seen.Guard = struck.Name
	}
	switch in.Do {
	case creature.Cast:
		seen.With = in.Spell.Name()
	case creature.Crush:
		seen.Chance = 100
	case creature.Strike:
		seen.Chance = b.HitChance(combat.Attack{By: enemy, At: struck, Move: in.Move})
		seen.Twice = enemy.Has(content.Swift)
		if enemy.IsVessel() && in.Move != combat.Struggle {
			seen.With = enemy.Vessel.Moves[in.Move].Name
		}
	}
	return seen
}

// ordered lists the enemies that have an order of the GM's, and can still carry it out.
func (v viewer) ordered() []creature.ID {
	if v.Fight == nil {
		return nil
	}
	return ids(sift.Where(v.Battle().StandingEnemies(), func(c *creature.Creature) bool {
		return c.Stance.Intent.Cause == creature.Ordered && v.Battle().CanCarryOut(c, c.Stance.Intent) == nil
	}))
}

// sending offers the enemy's turn to a GM whom it waits for.
func (v viewer) sending() scene.Offers {
	if v.Battle().Next() != nil {
		return nil
	}
	due := sift.Where(v.Battle().StandingEnemies(), v.Fight.Due)
	all := v.do(command.SendEnemy)
	all.Left = len(due)
	offers := scene.Offers{all}
	if len(due) > 1 {
		offers = append(offers, v.do(command.SendEnemy, field.Whom.Is(due[0].ID)).About(due[0].Name))
	}
	return append(offers, v.do(command.FightItOut))
}

func ids(creatures []*creature.Creature) (list []creature.ID) {
	for _, c := range creatures {
		list = append(list, c.ID)
	}
	return list
}

// orders offers all that an enemy could do with its next turn.
func (v viewer) orders(enemy *creature.Creature) *secret.Orders {
	b, orders := v.Battle(), &secret.Orders{Enemy: v.enemy(enemy)}
	whom := field.Whom.Is(ids(v.scopes(enemy, orders))...)
	order := func(in creature.Intent, values ...field.Value) secret.Order {
		offer := v.do(command.OrderEnemy, append(values, whom, field.Tactic.Is(in.Do))...)
		return secret.Order{Offer: offer, Intent: v.intent(enemy, in)}
	}
	aim := func(in creature.Intent, marks []*creature.Creature, values ...field.Value) {
		var row []secret.Order
		for _, mark := range marks {
			in.At = mark.ID
			if o := order(in, append(values, field.Target.Is(mark.ID))...); o.Intent.Do != "" {
				row = append(row, o)
			}
		}
		if len(row) > 0 {
			orders.Aimed = append(orders.Aimed, row)
		}
	}
	if enemy.IsVessel() {
		for slot := combat.Struggle; slot < len(enemy.Moves()); slot++ {
			aim(creature.Intent{Do: creature.Strike, Move: slot}, b.Fighters(), field.Move.Is(slot))
		}
	} else {
		aim(creature.Intent{Do: creature.Strike}, b.Fighters())
	}
	aim(creature.Intent{Do: creature.Crush}, b.Fighters())
	for _, spell := range slices.Compact(slices.Sorted(slices.Values(enemy.Caster.Spells))) {
		marks := b.Fighters()
		if spell == content.Heal {
			marks = b.StandingEnemies()
		}
		aim(creature.Intent{Do: creature.Cast, Spell: spell}, marks, field.Spell.Is(spell))
	}
	others := []creature.Tactic{creature.Hold, creature.Flee, creature.Yield, field.OwnChoice}
	if len(enemy.Foe.Calls) > 0 {
		others = slices.Insert(others, 0, creature.Summon)
	}
	for _, tactic := range others {
		orders.Others = append(orders.Others, order(creature.Intent{Do: tactic}))
	}
	orders.Send = v.do(command.SendEnemy, whom)
	return orders
}

// scopes offers an order to the enemy alone, to its group or to its whole side, and returns those picked.
func (v viewer) scopes(enemy *creature.Creature, orders *secret.Orders) []*creature.Creature {
	group := sift.Where(v.Battle().StandingEnemies(), func(c *creature.Creature) bool {
		return c.Stance.Group == enemy.Stance.Group
	})
	scopes := slices.CompactFunc([][]*creature.Creature{{enemy}, group, v.Battle().StandingEnemies()}, slices.Equal)
	picked := max(0, slices.IndexFunc(scopes, func(scope []*creature.Creature) bool {
		return field.Subjects.Is(ids(scope)...).Text == v.seat.Focus.Picks.Subjects
	}))
	for i, scope := range scopes {
		pick := secret.Pick{Offer: scene.Look(field.Subjects.Is(ids(scope)...)), On: i == picked, Of: len(scope)}
		switch len(scope) {
		case 1:
			pick.Subject, pick.Of = enemy.Name, 0
		case len(group):
			pick.Subject = enemy.Stance.Group
		}
		orders.Scopes = append(orders.Scopes, pick)
	}
	return scopes[picked]
}
