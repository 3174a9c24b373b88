package odds

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// Kill is the exact chance, from 0 to 1, that an attack takes an enemy to 0 HP.
func Kill(b *combat.Battle, a combat.Attack) float64 {
	if a.Subdue || a.At.HP == 0 {
		return 0
	}
	chance := blow(b, a).atLeast(a.At.HP)
	if a.By.Has(content.Swift) {
		chance += secondKill(b, a)
	}
	return min(chance, 1) // the sum of a sure thing's parts can round up
}

// secondKill is the chance that a swift foe's first swing leaves the target standing and its
// second does not. A hit may wake the target for the second, or leave it unable to dodge.
func secondKill(b *combat.Battle, a combat.Attack) float64 {
	kills := func(target creature.Creature) float64 {
		return blow(b, combat.Attack{By: a.By, At: &target}).atLeast(target.HP)
	}
	hit, alert := percent(b.HitChance(a)), 1.0
	for _, trait := range a.By.Foe.Traits {
		if trait == content.Sleep || trait == content.Paralysis {
			alert *= 1 - percent(combat.AfflictChance)
		}
	}
	chance := (1 - hit) * kills(*a.At)
	for face := 1; face <= a.By.Level; face++ {
		hurt := *a.At
		if hurt.Wound(b.FoeDamage(a.By, a.At, face)); hurt.HP == 0 {
			continue
		}
		helpless := hurt
		helpless.Conditions.Paralysed = true
		chance += hit / float64(a.By.Level) * (alert*kills(hurt) + (1-alert)*kills(helpless))
	}
	return chance
}

// SpellKill is the exact chance, from 0 to 1, that a spell takes its target to 0 HP.
func SpellKill(c combat.Cast) float64 {
	switch {
	case !combat.Harms(c.Spell) || c.At.HP == 0:
		return 0
	case c.Spell != content.Weaken:
		sides, plus := combat.SpellDamage(c.Spell, c.By.IQ())
		return min(sums(die(sides)).atLeast(c.At.HP-plus), 1)
	case combat.WeakenDamage(c.At) == c.At.HP:
		return 1
	}
	return 0
}

// natural20 is the chance of the hit that rolls a move's dice twice.
const natural20 = 1.0 / 20

// blow is the spread of the damage that one swing deals. A miss deals 0.
func blow(b *combat.Battle, a combat.Attack) spread {
	hit := percent(b.HitChance(a))
	damage := spread{1 - hit}
	lands := func(chance float64, pool dice.Pool, deals func(rolled int) int) {
		for rolled, p := range sums(pool) {
			if p > 0 {
				damage.add(a.Dealt(deals(rolled)), chance*p)
			}
		}
	}
	switch {
	case a.By.IsHero():
		lands(hit, die(combat.HeroDie), func(face int) int { return b.HeroDamage(a.By, a.At, face) })
	case a.By.IsFoe():
		lands(hit, die(a.By.Level), func(face int) int { return b.FoeDamage(a.By, a.At, face) })
	case a.Move == combat.Struggle:
		lands(hit, die(combat.StruggleDie), func(face int) int { return face })
	default:
		move := a.By.Vessel.Moves[a.Move]
		deals := func(rolled int) int { return combat.MoveDamage(a.By, move, rolled) }
		lands(hit-natural20, move.Dice, deals)
		lands(natural20, dice.Pool{Count: 2 * move.Dice.Count, Sides: move.Dice.Sides}, deals)
	}
	return damage
}

func die(sides int) dice.Pool { return dice.Pool{Count: 1, Sides: sides} }
