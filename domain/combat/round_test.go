package combat_test

import (
	"encoding/json"
	"slices"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestTheHeroActsAndThenTheFoeAttacksIfItLives(t *testing.T) {
	b := fight(t, side{hero()}, withHP(4, foe(1)))
	b.rolling("d100:1 d5:2"+landed).attack(b.hero(0), b.enemy(0))
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{28, 2})
	b.rolling("d100:1 d5:2 d100:70").attack(b.hero(0), b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Won)
	b.refuses("is over", func() error { return b.Pass(b.hero(0)) })
}

func TestEachStandingHeroAndTheActiveCaptiveActsOnceInAnyOrder(t *testing.T) {
	b := fight(t, side{hero(), bystander(), withHP(0, hero()), vessel(1), vessel(1)}, foe(1))
	b.must(b.Pass(b.captive(0)))
	b.must(b.Pass(b.hero(1)))
	for c, reason := range map[*creature.Creature]string{
		b.hero(1): "already acted", b.hero(2): "is down",
		b.captive(1): "not in the fight", b.enemy(0): "not in the fight",
	} {
		b.refuses(reason, func() error { return b.Pass(c) })
	}
	b.must(b.rolling("d2:1" + dodged).Pass(b.hero(0)))
	equal(t, "round", b.Round, 2)
}

func TestEnemiesAttackARandomMemberOfTheFrontRowOrTheActiveCaptive(t *testing.T) {
	for pick, want := range map[string][3]int{"d3:1": {28, 30, 20}, "d3:2": {30, 28, 20}, "d3:3": {30, 30, 18}} {
		b := fight(t, side{hero(), bystander(), hero(), vessel(1), vessel(1)}, foe(1))
		b.rolling(pick + landed).passRound()
		equal(t, "HP on "+pick, [3]int{b.hero(0).HP, b.hero(2).HP, b.captive(0).HP}, want)
	}
}

func TestTheBackRowStepsUpAsSoonAsTheFrontHasFallen(t *testing.T) {
	b := fight(t, side{withHP(1, hero()), bystander()}, foe(1), foe(1))
	b.rolling(landed + landed).passRound()
	equal(t, "HP", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{0, 28})
}

func TestTheFightIsLostWhenTheLastHeroDiesThoughACaptiveStands(t *testing.T) {
	b := fight(t, side{withHP(1, hero()), vessel(1)}, foe(1), foe(1))
	b.rolling("d2:1" + landed).passRound()
	equal(t, "outcome", b.Outcome, combat.Lost)
}

func TestAnAmbushGivesTheEnemyOneRoundFirst(t *testing.T) {
	b := muster(t, side{hero()}, foe(1), foe(1))
	b.rolling(landed + landed).Begin(combat.Ambush)
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{26, 1})
	equal(t, "next", b.Next(), b.hero(0))
}

func TestASurprisedEnemyLosesItsFirstRoundOnly(t *testing.T) {
	b := muster(t, side{hero()}, foe(1))
	b.Begin(combat.Surprise)
	b.passRound()
	b.rolling(landed).passRound()
	equal(t, "HP", b.hero(0).HP, 28)
}

func TestFatigueAndWardsAreClearedWhenAFightStartsAndWhenItEnds(t *testing.T) {
	b := muster(t, side{hero()}, foe(1))
	for _, step := range []func(){func() { b.Begin(combat.Fair) }, func() { b.End(combat.Won) }} {
		b.Fatigued, b.hero(0).Stance.Ward = true, 6
		step()
		equal(t, "fatigued", b.Fatigued, false)
		equal(t, "ward", b.hero(0).Stance.Ward, 0)
	}
}

func TestAFightResumesExactlyWhereItWasSaved(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, foe(5))
	b.must(b.rolling("d100:41").Run(b.hero(0)))
	b.cast(content.Protection, nil)

	resumed := muster(t, nil)
	resumed.must(json.Unmarshal([]byte(saved(t, b.Battle)), &[]any{resumed.Fight, resumed.Party}))
	resumed.refuses("too tired", func() error { return resumed.Run(resumed.hero(1)) })
	equal(t, "next", resumed.Next(), resumed.hero(1))
	resumed.rolling(landed + "d5:5").passRound()
	equal(t, "HP behind the ward", resumed.hero(0).HP, 25)
}

