package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// BreakChance is the percent chance that a weapon breaks on a hit that does not kill.
const BreakChance = 5

// HeroDie is the die that a hero rolls for damage.
const HeroDie = 5

// HitScore is what a hero's d100 must not exceed. It is not clamped.
func HitScore(hero, target *creature.Creature) int {
	return 20 + 5*(11-target.Threat()) + hero.Hero.DX + 3*hero.Hero.Weapon.Tier
}

// HeroDamage is what a hero's hit deals when its d5 shows face.
func (b *Battle) HeroDamage(hero, target *creature.Creature, face int) int {
	return max(hero.Hero.Weapon.Tier+hero.Hero.ST/3+(face-1)-2+b.heroEdge(hero, target), 1)
}

// heroEdge is all that House rules add to a hero's damage, or take from it.
func (b *Battle) heroEdge(hero, target *creature.Creature) int {
	return b.Party.MagicDamage(hero) - hero.Hero.Weapon.Wear - cowing(hero) - stoniness(target)
}

// stoniness is what a creature's hide takes from a hero's damage.
func stoniness(c *creature.Creature) int {
	if c.Has(content.Stony) {
		return 1
	}
	return 0
}

func (b *Battle) heroAttacks(a Attack) {
	hero, target := a.By, a.At
	score := HitScore(hero, target)
	hit := b.roll(hero, 100, "attacks", score)
	if hit > score {
		b.tellHeroAttack(a, hit, 0)
		return
	}
	face := b.roll(hero, HeroDie, "rolls damage", 0)
	b.tellHeroAttack(a, hit, face)
	b.wound(target, a.dealt(b.HeroDamage(hero, target, face)), hero)
	if target.HP == 0 || hero.Hero.Weapon.Tier == 0 {
		return
	}
	if breakage := b.roll(hero, 100, "tests the weapon, which breaks on 5 or less", 0); breakage <= BreakChance {
		b.tellBreakage(hero, breakage)
		hero.Hero.Weapon = creature.Gear{}
	}
}
