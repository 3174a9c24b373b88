package combat_test

import (
	"slices"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestAMoveSpendsOnePPRollsToHitAndCostsItsUserNoHP(t *testing.T) {
	for _, tc := range []struct {
		name            string
		str, move, vsAC int
		dice            string
		damage          int
	}{
		{"8 + 2 + 2 misses AC 13", 14, 0, 13, "d20:8", 0},
		{"9 + 2 + 2 hits AC 13", 14, 0, 13, "d20:9 d6:3", 5},
		{"a natural 1 misses", 40, 0, 10, "d20:1", 0},
		{"a natural 20 hits, and rolls the dice twice", 1, 0, 25, "d20:20 d6:6 d6:5", 6},
		{"damage is at least 1", 14, 1, 10, "d20:12 d4:1 d4:1", 1},
	} {
		b := fight(t, side{hero(), vessel(10)}, foe(2*(tc.vsAC-10)+1))
		newt := b.captive(0)
		newt.Vessel.Rolled[0] = tc.str
		want := newt.Vessel.PP
		want[tc.move]--
		b.must(b.rolling(tc.dice).Attack(combat.Attack{By: newt, At: b.enemy(0), Move: tc.move}))
		equal(t, tc.name, 20-b.enemy(0).HP, tc.damage)
		equal(t, "PP", newt.Vessel.PP, want)
		equal(t, "its own HP", newt.HP, 20)
	}
}

func TestAMoveMustBeUnlockedAndHavePP(t *testing.T) {
	b := fight(t, side{hero(), vessel(10)}, foe(1))
	b.captive(0).Vessel.PP[0] = 0
	for move, reason := range map[int]string{0: "no PP left", 2: "no such move", combat.Struggle: "no such move"} {
		b.refusesAttack(reason, combat.Attack{By: b.captive(0), At: b.enemy(0), Move: move})
	}
}

func TestWithNoPPLeftAVesselStrugglesForD4EachWay(t *testing.T) {
	b := fight(t, side{hero(), vessel(1)}, foe(1))
	b.captive(0).Vessel.PP[0] = 0
	b.rolling("d4:3 d4:2").FightNext(b.captive(0), 0)
	equal(t, "the target's HP and its own", [2]int{b.enemy(0).HP, b.captive(0).HP}, [2]int{17, 18})
}

func TestAnEnemyPicksEvenlyAmongItsUsableMoves(t *testing.T) {
	b := fight(t, side{hero()}, vessel(20))
	b.enemy(0).Vessel.PP[1] = 0
	b.rolling("d2:2 d20:5 d8:1 d8:2 d8:3").passRound()
	equal(t, "HP after Maul", b.hero(0).HP, 22)
}

func TestTheBestMoveIsTheFirstThatWouldFinishTheTargetOrElseTheStrongest(t *testing.T) {
	for hp, want := range map[int]int{5: 0, 6: 2, 99: 2} {
		equal(t, "move", combat.BestMove(new(vessel(20)), new(withHP(hp, foe(1)))), want)
	}
}

func riding(rider content.Rider) creature.Creature {
	c := vessel(1)
	c.Vessel.Moves[0].Rider = rider
	return c
}

func TestARiderTakesEffectOnAQuarterOfHits(t *testing.T) {
	for rider, condition := range map[content.Rider]content.Condition{
		content.Paralyses: content.Paralysed, content.Poisons: content.Poisoned, content.Lulls: content.Asleep,
	} {
		for script, want := range map[string][]content.Condition{
			"d20:19 d6:1 d100:25": {condition}, "d20:19 d6:1 d100:26": nil, "d20:1": nil,
		} {
			b := fight(t, side{hero(), riding(rider)}, foe(1))
			b.rolling(script).attack(b.captive(0), b.enemy(0))
			if got := b.enemy(0).Conditions.List(); !slices.Equal(got, want) {
				t.Errorf("%s on %s: got %v, want %v", rider, script, got, want)
			}
		}
	}
}

func TestAPiercingMoveAlwaysMeetsACTenAtMostAndRollsNoRider(t *testing.T) {
	armoured, clumsy := hero(), hero()
	armoured.Hero.DX, armoured.Hero.Armour.Tier, armoured.Stance.Ward, clumsy.Hero.DX = 18, 3, 3, 4
	b := fight(t, side{hero(), riding(content.Pierces)}, foe(10))
	for name, tc := range map[string]struct {
		target creature.Creature
		chance int
	}{"AC 15": {foe(10), 75}, "AC 20": {armoured, 75}, "AC 7": {clumsy, 90}} {
		equal(t, name, b.HitChance(combat.Attack{By: b.captive(0), At: &tc.target}), tc.chance)
	}
	b.rolling("d20:6 d6:3").attack(b.captive(0), b.enemy(0))
	equal(t, "damage", 20-b.enemy(0).HP, 5)
}

func TestACowedTargetDealsOneLessForTheFight(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, riding(content.Cows))
	b.rolling("d20:19 d6:1 d100:25").passRound()
	b.rolling("d20:1").passRound()
	b.rolling("d100:1 d5:5").attack(b.hero(0), b.enemy(0))
	equal(t, "a hero's damage", 20-b.enemy(0).HP, 4)

	b = fight(t, side{hero()}, foe(1), vessel(1))
	b.enemy(0).Stance.Cowed, b.enemy(1).Stance.Cowed = true, true
	b.rolling(landed + "d20:19 d6:3").passRound()
	equal(t, "a foe's damage and a vessel's", 30-b.hero(0).HP, 1+4)
}

func TestDispellingEndsWardsAndBarsSpellsForOneRound(t *testing.T) {
	const dispelled = "d20:19 d6:1 d100:25"
	for name, start := range map[string]func(table){
		"in a round": func(b table) {
			b.Begin(combat.Fair)
			b.rolling(dispelled).cast(content.Protection, nil)
		},
		"in an ambush": func(b table) { b.rolling(dispelled).Begin(combat.Ambush) },
	} {
		t.Run(name, func(t *testing.T) {
			b := muster(t, side{hero()}, riding(content.Dispels))
			start(b)
			equal(t, "ward", b.hero(0).Stance.Ward, 0)
			b.refusesCast("barred", content.Protection, nil)
			b.rolling("d20:1").passRound()
			b.rolling("d20:1").cast(content.Protection, nil)
		})
	}
}
