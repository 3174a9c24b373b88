package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

func TestPoisonCostsOneHPARoundAndCanKill(t *testing.T) {
	b := fight(t, side{hero()}, withHP(2, foe(1)))
	b.hero(0).Conditions.Poisoned, b.enemy(0).Conditions.Poisoned = true, true
	b.rolling(dodged).passRound()
	b.rolling(dodged).passRound()
	equal(t, "outcome", b.Outcome, combat.Won)
	equal(t, "HP", b.hero(0).HP, 28)
	equal(t, "still poisoned", b.hero(0).Conditions.Poisoned, true)
}

func TestTheHelplessCannotActOrDodgeAndDamageEndsSleepButNotParalysis(t *testing.T) {
	for condition, recovery := range map[content.Condition]string{content.Asleep: "", content.Paralysed: "d100:100"} {
		b := fight(t, side{hero(), bystander()}, foe(1))
		b.hero(0).Conditions.Set(condition, true)
		b.refusesAttack(string(condition), combat.Attack{By: b.hero(0), At: b.enemy(0)})
		b.rolling(recovery).passRound()
		equal(t, "HP", b.hero(0).HP, 28)
		equal(t, "still "+string(condition), b.hero(0).Helpless(), condition == content.Paralysed)
	}
}

func TestEachRoundSleepEndsHalfTheTimeAndParalysisAQuarter(t *testing.T) {
	for condition, scripts := range map[content.Condition][2]string{
		content.Asleep: {"d100:51", "d100:50"}, content.Paralysed: {"d100:26", "d100:25"},
	} {
		b := fight(t, side{hero()}, foe(1))
		b.enemy(0).Conditions.Set(condition, true)
		b.rolling(scripts[0]).passRound()
		equal(t, "still "+string(condition), b.enemy(0).Helpless(), true)
		b.rolling(scripts[1]).passRound()
		equal(t, "still "+string(condition), b.enemy(0).Helpless(), false)
	}
}

func TestADominatedHeroAttacksAnAllyOnceAsThreatFive(t *testing.T) {
	for script, want := range map[string]int{"d100:60 d5:4": 26, "d100:61": 30} {
		b := fight(t, side{hero(), bystander()}, foe(1, content.Domination))
		b.rolling(landed + "d100:25 " + script).passRound()
		equal(t, "the ally's HP", b.hero(1).HP, want)
		equal(t, "still dominated", b.hero(0).Conditions.Dominated, false)
		equal(t, "next", b.Next(), b.hero(1))
	}
}

func TestADominatedEnemyAttacksItsAlly(t *testing.T) {
	b := fight(t, side{hero()}, foe(1), foe(1))
	b.enemy(0).Conditions.Dominated = true
	b.rolling(landed + dodged).passRound()
	equal(t, "the ally's HP", b.enemy(1).HP, 18)
}

func TestARegeneratingCharmMendsItsWearerEachRound(t *testing.T) {
	b := fight(t, side{withHP(10, hero())}, foe(1))
	b.hero(0).Hero.Charm.Power.Regeneration = 2
	b.rolling(dodged).passRound()
	equal(t, "HP", b.hero(0).HP, 12)
}

func TestNoCombinationOfConditionsStallsAFight(t *testing.T) {
	combination := func(bits int) (c creature.Conditions) {
		for i, condition := range content.Conditions {
			c.Set(condition, bits>>i&1 == 1)
		}
		return c
	}
	// The foe renews every affliction, but does the hero no harm that would wake or finish him.
	tormentor := withHP(9, foe(1, content.Sleep, content.Paralysis, content.Domination))
	for bits := range 1 << 9 {
		b := muster(t, side{hero()}, tormentor)
		b.Dice, b.Log = dicetest.Stream(bits), nil
		b.hero(0).Hero.Armour.Tier = 3
		b.hero(0).Conditions, b.enemy(0).Conditions = combination(bits), combination(bits>>4)
		if bits>>8 == 1 {
			b.Duel = &combat.Duel{}
		}
		b.Begin(combat.Fair)
		for b.Outcome == "" && b.Round < 500 {
			b.EveryoneFights(0)
		}
		if b.Outcome == "" {
			t.Fatalf("combination %09b is still going in round %d", bits, b.Round)
		}
	}
}
