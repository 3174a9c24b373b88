package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// A wound-up blow, a riposte and a boss's pattern all hang on the party's seeing them coming. So enemies that
// declare nothing, as in a fight file, have none of them.

// CrushDie is the die that a wound-up blow adds to its force.
const CrushDie = 6

// windsUp reports whether an enemy with no pattern readies a heavy blow this round. An ambush leaves no time for one.
func (b *Battle) windsUp(enemy *creature.Creature) bool {
	return b.Whims != nil && b.Round > 0 && enemy.Has(content.Crushing) && b.fancy(2) == 0
}

// Beat returns what a boss's pattern has for a round, or nothing if it has no pattern.
func Beat(boss *creature.Creature, round int) creature.Tactic {
	if boss.Foe.Might == nil || round < 1 {
		return ""
	}
	pattern := boss.Foe.Might.Pattern
	return creature.Tactic(pattern[(round-1)/Tempo(boss)%len(pattern)])
}

// Tempo is the number of rounds to a beat. A slow boss has a turn only in every other.
func Tempo(boss *creature.Creature) int {
	if boss.Has(content.Slow) {
		return 2
	}
	return 1
}

// dropMissedBeats keeps a boss that lost its turn from playing that beat later, out of time.
func (b *Battle) dropMissedBeats() {
	for i := range b.Enemies {
		if boss := &b.Enemies[i]; boss.Foe.Might != nil && boss.Stance.Intent.Cause == "" {
			boss.Stance.Intent = creature.Intent{}
		}
	}
}

// keepTime gives a boss the intent of a beat, and returns its mark.
func (b *Battle) keepTime(boss *creature.Creature, beat creature.Tactic) *creature.Creature {
	switch {
	case beat == creature.Crush:
		return b.windUp(boss)
	case beat == creature.Cast && b.canConjure(boss) == nil:
		return b.chooseSpell(boss)
	case beat == creature.Strike, beat == creature.Cast, beat == creature.Summon && b.canSummon(boss) != nil:
		return b.chooseBlow(boss)
	}
	boss.Stance.Intent = creature.Intent{Do: beat}
	return nil
}

func (b *Battle) windUp(enemy *creature.Creature) *creature.Creature {
	victim := b.victim(enemy)
	enemy.Stance.Intent = creature.Intent{Do: creature.Crush, At: victim.ID}
	return victim
}

// force is that of one of an enemy's tactics. A sweep or a riposte spreads it thinner.
func force(enemy *creature.Creature, tactic creature.Tactic) int {
	switch tactic {
	case creature.Sweep:
		return enemy.Force() * 2 / 3
	case creature.Riposte:
		return enemy.Force() / 3
	}
	return enemy.Force()
}

// heavyDamage is what a wound-up blow or a riposte deals when its die shows face, before any guard.
func (b *Battle) heavyDamage(a Attack, tactic creature.Tactic, face int) int {
	return max(force(a.By, tactic)+face-cowing(a.By)-b.Party.Armour(a.At), 0)
}

// HeavyHarm is the least and the most that a wound-up blow or a riposte deals.
func (b *Battle) HeavyHarm(a Attack, tactic creature.Tactic) dice.Span {
	return dice.Span{
		Least: a.Dealt(b.heavyDamage(a, tactic, 1)), Most: a.Dealt(b.heavyDamage(a, tactic, CrushDie)),
	}
}

// land is a wound-up blow or a riposte, neither of which can be dodged.
func (b *Battle) land(a Attack, tactic creature.Tactic) {
	if b.sheltered(a.By, a.At) {
		return
	}
	face := b.roll(a.By, CrushDie, "rolls damage", 0)
	b.tellHeavyBlow(a, tactic, face)
	b.wound(a.At, a.Dealt(b.heavyDamage(a, tactic, face)), a.By)
}

// Swept returns those whom a sweep would strike: all who stand in front, or else the one who guards them all.
func (b *Battle) Swept() []*creature.Creature {
	if b.Duel != nil {
		return b.Fighters()
	}
	for _, c := range b.Fighters() {
		if c.Stance.Round.Guards == creature.Everyone && free(c) {
			return []*creature.Creature{c}
		}
	}
	return b.appendFollowing(b.Party.AppendFront(nil))
}

func (b *Battle) sweep(enemy *creature.Creature) {
	b.say(event.Bad, "sweeps", enemy, nil)
	for _, c := range b.Swept() {
		b.land(Attack{By: enemy, At: c}, creature.Sweep)
	}
}

// riposte has an enemy that was waiting for an attack answer it.
func (b *Battle) riposte(a Attack) {
	if a.At.Stance.Intent.Do == creature.Riposte && b.HasTurn(a.At) && a.By.Standing() && !a.By.IsEnemy() {
		b.land(Attack{By: a.At, At: a.By}, creature.Riposte)
	}
}
