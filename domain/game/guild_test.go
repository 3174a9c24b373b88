package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// draftMage makes a hero as far as the choice of gear, with every point in ST.
func (g *sitting) draftMage() *sitting {
	g.t.Helper()
	g.player(command.RollHero, "race", "elf")
	for range creature.BonusPoints {
		g.player(command.SpendPoint, "attribute", "st")
	}
	return g.player(command.ChooseClass, "class", "mage")
}

func TestAHeroIsMadeStepByStep(t *testing.T) {
	g := hardy(t)
	rolled := *g.fork().player(command.RollHero, "race", "elf").DraftOf(Seat{})
	g.draftMage().player(command.FinishHero, "name", "Wren", "weapon", "1", "armour", "2")

	hero := g.Party.Heroes[4]
	equal(t, "who", hero.Name+", "+hero.Species, "Wren, Elf Mage")
	equal(t, "ST", hero.Hero.ST, rolled.Hero.Hero.ST+5)
	equal(t, "gear", [2]int{hero.Hero.Weapon.Tier, hero.Hero.Armour.Tier}, [2]int{1, 2})
	equal(t, "Fireball", hero.Hero.Charges.Of(content.Fireball), 1)
	equal(t, "gold", g.Party.Gold, stageGold)
	g.refuses("No hero is being made", command.FinishHero, "weapon", "0", "armour", "0")
}

func TestTheStepsOfMakingAHeroComeInOrderAndKeepTheirBounds(t *testing.T) {
	g := hardy(t)
	g.refuses("No hero is being made", command.SpendPoint, "attribute", "st")
	g.player(command.RollHero, "race", "dwarf")
	g.refuses("five points first", command.ChooseClass, "class", "mage")
	g.refuses("class first", command.FinishHero, "weapon", "0", "armour", "0")
	g.DraftOf(Seat{}).Hero.Hero.ST = 18
	g.refuses("at 18 already", command.SpendPoint, "attribute", "st")

	g.draftMage()
	g.refuses("All five", command.SpendPoint, "attribute", "dx")
	g.refuses("is chosen", command.ChooseClass, "class", "thief")
	g.DraftOf(Seat{}).Gold = 59
	g.refuses("costs 60 gold", command.FinishHero, "weapon", "3", "armour", "3")
}

func TestAHeroMadeAtOnePressIsArmedAndCanCastIfItsClassDoes(t *testing.T) {
	for seed := range 10 {
		for _, class := range content.Builtin().Classes {
			g := start(t, seed)
			g.Party.Gold = 0
			hero := g.player(command.HireHero, "class", class.ID).Party.Heroes[4]
			if hero.Kind != class.ID || hero.Hero.Weapon.Tier == 0 ||
				len(class.Spells) > 0 && hero.Hero.IQ < 12 || g.Party.Gold < 0 {
				t.Errorf("seed %d: the %s is %+v, and the purse holds %d", seed, class.ID, hero, g.Party.Gold)
			}
		}
	}
}

func TestASeventhHeroWaitsAtTheGuildAndCanBeSwappedIn(t *testing.T) {
	g := hardy(t)
	for range 3 {
		g.player(command.HireHero, "class", "thief")
	}
	waiting := g.Party.Guild[0].ID
	g.refuses("6 heroes at most", command.Recall, "who", waiting.String())
	g.player(command.Bench, "who", g.id("mage")).player(command.Recall, "who", waiting.String())
	equal(t, "the last hero", g.Party.Heroes[5].ID, waiting)
	equal(t, "who waits", g.Party.Guild[0].Kind, "mage")
}

func TestTheGuildsRollHasAnEnd(t *testing.T) {
	g := hardy(t).draftMage()
	for range maxRoll - 4 {
		g.player(command.HireHero, "class", "thief")
	}
	g.refuses("roll is full", command.HireHero, "class", "thief")
	g.refuses("roll is full", command.FinishHero, "weapon", "0", "armour", "0")
}