func TestRunningEscapesFortyPercentOfTheTime(t *testing.T) {
	for script, want := range map[string]combat.Outcome{"d100:40": combat.Fled, "d100:41": ""} {
		b := fight(t, side{hero()}, foe(1))
		b.must(b.rolling(script).Run(b.hero(0)))
		equal(t, script, b.Outcome, want)
	}
}

func TestAFailedRunFatiguesThePartyDrawsNoAttackAndLeavesTheHeroItsAction(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.must(b.rolling("d100:100").Run(b.hero(0)))
	equal(t, "fatigued", b.Fatigued, true)
	equal(t, "round", b.Round, 1)
	equal(t, "next", b.Next(), b.hero(0))
}

func TestWhileFatiguedRunDoesNothingRollsNothingAndCostsNothing(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.must(b.rolling("d100:100").Run(b.hero(0)))
	b.rolling(dodged).passRound()
	b.refuses("too tired", func() error { return b.Run(b.hero(0)) })
}

func TestNobodyCanFleeABoss(t *testing.T) {
	b := fight(t, side{hero()}, foe(1), boss())
	b.refuses("boss", func() error { return b.Run(b.hero(0)) })
	b.refusesCast("boss", content.Teleport, nil)
}

func TestSwappingCaptivesCostsAnActionAndGainsNone(t *testing.T) {
	for _, outgoingActed := range []bool{false, true} {
		b := fight(t, side{hero(), bystander(), vessel(1), vessel(1), withHP(0, vessel(1))}, foe(1))
		b.refuses("already in", func() error { return b.Swap(b.hero(0), b.captive(0)) })
		b.refuses("is down", func() error { return b.Swap(b.hero(0), b.captive(2)) })
		if outgoingActed {
			b.must(b.Pass(b.captive(0)))
		}
		b.must(b.Swap(b.hero(0), b.captive(1)))
		equal(t, "active", b.Party.Active, b.captive(1).ID)
		equal(t, "the hero may act", b.CanAct(b.hero(0)) == nil, false)
		equal(t, "the newcomer may act", b.CanAct(b.captive(1)) == nil, !outgoingActed)
	}
}

func TestAHeroSpendsAnActionToGiveAPotionToOneOfTheParty(t *testing.T) {
	b := fight(t, side{hero(), withHP(5, bystander()), vessel(1)}, withHP(5, foe(1)))
	potion := pack.Items.Get(content.HealingPotion)
	b.Party.Stow(potion.ID, 1)
	b.refuses("hero's hands", func() error { return b.Use(b.captive(0), potion, b.hero(1)) })
	b.refuses("not its enemies", func() error { return b.Use(b.hero(0), potion, b.enemy(0)) })
	b.must(b.Use(b.hero(0), potion, b.hero(1)))
	equal(t, "HP", b.hero(1).HP, 15)
	equal(t, "next", b.Next(), b.hero(1))
}

func TestRemovingACreatureInTheMiddleOfARoundCostsAndGainsNobodyATurn(t *testing.T) {
	b := fight(t, side{hero(), bystander(), bystander(), bystander()}, foe(1), foe(1), foe(1))
	b.must(b.Pass(b.hero(0)))
	b.must(b.Pass(b.hero(1)))
	creature.Take(&b.Party.Heroes, b.hero(1).ID)
	creature.Take(&b.Enemies, b.enemy(0).ID)
	b.Advance()
	b.refuses("already acted", func() error { return b.Pass(b.hero(0)) })
	b.must(b.Pass(b.hero(1)))

	creature.Take(&b.Party.Heroes, b.hero(2).ID) // the last who had yet to act
	b.rolling(landed + landed).Advance()
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{26, 2})
}

func TestAFightHoldsFourLetteredGroupsAndTellsLikeEnemiesApart(t *testing.T) {
	b := muster(t, side{hero()}, foe(1), vessel(1))
	b.must(b.Reinforce(side{foe(1)}))
	b.must(b.Muster(side{foe(1)}))
	b.must(b.Muster(side{foe(1), foe(1)}))
	b.refuses("4 groups", func() error { return b.Muster(side{foe(1)}) })
	var names []string
	for _, enemy := range b.Enemies {
		names = append(names, enemy.Name)
	}
	if want := []string{"Orc A1", "Newt", "Orc A2", "Orc C1", "Orc D1", "Orc D2"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
