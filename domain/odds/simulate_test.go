package odds_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/odds"
)

// stalemate is a hero whom no blow hurts, against a foe that heals faster than fists can wound.
func stalemate(t testing.TB) odds.Question {
	q := fresh(t, side{hero(1, 10, 20, 0, 3)}, side{foe(1, content.Stony)})
	begin(&q)
	q.Fight.Enemies[0].HP, q.Fight.Enemies[0].MaxHP = 9999, 9999
	return q
}

// summoners is six heroes in plate against the fullest fight there is, of foes that heal and call for more.
func summoners(t testing.TB, hp int) odds.Question {
	summoner := foe(6, content.Regeneration, content.Summoning)
	summoner.Foe.Calls, summoner.Foe.Summons = []string{"werewolf"}, 2
	nine := slices.Repeat(side{summoner}, 9)
	return fresh(t, slices.Repeat(side{hero(14, 18, hp, 2, 5)}, 6), nine, nine, nine, nine)
}

func TestALongFightGetsFewerTrialsAndAWiderMarginUnlessANumberIsAskedFor(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	q := summoners(t, 9999)
	long, short := foresee(t, q, 0), foresee(t, fresh(t, side{pell(), pell()}, side{foe(1)}), 0)
	if short.Trials != odds.DefaultTrials || long.Trials < 4 || long.Trials > 1000 || long.Margin < 10*short.Margin {
		t.Errorf("long: %d trials ± %v; short: %d ± %v", long.Trials, long.Margin, short.Trials, short.Margin)
	}
	runtime.GOMAXPROCS(3)
	if again := foresee(t, q, 0); !reflect.DeepEqual(again, long) {
		t.Errorf("on three cores there are %d trials, and on one %d", again.Trials, long.Trials)
	}
	if asked := foresee(t, q, 2*long.Trials); asked.Trials != 2*long.Trials {
		t.Errorf("%d trials were asked for, and %d run", 2*long.Trials, asked.Trials)
	}
}

// brood is a fight that only grows, since each foe calls another of its kind as soon as there is room.
func brood(t testing.TB) odds.Question {
	kind := *pack.Foes.Get("skeleton")
	kind.Traits, kind.Calls = []content.Trait{content.Summoning}, []string{kind.ID}
	mother := creature.NewFoe(&kind, 1, dicetest.Stream(1))
	mother.Foe.Summons, mother.Foe.Boss, mother.HP, mother.MaxHP = 9999, true, 9999, 9999
	q := fresh(t, slices.Repeat(side{hero(18, 18, 9999, 5, 5)}, 6), slices.Repeat(side{mother}, 9))
	q.Content = pack.Overlay(&content.Pack{Foes: content.Table[content.Foe]{&kind}})
	return q
}

func TestAFightTooLongToPlayOutOnceClaimsNothing(t *testing.T) {
	if f := foresee(t, brood(t), 0); f.Margin != 1 || !f.CutShort {
		t.Errorf("there are %d trials ± %v; cut short: %t", f.Trials, f.Margin, f.CutShort)
	}
}

func TestALongForecastKeepsGivingUpItsCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for name, q := range map[string]odds.Question{"summoners": summoners(t, 9999), "stalemate": stalemate(t)} {
		ctx, done := context.WithCancel(t.Context())
		chances := make(chan int)
		go func() {
			n := 0
			for ; ctx.Err() == nil; n++ {
				runtime.Gosched()
			}
			chances <- n
		}()
		foresee(t, q, 0)
		done()
		if n := <-chances; n < 200 {
			t.Errorf("beside the %s, other work had the core %d times", name, n)
		}
	}
}

func TestTheAnswerIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	q := fresh(t, side{pell(), pell(), vessel()}, side{foe(7, content.Poison), foe(7, content.Timid)}, side{vessel()})
	want := foresee(t, q, 2345)
	for _, cores := range []int{2, 3, 16} {
		runtime.GOMAXPROCS(cores)
		if got := foresee(t, q, 2345); !reflect.DeepEqual(got, want) || got.Trials != 2345 {
			t.Errorf("on %d cores: got %+v, want %+v", cores, got, want)
		}
	}
}

