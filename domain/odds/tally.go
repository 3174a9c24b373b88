package odds

import (
	"fmt"
	"math"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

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
		Trials: t.trials, Tactics: t.tactics(q),
		Margin: min(margin(share(t.wins), float64(t.trials))+share(t.abandoned), 1),
	}
}

// margin is the longer arm of Wilson's 95% interval around a share p of n trials. Unlike the
// textbook margin, it does not shrink to nothing when every trial ends alike.
func margin(p, n float64) float64 {
	const z = 1.96
	return (z*z*math.Abs(0.5-p) + z*math.Sqrt(n*p*(1-p)+z*z/4)) / (n + z*z)
}

func (t *tally) tactics(q Question) string {
	tactics := "Everyone Fights the weakest enemy within reach"
	if q.Fight.Duel != nil {
		tactics = "Each champion Fights until it falls"
	}
	tactics += ", and nobody runs, casts, drinks or throws a scroll"
	if t.stalemates > t.abandoned {
		tactics += fmt.Sprintf("; a fight that outlasts %d rounds counts as not won", maxRounds)
	}
	if t.abandoned > 0 {
		tactics += "; a fight too long to play out counts as not won, and widens the margin"
	}
	return tactics + "."
}
