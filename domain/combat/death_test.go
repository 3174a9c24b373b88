package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
)

func TestADyingFoeMakesOneLastAttackOnItsKillerAboveSeventy(t *testing.T) {
	for script, want := range map[string]int{"d100:70": 30, "d100:71" + dodged: 30, "d100:71" + landed: 28} {
		b := fight(t, side{bystander(), hero()}, withHP(1, foe(1)))
		b.rolling("d100:1 d5:1 "+script).attack(b.hero(0), b.enemy(0))
		equal(t, "HP after a kill by weapon", b.hero(0).HP, want)

		b = fight(t, side{bystander(), hero()}, withHP(1, foe(1)))
		b.rolling("d5:1 "+script).cast(content.Fireball, b.enemy(0))
		equal(t, "HP after a kill by spell", b.hero(0).HP, want)
	}
}

func TestIfTheLastAttackKillsTheLastHeroTheFightIsLostAndThereIsNoLoot(t *testing.T) {
	b := fight(t, side{withHP(2, hero())}, withHP(1, foe(1)))
	b.Treasure = false
	b.rolling("d100:1 d5:1 d100:71"+landed).attack(b.hero(0), b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Lost)
	equal(t, "gold", b.Party.Gold, 0)
}

func TestWhereThereIsNoTreasureEachSlainFoeYieldsFiveLPlusZeroToTwentyGold(t *testing.T) {
	const kill = "d100:1 d5:1 d100:1 "
	for _, tc := range []struct {
		treasure bool
		dice     string
		gold     int
	}{{false, "d21:1 d21:21", 10 + 35 + 20}, {true, "", 0}} {
		b := fight(t, side{hero(), hero()}, withHP(1, foe(2)), withHP(1, foe(7)))
		b.Treasure = tc.treasure
		b.rolling(kill + kill + tc.dice).EveryoneFights(0)
		b.Advance() // must not pay again
		equal(t, "gold", b.Party.Gold, tc.gold)
	}
}

func TestABeatenVesselMakesNoLastAttackAndYieldsNoGold(t *testing.T) {
	b := fight(t, side{hero()}, withHP(1, vessel(1)))
	b.Treasure = false
	b.rolling("d100:1 d5:1").attack(b.hero(0), b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Won)
	equal(t, "gold", b.Party.Gold, 0)
}

func TestBeatingOrCapturingAnEnemyIsWorthExperienceByItsThreat(t *testing.T) {
	b := fight(t, side{hero(), hero(), bystander()}, withHP(1, foe(2)), foe(6, content.Capturable), foe(9))
	b.rolling("d100:1 d5:1 d100:1").attack(b.hero(0), b.enemy(0))
	slain := b.Experience()
	b.throw("eternity", b.hero(1), b.enemy(1))
	if slain <= 0 || b.Experience() != 4*slain {
		t.Errorf("threat 2 is worth %d, and threats 2 and 6 together %d", slain, b.Experience())
	}
}
