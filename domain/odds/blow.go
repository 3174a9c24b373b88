package odds

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/dice"
)

// natural20 is the chance of the hit that rolls a move's dice twice.
const natural20 = 1.0 / 20

// blow is the spread of the damage that one swing deals. A miss deals 0.
func blow(b *combat.Battle, a combat.Attack) spread {
	hit := percent(b.HitChance(a))
	damage := spread{1 - hit}
	lands := func(chance float64, pool dice.Pool, deals func(rolled int) int) {
		for rolled, p := range sums(pool) {
			if p > 0 {
				damage.add(deals(rolled), chance*p)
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
