package odds_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/odds"
)

// BenchmarkDuel sets the engine beside two hand-written loops on one core. They take short turns
// and their medians are compared, so that a busy machine slows all three alike.
func BenchmarkDuel(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const trials = 1000
	rate := func(play func(trials int) odds.Forecast) float64 {
		start := time.Now()
		play(trials)
		return trials / time.Since(start).Seconds()
	}
	q := fresh(b, side{pell()}, side{foe(5)})
	playBare, playTight := bareLoop(pell(), 5), tightLoop(dicetest.Stream(1))
	var engine, bare, tight []float64
	for b.Loop() {
		engine = append(engine, rate(func(trials int) odds.Forecast { return foresee(b, q, trials) }))
		bare = append(bare, rate(playBare.forecast))
		tight = append(tight, rate(playTight.forecast))
	}
	b.ReportMetric(median(engine), "engine-duels/s")
	b.ReportMetric(median(bare), "bare-duels/s")
	b.ReportMetric(median(tight), "tight-duels/s")
	b.ReportMetric(median(engine)/median(bare), "engine/bare")
	b.ReportMetric(median(engine)/median(tight), "engine/tight")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkSixAgainstTwelve is a forecast of a large and close fight, which should take 100 ms or less.
func BenchmarkSixAgainstTwelve(b *testing.B) {
	four := func(level int) side { return slices.Repeat(side{foe(level)}, 4) }
	q := fresh(b, slices.Repeat(side{pell()}, 6), four(4), four(5), four(6))
	var f odds.Forecast
	for b.Loop() {
		f = foresee(b, q, odds.DefaultTrials)
	}
	b.ReportMetric(f.Rounds, "rounds/trial")
	b.ReportMetric(f.Win, "wins/trial")
}

func BenchmarkExact(b *testing.B) {
	q := fresh(b, side{pell()}, side{foe(10)})
	for b.Loop() {
		foresee(b, q, 0)
	}
}
