package combat

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// An Opening is who has the advantage as a fight starts.
type Opening string

// The openings.
const (
	Fair     Opening = ""
	Ambush   Opening = "ambush"   // the enemy has one round first
	Surprise Opening = "surprise" // the enemy loses its first round
)

// ambushChance is the percent chance that foes with the trait strike first.
const ambushChance = 50

// AfflictChance is the percent chance that a trait or a move's rider takes effect on a hit.
const AfflictChance = 25

// RollOpening decides whether mustered enemies with the ambush trait get the drop on the party.
func (b *Battle) RollOpening() Opening {
	lurks := func(enemy creature.Creature) bool { return enemy.Has(content.Ambush) }
	if slices.ContainsFunc(b.Enemies, lurks) && b.happens(ambushChance) {
		return Ambush
	}
	return Fair
}

// Begin starts the fight against the mustered enemies.
func (b *Battle) Begin(opening Opening) {
	b.clearStances()
	if b.Duel != nil {
		b.fieldChampion()
	}
	b.Surprise = opening == Surprise
	if opening == Ambush {
		b.say(event.Bad, "ambush", nil, nil)
		b.enemyTurn()
	}
	b.Round = 1
	b.Advance()
}

// clearStances ends fatigue and wards, as a fight's start and its end both do.
func (b *Battle) clearStances() {
	b.Fatigued = false
	for c := range b.Party.Members() {
		c.Stance = creature.Stance{}
	}
}

// spend ends a fighter's action, and plays on until the party has a choice to make.
func (b *Battle) spend(c *creature.Creature) {
	c.Stance.Acted = true
	b.playOn()
}

// Advance plays all that needs no choice: the enemy's turn once the party has acted, the round's
// end, and the fight's. Call it after changing the fight from outside.
func (b *Battle) Advance() {
	b.steady = false
	b.playOn()
}

func (b *Battle) playOn() {
	for !b.decided() {
		switch dominated, waiting := b.pending(); {
		case dominated != nil:
			dominated.Stance.Acted = true
			b.turnOnAlly(dominated, b.Fighters())
		case waiting:
			return
		default:
			if b.enemyTurn(); !b.decided() {
				b.endRound()
			}
		}
	}
}

// decided ends the fight if one side is finished, and reports whether it is over.
func (b *Battle) decided() bool { return !b.steady && b.judge() }

// judge looks both sides over, which is needed only once somebody has left the fight.
func (b *Battle) judge() bool {
	if b.Outcome != "" {
		return true
	}
	if b.Party.Lost() {
		b.End(Lost)
		return true
	}
	if b.Duel != nil {
		b.keepDuelGoing()
	}
	if anyStanding(b.Enemies) {
		b.steady = true
		return false
	}
	b.loot()
	b.End(Won)
	return true
}

func anyStanding(side []creature.Creature) bool {
	for i := range side {
		if side[i].Standing() {
			return true
		}
	}
	return false
}

// End closes the fight with an outcome.
func (b *Battle) End(outcome Outcome) {
	b.Outcome, b.steady = outcome, false
	b.clearStances()
	for c := range b.Party.Members() {
		c.Conditions.Dominated = false
	}
}

// loot takes back what was stolen and, where no treasure is at stake, 5L + 0..20 for each slain foe.
func (b *Battle) loot() {
	for i := range b.Enemies {
		enemy := &b.Enemies[i]
		if fate := enemy.Stance.Fate; fate != creature.Escaped && fate != creature.Removed {
			b.Gold += enemy.Stance.Stolen
		}
		if enemy.IsFoe() && enemy.Stance.Fate == creature.Slain && !b.Treasure {
			b.Gold += 5*enemy.Level + dice.Between(b.Dice, 0, 20, dice.Bookkeeping)
		}
	}
	b.Party.Gold += b.Gold
}
