package game

import (
	"strconv"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

func TestGargoylesWakeWhenThePartyWalksInAmongThem(t *testing.T) {
	g := meet(t, "gargoyles").player(command.Forward)
	g.told("one step too near")
	equal(t, "threatened", g.Threatened(), true)
	equal(t, "they strike first", g.Foremost().Pounces, false)
}

func TestTheRivalsWantTributeForPassageUnlessTheyAreFriends(t *testing.T) {
	g := meet(t, "rival-adventuring-party").player(command.LeaveBe)
	friends := g.fork().player(command.Approach).manage("cooperate").player(command.Forward)
	equal(t, "friends bar the way", friends.Threatened(), false)

	g.player(command.Forward).refusesPlayer("enemy in the way", command.Forward)
	g.opt("tribute").player(command.Forward)
	equal(t, "gold", g.Party.Gold, stageGold-20*stageDepth)
}

func TestAHiddenHostileFallsOnAPartyThatCampsBesideIt(t *testing.T) {
	g := meet(t, "mimic").player(command.Camp).player(command.StartFight)
	equal(t, "ambushed", g.ambushed(), true)
}

func TestATreasureWonFromOneKeeperWakesTheOther(t *testing.T) {
	g := meet(t, "mimic", "rival-adventuring-party").manage("race")
	g.expectFoe("mimic")
	equal(t, "the rivals", g.Here().Meetings[1].Ending, encounter.Settled)
	equal(t, "the treasure waits", g.Here().Treasure.Waiting(), true)
	equal(t, "it waits once the mimic is beaten", g.overrun().Here().Treasure.Waiting(), false)
}

func TestATreasureThatOneKeeperGivesAwayIsPutToEachOfTheOthersOnce(t *testing.T) {
	const generous = `encounters: [{id: giver, name: Giver, icon: talk, text: Gives.,
  disposition: neutral, guards: true, sights: [Here.],
  band: [{foes: [goblin]}], on-loot: [{say: Take it., do: treasure}]}]`
	g := stage(t).gm(command.ImportPack, "pack", generous).stock(stageRoom, "giver")
	g.fork().stock(stageRoom, "mimic").player(command.Forward).player(command.TakeTreasure).expectFoe("mimic")
	g.stock(stageRoom, "giver").player(command.Forward).player(command.TakeTreasure)
	equal(t, "the treasure waits", g.Here().Treasure.Waiting(), false)
}

func TestAHostileKeeperThatHasBeenCalmedLetsThePartyHaveTheTreasure(t *testing.T) {
	g := meet(t, "gargoyles").gm(command.SetDisposition, "chamber", stageRoom, "meeting",
		"0", "disposition", "friendly")
	equal(t, "the treasure waits", g.player(command.TakeTreasure).Here().Treasure.Waiting(), false)
}

func TestAChoiceCannotSpendAScrollInAntiMagic(t *testing.T) {
	g := stage(t, "fire-elementals")
	g.gm(command.SetZone, onTile(stageDepth, 2, 1, "zone", strconv.Itoa(int(dungeon.AntiMagic)), "reach", "1")...).
		player(command.Forward)
	g.refusesPlayer("Scrolls do not work here", command.Choose, "choice", "scroll")
}

func TestAnAllyTakesNoSpareWeapon(t *testing.T) {
	g := meet(t, "trapped-adventurer").manage("pick").opt("recruit")
	g.Party.Heroes[4].Hero.Weapon.Tier = 0
	spares := g.supply("broadsword", 1).Party.Inventory["broadsword"]
	g.gm(command.AddEnemy, "kind", content.PlainFoes[0]).gm(command.EndFight, "outcome", "won")
	equal(t, "broadswords", g.Party.Inventory["broadsword"], spares)
}
