package combat_test

import (
	"fmt"
	"reflect"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

func monster() creature.Creature {
	c := vessel(1)
	c.Name, c.Common, c.Vessel.Tenths = "Vorgath", false, 12
	return c
}

func (b table) refusesThrow(reason, scroll string, at *creature.Creature) {
	b.t.Helper()
	b.refuses(reason, func() error {
		return b.Capture(combat.Throw{By: b.hero(0), At: at, Scroll: pack.Items.Get(scroll)})
	})
}

func TestALevelOneMonsterIsDC24To20AtFullHPAnd12To8WhenLow(t *testing.T) {
	for scroll, want := range map[string][2]int{"command": {24, 12}, "sealing": {22, 10}, "subjugation": {20, 8}} {
		full, low := combat.QuarryOf(new(monster())), combat.QuarryOf(new(withHP(5, monster())))
		equal(t, scroll, [2]int{full.DC(pack.Items.Get(scroll)), low.DC(pack.Items.Get(scroll))}, want)
	}
}

func TestTheDCIsBasePlusWoundsPlusScrollPlusMonsterPenalty(t *testing.T) {
	for _, tc := range []struct{ level, hp, ordinary, monster int }{
		{1, 100, 14, 24}, {1, 99, 13, 23}, {1, 76, 13, 23}, {1, 75, 12, 22}, {1, 51, 12, 22},
		{1, 50, 9, 19}, {1, 26, 9, 19}, {1, 25, 7, 12}, {1, 1, 7, 12},
		{10, 100, 14, 24}, {11, 100, 15, 25}, {50, 25, 11, 16},
	} {
		quarry := combat.Quarry{Level: tc.level, HP: tc.hp, MaxHP: 100}
		equal(t, fmt.Sprint(quarry), quarry.DC(pack.Items.Get("command")), tc.ordinary)
		quarry.Monster = true
		equal(t, fmt.Sprint(quarry), quarry.DC(pack.Items.Get("command")), tc.monster)
	}
}

func TestADCAboveTwentyIsImpossibleAndTheThrowCostsNothing(t *testing.T) {
	b := fight(t, side{hero()}, monster())
	b.refusesThrow("DC 22 is impossible", "sealing", b.enemy(0))
	b.rolling("d20:20").throw("subjugation", b.hero(0), b.enemy(0))
	equal(t, "the captive at DC 20", b.captive(0).Name, "Vorgath")
	for dc, want := range map[int]int{21: 0, 20: 5, 12: 45, 1: 100, 0: 100} {
		equal(t, "chance", combat.CaptureChance(dc), want)
	}
}

func TestAScrollOfEternityAlwaysSucceeds(t *testing.T) {
	b := fight(t, side{hero()}, monster())
	b.enemy(0).Level = 50
	b.throw("eternity", b.hero(0), b.enemy(0))
	equal(t, "captives", len(b.Party.Captives), 1)
}

func TestAD20MustReachTheDCAndTheActionAndScrollAreSpentEitherWay(t *testing.T) {
	for script, captives := range map[string]int{"d20:13": 0, "d20:14": 1} {
		b := fight(t, side{hero(), bystander()}, vessel(1), foe(1))
		b.rolling(script).throw("command", b.hero(0), b.enemy(0))
		equal(t, "captives", len(b.Party.Captives), captives)
		equal(t, "scrolls", b.Party.Inventory["command"], 4)
		equal(t, "next", b.Next(), b.hero(1))
	}
}

func TestBossesPeopleAndASummonersVesselsCannotBeBound(t *testing.T) {
	owned := vessel(1)
	owned.Stance.Owned = true
	b := fight(t, side{hero()}, boss(), foe(1), owned)
	for i, reason := range []string{"boss", "cannot be bound", "summoner"} {
		b.refusesThrow(reason, "eternity", b.enemy(i))
	}
}

func TestAThrowNeedsAScrollThatWorks(t *testing.T) {
	b := fight(t, side{hero()}, vessel(1))
	b.Party.Inventory = creature.Inventory{"key": 1, "command": 1}
	b.refusesThrow("not a scroll", "key", b.enemy(0))
	b.refusesThrow("holds no", "sealing", b.enemy(0))
	b.Party.AntiMagic = true
	b.refusesThrow("do not work here", "command", b.enemy(0))
}

func TestACaptiveLeavesAtOnceMakesNoLastAttackYieldsNoGoldAndKeepsItsWounds(t *testing.T) {
	b := fight(t, side{hero()}, withHP(3, foe(4, content.Capturable)))
	b.Treasure = false
	b.rolling("d20:7").throw("command", b.hero(0), b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Won)
	equal(t, "gold", b.Party.Gold, 0)
	c := b.captive(0)
	equal(t, "level, HP and max HP", [3]int{c.Level, c.HP, c.MaxHP}, [3]int{4, 3, 20})
	equal(t, "still an enemy", c.IsEnemy(), false)
}

func TestACapturedFoeFightsByTheRuleForFoes(t *testing.T) {
	b := fight(t, side{hero(), foe(4)}, foe(1))
	b.rolling("d100:76 d4:4").attack(b.captive(0), b.enemy(0))
	equal(t, "damage", 20-b.enemy(0).HP, 6)
}

func TestCapturingInTheMiddleOfARoundCostsAndGainsNobodyATurn(t *testing.T) {
	b := fight(t, side{hero(), bystander(), bystander(), vessel(1)}, foe(1), foe(1, content.Capturable), foe(1))
	b.must(b.Pass(b.hero(0)))
	b.throw("eternity", b.hero(1), b.enemy(1))
	for _, c := range []*creature.Creature{b.hero(0), b.hero(1), b.captive(1)} {
		equal(t, "may act", b.CanAct(c) == nil, false)
	}
	b.must(b.Pass(b.hero(2)))
	b.must(b.rolling("d2:1" + landed + "d2:1" + landed).Pass(b.captive(0)))
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{26, 2})
}

func TestWoundingOneOfThreeLikeFoesAndCapturingAnotherLeavesTheThirdAndTheBestiaryUnchanged(t *testing.T) {
	newKind := func() *content.Foe {
		return &content.Foe{
			Entry: content.Entry{ID: "rat", Name: "Rat"}, Row: content.Front,
			Traits: []content.Trait{content.Capturable, content.Summoning, content.Spellcasting},
			Calls:  []string{"rat"}, Spells: []content.Spell{content.Fireball},
		}
	}
	kind, r := newKind(), dicetest.Script(t, "d4:1 d4:2 d4:3")
	b := muster(t, side{hero(), hero(), bystander()})
	b.must(b.Muster(side{creature.NewFoe(kind, 3, r), creature.NewFoe(kind, 3, r), creature.NewFoe(kind, 3, r)}))
	b.Begin(combat.Fair)
	third := fmt.Sprint(*b.enemy(2))
	b.rolling("d100:1 d5:4").attack(b.hero(0), b.enemy(0))
	b.throw("eternity", b.hero(1), b.enemy(1))
	equal(t, "HP of the wounded, the captive and the third",
		[3]int{b.enemy(0).HP, b.captive(0).HP, b.enemy(2).HP}, [3]int{5, 10, 11})
	equal(t, "the third", fmt.Sprint(*b.enemy(2)), third)
	equal(t, "the kind is unchanged", reflect.DeepEqual(kind, newKind()), true)
}
