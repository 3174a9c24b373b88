package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

func TestSettlingEarnsExperienceAndADepartureDoesNot(t *testing.T) {
	const entering, settling = 90, 90 // 2 × 5 × (depth 2 + 1)²
	equal(t, "settled", meet(t, "lost-merchant").opt("directions").hero("fighter").XP, entering+settling)
	equal(t, "departed", meet(t, "dungeon-bandits").opt("pay").hero("fighter").XP, entering)
}

func TestAnEncountersHarmNeverKills(t *testing.T) {
	g := meet(t, "trapped-adventurer")
	g.Party.BestAt(content.ST).HP = 3
	equal(t, "HP", g.botch("bend").botch("bend").Party.BestAt(content.ST).HP, 1)
	equal(t, "living", len(g.Party.Living()), 4)
}

func TestMendingHealsAndCuresTheLivingOnly(t *testing.T) {
	g := meet(t, "hermit-wizard")
	g.hero("fighter").HP, g.hero("fighter").Conditions.Poisoned, g.hero("thief").HP = 10, true, 0
	g.force("d100:1 d6:4").opt("listen")
	equal(t, "HP", g.hero("fighter").HP, 10+4+stageDepth)
	equal(t, "poisoned", g.hero("fighter").Conditions.Poisoned, false)
	equal(t, "the dead thief's HP", g.hero("thief").HP, 0)
}

func TestALossOfGoldStopsAtAnEmptyPurse(t *testing.T) {
	for purse, line := range map[int]string{2: "loses 2 gold", 0: "nothing to lose"} {
		g := meet(t, "underground-trader")
		g.Party.Gold = purse
		g.botch("tea").told(line)
		equal(t, "gold", g.Party.Gold, 0)
	}
}

func TestNoEncounterTakesAUniqueItem(t *testing.T) {
	g := meet(t, "magical-familiar")
	g.Party.Inventory = map[string]int{content.ElevatorPass: 1}
	equal(t, "passes", g.opt("order").Party.Inventory[content.ElevatorPass], 1)
}

func TestAPromisedTreasureThatIsGoneIsPaidInGold(t *testing.T) {
	g := meet(t, "rival-adventuring-party")
	g.Here().Treasure.Taken = true
	equal(t, "gold", g.manage("race").Party.Gold, stageGold+10*stageDepth)
}

func TestAFavourNeverGoesToAnAllyWhoWillLeaveWithIt(t *testing.T) {
	g := meet(t, "trapped-adventurer", "hermit-wizard").manage("pick").opt("recruit")
	g.player(command.Unequip, "who", g.id("fighter"), "slot", "weapon")
	g.hero("mage").Hero.IQ, g.Party.Heroes[4].Hero.IQ = 17, 18
	equal(t, "the ally's MILWA", g.fork().opt("light").Party.Heroes[4].Hero.Charges.Of(content.Milwa), 0)
	equal(t, "the ally's weapon magic", g.opt("weapon").Party.Heroes[4].Hero.Weapon.Enchantment, 0)
	equal(t, "the thief's weapon magic", g.hero("thief").Hero.Weapon.Enchantment, 1)
}

func TestATreasureThatAChoiceHandsOverSpringsItsTrap(t *testing.T) {
	for what, want := range map[string]encounter.TrapState{"": encounter.Sprung, "lost": encounter.Unfound} {
		g := inLone(t).gm(command.RollTrap, "trap", "arrow")
		g.Here().Treasure = &encounter.Treasure{Gold: 10}
		equal(t, "trap", g.staged(content.Effect{Do: content.Yield, What: what}).Here().Trap.State, want)
	}
}

func TestAFollowerWithAProperNameTakesNoArticle(t *testing.T) {
	g := inLone(t).staged(content.Effect{Do: content.Join, What: "follower", Amount: 1})
	equal(t, "line", g.public()[1].Text, "Sister Ilse will follow the party until it reaches town.")
	g.player(command.LeaveChamber).told("Safe at last, Sister Ilse pays")
}

func TestPotionsDoNotWorkInAntiMagic(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetZone, onTile(1, 1, 1, "zone", "2")...)
	g.hero("mage").HP = 1
	drink := []string{"item", "healing-potion", "who", g.id("mage")}
	g.refuses("Potions do not work here", command.Use, drink...)
	g.fork().gm(command.AddEnemy, "kind", "orc").refuses("Potions do not work here", command.Use, drink...)
	equal(t, "HP a step away", g.forward(1).player(command.Use, drink...).hero("mage").HP, 11)
}

func TestATeleportTrapOnAGiftTakesThePartyAwayBeforeTheFightThatWouldFollow(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).forward(2).gm(command.RollTrap, "trap", "teleport")
	id := g.Here().ID
	g.Here().Treasure = &encounter.Treasure{Gold: 10}
	g = g.staged(content.Effect{Do: content.Yield}, content.Effect{Do: content.Attack})
	equal(t, "trap", g.Chambers[id].Trap.State, encounter.Sprung)
	equal(t, "a fight away from the chamber", g.Fight != nil && (g.Here() == nil || g.Here().ID != id), false)
}
