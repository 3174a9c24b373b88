package game

import (
	"fmt"
	"reflect"
	"testing"

	"chamberlain/domain/command"
)

func TestHealingStopsAtMaxHPAndNegativeDamageIsRefused(t *testing.T) {
	g := start(t, 1)
	who := g.id("mage")
	g.gm(command.EditCreature, "who", who, "max-hp", "12", "hp", "5")
	equal(t, "HP", g.gm(command.Heal, "who", who, "amount", "4").hero("mage").HP, 9)
	equal(t, "HP", g.gm(command.Heal, "who", who, "amount", "20").hero("mage").HP, 12)
	g.refuses("Amount must be", command.Wound, "who", who, "amount", "-3")
}

func TestASheetKeepsAttributesAndHPWithinTheirBounds(t *testing.T) {
	g := start(t, 1)
	who := g.id("fighter")
	g.refuses("ST must be a whole number from 1 to 18", command.EditCreature, "who", who, "st", "19")
	g.refuses("Max HP must be", command.EditCreature, "who", who, "max-hp", "0")
	g.refuses("above max HP", command.EditCreature, "who", who, "hp", "500")
	g.gm(command.EditCreature, "who", who, "max-hp", "3", "weapon", "1").told("weapon tier 3 → 1")
	equal(t, "HP", g.hero("fighter").HP, 3)
	equal(t, "weapon", g.hero("fighter").Hero.Weapon.Tier, 1)
}

func TestHPTypedOnASheetStandsWhenTheLevelChangesToo(t *testing.T) {
	g := start(t, 1)
	for _, who := range []string{g.id("fighter"), g.Party.Active.String()} {
		c := g.gm(command.EditCreature, "who", who, "level", "9", "max-hp", "50", "hp", "7").Creature(who)
		equal(t, c.Name, [3]int{c.Level, c.MaxHP, c.HP}, [3]int{9, 50, 7})
	}
	g.gm(command.Wound, "who", g.id("thief"), "amount", "99").gm(command.EditCreature,
		"who", g.id("thief"), "level", "9")
	equal(t, "a dead hero's HP", g.hero("thief").HP, 0)
	before := g.hero("mage").MaxHP
	g.gm(command.EditCreature, "who", g.id("mage"), "level", "9", "max-hp", fmt.Sprint(before))
	equal(t, "max HP left as it was follows the level", g.hero("mage").MaxHP > before, true)
}

func TestRemovingACreatureInTheMiddleOfARoundCostsNobodyATurn(t *testing.T) {
	g := brawl(t).player(command.Pass)
	g.gm(command.Remove, "who", g.enemyID(0)).gm(command.Remove, "who",
		g.id("thief")).gm(command.Remove, "who", g.Party.Active.String())
	for _, next := range []string{"priest", "mage"} {
		equal(t, "next", fmt.Sprint(g.Fight.Round, g.Battle().Next().Kind), "1"+next)
		g.player(command.Pass)
	}
	equal(t, "round", g.Fight.Round, 2)
}

func TestWoundingOneOfThreeLikeFoesAndCapturingAnotherLeavesTheThirdAndTheTurnsAlone(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "vessel:mossback", "number",
		"3").gm(command.SetItem, "item", "eternity", "count", "1")
	third := g.Fight.Enemies[2]
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "1").player(command.Capture,
		"target", g.enemyID(1), "scroll", "eternity")
	equal(t, "the third is unchanged", reflect.DeepEqual(g.Fight.Enemies[2], third), true)
	equal(t, "next", g.Battle().Next().Kind, "thief")
	equal(t, "fighters", len(g.Battle().Fighters()), 5)
}

func TestTheLastHeroCannotBeRemoved(t *testing.T) {
	g := start(t, 1)
	g.Party.Heroes = g.Party.Heroes[:1]
	g.refuses("one living hero", command.Remove, "who", g.id("fighter"))
}
