package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

// Readying reports whether an enemy intends something that can be spoiled: a wound-up blow, a spell or a summons.
func (f *Fight) Readying(enemy *creature.Creature) bool {
	tactic := enemy.Stance.Intent.Do
	return (tactic.WoundUp() || tactic.Conjured()) && f.HasTurn(enemy)
}

// Poise is the damage that it will yet take, in this round, to spoil what an enemy is readying.
func Poise(enemy *creature.Creature) int {
	poise := enemy.Threat() + 4
	if enemy.Foe.Boss {
		poise *= 2
	}
	return poise - int(enemy.Stance.Round.Jolt)
}

// Unsettles reports whether any hit of a fighter's spoils what an enemy is readying. A captive's does, though
// against a boss it needs the knack.
func Unsettles(fighter, enemy *creature.Creature) bool {
	switch {
	case !fighter.IsCaptive():
		return false
	case !enemy.Foe.Boss:
		return true
	case enemy.Stance.Intent.Do.WoundUp():
		return fighter.Knack() == content.Breaker
	}
	return fighter.Knack() == content.Seer
}

// jolt counts a hit against what an enemy is readying.
func (b *Battle) jolt(enemy *creature.Creature, damage int, by *creature.Creature) {
	if enemy.Stance.Round.Jolt += int32(damage); Poise(enemy) <= 0 || Unsettles(by, enemy) {
		b.spoil(enemy)
	}
}

// spoil costs an enemy its turn, and the charge or the summons that it was readying.
func (b *Battle) spoil(enemy *creature.Creature) {
	phrase := "blow-spoiled"
	switch in := enemy.Stance.Intent; in.Do {
	case creature.Cast:
		phrase, enemy.Caster.Charges = "spell-spoiled", max(enemy.Caster.Charges-1, 0)
	case creature.Summon:
		phrase, enemy.Foe.Summons = "summons-spoiled", max(enemy.Foe.Summons-1, 0)
	}
	enemy.Stance.Intent, enemy.Stance.Acted, enemy.Stance.Round.Spoiled = creature.Intent{}, true, true
	b.say(event.Good, phrase, enemy, nil)
}

// graveShare is the part of a fighter's HP from which a blow or a spell deserves an answer: a third.
const graveShare = 3

// Grave reports whether an enemy's intent deserves an answer that it has not had. A boss's does unless it is a plain
// attack. Another's does if it could take a third of what a hero has left.
func (b *Battle) Grave(enemy *creature.Creature) bool {
	in := enemy.Stance.Intent
	if enemy.Conditions.Dominated {
		return false
	}
	if !b.Readying(enemy) {
		return b.HasTurn(enemy) && (in.Do == creature.Riposte || in.Do == creature.Reel)
	}
	switch mark := b.fighter(in.At); {
	case mark == nil:
		return enemy.Foe.Boss
	case mark.Stance.Round.Sheltered, in.Do == creature.Crush && b.Shield(mark).Guarding():
		return false
	default:
		return enemy.Foe.Boss || mark.IsHero() && graveShare*b.Harm(enemy, in).Most >= mark.HP
	}
}

// Threats returns the enemies whose intents are [Battle.Grave].
func (b *Battle) Threats() (threats []*creature.Creature) {
	for i := range b.Enemies {
		if b.Grave(&b.Enemies[i]) {
			threats = append(threats, &b.Enemies[i])
		}
	}
	return threats
}
