package odds

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// maxRounds ends a trial that would take too long, such as fists against a foe with thousands of HP.
const maxRounds = 1000

// An arena is one core's copy of the fight, set up again for each trial without allocating.
type arena struct {
	q      Question
	battle combat.Battle
	party  creature.Party
	fight  combat.Fight
	duel   combat.Duel
	stream dice.Stream
	tally  tally
}

func newArena(q Question) *arena {
	a := &arena{q: q}
	a.battle = combat.Battle{Fight: &a.fight, Party: &a.party, Content: q.Content, Dice: &a.stream}
	return a
}

// trial plays the fight to its end by the real rules, and counts the result.
func (a *arena) trial() {
	a.reset()
	b, first := &a.battle, max(a.q.Fight.Round, 1)
	if a.q.Fresh {
		b.Begin(a.q.Opening)
	} else {
		b.Advance()
	}
	for b.Outcome == "" && b.Round < first+maxRounds {
		b.FightNext(b.Next(), 0)
	}
	a.tally.count(b.Outcome, min(b.Round-first+1, maxRounds), a.q.Party.Heroes, a.party.Heroes)
}

// reset copies the question over the last trial. The pack, the stable and a summoner's reserve
// stay shared, since attacks never write to them.
func (a *arena) reset() {
	party, fight := a.q.Party, a.q.Fight
	heroes := refill(a.party.Heroes, party.Heroes)
	captives := refill(a.party.Captives, party.Captives)
	enemies := refill(a.fight.Enemies, fight.Enemies)
	a.party, a.fight = *party, *fight
	a.party.Heroes, a.party.Captives, a.fight.Enemies = heroes, captives, enemies
	if fight.Duel != nil {
		a.duel, a.fight.Duel = *fight.Duel, &a.duel
	}
	for i := range a.fight.Enemies {
		if enemy := &a.fight.Enemies[i]; a.q.rerolls(enemy) {
			enemy.RollVitality(&a.stream)
		}
	}
}

func refill(room, with []creature.Creature) []creature.Creature { return append(room[:0], with...) }
