package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
)

func TestEveryOverruleIsForTheGMAloneAndWritesAJournalLine(t *testing.T) {
	const mage = "4"
	for verb, fields := range map[command.Verb][]string{
		command.Heal:          {"who", mage, "amount", "1"},
		command.Wound:         {"who", mage, "amount", "1"},
		command.EditCreature:  {"who", mage, "st", "1"},
		command.SetCharges:    {"who", mage, "weaken", "3"},
		command.SetCondition:  {"who", mage, "condition", "poisoned", "holds", "yes"},
		command.Remove:        {"who", mage},
		command.AddEnemy:      {"kind", "orc"},
		command.AddHero:       {"race", "elf", "class", "thief"},
		command.AddCaptive:    {"vessel", "ogre"},
		command.SetGold:       {"gold", "7"},
		command.SetItem:       {"item", "key", "count", "2"},
		command.SetPartyLevel: {"depth", "3"},
		command.OutfitParty:   {"depth", "3"},
		command.RestParty:     nil,
		command.EndFight:      {"outcome", "stopped"},
	} {
		g := brawl(t)
		g.hero("mage").HP--
		g.refusesPlayer("Only the GM", verb, fields...)
		before := g.saved()
		after := g.gm(verb, fields...).saved()
		equal(t, string(verb)+": tone", g.last.Events[0].Tone, event.Ruling)
		delete(before, "core")
		delete(after, "core")
		equal(t, string(verb)+": the party or the fight changes", differingPart(before, after) != "", true)
	}
}

func TestAPartyHasSixHeroesAtMostAndThreeInFront(t *testing.T) {
	g := start(t, 1)
	recruit := []string{"race", "dwarf", "class", "fighter", "name", "O'Neil <b>"}
	g.gm(command.AddHero, recruit...).gm(command.AddHero, recruit...).refuses("6 heroes at most",
		command.AddHero, recruit...)
	equal(t, "rows", g.heroes(func(c creature.Creature) any { return c.Row }), "[front front front back back back]")
	equal(t, "name", g.Party.Heroes[5].Name, "O'Neil <b>")
}

func TestASeventhCaptiveGoesToTheStable(t *testing.T) {
	g := start(t, 1)
	for range 6 {
		g.gm(command.AddCaptive, "vessel", "ogre")
	}
	equal(t, "carried and stabled", [2]int{len(g.Party.Captives), len(g.Party.Stable)}, [2]int{6, 1})
}

func TestThePartyIsReadiedForADepthAndRestedInOnePress(t *testing.T) {
	g := sprung(t, "poison-gas", "").gm(command.SetPartyLevel, "depth", "4").gm(command.RestParty)
	equal(t, "levels", g.heroes(func(c creature.Creature) any { return c.Level }), "[8 8 8 8]")
	equal(t, "the vessel's level", g.Party.Captives[0].Level, 12)
	equal(t, "charges", g.hero("mage").Hero.Charges.Of(content.Fireball), 3)
	equal(t, "HP lost", g.heroes(hpLost), "[0 0 0 0]")
	equal(t, "conditions", g.heroes(conditionsOf), "[[] [] [] []]")
}
