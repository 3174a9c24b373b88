package game

import (
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

// onward takes the party on to a new lone chamber with nothing in it.
func (g *sitting) onward() *sitting {
	c := g.gm(command.GenerateChamber, "type", "empty-room").Chambers[g.last.Cues[0].Chamber]
	c.Checked, c.Meetings, c.Trap, c.Treasure = true, nil, nil, nil
	return g.gm(command.EnterChamber, "chamber", c.ID)
}

func (g *sitting) face(encounter string) *sitting {
	return g.gm(command.PickEncounter, "encounter", encounter).gm(command.StartFight, "meeting", "0")
}

func (g *sitting) bolt() *sitting { return g.force("d100:1").player(command.Run) }

func (g *sitting) slay(enemy int) *sitting {
	return g.gm(command.Wound, "who", g.enemyID(enemy), "amount", "9999")
}

func TestFleeingALoneChamberGoesBackToTheOneBefore(t *testing.T) {
	g := inLone(t).onward().onward()
	g.Followers = []Follower{{Name: "Merchant", Reward: 25}}
	equal(t, "chamber", g.face("orc-war-band").reloaded().bolt().Place.Lone, "lone-2")
	equal(t, "followers", len(g.bolt().Followers), 1)
	equal(t, "chamber", g.fork().face("orc-war-band").bolt().Place.Lone, "lone-1")
	g.gm(command.DiscardChamber, "chamber", "lone-1")
	equal(t, "in town", g.face("orc-war-band").bolt().InTown(), true)
}

func TestAPartyThatHasBeenToTownSinceFleesToTown(t *testing.T) {
	g := inLone(t).onward().player(command.LeaveChamber).onward()
	equal(t, "in town", g.face("orc-war-band").bolt().InTown(), true)
}

func TestEnemiesAddedToAFightOutliveAFlight(t *testing.T) {
	g := inLone(t).face("rival-adventuring-party")
	rivals := len(g.Fight.Enemies)
	g.gm(command.AddEnemy, "kind", "orc", "number", "2", "level", "4").gm(command.AddEnemy, "kind", "orc", "level", "2")
	for i := range rivals {
		g.slay(i)
	}
	g = g.bolt().reloaded().gm(command.EnterChamber, "chamber", "lone-1")
	equal(t, "who is left", g.Foremost().Band.Describe(g.Content), "2 Orcs (level 4) and an Orc (level 2)")
	equal(t, "choices with the dead", len(g.Choices(g.Foremost())), 0)
	equal(t, "enemies", len(g.player(command.StartFight).Fight.Enemies), 3)
}

func TestAMonsterThatWasFledFromIsTheSameOneAndWholeAgain(t *testing.T) {
	g := inLone(t).face("orc-war-band").gm(command.AddEnemy, "kind", "vessel:dragon", "vessel-level", "12")
	last := len(g.Fight.Enemies) - 1
	dragon := g.Fight.Enemies[last]
	g.gm(command.Wound, "who", g.enemyID(last), "amount", "5").bolt().gm(command.EnterChamber, "chamber", "lone-1")
	again := g.player(command.StartFight).Fight.Enemies[last]
	equal(t, "the dragon", fmt.Sprint(again.Name, again.Level, again.HP), fmt.Sprint(dragon.Name, 12, dragon.MaxHP))
}

func TestAFightThatIsCalledOffResumesWithItsWounds(t *testing.T) {
	g := inLone(t).face("werdna")
	g.Fight.Enemies[0].Stance.Weakened, g.Fight.Enemies[0].Caster.Charges = true, 2
	g.gm(command.EditCreature, "who", g.enemyID(0), "hp", "25").gm(command.EndFight, "outcome", "stopped")
	boss := g.reloaded().player(command.StartFight).Fight.Boss()
	equal(t, "HP, charges and Weaken", fmt.Sprint(boss.HP, boss.Caster.Charges, boss.Stance.Weakened), "25 2 true")
}

func TestRemovingTheLastEnemyIsNoVictory(t *testing.T) {
	g := inLone(t).face("orc-war-band")
	g.Here().Treasure, g.Fight.Treasure = &encounter.Treasure{Gold: 1000}, true
	for i := range len(g.Fight.Enemies) {
		g.gm(command.Remove, "who", g.enemyID(i))
	}
	g.told("called off")
	equal(t, "ending", g.Here().Meetings[0].Ending, encounter.Gone)
	equal(t, "the treasure waits", g.Here().Treasure.Waiting(), true)
}

func TestOnlyThoseWhoWereFoughtAreRememberedAsBeaten(t *testing.T) {
	g := inLone(t).face("orc-war-band")
	band := len(g.Fight.Enemies)
	g.gm(command.AddEnemy, "kind", "goblin", "number", "2", "level", "1")
	for i := range band {
		g.gm(command.Remove, "who", g.enemyID(i))
	}
	g.slay(band).slay(band + 1)
	equal(t, "the chamber's past", fmt.Sprint(g.Here().Memory), "[The party fought and beat 2 Goblins (level 1) here.]")
}

func TestTheAmuletWaitsForAPartyThatRanFromWerdnasServants(t *testing.T) {
	g := inLone(t).face("werdna").slay(0).bolt()
	equal(t, "won", g.Won, false)
	equal(t, "amulets", g.Party.Inventory["amulet"], 0)
	g = g.reloaded().gm(command.EnterChamber, "chamber", "lone-1")
	equal(t, "won at the door", g.Won, false)
	equal(t, "Werdna is not shown among the living", g.Foremost().Band.Strangers(), true)
	equal(t, "won", g.player(command.StartFight).overrun().Won, true)
	equal(t, "amulets", g.player(command.Search).Party.Inventory["amulet"], 1)
}

func TestABossWithNoDropsYieldsNoLineAboutThem(t *testing.T) {
	g := start(t, 1)
	boss := *g.Content.Foes.Get("werdna")
	boss.Boss = &content.Boss{HP: 1, Falls: "He falls."}
	g.Content = g.Content.Overlay(&content.Pack{Foes: content.Table[content.Foe]{&boss}})
	g.gm(command.AddEnemy, "kind", "werdna").overrun().told("He falls.")
	equal(t, "a line of drops", strings.Contains(fmt.Sprint(g.public()), "The party takes"), false)
}

func TestTheFiguresOfALostRunAreTrue(t *testing.T) {
	g := onPad(t, "yes").forward(1).gm(command.AddEnemy, "kind", "orc", "number", "2").slay(0)
	for _, hero := range g.Party.Living() {
		g.gm(command.Wound, "who", hero.ID.String(), "amount", "99")
	}
	equal(t, "slain", g.Tally.Slain, 1)
	equal(t, "deepest", g.TrueDeepest(), 2)
}

func TestALevelReachedUnawaresCountsAfterThePartyHasLeftIt(t *testing.T) {
	g := onPad(t, "yes").force("d4:3").forward(1).forward(2).player(command.TakeStairs)
	equal(t, "the deepest known, and true", [2]int{g.Tally.Deepest, g.TrueDeepest()}, [2]int{1, 2})
}
