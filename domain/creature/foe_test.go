package creature_test

import (
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

func TestAFoeHasVitalityThreeLPlusZeroToThree(t *testing.T) {
	for _, tc := range []struct {
		level int
		dice  string
		want  int
	}{{1, "d4:1", 3}, {1, "d4:4", 6}, {6, "d4:2", 19}, {10, "d4:4", 33}} {
		c := creature.NewFoe(&content.Foe{}, tc.level, dicetest.Script(t, tc.dice))
		equal(t, "HP and max HP", [2]int{c.HP, c.MaxHP}, [2]int{tc.want, tc.want})
	}
}

func TestABossHasHPOfItsOwn(t *testing.T) {
	c := creature.NewFoe(&content.Foe{Boss: &content.Boss{HP: 90}}, 6, dicetest.Script(t, ""))
	equal(t, "HP and max HP", [2]int{c.HP, c.MaxHP}, [2]int{90, 90})
	equal(t, "boss", c.Foe.Boss, true)
}

func TestABossWithNothingToCastOrCallHasNoChargesOrSummons(t *testing.T) {
	c := creature.NewFoe(&content.Foe{Boss: &content.Boss{HP: 90, Charges: 5, Summons: 2}}, 6, dicetest.Stream(1))
	equal(t, "charges", c.Caster.Charges, 0)
	equal(t, "summons", c.Foe.Summons, 0)
}

func TestASpellcasterHasIQElevenPlusThreatAndThreeCharges(t *testing.T) {
	for level, iq := range map[int]int{1: 12, 7: 18, 10: 18} {
		c := creature.NewFoe(&content.Foe{Spells: []content.Spell{content.Fireball}}, level, dicetest.Stream(1))
		equal(t, "IQ", c.IQ(), iq)
		equal(t, "charges", c.Caster.Charges, 3)
	}
}

func TestAnyoneCanAttackAnyone(t *testing.T) {
	knight := hero("fighter")
	knight.Hero.DX, knight.Hero.Armour.Tier, knight.Stance.Ward = 9, 2, 3
	monster := func(level int) creature.Creature {
		c := vessel(level)
		c.Vessel.Tenths = 30
		return c
	}
	type numbers struct{ threat, dx, armour, ac int }
	for _, tc := range []struct {
		name   string
		target creature.Creature
		want   numbers
	}{
		{"hero", knight, numbers{5, 9, 5, 14}},
		{"level 7 foe", creature.Creature{Nature: creature.FoeNature, Level: 7}, numbers{7, 10, 0, 13}},
		{"level 5 vessel", vessel(5), numbers{1, 10, 0, 10}},
		{"level 6 vessel", vessel(6), numbers{2, 10, 0, 10}},
		{"level 1 Monster", monster(1), numbers{3, 18, 0, 16}},
		{"level 50 Monster", monster(50), numbers{10, 18, 0, 18}},
	} {
		c, party := &tc.target, partyOf()
		equal(t, tc.name, numbers{c.Threat(), c.Nimbleness(), party.Armour(c), party.AC(c)}, tc.want)
	}
}
