package combat

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// Struck returns those on whom an enemy's intent could fall, as things stand. A guard takes a blow in place of its
// mark, but not a spell.
func (b *Battle) Struck(in creature.Intent) []*creature.Creature {
	switch mark := b.Mark(in); {
	case in.Do == creature.Sweep:
		return b.Swept()
	case in.Do == creature.Riposte:
		return b.Fighters()
	case mark == nil:
		return nil
	case in.Do == creature.Cast:
		return []*creature.Creature{mark}
	default:
		return []*creature.Creature{b.Shield(mark)}
	}
}

// Harm is the least and the most that an enemy's intent would deal to any one of those whom it could strike.
func (b *Battle) Harm(enemy *creature.Creature, in creature.Intent) (all dice.Span) {
	for i, c := range b.Struck(in) {
		harm := b.harmTo(c, enemy, in)
		if i == 0 {
			all = harm
		}
		all = dice.Span{Least: min(all.Least, harm.Least), Most: max(all.Most, harm.Most)}
	}
	return all
}

// Deadly reports whether an enemy's intent could kill a hero, should the party do nothing. A riposte could not.
func (b *Battle) Deadly(enemy *creature.Creature) bool {
	in := enemy.Stance.Intent
	kills := func(c *creature.Creature) bool { return c.IsHero() && b.harmTo(c, enemy, in).Most >= c.HP }
	return in.Do != creature.Riposte && b.CanCarryOut(enemy, in) == nil && slices.ContainsFunc(b.Struck(in), kills)
}

func (b *Battle) harmTo(c, enemy *creature.Creature, in creature.Intent) dice.Span {
	a := Attack{By: enemy, At: c, Move: in.Move}
	switch in.Do {
	case creature.Strike:
		harm := b.swingHarm(a)
		return dice.Span{Least: a.Dealt(harm.Least), Most: a.Dealt(harm.Most)}
	case creature.Crush, creature.Sweep, creature.Riposte:
		return b.HeavyHarm(a, in.Do)
	case creature.Cast:
		return SpellHarm(in.Spell, enemy, c)
	}
	return dice.Span{}
}

// swingHarm is the least and the most that one swing deals if it hits, before any guard.
func (b *Battle) swingHarm(a Attack) dice.Span {
	switch {
	case a.By.IsHero():
		return dice.Span{Least: b.HeroDamage(a.By, a.At, 1), Most: b.HeroDamage(a.By, a.At, HeroDie)}
	case a.By.IsFoe():
		return dice.Span{Least: b.FoeDamage(a.By, a.At, 1), Most: b.FoeDamage(a.By, a.At, a.By.Level)}
	case a.Move == Struggle:
		return dice.Span{Least: 1, Most: StruggleDie}
	}
	move := a.By.Vessel.Moves[a.Move] // leaving out a natural 20's second dice
	return dice.Span{
		Least: MoveDamage(a.By, move, move.Dice.Count),
		Most:  MoveDamage(a.By, move, move.Dice.Count*move.Dice.Sides),
	}
}
