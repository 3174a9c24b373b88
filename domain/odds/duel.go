package odds

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

// maxExactHP bounds the foe in an exact forecast, whose work grows with the square of it.
// Only a GM's hand gives a plain foe so much.
const maxExactHP = 200

// A duel is one hero against one plain foe, reduced to the chances that the rules give each blow.
type duel struct {
	heroHP   int
	vitality spread        // the foe's, as play starts
	heroBlow [grips]spread // by what is left in the hero's hand
	foeBlow  spread
	breaks   float64 // the chance that a hit which does not kill takes the weapon
	opening  combat.Opening
}

// A grip says whether the hero still holds the weapon that the forecast began with.
type grip int

const (
	held grip = iota
	broken
	grips
)

// duel reduces the question to a duel, if nothing in it can change but HP and a breaking weapon.
func (q Question) duel() (duel, bool) {
	b := &combat.Battle{Fight: q.Fight, Party: q.Party}
	fighters, enemies := b.Fighters(), b.StandingEnemies()
	if b.Duel != nil || len(fighters) != 1 || len(enemies) != 1 {
		return duel{}, false
	}
	hero, foe := *fighters[0], enemies[0]
	d := duel{heroHP: hero.HP}
	switch {
	case q.Fresh:
		hero.Stance, d.opening = creature.Stance{}, q.Opening
	case b.Surprise:
		d.opening = combat.Surprise
	}
	if !ready(&hero) || b.Party.Regeneration(&hero) > 0 || !ready(foe) || !plain(foe) {
		return duel{}, false
	}

	if q.rerolls(foe) {
		for face := 1; face <= creature.VitalityDie; face++ {
			d.vitality.add(creature.Vitality(foe.Level, face), 1.0/creature.VitalityDie)
		}
	} else {
		d.vitality.add(foe.HP, 1)
	}
	d.foeBlow = blow(b, combat.Attack{By: foe, At: &hero})
	d.heroBlow[held] = blow(b, combat.Attack{By: &hero, At: foe})
	if hero.Hero.Weapon.Tier > 0 {
		d.breaks, hero.Hero.Weapon = percent(combat.BreakChance), creature.Gear{}
	}
	d.heroBlow[broken] = blow(b, combat.Attack{By: &hero, At: foe})
	return d, true
}

// ready reports whether a creature has its action, and nothing ails it.
func ready(c *creature.Creature) bool { return !c.Stance.Acted && len(c.Conditions.List()) == 0 }

// plain reports whether a creature is a foe that follows the Core rules and nothing else.
func plain(c *creature.Creature) bool {
	return c.IsFoe() && len(c.Foe.Traits) == 0 && c.Foe.Summons == 0 && c.Caster.Charges == 0 && c.HP <= maxExactHP
}
