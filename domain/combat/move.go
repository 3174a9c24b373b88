package combat

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// Struggle is the move of a vessel that has no PP left.
const Struggle = -1

// StruggleDie is what a struggle deals, to the target and to the vessel alike.
const StruggleDie = 4

// bareAC is the AC of a creature with no defences at all.
const bareAC = 10

func canUseMove(vessel *creature.Creature, slot int) error {
	moves := vessel.Moves()
	switch {
	case slot == Struggle && len(usableMoves(vessel)) == 0:
		return nil
	case slot < 0 || slot >= len(moves):
		return refuseFor(vessel, "has no such move")
	case vessel.Vessel.PP[slot] == 0:
		return refuse.Because("%s has no PP left.", moves[slot].Name)
	}
	return nil
}

func usableMoves(vessel *creature.Creature) []int {
	var slots []int
	for slot := range vessel.Moves() {
		if vessel.Vessel.PP[slot] > 0 {
			slots = append(slots, slot)
		}
	}
	return slots
}

// BestMove picks the first move whose average hit would finish the target, and so saves the scarce
// ones, or else the strongest that has PP.
func BestMove(vessel, target *creature.Creature) int {
	best := Struggle
	for slot, move := range vessel.Moves() {
		if vessel.Vessel.PP[slot] == 0 {
			continue
		}
		best = slot
		if MoveDamage(vessel, move, move.Dice.Count*(move.Dice.Sides+1)/2) >= target.HP {
			break
		}
	}
	return best
}

func abilityModifier(vessel *creature.Creature, move content.Move) int {
	return creature.Modifier(vessel.Vessel.Score(move.Ability))
}

// acAgainst is the AC that a move must reach.
func (b *Battle) acAgainst(move content.Move, target *creature.Creature) int {
	if move.Rider == content.Pierces {
		return min(b.Party.AC(target), bareAC)
	}
	return b.Party.AC(target)
}

// MoveNeeds is the least face of a d20 that hits: a natural 1 misses and a natural 20 hits.
func (b *Battle) MoveNeeds(vessel *creature.Creature, move content.Move, target *creature.Creature) int {
	bonus := vessel.Proficiency() + abilityModifier(vessel, move) + swayOnD20(vessel, target)
	return min(max(b.acAgainst(move, target)-bonus, 2), 20)
}

func swayOnD20(by, at *creature.Creature) int { return creature.Sway(by, at) / 5 }

// MoveDamage is what a move deals when its dice add up to rolled.
func MoveDamage(vessel *creature.Creature, move content.Move, rolled int) int {
	return max(rolled+abilityModifier(vessel, move)-cowing(vessel), 1)
}

func (b *Battle) vesselAttacks(a Attack) {
	vessel, target := a.By, a.At
	if a.Move == Struggle {
		b.struggle(a)
		return
	}
	move := vessel.Vessel.Moves[a.Move]
	vessel.Vessel.PP[a.Move]--
	needs := b.MoveNeeds(vessel, move, target)
	hit := b.roll(vessel, 20, "attacks", needs)
	if hit < needs {
		b.tellMove(a, move, hit, 0)
		return
	}
	if hit == 20 {
		move.Dice.Count *= 2
	}
	rolled := move.Dice.Roll(b.Dice, purpose(vessel, "rolls damage", 0))
	b.tellMove(a, move, hit, rolled)
	b.wound(target, a.Dealt(MoveDamage(vessel, move, rolled)), vessel)
	if move.Rider.Afflicts() && target.HP > 0 && b.happens(AfflictChance) {
		b.ride(move.Rider, target)
	}
}

func (b *Battle) struggle(a Attack) {
	dealt, taken := b.roll(a.By, StruggleDie, "struggles", 0), b.roll(a.By, StruggleDie, "is hurt by struggling", 0)
	b.tellStruggle(a, dealt, taken)
	b.wound(a.At, a.Dealt(dealt), a.By)
	if a.By.HP > 0 {
		b.wound(a.By, taken, nil)
	}
}

func (b *Battle) ride(rider content.Rider, target *creature.Creature) {
	switch rider {
	case content.Paralyses:
		b.inflict(target, content.Paralysed)
	case content.Poisons:
		b.inflict(target, content.Poisoned)
	case content.Lulls:
		b.inflict(target, content.Asleep)
	case content.Cows:
		target.Stance.Cowed = true
		b.say(against(target), "cowed", target, nil)
	case content.Dispels:
		// The silence must outlast the target's next turn, which for the party is in the next round.
		// An ambush, in round 0, has no round's end to count.
		target.Stance.Ward, target.Stance.Silenced = 0, 2
		if target.IsEnemy() || b.Round == 0 {
			target.Stance.Silenced = 1
		}
		b.say(against(target), "dispelled", target, nil)
	}
}
