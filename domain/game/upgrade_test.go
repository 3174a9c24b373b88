package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
)

func TestAGameWonInFormat1HasItsFinaleWhereverWerdnaFell(t *testing.T) {
	g := start(t, 1).gm(command.GenerateChamber, "type", content.BossChamber, "depth", "10")
	lair := g.Prep.Chambers[0]
	g.gm(command.PickEncounter, "chamber", lair, "encounter", "werdna").gm(command.EnterChamber, "chamber", lair).win()
	g.Progress.Finale = ""
	g = g.throughFormat1()
	equal(t, "at the finale in a lone chamber", g.AtFinale(), true)
	equal(t, "at the finale after leaving it", g.player(command.LeaveChamber).AtFinale(), false)
}
