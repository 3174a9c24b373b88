package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// DodgeScore is what a foe's d100 must exceed for it to hit. It is not clamped.
func DodgeScore(foe, target *creature.Creature) int {
	return 20 + 5*(11-foe.Level) + 2*target.Nimbleness()
}

// might is floor(2.5 + L/3), in whole numbers.
func might(level int) int { return (15 + 2*level) / 6 }

// FoeDamage is what a foe's hit deals when its dL shows face.
func (b *Battle) FoeDamage(foe, target *creature.Creature, face int) int {
	return max((face-1)+might(foe.Level)+foeEdge(foe)-b.Party.Armour(target), 0)
}

// foeEdge is all that House rules add to a foe's damage, or take from it.
func foeEdge(foe *creature.Creature) int { return brutality(foe) - cowing(foe) }

func brutality(foe *creature.Creature) int {
	if foe.Has(content.Brutal) {
		return 2
	}
	return 0
}

// rollPastDodge is [Battle.roll] for the one d100 whose roller wants it high.
func (b *Battle) rollPastDodge(a Attack, score int) int {
	if stream, ok := b.Dice.(*dice.Stream); ok {
		return stream.Die(100)
	}
	why := purpose(a.By, "attacks "+a.At.The(), score)
	why.Over = true
	return b.Dice.Roll(100, why)
}

func (b *Battle) foeAttacks(a Attack) {
	foe, target := a.By, a.At
	dodge := 0
	if !target.Helpless() {
		score := DodgeScore(foe, target)
		if dodge = b.rollPastDodge(a, score); dodge <= score {
			b.tellFoeAttack(a, dodge, 0)
			return
		}
	}
	face := b.roll(foe, foe.Level, "rolls damage", 0)
	b.tellFoeAttack(a, dodge, face)
	damage := a.dealt(b.FoeDamage(foe, target, face))
	b.wound(target, damage, foe)
	for _, trait := range foe.Foe.Traits {
		b.traitBites(trait, a, damage)
	}
}

var traitConditions = map[content.Trait]content.Condition{
	content.Poison:     content.Poisoned,
	content.Paralysis:  content.Paralysed,
	content.Sleep:      content.Asleep,
	content.Domination: content.Dominated,
}

// traitBites applies what one of a foe's traits does on a hit.
func (b *Battle) traitBites(trait content.Trait, a Attack, damage int) {
	foe, target := a.By, a.At
	if trait == content.Draining && foe.Standing() {
		if drained := foe.Heal(damage / 2); drained > 0 {
			b.sayAmount(event.Plain, "drains", foe, target, drained)
		}
	}
	if target.HP == 0 {
		return
	}
	armour := &target.Hero.Armour
	switch condition := traitConditions[trait]; {
	case condition != "" && b.happens(AfflictChance):
		b.inflict(target, condition)
	case trait == content.Rust && b.happens(AfflictChance) && target.Spoil(content.Armour):
		b.say(event.Bad, "rusts", target, nil)
	case trait == content.Corrosion && b.happens(AfflictChance) && target.Spoil(content.Weapon):
		b.say(event.Bad, "corrodes", target, nil)
	case trait == content.Dissolving && armour.Tier > 0 && armour.Tier < content.MaxTier && b.happens(AfflictChance):
		*armour = creature.Gear{}
		b.say(event.Bad, "dissolves", target, nil)
	case trait == content.Thieving && foe.IsEnemy() && b.Party.Gold > 0 && b.happens(AfflictChance):
		stolen := min(b.Party.Gold, 5*foe.Level)
		b.Party.Gold -= stolen
		foe.Stance.Stolen += stolen
		b.sayAmount(event.Bad, "steals", foe, target, stolen)
	}
}

func (b *Battle) inflict(c *creature.Creature, condition content.Condition) {
	if b.Party.Inflict(c, condition) {
		b.say(against(c), string(condition), c, nil)
	}
}
