package odds

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"chamberlain/domain/dice"
)

// batchSize is how many trials share a stream. The dice belong to the batch, not to the core that
// takes it, so the answer is the same on any machine.
const batchSize = 250

// simulate plays the fight many times over, on all cores.
func simulate(ctx context.Context, q Question, trials int) (Forecast, error) {
	batches := (trials-1)/batchSize + 1
	tallies := make([]tally, min(runtime.GOMAXPROCS(0), batches))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() {
			a := newArena(q)
			for ctx.Err() == nil {
				batch := int(taken.Add(1)) - 1
				if batch >= batches {
					break
				}
				a.stream = dice.NewStream(uint64(batch), "trials")
				for n := min(batchSize, trials-batch*batchSize); n > 0 && ctx.Err() == nil; n-- {
					a.trial()
				}
				runtime.Gosched() // an action at the table must not wait for a core
			}
			tallies[i] = a.tally
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return Forecast{}, err
	}
	var total tally
	for _, t := range tallies {
		total.merge(t)
	}
	return total.forecast(q), nil
}
