package odds_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/odds"
)

// eachReferenceDuel runs a subtest for each row of duels.csv, with the row's figures as it prints them.
func eachReferenceDuel(t *testing.T, test func(t *testing.T, q odds.Question, figures string)) {
	text, err := os.ReadFile("testdata/duels.csv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Fields(string(text))[1:] {
		t.Run(row, func(t *testing.T) {
			var st, dx, hp, weapon, armour, level int
			var figures string
			_, err := fmt.Sscanf(row, "%d,%d,%d,%d,%d,%d,%s", &st, &dx, &hp, &weapon, &armour, &level, &figures)
			if err != nil {
				t.Fatal(err)
			}
			test(t, fresh(t, side{hero(st, dx, hp, weapon, armour)}, side{foe(level)}), figures)
		})
	}
}

func TestExactForecastsMatchTheReferenceToItsLastDigit(t *testing.T) {
	eachReferenceDuel(t, func(t *testing.T, q odds.Question, want string) {
		f := foresee(t, q, 0)
		if got := fmt.Sprintf("%.6f,%.4f,%.4f", f.Win, f.Rounds, f.HPLost); got != want || !f.Exact {
			t.Errorf("got %s (exact: %t), want %s", got, f.Exact, want)
		}
		near(t, "a win or a death", f.Win+f.Death, 1, 1e-12)
		near(t, "some loss or none", sum(f.Loss), 1, 1e-12)
	})
}

// One honest simulation in twenty lies outside a 95% margin, so a change to the order of the dice
// can fail a row here by chance. A real bias also fails TestExactForecastsAgreeWithTheEngine.
func TestSimulatedForecastsLieWithinTheirMargin(t *testing.T) {
	eachReferenceDuel(t, func(t *testing.T, q odds.Question, _ string) {
		exact, simulated := foresee(t, q, 0), foresee(t, q, odds.DefaultTrials)
		near(t, "win", simulated.Win, exact.Win, simulated.Margin)
		agree(t, simulated, exact)
	})
}

func TestExactForecastsAgreeWithTheEngine(t *testing.T) {
	for name, change := range map[string]func(*odds.Question, *creature.Creature){
		"an ambush":  func(q *odds.Question, _ *creature.Creature) { q.Opening = combat.Ambush },
		"a surprise": func(q *odds.Question, _ *creature.Creature) { q.Opening = combat.Surprise },
		"an ambush that may kill": func(q *odds.Question, hero *creature.Creature) {
			q.Opening, hero.HP = combat.Ambush, 4
		},
		"a surprise under way": func(q *odds.Question, _ *creature.Creature) {
			q.Opening = combat.Surprise
			begin(q)
		},
		"wounds and a ward in round 5": func(q *odds.Question, hero *creature.Creature) {
			begin(q)
			q.Fight.Round, q.Fight.Enemies[0].HP, hero.HP, hero.Stance.Ward = 5, 11, 6, 3
		},
		"a ward that the start clears": func(_ *odds.Question, hero *creature.Creature) { hero.Stance.Ward = 9 },
		"magic that breaks with the weapon": func(_ *odds.Question, hero *creature.Creature) {
			hero.Hero.Weapon = creature.Gear{Tier: 1, Enchantment: 3, Wear: 1}
		},
		"a boss's own HP": func(q *odds.Question, _ *creature.Creature) {
			q.Fight.Enemies[0].Foe.Boss, q.Fight.Enemies[0].HP = true, 40
		},
		"the fallen on both sides": func(q *odds.Question, _ *creature.Creature) {
			q.Party.Enlist(pell()).HP = 0
			q.Fight.Enemies = append(q.Fight.Enemies, foe(1))
			q.Fight.Enemies[1].HP, q.Fight.Enemies[1].Stance.Fate = 0, creature.Slain
			q.Fight.Morale.Halved = true // the check came with the fall
		},
		"a billion HP": func(_ *odds.Question, hero *creature.Creature) { hero.HP, hero.MaxHP = 1e9, 1e9 },
	} {
		t.Run(name, func(t *testing.T) {
			q := fresh(t, side{pell()}, side{foe(8)})
			change(&q, &q.Party.Heroes[0])
			agree(t, foresee(t, q, 50_000), foresee(t, q, 0))
		})
	}
}

func TestAnythingMoreThanAPlainDuelIsSimulated(t *testing.T) {
	poisoned, charmed, vast := pell(), pell(), foe(5)
	poisoned.Conditions.Poisoned = true
	charmed.Hero.Charm.Power.Regeneration = 1
	vast.Foe.Boss, vast.HP = true, 5000
	for name, q := range map[string]odds.Question{
		"two heroes":   fresh(t, side{pell(), pell()}, side{foe(5)}),
		"a captive":    fresh(t, side{pell(), vessel()}, side{foe(5)}),
		"two foes":     fresh(t, side{pell()}, side{foe(5), foe(5)}),
		"a trait":      fresh(t, side{pell()}, side{foe(5, content.Swift)}),
		"a vessel":     fresh(t, side{pell()}, side{vessel()}),
		"poison":       fresh(t, side{poisoned}, side{foe(5)}),
		"regeneration": fresh(t, side{charmed}, side{foe(5)}),
		"vast HP":      fresh(t, side{pell()}, side{vast}),
	} {
		if f := foresee(t, q, 0); f.Exact || f.Trials != odds.DefaultTrials {
			t.Errorf("%s: exact is %t, after %d trials", name, f.Exact, f.Trials)
		}
	}
}

// agree checks a simulation against the exact forecast, to about four standard errors.
func agree(t *testing.T, simulated, exact odds.Forecast) {
	t.Helper()
	if simulated.Exact || !exact.Exact {
		t.Fatalf("exact is %t with trials and %t without", simulated.Exact, exact.Exact)
	}
	noise := 4 / math.Sqrt(float64(simulated.Trials))
	near(t, "win", simulated.Win, exact.Win, 2*simulated.Margin)
	near(t, "death", simulated.Death, exact.Death, 2*simulated.Margin)
	near(t, "rounds", simulated.Rounds, exact.Rounds, noise*exact.Rounds/2)
	near(t, "HP lost", simulated.HPLost, exact.HPLost, noise*max(exact.HPLost, 2))
	for lost, p := range simulated.Loss {
		near(t, fmt.Sprint("a loss of ", lost), p, exact.Loss[lost], noise/2)
	}
}

func sum(chances []float64) (total float64) {
	for _, p := range chances {
		total += p
	}
	return total
}
