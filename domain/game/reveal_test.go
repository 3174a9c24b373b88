package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

func TestRevealedStairsAreTheRealOnes(t *testing.T) {
	g := meet(t, "escaped-prisoner")
	equal(t, "mapped at first", g.Known[stageDepth].Seen(stageStairs), false)
	equal(t, "mapped", g.opt("alms").Known[stageDepth].Seen(stageStairs), true)
}

func TestAWarningMarksARealTrap(t *testing.T) {
	g := meet(t, "friendly-ghost")
	at := dungeon.Point{X: 8, Y: 1}
	g.Level().SetSpot(dungeon.Spot{At: at, Trap: encounter.NewTrap(g.Content.Traps[0], stageDepth, &g.Streams.Prep)})
	g.opt("warning")
	equal(t, "found", g.Level().Spot(at).Trap.Known(), true)
	equal(t, "mapped", g.Known[stageDepth].Seen(at), true)
}

func TestAWarningInventsNothingAndIsNotRepeated(t *testing.T) {
	g := meet(t, "friendly-ghost").stock(roomAhead, "mimic").opt("warning")
	g.told("Mimic")
	g.manage("name").told("no fresh danger on level 2")
}

func TestInALoneChamberAWarningIsOfAnotherThatTheGMHasPrepared(t *testing.T) {
	g := hardy(t).gm(command.GenerateChamber).gm(command.GenerateChamber)
	g.stock("lone-1", "friendly-ghost").stock("lone-2", "zombie-horde").gm(command.EnterChamber, "chamber", "lone-1")
	g.opt("warning").told("the Zombie Horde, in a place called " + g.Chambers["lone-2"].Name)
}

func TestInALoneChamberItsOwnSecretExitIsRevealed(t *testing.T) {
	g := hardy(t).gm(command.GenerateChamber).stock("lone-1", "escaped-prisoner").
		gm(command.EnterChamber, "chamber", "lone-1")
	g.Here().Plan.Exits[0].Kind = encounter.SecretDoor
	equal(t, "the exit", g.manage("irons").Here().Plan.Exits[0].Kind, encounter.PlainDoor)
}