func TestTheStarterCanBeExchangedButNotRerolledUntilTheFirstFight(t *testing.T) {
	g := start(t, 1)
	first := g.Party.Captives[0]
	other := g.Starters().Where(func(v *content.Vessel) bool { return v.ID != first.Kind })[0].ID
	g.refuses("no vessel", command.ChooseStarter, "vessel", "dragon")
	equal(t, "active", g.player(command.ChooseStarter, "vessel", other).Party.ActiveCaptive().Kind, other)
	equal(t, "abilities", g.player(command.ChooseStarter, "vessel", first.Kind).Party.ActiveCaptive().Vessel.Rolled,
		first.Vessel.Rolled)
	g.gm(command.AddEnemy, "kind", "orc").overrun().refuses("made its choice", command.ChooseStarter, "vessel", other)
}

func TestAStarterCannotBeChosenOnceHomebrewHasReplacedThemAll(t *testing.T) {
	g := start(t, 1)
	var pack content.Pack
	for _, kind := range g.Starters() {
		plain := *kind
		plain.Starter = false
		pack.Vessels = append(pack.Vessels, &plain)
	}
	text, err := pack.YAML()
	if err != nil {
		t.Fatal(err)
	}
	g.gm(command.ImportPack, "pack", string(text))
	g.refuses("no starter", command.ChooseStarter, "vessel", pack.Vessels[0].ID)
}

func TestHiringAndDismissingHeroesEarnsNothing(t *testing.T) {
	g := start(t, 1)
	gold, pack := g.Party.Gold, fmt.Sprint(g.Party.Inventory)
	for range maxRoll {
		who := g.player(command.HireHero, "class", "fighter").last.Hero.String()
		g.refuses("guild lent", command.Unequip, "who", who, "slot", "armour")
		g.player(command.DismissHero, "who", who)
	}
	equal(t, "gold", g.Party.Gold, gold)
	equal(t, "pack", fmt.Sprint(g.Party.Inventory), pack)
	who := g.player(command.HireHero, "class", "fighter").last.Hero.String()
	g.player(command.Equip, "who", who, "item", "short-sword").told("back to the guild")
	equal(t, "pack after a swap and back", fmt.Sprint(g.player(command.DismissHero, "who", who).Party.Inventory), pack)
}

func TestOnlyTheFirstSixOfAPartyOfOnesOwnBringGold(t *testing.T) {
	g := &sitting{State: New(content.Builtin(), Setup{Seed: 1, OwnParty: true}).State, t: t}
	gold := 0
	for n := 1; n <= creature.MaxHeroes+1; n++ {
		g.player(command.HireHero, "class", "mage")
		equal(t, fmt.Sprint("hero ", n, " brings gold"), g.Party.Gold > gold, n <= creature.MaxHeroes)
		gold = g.Party.Gold
	}
}

func TestAnyHeroButTheLastAliveCanBeDismissedInTown(t *testing.T) {
	g := start(t, 1)
	g.fork().player(command.EnterDungeon).refusesPlayer("in town", command.DismissHero, "who", g.id("mage"))
	g.refuses("not a hero", command.DismissHero, "who", g.Party.Active.String())
	steering := guestPlaying(g.hero("thief").ID)
	steering.Guest.Steers = true
	g.expectRefusal(steering, "not yours", command.DismissHero, []string{"who", g.id("mage")})

	mage := g.id("mage")
	g.hero("priest").HP = 0
	g.player(command.Bench, "who", mage).player(command.DismissHero, "who", mage)
	g.player(command.DismissHero, "who", g.id("thief"))
	g.refuses("one living hero", command.DismissHero, "who", g.id("fighter"))
	g.player(command.DismissHero, "who", g.id("priest")).told("laid to rest")
	equal(t, "the roll", len(g.Party.Heroes)+len(g.Party.Guild), 1)
}
