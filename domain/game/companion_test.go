package game

import (
	"testing"

	"chamberlain/domain/command"
)

func withAlly(t *testing.T, encounters ...string) *sitting {
	t.Helper()
	return meet(t, append([]string{"trapped-adventurer"}, encounters...)...).manage("pick").opt("recruit")
}

func TestAnAllyKeepsHerGearAndCannotBeLeftInTown(t *testing.T) {
	g := withAlly(t)
	ally := g.Party.Heroes[4].ID.String()
	g.refuses("will not part", command.Unequip, "who", ally, "slot", "weapon")
	g.refuses("gear of their own", command.Equip, "who", ally, "item", "short-sword")
	g.refuses("passing through", command.Bench, "who", ally)
}

func TestASecondAllyOnlyLengthensTheFirstOnesStay(t *testing.T) {
	g := withAlly(t, "trapped-adventurer").manage("pick").opt("recruit")
	equal(t, "heroes", len(g.Party.Heroes), 5)
	equal(t, "fights left", g.Party.Heroes[4].Hero.Stay, 10)
}

func TestAFallenAllyIsNotCarriedOn(t *testing.T) {
	g := withAlly(t).gm(command.AddEnemy, "kind", "orc")
	g.gm(command.Wound, "who", g.Party.Heroes[4].ID.String(), "amount", "99").overrun()
	equal(t, "heroes", len(g.Party.Heroes), 4)
}

func TestAFollowerPaysOnceHoweverOftenThePartyComesHome(t *testing.T) {
	g := meet(t, "lost-merchant").opt("escort").gm(command.PutParty, "depth", "0")
	g.told("Safe at last")
	g.force("d1000:1").player(command.TakeRoad).player(command.LeaveRoad)
	equal(t, "gold", g.Party.Gold, stageGold+25*stageDepth)
}
