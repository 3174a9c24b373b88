package odds

import (
	"runtime"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// maxRounds ends a trial that would take too long, such as fists against a foe with thousands of HP.
const maxRounds = 1000

// An arena is one lane's copy of the fight, set up again for each trial without allocating.
type arena struct {
	q      Question
	battle combat.Battle
	party  creature.Party
	fight  combat.Fight
	duel   combat.Duel
	stream dice.Stream
	tally  tally

	summoning bool // some enemy starts with a summons
	stint     int  // turns taken since the core was last given up
}

func newArena(q Question) *arena {
	a := &arena{q: q}
	a.summoning = slices.ContainsFunc(q.Fight.Enemies, func(e creature.Creature) bool { return e.Foe.Summons > 0 })
	a.battle = combat.Battle{Fight: &a.fight, Party: &a.party, Content: q.Content, Dice: &a.stream}
	return a
}

// trial plays the fight to its end by the real rules, or until it has taken the most turns that it
// may, and counts the result. It returns the turns taken.
func (a *arena) trial(most int) (turns int) {
	a.reset()
	b, first := &a.battle, max(a.q.Fight.Round, 1)
	if a.q.Fresh {
		b.Begin(a.q.Opening)
	} else {
		b.Advance()
	}
	turns = a.spend(a.turnsARound())
	for b.Outcome == "" && b.Round < first+maxRounds {
		if turns >= most {
			a.tally.abandoned++
			break
		}
		round := b.Round
		if b.FightNext(b.Next(), 0); b.Round > round {
			turns += a.spend((b.Round - round) * a.turnsARound())
		}
	}
	a.tally.count(b.Outcome, min(b.Round-first+1, maxRounds), a.q.Party.Heroes, a.party.Heroes)
	return turns
}

// longestStint is how many turns a lane takes before it lets others have its core. Counted in trials,
// a long fight would keep the core from an action at the table, and from a short fight's forecast.
const longestStint = 2048

// spend counts turns against the stint, and returns them.
func (a *arena) spend(turns int) int {
	if a.stint += turns; a.stint >= longestStint {
		a.stint = 0
		runtime.Gosched()
	}
	return turns
}

// looksATurn is how many creatures or rows can be looked over with the work of one plain turn.
const looksATurn = 32

// turnsARound is the work of a round: a turn for everybody, and more for each summoner, which looks
// through the foes for its kind, and through every enemy's group for room.
func (a *arena) turnsARound() int {
	enemies := a.fight.Enemies
	turns := len(a.party.Heroes) + len(enemies)
	for i := 0; a.summoning && i < len(enemies); i++ {
		if enemies[i].Foe.Summons > 0 && enemies[i].Standing() {
			turns += (len(a.q.Content.Foes) + len(enemies)*len(enemies)) / looksATurn
		}
	}
	return turns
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
