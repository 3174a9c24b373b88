package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

// An enemy vessel's Nip, when it misses and when it hits for 3.
const (
	nipMisses = " d20:1 "
	nipHits   = " d20:19 d6:1 "
)

func duel(t *testing.T, members side, enemy creature.Creature, reserve ...creature.Creature) table {
	t.Helper()
	b := muster(t, members, enemy)
	b.Duel = &combat.Duel{Reserve: reserve}
	b.Begin(combat.Fair)
	return b
}

func TestInADuelOnlyTheChampionActsAndIsAttacked(t *testing.T) {
	b := duel(t, side{hero(), hero(), vessel(1)}, vessel(1))
	b.refusesAttack("not in the fight", combat.Attack{By: b.hero(0), At: b.enemy(0)})
	b.rolling(nipMisses+nipHits).attack(b.captive(0), b.enemy(0))
	equal(t, "HP and round", [2]int{b.captive(0).HP, b.Round}, [2]int{17, 2})
}

func TestChoosingTheFirstChampionIsFreeAndALaterChangeCostsTheAction(t *testing.T) {
	b := duel(t, side{hero(), vessel(1)}, vessel(1))
	b.must(b.Swap(b.captive(0), b.hero(0)))
	equal(t, "round", b.Round, 1)
	b.must(b.rolling(nipHits).Swap(b.hero(0), b.captive(0)))
	equal(t, "HP and round", [2]int{b.captive(0).HP, b.Round}, [2]int{17, 2})
}

func TestAFallenChampionIsReplacedForFree(t *testing.T) {
	for name, tc := range map[string]struct {
		fall  func(table)
		round int
	}{
		"to a blow": {func(b table) {
			b.Begin(combat.Fair)
			b.rolling(nipHits).passRound()
		}, 2},
		"to poison": {func(b table) {
			b.captive(0).Conditions.Poisoned = true
			b.Begin(combat.Fair)
			b.rolling(nipMisses).passRound()
		}, 2},
		"to an ambush": {func(b table) { b.rolling(nipHits).Begin(combat.Ambush) }, 1},
		"by being removed": {func(b table) {
			b.Begin(combat.Fair)
			creature.Take(&b.Party.Captives, b.Duel.Champion)
			b.Advance()
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			b := muster(t, side{hero(), hero(), withHP(1, vessel(1))}, vessel(1))
			b.Duel = &combat.Duel{}
			tc.fall(b)
			equal(t, "round", b.Round, tc.round)
			equal(t, "next", b.Next(), b.hero(0))
			equal(t, "another may be chosen for free", b.FreeChange(), true)
			b.rolling(nipMisses).passRound()
			equal(t, "a change is still free a round later", b.FreeChange(), false)
		})
	}
}

func TestThePartyCanThrowAScrollWhileItsChampionSleeps(t *testing.T) {
	b := duel(t, side{hero(), vessel(1)}, vessel(1))
	b.captive(0).Conditions.Asleep = true
	b.refusesAttack("asleep", combat.Attack{By: b.captive(0), At: b.enemy(0)})
	b.rolling("d20:14").throw("command", b.captive(0), b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Won)
}

func TestASummonersVesselsComeOneAtATimeAndTheNextWaitsForANewRound(t *testing.T) {
	b := duel(t, side{hero()}, withHP(1, vessel(1)), withHP(1, vessel(1)))
	b.rolling("d100:1 d5:1").attack(b.hero(0), b.enemy(0))
	equal(t, "enemies and round", [2]int{len(b.Enemies), b.Round}, [2]int{2, 2})
	b.rolling("d100:1 d5:1").attack(b.hero(0), b.enemy(1))
	equal(t, "outcome", b.Outcome, combat.Won)
}

func TestAVesselCalledOutBetweenRoundsLosesNoTurn(t *testing.T) {
	b := duel(t, side{hero()}, withHP(1, vessel(1)), vessel(1))
	b.enemy(0).Conditions.Poisoned = true
	b.rolling(nipMisses).passRound()
	b.rolling(nipHits).passRound()
	equal(t, "HP", b.hero(0).HP, 27)
}

func TestInADuelNobodyActsForAHelplessChampionUnlessAHeroCan(t *testing.T) {
	frozen := hero()
	frozen.Conditions.Paralysed = true
	b := duel(t, side{frozen, hero()}, vessel(1))
	b.must(b.CanRun(b.hero(0)))

	b = muster(t, side{frozen}, vessel(1))
	b.Duel = &combat.Duel{}
	b.rolling(nipHits + "d100:25").Begin(combat.Fair)
	equal(t, "the round in which the hero can move again", b.Round, 2)

	b = duel(t, side{frozen, vessel(1)}, vessel(1))
	b.refuses("a hero's hands", func() error { return b.Use(b.captive(0), b.Content.Items.Get("antidote"), b.hero(0)) })
}
