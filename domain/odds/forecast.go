// Package odds works out what the dice may bring: the chance that one blow kills, and a forecast
// of a whole fight. Every number comes from the rules in package combat.
package odds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// DefaultTrials is the most fights that are simulated unless a number is asked for.
const DefaultTrials = 10_000

// budget is the plan when none is. Its work is counted, not timed, and its lanes are not the
// machine's cores, so that the answer is the same anywhere.
var budget = plan{trials: DefaultTrials, lanes: 4, turns: 750_000}

// sketch is the plan of a quick look, whose trials are the first of a forecast's.
var sketch = plan{trials: 2 * batchSize, lanes: 2, turns: 60_000}

// glance is the plan of a look that is quick enough to take at every step.
var glance = plan{trials: 30, lanes: 1, turns: 10_000}

// ErrOver is the answer to a question about a fight that is already decided.
var ErrOver = errors.New("the fight is over")

// A Question is a fight to foresee. A forecast only reads it, but does so from several
// goroutines, so nothing else may change it meanwhile.
type Question struct {
	Content *content.Pack
	Party   *creature.Party
	Fight   *combat.Fight // holds the mustered enemies
	// Fresh says that the fight has not begun: the foes' vitality is still to be rolled, and it
	// starts with Opening. Otherwise play goes on from where the round stands.
	Fresh   bool
	Opening combat.Opening

	alert bool // the party tries to spoil what it can
}

// A Forecast is how a fight is likely to go from here.
type Forecast struct {
	Win    float64   // the chance of it, from 0 to 1
	Death  float64   // the chance that some hero dies
	Rounds float64   // the mean, counting the one in play
	HPLost float64   // the mean, over the heroes together
	Loss   []float64 // Loss[n] is the chance that the heroes lose n HP in all

	Exact  bool
	Trials int     // 0 if exact
	Margin float64 // on Win, at 95% confidence; 0 if exact

	// What the trials met with. One that stalled or was cut short counts as not won.
	Duel     bool // champions fought in turn
	Stalled  bool // some trial outlasted [MaxRounds]
	CutShort bool // some trial was too much work to play out, which widens the margin
}

// Foresee forecasts a fight in which everyone Fights. With trials at 0 it is exact for one hero
// against one plain foe, and otherwise simulates [DefaultTrials] fights, or fewer if they are long;
// more than 0 simulates just that many. It rolls dice of its own, and the same question always gets
// the same answer.
func Foresee(ctx context.Context, q Question, trials int) (Forecast, error) {
	switch {
	case trials < 0:
		return Forecast{}, fmt.Errorf("cannot simulate %d fights", trials)
	case q.over():
		return Forecast{}, ErrOver
	case trials > 0:
		return simulate(ctx, q, plan{trials: trials, lanes: runtime.GOMAXPROCS(0), turns: math.MaxInt})
	}
	if d, ok := q.duel(); ok {
		return d.solve(ctx)
	}
	return simulate(ctx, q, budget)
}

// Sketch is a rough forecast, for about a twentieth of the work.
func Sketch(ctx context.Context, q Question) (Forecast, error) { return simulate(ctx, q, sketch) }

// Glance is the roughest forecast: that of an enemy sizing the party up. It expects the party to go for whoever is
// readying something.
func Glance(q Question) Forecast {
	q.alert = true
	t := glance.run(context.Background(), q, 0)
	return t.forecast(q)
}

func (q Question) over() bool {
	return q.Fight.Outcome != "" || q.Party.Lost() || q.Fight.Duel == nil && q.Fight.Weakest() == nil
}

// rerolls reports whether an enemy's vitality is still to be rolled. A boss has HP of its own, and
// so has a foe that still bears the wounds of a fight that was called off.
func (q Question) rerolls(enemy *creature.Creature) bool {
	return q.Fresh && enemy.IsFoe() && !enemy.Foe.Boss && enemy.Standing() && enemy.HP == enemy.MaxHP
}
