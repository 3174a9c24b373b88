package game

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
)

func TestADispositionShiftsBothWays(t *testing.T) {
	g := meet(t, "lost-merchant")
	g.opt("advance").expectMood(content.Neutral)
	g.refuses("not open", command.Choose, "choice", "escort")
	g.botch("pilfer").expectMood(content.Hostile)
	g.refusesPlayer("enemy in the way", command.Back)
	g.opt("amends").expectMood(content.Neutral)
	g.opt("surety").expectMood(content.Friendly)
	g.opt("escort").expectEnding(encounter.Settled)
}

func TestAProvokedNeutralStaysHostile(t *testing.T) {
	g := meet(t, "wandering-spirit").player(command.StartFight)
	g.told("has provoked the Wandering Spirit")
	g.gm(command.EndFight, "outcome", "stopped").expectMood(content.Hostile)
}

func TestACheckIsRolledByTheBestHeroAndPassesAtOrUnderItsChance(t *testing.T) {
	g := meet(t, "lost-merchant")
	g.hero("thief").Hero.IQ = 18 // 20 + 3 × 18 + level 1 − 2 × depth 2 + 10 for the task is 81
	g.fork().force("d100:82").opt("route").expectMood(content.Neutral)
	g.force("d100:81").opt("route").told(g.hero("thief").Name + " turns the map")
}

func TestAChoiceNeedsItsPriceAndIsTakenOnce(t *testing.T) {
	g := meet(t, "escaped-prisoner").opt("layout")
	g.refuses("not open", command.Choose, "choice", "layout")
	g.refuses("not open", command.Choose, "choice", "no-such-choice")
	g.refuses("holds no Key", command.Choose, "choice", "unlock")
	equal(t, "keys", g.supply("key", 1).opt("unlock").Party.Inventory["key"], 0)
	g.Party.Gold = 7
	g.refuses("Needs 8 gold", command.Choose, "choice", "alms")
}

func TestAChamberWithTwoEncountersPlaysBothAndTheHostileFirst(t *testing.T) {
	g := meet(t, "lost-merchant", "orc-war-band")
	equal(t, "faced first", g.Foremost().Encounter, "orc-war-band")
	g.player(command.StartFight).overrun().told(g.occupant().Sight)
	g.opt("escort")
	equal(t, "lines remembered", len(g.Here().Memory), 2)
	equal(t, "anyone left", g.Foremost() != nil, false)
}

func TestATreasureWaitsForTheLastOfTwoFightsOverIt(t *testing.T) {
	g := meet(t, "ancient-dragon", "orc-war-band")
	equal(t, "waiting after one", g.player(command.StartFight).overrun().Here().Treasure.Waiting(), true)
	equal(t, "waiting after both", g.player(command.StartFight).overrun().Here().Treasure.Waiting(), false)
}

func TestAnEncounterLeftBeCanBeApproachedAgain(t *testing.T) {
	g := meet(t, "dungeon-fauna", "lost-merchant")
	g.refuses("nobody here to approach", command.Approach)
	equal(t, "faced next", g.player(command.LeaveBe).Foremost().Encounter, "lost-merchant")
	equal(t, "faced again", g.player(command.Approach).Foremost().Encounter, "dungeon-fauna")
}

func TestAChamberRemembersWhatHappenedInIt(t *testing.T) {
	g := meet(t, "trapped-adventurer").opt("ransom").manage("pick")
	g.player(command.Back).player(command.Forward).expectMood(content.Neutral)
	g.opt("home").player(command.Back).player(command.Forward)
	equal(t, "anyone left", g.Foremost() != nil, false)
	equal(t, "memory", strings.Join(g.Here().Memory, " "), "The party came to terms with the Trapped Adventurer here.")
}

func TestAChamberRemembersWhoFellBeforeTheFightBrokeOff(t *testing.T) {
	g := assail(t, "zombie-horde")
	horde := len(g.Fight.Enemies)
	g.gm(command.Wound, "who", g.expectFoe("zombie").ID.String(), "amount",
		"99").gm(command.EndFight, "outcome", "stopped")
	equal(t, "zombies", len(g.player(command.StartFight).Fight.Enemies), horde-1)
}

func TestALoneHeroPutToSleepByAnEncounterComesRound(t *testing.T) {
	g := stage(t, "hermit-wizard")
	g.Party.Heroes = g.Party.Heroes[:1]
	g.player(command.Forward).botch("listen").told("comes round")
	g.opt("light").expectEnding(encounter.Settled)
}

func TestEveryEncounterThatTheGMHasCalmedOffersThreeChoices(t *testing.T) {
	for _, kind := range content.Builtin().
		Encounters.Where(func(e *content.Encounter) bool { return e.Disposition == content.Hostile && !e.Named }) {
		for _, mood := range []content.Disposition{content.Friendly, content.Neutral} {
			g := stage(t, kind.ID).gm(command.SetDisposition, "chamber", stageRoom,
				"meeting", "0", "disposition", string(mood))
			if choices := g.Choices(g.occupant()); len(choices) < 3 {
				t.Errorf("%s, when %s, offers %d choices", kind.Name, mood, len(choices))
			}
		}
	}
	g := meet(t, "orc-war-band").gm(command.SetDisposition, "chamber", stageRoom,
		"meeting", "0", "disposition", "neutral")
	g.opt("truce-gift").expectEnding(encounter.Settled)
	g = meet(t, "werdna").gm(command.SetDisposition, "chamber", stageRoom, "meeting", "0", "disposition", "neutral")
	g.refuses("not open", command.Choose, "choice", "truce-gift")
}
