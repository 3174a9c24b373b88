package odds_test

import (
	"encoding/json"
	"math"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/odds"
)

var pack = content.Builtin()

type side = []creature.Creature

func hero(st, dx, hp, weapon, armour int) creature.Creature {
	return creature.Creature{
		Nature: creature.HeroNature, Name: "Pell", Level: 1, HP: hp, MaxHP: hp, Row: content.Front,
		Hero: creature.Hero{
			ST: st, DX: dx, IQ: 12, Weapon: creature.Gear{Tier: weapon}, Armour: creature.Gear{Tier: armour},
		},
	}
}

// pell is the hero of the benchmark duel.
func pell() creature.Creature { return hero(12, 12, 23, 2, 2) }

func foe(level int, traits ...content.Trait) creature.Creature {
	c := creature.NewFoe(pack.Foes.Get(content.PlainFoes[level-1]), level, dicetest.Stream(level))
	c.Foe.Traits = traits
	return c
}

// vessel has 20 HP, STR 14 and INT 3, and the moves Nip, 1d6 STR, and Muse, 2d4 INT.
func vessel() creature.Creature {
	c := creature.Creature{
		Nature: creature.VesselNature, Species: "Newt", Name: "Newt", Level: 10, HP: 20, MaxHP: 20, Row: content.Front,
		Vessel: creature.Vessel{Rolled: [6]int{14, 10, 10, 3, 10, 10}, HitDie: 8, Moves: []content.Move{
			{Name: "Nip", Dice: dice.Pool{Count: 1, Sides: 6}, Ability: content.STR},
			{Name: "Muse", Dice: dice.Pool{Count: 2, Sides: 4}, Ability: content.INT},
		}},
	}
	c.Vessel.RestorePP()
	return c
}

// fresh asks about a fight that has not begun, with each list of enemies as a group.
func fresh(t testing.TB, members side, groups ...side) odds.Question {
	t.Helper()
	q := odds.Question{Content: pack, Party: &creature.Party{}, Fight: &combat.Fight{}, Fresh: true}
	for _, c := range members {
		if c.IsHero() {
			q.Party.Enlist(c)
		} else {
			q.Party.Keep(c)
		}
	}
	q.Party.FieldSomeone()
	for _, group := range groups {
		if err := battle(q).Muster(group); err != nil {
			t.Fatal(err)
		}
	}
	return q
}

func battle(q odds.Question) *combat.Battle {
	return &combat.Battle{Fight: q.Fight, Party: q.Party, Content: pack, Dice: dicetest.Stream(1)}
}

// begin starts a question's fight.
func begin(q *odds.Question) {
	battle(*q).Begin(q.Opening)
	q.Fresh = false
}

func foresee(t testing.TB, q odds.Question, trials int) odds.Forecast {
	t.Helper()
	f, err := odds.Foresee(t.Context(), q, trials)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) { // so that NaN fails
		t.Errorf("%s: got %v, want %v ± %v", what, got, want, within)
	}
}

// saved is all that is kept of a question's fight.
func saved(t *testing.T, q odds.Question) string {
	t.Helper()
	text, err := json.Marshal([]any{q.Fight, q.Party})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
