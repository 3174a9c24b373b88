package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/town"
)

// Faces of the road's die.
const (
	merchantAhead = "d1000:100"
	tavernAhead   = "d1000:150"
	monsterAhead  = "d1000:155"
	vesselAhead   = "d1000:700"
	summonerAhead = "d1000:1000"
)

func (g *sitting) roam(ahead string) *sitting {
	g.t.Helper()
	return g.force(ahead).player(command.TakeRoad)
}

// duelOut has the champion attack until the duel ends, and returns how many enemies it met.
func (g *sitting) duelOut() (met int) {
	g.t.Helper()
	for g.Fight != nil {
		standing := 0
		for _, enemy := range g.Fight.Enemies {
			if enemy.Standing() {
				standing++
			}
		}
		equal(g.t, "one against one", [2]int{len(g.Battle().Fighters()), standing}, [2]int{1, 1})
		met = len(g.Fight.Enemies)
		g.player(command.Fight)
	}
	return met
}

func TestTheRoadStartsAndEndsAtTownButAGMCanRollOnItAnywhere(t *testing.T) {
	equal(t, "in town", hardy(t).roam(vesselAhead).player(command.LeaveRoad).InTown(), true)
	g := stage(t)
	g.refusesPlayer("starts in town", command.TakeRoad)
	g.force(vesselAhead).gm(command.TakeRoad).player(command.LeaveRoad)
	equal(t, "back in the dungeon", g.InDungeon(), true)
}

func TestThePartySeesAVesselOrAMonsterAndMayGoRoundItButNotASummoner(t *testing.T) {
	g := hardy(t)
	g.Rules.AutoGM = true
	for _, ahead := range []string{vesselAhead, monsterAhead} {
		g.roam(ahead).told(g.Place.Road.Team.Describe(g.Content))
	}
	g.roam(summonerAhead)
	equal(t, "fights", g.Fights, 0)
	g.refusesPlayer("enemy in the way", command.TakeRoad)
	g.refusesPlayer("enemy in the way", command.LeaveRoad)
}

func TestAWildVesselIsDuelledForExperienceAlone(t *testing.T) {
	g := hardy(t).roam(vesselAhead).player(command.StartFight)
	equal(t, "enemies", g.duelOut(), 1)
	equal(t, "gold", g.Party.Gold, stageGold)
	equal(t, "experience earned", g.Party.ActiveCaptive().XP > 0, true)
	g.refuses("nobody here to fight", command.StartFight)
}

func TestADuelCanBeWonWithACapture(t *testing.T) {
	g := hardy(t).roam(vesselAhead).player(command.StartFight)
	quarry := g.Fight.Enemies[0].Kind
	g.force("d20:20").player(command.Capture, "scroll", "command")
	equal(t, "the fight goes on", g.Fight != nil, false)
	equal(t, "captive", g.Party.Captives[1].Kind, quarry)
}

func TestAMonsterOnTheRoadIsDuelledAloneAndBoundOnlyWhenLow(t *testing.T) {
	g := hardy(t).roam(monsterAhead).player(command.StartFight)
	monster := g.Fight.Enemies[0]
	equal(t, "a lone Monster", monster.Vessel.Monster() && len(g.Fight.Enemies)+len(g.Fight.Duel.Reserve) == 1, true)
	g.refuses("DC 24", command.Capture, "scroll", "command")
	g.gm(command.Wound, "who", monster.ID.String(), "amount", fmt.Sprint(monster.HP-1))
	equal(t, "captive", g.force("d20:12").player(command.Capture, "scroll", "command").Party.Captives[1].Name,
		monster.Name)
}

