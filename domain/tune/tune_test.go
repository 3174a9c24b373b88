package tune_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/town"
	"chamberlain/domain/tune"
)

var pack = content.Builtin()

func against(band encounter.Band, seed uint64, depth int) tune.Prospect {
	return tune.Prospect{Content: pack, Party: game.Seasoned(pack, seed, depth), Band: band, Depth: depth}
}

// lairs returns the first encounters of so many Monster Lairs that are occupied.
func lairs(n, depth int) (prospects []tune.Prospect) {
	for seed := uint64(1); len(prospects) < n; seed++ {
		s := dice.NewStream(seed, "chamber")
		c := encounter.GenerateLone(pack, pack.Chambers.Get("monster-lair"), depth, &s)
		if c.RollMeetings(pack, nil, &s, &s); len(c.Meetings) > 0 {
			p := against(c.Meetings[0].Band, seed, depth)
			p.Opening = c.Meetings[0].Opening()
			prospects = append(prospects, p)
		}
	}
	return prospects
}

func TestATunedFightIsInItsBandByTheRealForecastAndWithinCoresBounds(t *testing.T) {
	t.Parallel()
	for i, depth := range []int{1, 1, 5, 9} {
		p, aim := lairs(i+1, depth)[i], tune.Aims[(i+1)%len(tune.Aims)]
		fit := p.Fit(aim)
		p.Band = fit.Band
		forecast, err := odds.Foresee(t.Context(), p.Question(), 0)
		if err != nil || forecast.Difficulty() != aim || !reflect.DeepEqual(forecast, fit.Forecast) {
			t.Errorf("depth %d: %s is %s, want %s (%v)",
				depth, fit.Band.Describe(pack), forecast.Difficulty(), aim, err)
		}
		for _, troop := range fit.Band {
			if !troop.Vessel && !content.LevelsAt(depth).Holds(troop.Level) ||
				troop.Number < 1 || troop.Number > combat.MaxGroupSize || len(fit.Band) > content.MaxGroups {
				t.Errorf("depth %d: %+v is out of bounds", depth, fit.Band)
			}
		}
	}
}

func TestAFightThatIsInItsBandAlreadyIsLeftAlone(t *testing.T) {
	t.Parallel()
	p := lairs(1, 1)[0]
	p.Band = p.Fit(odds.Hard).Band
	if again := p.Fit(odds.Hard).Band; !reflect.DeepEqual(again, p.Band) {
		t.Errorf("%+v became %+v", p.Band, again)
	}
}

func TestABossIsNeitherWeakenedNorCopiedAndTheNearestFitIsGiven(t *testing.T) {
	t.Parallel()
	fit := against(encounter.Band{{Kind: "werdna", Number: 1, Level: 10}, {Kind: "orc", Number: 3, Level: 4}}, 1, 1).
		Fit(odds.Easy)
	if want := (encounter.Troop{Kind: "werdna", Number: 1, Level: 10}); !reflect.DeepEqual(fit.Band[0], want) ||
		fit.Forecast.Difficulty() != odds.Hopeless || fit.Forecast.Trials <= 500 {
		t.Errorf("got %s, which is %s by %d trials",
			fit.Band.Describe(pack), fit.Forecast.Difficulty(), fit.Forecast.Trials)
	}
}

func TestADuelIsTunedByLevelsAlone(t *testing.T) {
	t.Parallel()
	team := encounter.Band{{Kind: "bramble-boar", Vessel: true, Number: 1, Level: 1, Seed: 1}}
	p := against(team, 1, 1)
	p.Road = &town.Leg{Team: team}
	if fit := p.Fit(odds.Deadly); fit.Band.Size() != 1 || fit.Forecast.Difficulty() != odds.Deadly {
		t.Errorf("got %s, which is %s", fit.Band.Describe(pack), fit.Forecast.Difficulty())
	}
}

func TestNoBossChamberIsTrivialOrDeadlyForThePartyThatSuitsItsDepth(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	for depth := 1; depth <= content.MaxDepth; depth++ {
		for _, kind := range pack.Encounters {
			if !kind.Leads(content.BossChamber, depth, content.Hostile) {
				continue
			}
			band := encounter.NewMeeting(pack, kind, depth, true, new(dice.NewStream(uint64(depth), "lair"))).Band
			f, err := odds.Foresee(t.Context(), against(band, uint64(depth), depth).Question(), 750)
			if d := f.Difficulty(); err != nil || d == odds.Trivial || f.Risk() >= 0.5 {
				t.Errorf("depth %d: %s is %s (%v)", depth, band.Describe(pack), d, err)
			}
		}
	}
}

// BenchmarkFit tunes 100 lairs at each of three depths to each difficulty. At least 90% should land in
// their band, in a median of 300 ms or less.
func BenchmarkFit(b *testing.B) {
	for _, depth := range []int{1, 5, 9} {
		prospects := lairs(100, depth)
		for _, aim := range tune.Aims {
			b.Run(fmt.Sprint("depth-", depth, "-", aim), func(b *testing.B) {
				var times []time.Duration
				landed := 0
				for b.Loop() {
					for _, p := range prospects {
						start := time.Now()
						if p.Fit(aim).Forecast.Difficulty() == aim {
							landed++
						}
						times = append(times, time.Since(start))
					}
				}
				slices.Sort(times)
				b.ReportMetric(100*float64(landed)/float64(len(times)), "%-in-band")
				b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
				b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "slowest-ms")
			})
		}
	}
}

func TestABandThatEachWholeStepTakesPastItsAimHasOneTroopMovedByALevel(t *testing.T) {
	t.Parallel()
	band := encounter.Band{{Kind: "orc-raider", Number: 3, Level: 10}, {Kind: "orc-warchief", Number: 1, Level: 10}}
	fit := against(band, 5, 9).Fit(odds.Hard)
	if fit.Forecast.Difficulty() != odds.Hard || fit.Band[0].Level == fit.Band[1].Level {
		t.Errorf("%s is %s", fit.Band.Describe(pack), fit.Forecast.Difficulty())
	}
}
