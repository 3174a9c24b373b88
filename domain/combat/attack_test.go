package combat_test

import (
	"fmt"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestAHeroHitsAtOrUnderTwentyPlusFiveTimesElevenLessLPlusDXPlusThreeTimesWeapon(t *testing.T) {
	for _, tc := range []struct{ level, dx, weapon, score int }{
		{1, 10, 0, 80}, {1, 18, 3, 97}, {4, 12, 2, 73}, {10, 1, 0, 26},
	} {
		pell := hero()
		pell.Hero.DX, pell.Hero.Weapon.Tier = tc.dx, tc.weapon
		b := fight(t, side{pell, pell, bystander()}, withHP(1, foe(tc.level)))
		b.rolling(fmt.Sprintf("d100:%d", tc.score+1)).attack(b.hero(0), b.enemy(0))
		equal(t, "HP after a roll just over", b.enemy(0).HP, 1)
		b.rolling(fmt.Sprintf("d100:%d d5:1 d100:1", tc.score)).attack(b.hero(1), b.enemy(0))
		equal(t, "HP after the score itself", b.enemy(0).HP, 0)
	}
}

func TestAHeroDealsWeaponPlusAThirdOfSTPlusZeroToFourLessTwoAndAtLeastOne(t *testing.T) {
	for _, tc := range []struct {
		weapon creature.Gear
		st     int
		dice   string
		damage int
	}{
		{creature.Gear{}, 11, "d5:3", 3},
		{creature.Gear{}, 12, "d5:3", 4},
		{creature.Gear{}, 2, "d5:1", 1},
		{creature.Gear{Tier: 3}, 18, "d5:5 d100:50", 11},
		{creature.Gear{Tier: 2}, 9, "d5:1 d100:50", 3},
		{creature.Gear{Tier: 2, Wear: 1}, 9, "d5:1 d100:50", 2},
		{creature.Gear{Tier: 2, Wear: 9}, 9, "d5:1 d100:50", 1},
		{creature.Gear{Tier: 2, Enchantment: 1}, 9, "d5:1 d100:50", 4},
	} {
		b := fight(t, side{hero(), bystander()}, foe(1))
		b.hero(0).Hero.Weapon, b.hero(0).Hero.ST = tc.weapon, tc.st
		b.rolling("d100:1 "+tc.dice).attack(b.hero(0), b.enemy(0))
		equal(t, fmt.Sprint(tc), 20-b.enemy(0).HP, tc.damage)
	}
}

func TestAWeaponBreaksFivePercentOfTheTimeIfTheTargetSurvives(t *testing.T) {
	for _, tc := range []struct {
		name      string
		tier, hp  int
		dice      string
		tierAfter int
	}{
		{"5 breaks it", 3, 20, "d100:1 d5:1 d100:5", 0},
		{"6 does not", 3, 20, "d100:1 d5:1 d100:6", 3},
		{"a miss is no risk", 3, 20, "d100:100", 3},
		{"a kill is no risk", 3, 1, "d100:1 d5:1 d100:5", 3}, // this d100 is for the last attack
		{"bare hands are no risk", 0, 20, "d100:1 d5:1", 0},
	} {
		b := fight(t, side{hero(), bystander()}, withHP(tc.hp, foe(1)))
		b.hero(0).Hero.Weapon.Tier = tc.tier
		b.rolling(tc.dice).attack(b.hero(0), b.enemy(0))
		equal(t, tc.name, b.hero(0).Hero.Weapon.Tier, tc.tierAfter)
	}
}

func TestATargetDodgesAtOrUnderTwentyPlusFiveTimesElevenLessLPlusTwiceDX(t *testing.T) {
	for _, tc := range []struct{ level, dx, score int }{{2, 10, 85}, {5, 18, 86}, {10, 1, 27}} {
		b := fight(t, side{hero()}, foe(tc.level))
		b.hero(0).Hero.DX = tc.dx
		b.rolling(fmt.Sprintf("d100:%d", tc.score)).passRound()
		equal(t, "hurt at the score itself", b.hero(0).HP < 30, false)
		b.rolling(fmt.Sprintf("d100:%d d%d:1", tc.score+1, tc.level)).passRound()
		equal(t, "hurt just over it", b.hero(0).HP < 30, true)
	}
}

func TestScoresAreNotClamped(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.hero(0).Hero.DX = 15
	b.rolling("d100:100").passRound()
	equal(t, "HP with a dodge score of 100", b.hero(0).HP, 30)
}

func TestAFoeDealsZeroToLLessOnePlusTwoAndAHalfPlusAThirdOfL(t *testing.T) {
	for i, least := range []int{2, 3, 3, 3, 4, 4, 4, 5, 5, 5} {
		level := i + 1
		for face, damage := range map[int]int{1: least, level: least + level - 1} {
			script := landed
			if level > 1 {
				script += fmt.Sprintf("d%d:%d", level, face)
			}
			b := fight(t, side{hero()}, foe(level))
			b.rolling(script).passRound()
			equal(t, "damage on"+script, 30-b.hero(0).HP, damage)
		}
	}
}

func TestArmourTierAndWardReduceAFoesDamageToNoLessThanZero(t *testing.T) {
	for _, tc := range []struct{ tier, ward, damage int }{{0, 0, 8}, {3, 0, 5}, {2, 3, 3}, {3, 6, 0}} {
		b := fight(t, side{hero()}, foe(5))
		b.hero(0).Hero.Armour.Tier, b.hero(0).Stance.Ward = tc.tier, tc.ward
		b.rolling(landed + "d5:5").passRound()
		equal(t, fmt.Sprint(tc), 30-b.hero(0).HP, tc.damage)
	}
}

func TestSubdueCannotTakeTheTargetBelowOneHP(t *testing.T) {
	for hp, want := range map[int]int{20: 15, 5: 1, 1: 1} {
		b := fight(t, side{hero(), bystander()}, withHP(hp, foe(1)))
		b.must(b.rolling("d100:1 d5:5").Attack(combat.Attack{By: b.hero(0), At: b.enemy(0), Subdue: true}))
		equal(t, "HP", b.enemy(0).HP, want)
	}
}

func TestWeaponsAndMovesReachTheBackOnlyWhenTheFrontIsGoneButSpellsReachAnyone(t *testing.T) {
	b := fight(t, side{hero(), bystander(), bystander(), vessel(1)}, withHP(1, foe(1)), behind(foe(1)))
	b.refusesAttack("Out of reach", combat.Attack{By: b.hero(0), At: b.enemy(1)})
	b.refusesAttack("Out of reach", combat.Attack{By: b.captive(0), At: b.enemy(1)})
	b.rolling("d5:1").cast(content.Fireball, b.enemy(1))
	b.rolling("d100:1 d5:1 d100:1").attack(b.hero(1), b.enemy(0))
	b.refusesAttack("not among the enemies", combat.Attack{By: b.hero(2), At: b.enemy(0)})
	b.rolling("d100:1 d5:2").attack(b.hero(2), b.enemy(1))
	equal(t, "HP at the back", b.enemy(1).HP, 13)
}

func TestEveryoneFightsTheChosenEnemyAndThenTheWeakest(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, foe(1), withHP(9, foe(1)), withHP(1, foe(1)))
	b.rolling("d100:1 d5:1 d100:1  d100:1 d5:4" + dodged + dodged).EveryoneFights(b.enemy(2).ID)
	equal(t, "HP", [3]int{b.enemy(0).HP, b.enemy(1).HP, b.enemy(2).HP}, [3]int{20, 5, 0})
	equal(t, "round", b.Round, 2)
}