func TestASummonerDuelsWithEachVesselInTurnAndPaysWhenBeaten(t *testing.T) {
	g := hardy(t).supply("eternity", 1).roam(summonerAhead)
	leg := g.Place.Road
	leg.Team = append(leg.Team, leg.Team[0], leg.Team[0])
	g.player(command.StartFight).refuses("summoner", command.Capture, "scroll", "eternity")
	equal(t, "enemies", g.duelOut(), len(leg.Team))
	equal(t, "paid", g.Party.Gold-stageGold == leg.Purse && leg.Purse > 0, true)
	g.player(command.LeaveRoad)
}

func TestASummonerWhoIsFledPaysNothingAndLetsThePartyBy(t *testing.T) {
	g := hardy(t).roam(summonerAhead).player(command.StartFight).force("d100:40").player(command.Run)
	equal(t, "gold", g.player(command.LeaveRoad).Party.Gold, stageGold)
}

func TestAPartyWithNoVesselDuelsWithAHero(t *testing.T) {
	g := hardy(t)
	g.player(command.Release, "who", g.Party.Active.String()).roam(vesselAhead).player(command.StartFight)
	equal(t, "champion", g.Fight.Duel.Champion, g.hero("fighter").ID)
	g.duelOut()
}

func TestAMerchantOnTheRoadBuysAndSellsUntilThePartyWalksOn(t *testing.T) {
	g := hardy(t).roam(merchantAhead)
	stall := *g.Place.Road.Stall
	item := g.Content.Items.Get(stall.Items[len(stall.Items)-1])
	g.player(command.Buy, "item", item.ID).player(command.Sell, "item", "short-sword")
	equal(t, "gold", g.Party.Gold, stageGold-town.Price(item, stall)+10)
	g.roam(vesselAhead).refuses("Nobody here is buying", command.Sell, "item", "short-sword")
}

func TestOnlyATavernOnTheRoadHasABedARumourDiceAndARecruit(t *testing.T) {
	g := hardy(t).roam(merchantAhead)
	g.refuses("no beds", command.Sleep)
	g.refuses("gossip", command.HearRumour)
	g.refuses("no dice game", command.Gamble, "stake", "1")
	g.refuses("looking for work", command.Recruit)

	g.hero("mage").HP = 1
	equal(t, "HP after a night", g.roam(tavernAhead).player(command.Sleep).hero("mage").HP, stageHP)
}

func TestATavernsOneRumourIsTrue(t *testing.T) {
	g := stage(t).stock(roomAhead, "mimic").gm(command.PutParty, "depth", "0")
	heard := map[dungeon.Point]bool{}
	for range 8 {
		told := g.roam(tavernAhead).fork().player(command.HearRumour)
		told.refuses("gossip", command.HearRumour)
		about := stageStairs
		if told.mentions("Mimic") {
			about = tileAhead
		}
		heard[about] = true
		equal(t, "mapped", told.Known[stageDepth].Seen(about), true)
	}
	equal(t, "kinds of rumour", len(heard), 2)
}

func TestAtTavernDiceTheHigherThrowWinsAndTheHouseTakesTies(t *testing.T) {
	g := hardy(t).roam(tavernAhead)
	for throws, change := range map[string]int{"d6:4 d6:4 d6:3 d6:4": 30,
		"d6:3 d6:4 d6:4 d6:3": -30, "d6:1 d6:1 d6:1 d6:2": -30} {
		equal(t, throws, g.fork().force(throws).player(command.Gamble, "stake", "30").Party.Gold, stageGold+change)
	}
	g.refuses("from 1 to 100", command.Gamble, "stake", "-5")
	g.Party.Gold = 29
	g.refuses("Needs 30 gold", command.Gamble, "stake", "30")
}

func TestATavernsOneRecruitIsOfThePartysLevelAndJoinsForAFee(t *testing.T) {
	g := hardy(t).gm(command.SetPartyLevel, "depth", "2").roam(tavernAhead).player(command.Recruit)
	equal(t, "level", g.Party.Heroes[4].Level, 4)
	equal(t, "gold", g.Party.Gold, stageGold-160)
	g.refuses("looking for work", command.Recruit)
}