func TestEveryKindOfFightIsForeseenAndLeftUnchanged(t *testing.T) {
	s := dicetest.Stream(1)
	check := func(name string, q odds.Question) {
		for range 2 { // before it begins, and after
			before := saved(t, q)
			f := foresee(t, q, 300)
			near(t, name+": some loss or none", sum(f.Loss), 1, 1e-12)
			if saved(t, q) != before {
				t.Errorf("%s: the forecast changed the question", name)
			}
			begin(&q)
		}
	}
	members := side{pell(), pell(), pell(), pell(), vessel(), foe(3)}
	for _, kind := range pack.Foes {
		enemy := creature.NewFoe(kind, kind.Levels.Most, s)
		check(kind.ID, fresh(t, members, side{enemy, enemy}))
	}
	for _, kind := range pack.Vessels {
		q := fresh(t, members, side{creature.NewVessel(pack, kind, 30, s)})
		q.Fight.Duel = &combat.Duel{Reserve: side{vessel(), vessel()}}
		check(kind.ID, q)
	}
}

func TestPlayGoesOnFromMidRound(t *testing.T) {
	q := fresh(t, side{pell(), hero(18, 18, 30, 3, 3)}, side{foe(1)})
	begin(&q)
	q.Party.Heroes[1].Stance.Acted = true
	q.Fight.Enemies[0].HP = 9 // one blow from the second hero could kill, but none from the first
	if f := foresee(t, q, 0); f.Rounds < 2 {
		t.Errorf("it takes %v rounds, so a hero has acted twice", f.Rounds)
	}
}

func TestAStalemateEnds(t *testing.T) {
	if f := foresee(t, stalemate(t), 10); f.Win != 0 || f.Death != 0 || !f.Stalled {
		t.Errorf("got %+v", f)
	}
}

func TestAForecastStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := odds.Foresee(ctx, stalemate(t), math.MaxInt); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("simulated: got %v", err)
	}
	if _, err := odds.Foresee(ctx, fresh(t, side{pell()}, side{foe(5)}), 0); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("exact: got %v", err)
	}
}

func TestQuestionsWithNoAnswer(t *testing.T) {
	fled := fresh(t, side{pell()}, side{foe(5)})
	fled.Fight.Outcome = combat.Fled
	for name, q := range map[string]odds.Question{
		"fled": fled, "no enemies": fresh(t, side{pell()}), "no heroes": fresh(t, nil, side{foe(5)}),
	} {
		if _, err := odds.Foresee(t.Context(), q, 0); !errors.Is(err, odds.ErrOver) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := odds.Foresee(t.Context(), stalemate(t), -1); err == nil {
		t.Error("a negative number of trials was accepted")
	}
}

func TestDifficulty(t *testing.T) {
	for want, f := range map[string]odds.Forecast{
		"trivial":  {Win: 1},
		"easy":     {Win: 1, Death: 0.01},
		"fair":     {Win: 0.9, Death: 0.1},
		"hard":     {Win: 0.7}, // by stalemates
		"deadly":   {Win: 1, Death: 0.8},
		"hopeless": {Win: 0.05, Death: 0.95},
	} {
		if got := string(f.Difficulty()); got != want {
			t.Errorf("%+v is %s, want %s", f, got, want)
		}
	}
}

func TestAFoeThatResumesAFightKeepsItsWoundsInTheForecast(t *testing.T) {
	rounds := func(hp int) float64 {
		veteran := foe(8)
		veteran.HP = min(hp, veteran.MaxHP)
		forecast, err := odds.Foresee(t.Context(), fresh(t, side{pell()}, side{veteran}), 0)
		if err != nil {
			t.Fatal(err)
		}
		return forecast.Rounds
	}
	if wounded, whole := rounds(1), rounds(99); wounded > whole/2 {
		t.Errorf("it lasts %.1f rounds with 1 HP, and %.1f when whole", wounded, whole)
	}
}
