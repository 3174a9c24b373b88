package odds

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
)

// batchSize is how many trials share a stream. The dice belong to the batch, not to the core that
// takes it, so the answer is the same on any machine.
const batchSize = 250

// A plan is how much to simulate. Its batches are dealt out to lanes, which run side by side.
type plan struct {
	trials, lanes int
	turns         int // the work after which a lane starts no more trials, and the most that one trial may take
}

// simulate plays the fight many times over.
func simulate(ctx context.Context, q Question, p plan) (Forecast, error) {
	tallies := make([]tally, p.lanes)
	var lanes sync.WaitGroup
	for lane := range tallies {
		lanes.Go(func() { tallies[lane] = p.run(ctx, q, lane) })
	}
	lanes.Wait()
	if err := ctx.Err(); err != nil {
		return Forecast{}, err
	}
	var total tally
	for _, t := range tallies {
		total.merge(t)
	}
	return total.forecast(q), nil
}

// run plays a lane's batches.
func (p plan) run(ctx context.Context, q Question, lane int) tally {
	a, left := newArena(q), p.turns
	for batch := lane; batch <= (p.trials-1)/batchSize; batch += p.lanes {
		a.stream = dice.NewStream(uint64(batch), "trials")
		for range min(batchSize, p.trials-batch*batchSize) {
			if left <= 0 || ctx.Err() != nil {
				return a.tally
			}
			left -= a.trial(p.turns)
		}
	}
	return a.tally
}

// MaxRounds ends a trial that would take too long, such as fists against a foe with thousands of HP.
const MaxRounds = 1000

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
	a.battle = combat.Battle{Fight: &a.fight, Party: &a.party, Content: q.Content, Dice: &a.stream, Whims: &a.stream}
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
	for b.Outcome == "" && b.Round < first+MaxRounds {
		if turns >= most {
			a.tally.abandoned++
			break
		}
		round := b.Round
		if b.FightNext(b.Next(), a.target()); b.Round > round {
			turns += a.spend((b.Round - round) * a.turnsARound())
		}
	}
	a.tally.count(b.Outcome, min(b.Round-first+1, MaxRounds), a.q.Party.Heroes, a.party.Heroes)
	return turns
}

// target is the enemy that the party picks, or 0 for the weakest.
func (a *arena) target() creature.ID {
	for i := 0; a.q.alert && i < len(a.fight.Enemies); i++ {
		if enemy := &a.fight.Enemies[i]; a.fight.Readying(enemy) && a.fight.InReach(enemy) {
			return enemy.ID
		}
	}
	return 0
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
	turns := len(a.party.Heroes) + len(a.party.Allies) + len(enemies)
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
	allies := refill(a.party.Allies, party.Allies)
	enemies := refill(a.fight.Enemies, fight.Enemies)
	a.party, a.fight = *party, *fight
	a.party.Heroes, a.party.Allies, a.party.Captives, a.fight.Enemies = heroes, allies, captives, enemies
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

// A tally counts trials. It holds whole numbers, which add up the same in any order.
type tally struct {
	trials, wins, deaths, stalemates, rounds int
	losses                                   []int // trials, by the HP that the heroes lost

	abandoned int // those of the stalemates that ran out of turns, and might have gone either way
}

// count adds a trial, given the heroes as they went into it and as they came out.
func (t *tally) count(outcome combat.Outcome, rounds int, before, after []creature.Creature) {
	t.trials++
	t.rounds += rounds
	switch outcome {
	case combat.Won:
		t.wins++
	case "":
		t.stalemates++
	}
	lost, died := 0, false
	for i := range before {
		lost += max(before[i].HP-after[i].HP, 0) // a charm can leave a hero better off
		died = died || after[i].HP == 0 && before[i].HP > 0
	}
	if died {
		t.deaths++
	}
	t.losses = reach(t.losses, lost)
	t.losses[lost]++
}

func (t *tally) merge(other tally) {
	t.trials += other.trials
	t.wins += other.wins
	t.deaths += other.deaths
	t.stalemates += other.stalemates
	t.abandoned += other.abandoned
	t.rounds += other.rounds
	t.losses = reach(t.losses, len(other.losses)-1)
	for lost, n := range other.losses {
		t.losses[lost] += n
	}
}

func (t *tally) forecast(q Question) Forecast {
	share := func(n int) float64 { return float64(n) / float64(t.trials) }
	loss, lostInAll := make([]float64, len(t.losses)), 0
	for lost, n := range t.losses {
		loss[lost] = share(n)
		lostInAll += lost * n
	}
	return Forecast{
		Win: share(t.wins), Death: share(t.deaths), Rounds: share(t.rounds), HPLost: share(lostInAll), Loss: loss,
		Trials: t.trials, Duel: q.Fight.Duel != nil, Stalled: t.stalemates > t.abandoned, CutShort: t.abandoned > 0,
		Margin: min(margin(share(t.wins), float64(t.trials))+share(t.abandoned), 1),
	}
}

// margin is the longer arm of Wilson's 95% interval around a share p of n trials. Unlike the
// textbook margin, it does not shrink to nothing when every trial ends alike.
func margin(p, n float64) float64 {
	const z = 1.96
	return (z*z*math.Abs(0.5-p) + z*math.Sqrt(n*p*(1-p)+z*z/4)) / (n + z*z)
}
