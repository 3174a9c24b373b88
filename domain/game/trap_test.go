package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// sprung springs a trap on a party in a lone chamber, with some dice forced.
func sprung(t *testing.T, kind, script string) *sitting {
	return inLone(t).gm(command.RollTrap, "trap", kind).force(script).gm(command.SpringTrap)
}

// heroes lists something about each hero: three in the front row, then one in the back.
func (g *sitting) heroes(about func(creature.Creature) any) string {
	var all []any
	for _, hero := range g.Party.Heroes {
		all = append(all, about(hero))
	}
	return fmt.Sprint(all)
}

func hpLost(c creature.Creature) any { return c.MaxHP - c.HP }

func conditionsOf(c creature.Creature) any { return c.Conditions.List() }

func TestAnArrowTrapDeals1d6ToOneHero(t *testing.T) {
	equal(t, "damage", sprung(t, "arrow", "d4:2 d6:5").heroes(hpLost), "[0 5 0 0]")
}

func TestASpearTrapDeals2d6ToTheFrontRow(t *testing.T) {
	equal(t, "damage", sprung(t, "spear", "d6:3 d6:4").heroes(hpLost), "[7 7 7 0]")
}

func TestPoisonGasDeals1d4AndPoisonsTheParty(t *testing.T) {
	g := sprung(t, "poison-gas", "d4:3")
	equal(t, "damage", g.heroes(hpLost), "[3 3 3 3]")
	equal(t, "conditions", g.heroes(conditionsOf), "[[poisoned] [poisoned] [poisoned] [poisoned]]")
}

func TestSleepGasPutsThePartyToSleep(t *testing.T) {
	g := sprung(t, "sleep-gas", "")
	equal(t, "conditions", g.heroes(conditionsOf), "[[asleep] [asleep] [asleep] [asleep]]")
	g.refuses("Nobody in the party can move", command.Search)
	equal(t, "conditions", g.player(command.Recover).heroes(conditionsOf), "[[] [] [] []]")
	g.refuses("nothing to wait for", command.Recover)
}

func TestAParalyzeTrapParalysesOneHero(t *testing.T) {
	equal(t, "conditions", sprung(t, "paralyze", "d4:3").heroes(conditionsOf), "[[] [] [paralysed] []]")
}

func TestRustMakesOneHerosArmourProtectOneLess(t *testing.T) {
	equal(t, "rust", sprung(t, "rust", "d4:1").heroes(func(c creature.Creature) any {
		return c.Hero.Armour.Wear
	}), "[1 0 0 0]")
}

func TestCorrosionMakesOneHerosWeaponDealOneLess(t *testing.T) {
	equal(t, "corrosion", sprung(t, "corrosion", "d4:4").heroes(func(c creature.Creature) any {
		return c.Hero.Weapon.Wear
	}), "[0 0 0 1]")
}

func TestATeleportTrapSendsThePartyToARandomPlace(t *testing.T) {
	landings := map[dungeon.Point]bool{}
	for seed := range 20 {
		g := start(t, seed).stand(1, hall...).gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "teleport")...).forward(1)
		equal(t, "tile", g.Level().Tile(g.Place.At), dungeon.Floor)
		landings[g.Place.At] = true
	}
	equal(t, "landings vary", len(landings) > 4, true)
	sprung(t, "teleport", "").noted("say where the party lands")
}

func TestATeleportTrapCannotCarryAFightAcrossTheLevel(t *testing.T) {
	warren(t, 1).gm(command.RollTrap, "trap", "teleport").refuses("during a fight", command.SpringTrap)
}

func TestATrapSpringsOnce(t *testing.T) {
	g := snared(t).force("d4:1 d6:2").forward(1).player(command.Back).forward(1)
	equal(t, "damage", g.heroes(hpLost), "[2 0 0 0]")
	sprung(t, "arrow", "").refuses("no armed trap", command.SpringTrap)
}

func TestAChambersHiddenTrapSpringsOnAPartyThatCrossesIt(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).gm(command.RollTrap, "chamber", "1-1", "trap", "arrow")
	equal(t, "on the threshold", g.forward(2).Here().Trap.State, encounter.Unfound)
	equal(t, "a step further", g.forward(1).Here().Trap.State, encounter.Sprung)
}

func TestDisarmingIsTheChanceToFindPlusTwentyAndAFailureSpringsTheTrap(t *testing.T) {
	for face, want := range map[string]encounter.TrapState{"d100:57": encounter.Disarmed, "d100:58": encounter.Sprung} {
		g := snared(t)
		g.refuses("knows of no trap", command.Disarm)
		g.force("d100:1").player(command.Search).force(face).player(command.Disarm)
		equal(t, face, g.Level().Spot(xy(2, 1)).Trap.State, want)
		equal(t, face+" hurts", g.heroes(hpLost) != "[0 0 0 0]", want == encounter.Sprung)
	}
}

func TestTheGMRollsAnyOfEightTrapsInSecretOrRemovesOne(t *testing.T) {
	g, kinds := inLone(t), map[string]bool{}
	for face := 1; face <= 8; face++ {
		g.force(fmt.Sprint("d8:", face)).gm(command.RollTrap, "difficulty", "7")
		kinds[g.Here().Trap.Kind] = true
		equal(t, "difficulty", g.Here().Trap.Difficulty, 7)
		equal(t, "public lines", len(g.public()), 0)
	}
	equal(t, "kinds", len(kinds), 8)
	g.gm(command.RemoveTrap).refuses("no trap", command.RemoveTrap)
}
