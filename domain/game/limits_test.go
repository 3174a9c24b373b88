package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// staged plays effects as a choice of an occupant of the party's chamber would.
func (g *sitting) staged(effects ...content.Effect) *sitting {
	g.t.Helper()
	host := *g.Content.Encounters.Get("rival-adventuring-party")
	host.Name, host.Named, host.Disposition = "Sister Ilse", true, content.Friendly
	host.Choices = []content.Choice{{ID: "ask", Label: "Ask", Then: effects}}
	g.Content = g.Content.Overlay(&content.Pack{Encounters: content.Table[content.Encounter]{&host}})
	return g.gm(command.PickEncounter, "encounter", host.ID).player(command.Choose, "choice", "ask")
}

func TestNoRouteTakesThePackPastItsLimit(t *testing.T) {
	const full = creature.MaxCount
	g := inLone(t)
	worn := g.Content.Gear(content.Armour, g.hero("fighter").Hero.Armour.Tier).ID
	g.Party.Inventory = creature.Inventory{"key": full, worn: full, "chain-mail": 1}
	g.staged(content.Effect{Do: content.GiveItem, Items: []string{"key"}}).told("left behind")
	g.Here().Meetings, g.Here().Treasure = nil, &encounter.Treasure{Items: []string{"key", "dagger"}}
	g.player(command.TakeTreasure).told("left behind")
	g.refuses("no more than 99", command.Unequip, "who", g.id("fighter"), "slot", "armour")
	g.refuses("no more than 99", command.Equip, "who", g.id("fighter"), "item", "chain-mail")
	g.player(command.Equip, "who", g.id("fighter"), "item", worn).gm(command.DismissHero, "who", g.id("fighter"))
	equal(t, "keys and armour", [2]int{g.Party.Inventory["key"], g.Party.Inventory[worn]}, [2]int{full, full})
}

func TestALessonGivesNoMoreChargesThanAHeroCanHold(t *testing.T) {
	g := inLone(t)
	pupil := g.Party.BestAt(content.IQ).Kind
	g.hero(pupil).Hero.Charges.Add(content.Weaken, creature.MaxCount-1)
	lesson := content.Effect{Do: content.Teach, What: "weaken", Amount: 5}
	g.staged(lesson).told("gains 1 charge")
	g.staged(lesson).told("no more charges")
	equal(t, "charges", g.hero(pupil).Hero.Charges.Of(content.Weaken), creature.MaxCount)
}

func TestTheRollBindsTheGMToo(t *testing.T) {
	g := start(t, 1)
	for range maxRoll - 4 {
		g.gm(command.AddHero, "race", "elf", "class", "mage").gm(command.Bench, "who", g.Party.LastID.String())
	}
	g.refuses("roll is full", command.AddHero, "race", "elf", "class", "mage")
}

func TestLockedChambersOfALevelCannotOverfillTheLoneOnes(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).gm(command.LockChamber, "chamber", "1-1", "locked", "yes")
	for i := range MaxLoneChambers {
		id := fmt.Sprint("lone-", i+1)
		g.Chambers[id], g.Prep.Chambers = &encounter.Chamber{ID: id, Locked: true}, append(g.Prep.Chambers, id)
	}
	g.refuses("100 lone chambers", command.RegenerateLevel, "depth", "1")
}

func TestAGameThatIsPastTheLimitsOpensWholeAndPlays(t *testing.T) {
	g := hardy(t)
	g.Party.Inventory["key"] = 150
	g.hero("mage").Hero.Charges.Add(content.Weaken, 120)
	g.hero("mage").MaxHP = field.MaxHP.Most + 1
	for range 60 {
		hero := *g.hero("thief")
		hero.ID = g.Party.NewID()
		g.Party.Guild = append(g.Party.Guild, hero)
	}
	g = g.reloaded().player(command.Sell, "item", "key").player(command.Recall, "who", g.Party.LastID.String())
	g.gm(command.SetCharges, "who", g.id("mage"), "weaken", "120", "heal", "1")
	g.gm(command.EditCreature, "who", g.id("mage"), "max-hp", "10000", "st", "9")
	equal(t, "keys", g.Party.Inventory["key"], 149)
	equal(t, "charges", g.hero("mage").Hero.Charges.Of(content.Weaken), 120)
	equal(t, "heroes waiting", len(g.Party.Guild), 59)
}
