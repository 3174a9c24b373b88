package odds_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"chamberlain/domain/odds"
)

// BenchmarkDuel sets the engine beside the bare loop on one core.
// They take turns of about the same length, so that a busy machine slows both alike. Each turn
// repeats its dice, so it must be too long for the processor to learn the branches by heart.
func BenchmarkDuel(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const engineTurn, bareTurn = 50_000, 250_000
	rate := func(trials int, play func(trials int) odds.Forecast) float64 {
		start := time.Now()
		play(trials)
		return float64(trials) / time.Since(start).Seconds()
	}
	q := fresh(b, side{pell()}, side{foe(5)})
	var engine, bare []float64
	for b.Loop() {
		engine = append(engine, rate(engineTurn, func(trials int) odds.Forecast { return foresee(b, q, trials) }))
		bare = append(bare, rate(bareTurn, bareForecast))
	}
	b.ReportMetric(median(engine), "engine-duels/s")
	b.ReportMetric(median(bare), "bare-duels/s")
	b.ReportMetric(median(engine)/median(bare), "engine/bare")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkSixAgainstTwelve is a forecast of a large and close fight.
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

// BenchmarkForecastGrowth sets long fights beside an ordinary one, in turn. None should cost more than
// ten times as much.
func BenchmarkForecastGrowth(b *testing.B) {
	four := func(level int) side { return slices.Repeat(side{foe(level)}, 4) }
	ordinary := fresh(b, slices.Repeat(side{pell()}, 6), four(4), four(5), four(6))
	longer := fresh(b, slices.Repeat(side{hero(12, 12, 230, 2, 2)}, 6), four(4), four(5), four(6))
	begin(&longer)
	for i := range longer.Fight.Enemies {
		longer.Fight.Enemies[i].HP *= 10
		longer.Fight.Enemies[i].MaxHP *= 10
	}
	giant := fresh(b, side{hero(1, 3, 9999, 1, 0)}, side{foe(10)})
	begin(&giant)
	giant.Fight.Enemies[0].HP, giant.Fight.Enemies[0].MaxHP = 200, 200
	took := func(q odds.Question) float64 {
		start := time.Now()
		foresee(b, q, 0)
		return time.Since(start).Seconds()
	}
	for name, q := range map[string]odds.Question{
		"ten-times-the-HP": longer, "summoners": summoners(b, 60), "endless": summoners(b, 9999),
		"brood": brood(b), "stalemate": stalemate(b), "longest-exact": giant,
	} {
		b.Run(name, func(b *testing.B) {
			var ratios []float64
			for b.Loop() {
				ratios = append(ratios, took(q)/took(ordinary))
			}
			b.ReportMetric(median(ratios), "x-ordinary")
			b.ReportMetric(float64(foresee(b, q, 0).Trials), "trials")
		})
	}
}
