package odds

import (
	"context"
	"sync"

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
