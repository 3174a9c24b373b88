package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

func TestTheLostMerchantSellsAtADiscountAndPaysForAnEscortToTown(t *testing.T) {
	g := meet(t, "lost-merchant").opt("escort")
	g.player(command.Back).player(command.Buy, "item", "healing-potion")
	equal(t, "gold after a potion at 70%", g.Party.Gold, stageGold-35)

	g.gm(command.PutParty, "depth", "0")
	equal(t, "gold with his reward", g.Party.Gold, stageGold-35+25*stageDepth)
	equal(t, "followers", len(g.Followers), 0)
	equal(t, "a potion in town", g.PriceOf(g.Content.Items.Get("healing-potion")), 50)
}

func TestTheTrappedAdventurerOnceFreedFightsBesideThePartyAndThenLeaves(t *testing.T) {
	g := meet(t, "trapped-adventurer")
	g.refuses("not open", command.Choose, "choice", "recruit")
	g.botch("bend").manage("bend").opt("recruit")
	for range 5 {
		g.gm(command.AddEnemy, "kind", "orc")
		equal(t, "fighters, with the ally and a captive", len(g.Battle().Fighters()), 6)
		g.overrun()
	}
	g.told("heads for the surface")
	equal(t, "heroes", len(g.Party.Heroes), 4)
}

func TestTheHermitWizardTeachesMagicOrEnchantsGear(t *testing.T) {
	g := meet(t, "hermit-wizard")
	charges := g.hero("mage").Hero.Charges.Of(content.Lightning)

	taught := g.fork().manage("lesson")
	equal(t, "Lightning", taught.hero("mage").Hero.Charges.Of(content.Lightning), charges+3)
	taught.refuses("nobody here", command.Choose, "choice", "weapon")

	g.opt("weapon")
	equal(t, "the best weapon's magic", g.hero("fighter").Hero.Weapon.Enchantment, 1)
	equal(t, "gold", g.Party.Gold, stageGold-35*stageDepth)
}

func TestTheEscapedPrisonerRevealsTheLayoutAndRealSecretDoors(t *testing.T) {
	g := meet(t, "escaped-prisoner")
	equal(t, "the chamber ahead is mapped at first", g.Known[stageDepth].Seen(tileAhead), false)
	g.opt("layout")
	equal(t, "the chamber ahead is mapped", g.Known[stageDepth].Seen(tileAhead), true)
	equal(t, "the secret door is shown with the layout", g.secretDoorShown(), false)
	g.manage("irons")
	equal(t, "the secret door is shown", g.secretDoorShown(), true)
}

func TestTheFriendlyGhostWarnsOfARealFoeAhead(t *testing.T) {
	g := meet(t, "friendly-ghost").stock(roomAhead, "giant-spider").opt("warning")
	g.told("the Giant Spider, in a place called Room 2-2")
	equal(t, "its chamber is mapped", g.Known[stageDepth].Seen(tileAhead), true)
	equal(t, "it can still lurk", g.Chambers[roomAhead].Meetings[0].Hidden, false)
}

func TestScavengerGoblinsTradeAndFleeSoonerThanFight(t *testing.T) {
	g := meet(t, "scavenger-goblins").opt("trade").player(command.Buy, "item", "key")
	equal(t, "gold after a key at 80%", g.Party.Gold, stageGold-24)

	g.player(command.StartFight)
	g.gm(command.Wound, "who", g.expectFoe("scavenger-goblin").ID.String(), "amount", "99")
	g.idleUntil("the rest have run", func() bool { return g.Fight == nil })
	equal(t, "slain", g.Tally.Slain, 1)
}

func TestTheAncientGolemObeysItsMakersWordAndFightsOnlyIfProvokedOrCommanded(t *testing.T) {
	g := stage(t, "ancient-golem")
	g.Rules.AutoGM = true
	g.player(command.Forward)
	equal(t, "a fight unprovoked", g.Fight != nil, false)

	equal(t, "provoked, it is a Monster", g.fork().player(command.TakeTreasure).expectFoe("golem").Vessel.Monster(),
		true)
	g.fork().opt("spar").expectFoe("golem")

	hoard := g.Here().Treasure.Gold
	g.manage("runes").opt("word").opt("fetch")
	equal(t, "gold", g.Party.Gold, stageGold+hoard)
}

func TestDungeonFaunaKeepAwayButFightWhenCornered(t *testing.T) {
	g := meet(t, "dungeon-fauna")
	equal(t, "threatened", g.Threatened(), false)
	g.fork().manage("shoo").expectEnding(encounter.Settled)
	g.botch("nest").expectFoe(g.occupant().Band[0].Kind)
}

func TestTheWanderingSpiritIgnoresThePartyUnlessDisturbed(t *testing.T) {
	g := meet(t, "wandering-spirit").opt("watch")
	g.expectMood(content.Neutral)
	g.fork().botch("wake").expectMood(content.Hostile)
	g.manage("captain").opt("letter")
	equal(t, "the secret door is shown", g.secretDoorShown(), true)
}

func TestTheRivalPartyCooperatesCompetesOrTakesTribute(t *testing.T) {
	g := meet(t, "rival-adventuring-party")
	hoard := g.Here().Treasure.Gold

	equal(t, "gold after sharing", g.fork().manage("cooperate").opt("share").Party.Gold, stageGold+hoard-8*stageDepth)
	equal(t, "gold after winning the race", g.fork().manage("race").Party.Gold, stageGold+hoard)
	g.fork().botch("race").refuses("nothing here to take", command.TakeTreasure)
	equal(t, "gold after tribute", g.opt("tribute").player(command.TakeTreasure).Party.Gold,
		stageGold+hoard-20*stageDepth)
}

func TestTheCursedKnightIsPeacefulUntilThePartyLootsOrDamagesSomething(t *testing.T) {
	g := meet(t, "cursed-knight").opt("story")
	g.expectMood(content.Neutral)
	g.fork().botch("salute").expectMood(content.Hostile)

	g.player(command.TakeTreasure).expectFoe("cursed-knight")
	equal(t, "the treasure waits", g.Here().Treasure.Waiting(), true)
	equal(t, "the treasure waits once he falls", g.overrun().Here().Treasure.Waiting(), false)
}

func TestTheUndergroundTraderSellsRareGoodsAtFairPrices(t *testing.T) {
	start(t, 1).refuses("Nobody here sells", command.Buy, "item", "warding-ring")
	g := meet(t, "underground-trader").opt("browse").player(command.Buy, "item", "warding-ring")
	equal(t, "gold", g.Party.Gold, stageGold-300)
	equal(t, "rings", g.Party.Inventory["warding-ring"], 1)
	g.botch("shoplift").refuses("enemy", command.Buy, "item", "elixir")
}

func TestTheMagicalFamiliarHelpsTheKindAndTricksTheRest(t *testing.T) {
	g := meet(t, "magical-familiar")
	equal(t, "the kind are shown the secret door", g.fork().opt("feed").opt("favour").secretDoorShown(), true)

	g.Party.Inventory = map[string]int{"key": 1}
	g.opt("order").expectEnding(encounter.Gone)
	equal(t, "keys left to the rude", g.Party.Inventory["key"], 0)
}
