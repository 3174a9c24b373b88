package game

import (
	"fmt"
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
)

// brawl is a fight in town against three harmless skeletons, each with 100 HP.
func brawl(t *testing.T) *sitting {
	g := start(t, 1).gm(command.AddEnemy, "kind", "skeleton", "number", "3", "level", "1")
	for i := range g.Fight.Enemies {
		g.Fight.Enemies[i].HP, g.Fight.Enemies[i].MaxHP = 100, 100
	}
	return g
}

func (g *sitting) enemyID(at int) string { return g.Fight.Enemies[at].ID.String() }

func TestEachFighterActsOnceARoundInAnyOrder(t *testing.T) {
	g := brawl(t)
	g.force("d100:1").player(command.Fight, "actor", g.id("mage"), "target", g.enemyID(2))
	equal(t, "the target is hurt", g.Fight.Enemies[2].HP < 100, true)
	g.refuses("already acted", command.Fight, "actor", g.id("mage"))
	for range 4 {
		equal(t, "round", g.Fight.Round, 1)
		g.player(command.Pass)
	}
	equal(t, "round", g.Fight.Round, 2)
}

func TestTheTargetOfAnAttackIsAnEnemy(t *testing.T) {
	g := brawl(t)
	for _, verb := range []command.Verb{command.Fight, command.Subdue, command.Capture} {
		if g.try(Seat{}, commandtest.New(verb, "target", g.id("mage"), "scroll", "command")) == nil {
			t.Errorf("%s was allowed against a hero", verb)
		}
	}
}

func TestSubduingLeavesOneHP(t *testing.T) {
	g := brawl(t)
	g.Fight.Enemies[0].HP = 2
	equal(t, "HP", g.force("d100:1 d5:5").player(command.Subdue).Fight.Enemies[0].HP, 1)
}

func TestAFailedRunFatiguesThePartyAndCostsNoAction(t *testing.T) {
	g := brawl(t).force("d100:41").player(command.Run)
	g.refuses("too tired", command.Run)
	equal(t, "next to act", g.Battle().Next().Kind, "fighter")
}

func TestAWinYieldsGoldAndExperienceAndRearmsTheParty(t *testing.T) {
	g := brawl(t)
	want := g.Party.Gold + 3*5 + 0 + 10 + 20
	g.hero("thief").Hero.Weapon.Tier = 0
	g.force("d21:1 d21:11 d21:21").gm(command.EndFight, "outcome", "won")
	equal(t, "gold", g.Party.Gold, want)
	equal(t, "slain", g.Tally.Slain, 3)
	equal(t, "rearmed", g.hero("thief").Hero.Weapon.Tier > 0, true)
	equal(t, "experience", g.hero("mage").XP > 0 || g.hero("mage").Level > 1, true)
}

func TestAChambersTreasureIsAwardedOnceInPlaceOfGold(t *testing.T) {
	g := inLone(t).gm(command.PickEncounter, "encounter", "orc-war-band")
	g.Here().Treasure = &encounter.Treasure{Gold: 1000}
	want := g.Party.Gold + 1000
	equal(t, "gold", g.player(command.StartFight).gm(command.EndFight, "outcome", "won").Party.Gold, want)
	equal(t, "clear", g.Here().Clear(), true)
	g.refuses("nothing here to take", command.TakeTreasure)
}

func TestACaptiveIsNamedAndFieldedInTheNextFight(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "vessel:mossback", "level", "1")
	gold := g.Party.Gold
	g.force("d20:14").player(command.Capture, "scroll", "command")
	equal(t, "scrolls", g.Party.Inventory[content.ScrollOfCommand], 4)
	equal(t, "gold", g.Party.Gold, gold)
	equal(t, "bound", g.Tally.Bound, 1)
	id := g.Newcomers[0].String()
	g.player(command.Rename, "who", id, "name", "Moss").player(command.Field, "who",
		id).gm(command.AddEnemy, "kind", "orc")
	equal(t, "the last fighter", g.Battle().Fighters()[4].Name, "Moss")
}

func TestBossesCannotBeFledAndDropUniqueItemsAndTheAmuletWins(t *testing.T) {
	for depth, drop := range map[int]string{4: content.ElevatorPass, 6: "brood-pearl",
		8: "hollow-crown", 10: "amulet"} {
		g := charted(t, fmt.Sprint(depth)).gm(command.SetPartyLevel, "depth", "10")
		rooms := g.Levels[depth].Rooms
		at := rooms[slices.IndexFunc(rooms, func(r dungeon.Room) bool { return r.Boss })].Centre()
		g.gm(command.PutParty, onTile(depth, at.X, at.Y)...).gm(command.StartFight, "meeting", "0")
		g.refuses("flee a boss", command.Run)
		g.gm(command.SetCharges, "who", g.id("mage"), "teleport", "1").refuses("boss",
			command.Cast, "spell", "teleport", "actor", g.id("mage"))
		equal(t, "dropped early", g.fork().gm(command.EndFight, "outcome", "stopped").Party.Inventory[drop], 0)
		equal(t, drop, g.gm(command.EndFight, "outcome", "won").Party.Inventory[drop], 1)
		equal(t, "won", g.Won, depth == 10)
	}
}

func TestWhenEveryHeroIsDeadTheGameIsLostWithNoLoot(t *testing.T) {
	g := brawl(t)
	gold := g.Party.Gold
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "100")
	for _, hero := range g.Party.Living() {
		g.gm(command.Wound, "who", hero.ID.String(), "amount", "99")
	}
	g.told("The party has fallen")
	equal(t, "gold", g.Party.Gold, gold)
	g.refuses("Every hero is dead", command.EnterDungeon)
}

func TestFightingItOutRunsToTheEndUnlessAHeroIsInDanger(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "skeleton", "number", "9", "level", "1")
	g.Party.Inventory = nil
	equal(t, "over", g.fork().player(command.FightItOut).Fight == nil, true)
	g.hero("mage").HP = 1
	equal(t, "round", g.player(command.FightItOut).Fight.Round, 2)
}

func TestFightingItOutHandsBackAFightThatDragsOn(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "troll", "level", "1")
	g.Party.Heroes, g.Party.Captives = g.Party.Heroes[:1], nil
	hero := &g.Party.Heroes[0].Hero
	hero.ST, hero.Weapon.Tier, hero.Armour.Tier = 1, 0, 3 // deals 2 at most, and takes nothing
	g.Fight.Enemies[0].HP, g.Fight.Enemies[0].MaxHP = field.MaxHP.Most, field.MaxHP.Most
	equal(t, "round", g.player(command.FightItOut).Fight.Round, 1+maxRoundsAtOnce)
}
