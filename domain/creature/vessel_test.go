package creature_test

import (
	"math"
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

func TestMovesUnlockAtLevelsOneTenTwentyThirtyAndForty(t *testing.T) {
	for level, want := range map[int]int{1: 1, 9: 1, 10: 2, 19: 2, 20: 3, 29: 3, 30: 4, 39: 4, 40: 5, 50: 5} {
		if got := len(new(vessel(level)).Moves()); got != want {
			t.Errorf("level %d has %d moves, want %d", level, got, want)
		}
	}
}

func TestMovesHaveTwentyTwelveSixThreeAndOnePP(t *testing.T) {
	equal(t, "PP", creature.NewVessel(pack, pack.Vessels[0], 40, dicetest.Stream(1)).Vessel.PP, [5]int{20, 12, 6, 3, 1})
}

func TestAMonsterIsAnOrdinaryVesselWithItsAbilitiesAndHPMultipliedOnce(t *testing.T) {
	for seed, kind := range pack.Vessels.Where((*content.Vessel).Monster) {
		plain := *kind
		plain.Tenths = 0
		ordinary := creature.NewVessel(pack, &plain, 17, dicetest.Stream(seed))
		monster := creature.NewVessel(pack, kind, 17, dicetest.Stream(seed))
		for _, ability := range content.Abilities {
			equal(t, kind.Name+" "+string(ability),
				monster.Vessel.Score(ability), ordinary.Vessel.Score(ability)*kind.Tenths/10)
		}
		equal(t, kind.Name+" max HP", monster.MaxHP, ordinary.MaxHP*kind.Tenths/10)
		equal(t, kind.Name+" HP", monster.HP, monster.MaxHP)
	}
}

func TestAMultiplierWorksInWholeTenthsRoundingDown(t *testing.T) {
	golem := creature.Vessel{Rolled: [6]int{17, 10, 10, 10, 10, 10}, Tenths: 14, HitDie: 12}
	equal(t, "45 HP × 1.4", golem.HPAt(15), 63)
	equal(t, "STR 17 × 1.4", golem.Score(content.STR), 23)
}

func TestADragonThatRolledTensHasThirtiesAndTheACOfThem(t *testing.T) {
	dragon := creature.Vessel{Rolled: [6]int{10, 10, 10, 10, 10, 10}, Tenths: 30, HitDie: 12}
	for _, ability := range content.Abilities {
		equal(t, string(ability), dragon.Score(ability), 30)
	}
	equal(t, "AC", dragon.ACAt(1), 16)
	equal(t, "HP, from the unmultiplied CON", dragon.HPAt(1), 72)
}

func TestAMonsterGetsAGeneratedName(t *testing.T) {
	kind, names := pack.Vessels.Where((*content.Vessel).Monster)[0], map[string]bool{}
	for seed := range 20 {
		names[creature.NewVessel(pack, kind, 1, dicetest.Stream(seed)).Name] = true
	}
	if len(names) < 15 || names[kind.Name] {
		t.Errorf("twenty Monsters are named %v", names)
	}
}

func TestAbilitiesAreFourD6DropLowestWithTheBestInThePrimary(t *testing.T) {
	s, kind, total := dicetest.Stream(1), &content.Vessel{Primary: content.WIS, HitDie: 8}, 0
	for range 1000 {
		v := creature.NewVessel(pack, kind, 1, s).Vessel
		equal(t, "the primary", v.Score(content.WIS), slices.Max(v.Rolled[:]))
		for _, score := range v.Rolled {
			total += score
		}
	}
	if mean := float64(total) / 6000; math.Abs(mean-12.24) > 0.15 {
		t.Errorf("the mean score is %.2f, want 12.24", mean)
	}
}

func TestAModifierRoundsDown(t *testing.T) {
	for score, want := range map[int]int{3: -4, 8: -1, 9: -1, 10: 0, 11: 0, 12: 1, 30: 10} {
		equal(t, "modifier", creature.Modifier(score), want)
	}
}

func TestAVesselsHPACAndProficiencyFollowItsLevel(t *testing.T) {
	for _, tc := range []struct{ level, dex, con, hp, ac, proficiency int }{
		{1, 10, 10, 20, 10, 2},
		{1, 10, 9, 19, 9, 2},
		{14, 14, 12, 37, 11, 2},
		{15, 18, 14, 39, 12, 3},
		{24, 10, 10, 48, 10, 3},
		{25, 10, 10, 50, 11, 3},
		{50, 10, 10, 81, 12, 5},
	} {
		c := vessel(tc.level)
		c.Vessel.HitDie, c.Vessel.Rolled[1], c.Vessel.Rolled[2] = 10, tc.dex, tc.con
		got := [3]int{c.Vessel.HPAt(tc.level), c.Vessel.ACAt(tc.level), c.Proficiency()}
		equal(t, "HP, AC and proficiency", got, [3]int{tc.hp, tc.ac, tc.proficiency})
	}
}

func TestWerdnaHasMoreHPThanAnythingElse(t *testing.T) {
	werdna := pack.Foes.Get("werdna")
	for _, kind := range pack.Vessels {
		best := creature.Vessel{Rolled: [6]int{18, 18, 18, 18, 18, 18}, Tenths: kind.Tenths, HitDie: kind.HitDie}
		if hp := best.HPAt(50); hp >= werdna.Boss.HP {
			t.Errorf("a %s can have %d HP", kind.Name, hp)
		}
	}
	for _, kind := range pack.Foes {
		if kind != werdna && kind.Boss != nil && kind.Boss.HP >= werdna.Boss.HP {
			t.Errorf("%s has %d HP", kind.Name, kind.Boss.HP)
		}
	}
}
