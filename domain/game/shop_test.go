package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestTheShopSellsAtItsPricesAndBuysAtHalf(t *testing.T) {
	for item, price := range map[string]int{
		"dagger": 10, "short-sword": 20, "broadsword": 30, "leather": 10, "wooden": 20, "chain-mail": 30,
		"command": 25, "sealing": 80, "subjugation": 200, "healing-potion": 50, "strength-potion": 100, "key": 30,
	} {
		g := hardy(t)
		had := g.Party.Inventory[item]
		g.player(command.Buy, "item", item)
		equal(t, item+" bought", [2]int{g.Party.Gold, g.Party.Inventory[item]}, [2]int{stageGold - price, had + 1})
		g.player(command.Sell, "item", item)
		equal(t, item+" sold", [2]int{g.Party.Gold, g.Party.Inventory[item]}, [2]int{stageGold - price + price/2, had})
	}
}

func TestTheShopRefusesWhatItCannotDo(t *testing.T) {
	g := hardy(t).supply("amulet", 1).supply("key", creature.MaxCount)
	g.refuses("Nobody here sells", command.Buy, "item", "eternity")
	g.refuses("holds no more", command.Buy, "item", "key")
	g.refuses("put a price", command.Sell, "item", "amulet")
	g.refuses("holds no Dagger", command.Sell, "item", "dagger")
	g.Party.Gold = 9
	g.refuses("Needs 10 gold", command.Buy, "item", "dagger")
}

func TestTownsServicesAreNotToBeHadInTheDungeon(t *testing.T) {
	g := stage(t)
	g.refuses("Nobody here sells", command.Buy, "item", "dagger")
	g.refuses("Nobody here is buying", command.Sell, "item", "short-sword")
	g.refuses("no beds", command.Sleep)
	for _, verb := range []command.Verb{command.BuyCharge, command.Pray, command.HireHero, command.RollHero} {
		g.refuses("in town", verb)
	}
	g.refusesPlayer("in town", command.Bench, "who", g.id("mage"))
}

func TestAnUnarmedHeroTakesUpAWeaponAsSoonAsItIsBought(t *testing.T) {
	g := hardy(t).supply("short-sword", 0)
	g.hero("thief").Hero.Weapon.Tier = 0
	equal(t, "tier", g.player(command.Buy, "item", "broadsword").hero("thief").Hero.Weapon.Tier, 3)
}

func TestEachSpellsChargeHasItsPrice(t *testing.T) {
	for spell, price := range map[content.Spell]int{
		"protection": 50, "fireball": 30, "lightning": 50, "weaken": 75, "teleport": 80,
		"heal": 30, "cure": 30, "milwa": 20,
	} {
		g := hardy(t)
		g.player(command.BuyCharge, "who", g.id("thief"), "spell", string(spell))
		equal(t, "gold after "+string(spell), g.Party.Gold, stageGold-price)
		equal(t, "charges of "+string(spell), g.hero("thief").Hero.Charges.Of(spell), 1)
	}
}

func TestTheInnRestoresTheLivingForItsPriceOrTheWholePurse(t *testing.T) {
	for purse, left := range map[int]int{100: 88, 5: 0, 0: 0} {
		g := hardy(t)
		g.Party.Gold, g.hero("fighter").HP, g.hero("thief").HP = purse, 1, 0
		g.hero("mage").Hero.Charges.Add(content.Fireball, -1)
		g.Party.Captives[0].HP, g.Party.Captives[0].Vessel.PP[0] = 0, 0
		g.player(command.Sleep)
		equal(t, "gold", g.Party.Gold, left)
		equal(t, "HP of the wounded and the dead", [2]int{g.hero("fighter").HP, g.hero("thief").HP}, [2]int{stageHP, 0})
		equal(t, "Fireball", g.hero("mage").Hero.Charges.Of(content.Fireball), 1)
		equal(t, "the captive's HP and PP", [2]int{g.Party.Captives[0].HP, g.Party.Captives[0].Vessel.PP[0]},
			[2]int{stageHP, 20})
	}
}

func TestTheTempleCuresAndRaisesTheDeadForGold(t *testing.T) {
	g := hardy(t)
	g.hero("thief").HP, g.hero("mage").Conditions.Poisoned = 0, true
	g.refuses("needs nothing", command.Pray, "who", g.id("fighter"))
	g.fork().gm(command.SetGold, "gold", "99").refuses("Needs 100 gold", command.Pray, "who", g.id("thief"))

	g.player(command.Pray, "who", g.id("thief")).player(command.Pray, "who", g.id("mage"))
	equal(t, "HP", g.hero("thief").HP, 1)
	equal(t, "poisoned", g.hero("mage").Conditions.Poisoned, false)
	equal(t, "gold", g.Party.Gold, stageGold-110)
}

func TestPotionsCanBeBoughtAndDrunkByTheBatch(t *testing.T) {
	g := hardy(t)
	g.Party.Gold = 1050
	g.refuses("Needs 1100 gold", command.Buy, "item", "vigour-potion", "count", "11")
	g.player(command.Buy, "item", "vigour-potion", "count", "10")
	before := g.Party.Heroes[0].MaxHP
	g.player(command.Use, "item", "vigour-potion", "who", g.Party.Heroes[0].ID.String(), "count", "12")
	if gained := g.Party.Heroes[0].MaxHP - before; gained < 10 || gained > 30 ||
		g.Party.Gold != 50 || g.Party.Inventory["vigour-potion"] != 0 {
		t.Errorf("max HP rose by %d, leaving %d gold and the pack %v", gained, g.Party.Gold, g.Party.Inventory)
	}
}

func TestTheInnSellsBedsOnlyIfARestWouldRestoreSomething(t *testing.T) {
	for name, tire := range map[string]func(*sitting){
		"HP":      func(g *sitting) { g.hero("mage").HP-- },
		"a spell": func(g *sitting) { g.hero("mage").Hero.Charges.Add(content.Fireball, -1) },
		"PP":      func(g *sitting) { g.Party.Captives[0].Vessel.PP[0]-- },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, 1)
			g.hero("thief").HP, g.hero("priest").Conditions.Poisoned = 0, true
			g.refuses("Nobody needs a rest", command.Sleep)
			tire(g)
			g.player(command.Sleep).refuses("Nobody needs a rest", command.Sleep)
		})
	}
}

func TestAChargeIsNotSoldToAHeroWhoCouldNotCastIt(t *testing.T) {
	g := hardy(t)
	g.hero("fighter").Hero.IQ, g.hero("mage").HP = 11, 0
	g.refuses("IQ of 12", command.BuyCharge, "who", g.id("fighter"), "spell", "heal")
	g.refuses("is dead", command.BuyCharge, "who", g.id("mage"), "spell", "heal")
}

func TestThoseLeftInTownRestWhileThePartySleepsOrIsAway(t *testing.T) {
	g := start(t, 1)
	g.Party.Captives[0].HP, g.hero("mage").HP = 0, 1
	g.player(command.Bench, "who", g.Party.Active.String()).player(command.Bench, "who", g.id("mage"))
	equal(t, "HP at first", g.Party.Stable[0].HP, 0)
	slept := g.fork().player(command.Sleep)
	for _, g := range []*sitting{slept, g.player(command.EnterDungeon).player(command.TakeStairs)} {
		equal(t, "the captive's HP", g.Party.Stable[0].HP, g.Party.Stable[0].MaxHP)
		equal(t, "the hero's HP", g.Party.Guild[0].HP, g.Party.Guild[0].MaxHP)
	}
}
