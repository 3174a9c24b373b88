package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/dungeon"
)

// atDoor stands the party before a door, which is drawn as '+', 'L' or 'S'.
func atDoor(t *testing.T, glyph string) *sitting {
	return start(t, 1).stand(1,
		"######",
		"#."+glyph+".<#",
		"######")
}

func (g *sitting) door() dungeon.Door { return *g.Levels[1].Spot(xy(2, 1)).Door }

func TestAClosedDoorStopsSightUntilItIsOpened(t *testing.T) {
	g := atDoor(t, "+")
	equal(t, "seen beyond", g.Known[1].Seen(xy(3, 1)), false)
	g.player(command.OpenDoor).standsAt(1, 1, 1)
	equal(t, "seen beyond", g.Known[1].Seen(xy(3, 1)), true)
	g.refuses("no unlocked door", command.OpenDoor)
}

func TestWalkingIntoAClosedDoorOpensIt(t *testing.T) {
	g := atDoor(t, "+").forward(1)
	g.standsAt(1, 2, 1)
	equal(t, "door", g.door(), dungeon.Door{Open: true})
}

func TestALockedDoorNeedsAKeyOrAThief(t *testing.T) {
	g := atDoor(t, "L")
	g.gm(command.Remove, "who", g.id("thief"))
	g.refuses("A locked door", command.Forward)
	g.refuses("no unlocked door", command.OpenDoor)
	g.refuses("no key", command.Unlock)
	g.refuses("It takes a thief", command.PickLock)
}

func TestAKeyOpensAnyOneLock(t *testing.T) {
	g := start(t, 1).stand(1,
		"######",
		"#.LL<#",
		"######")
	g.gm(command.SetItem, "item", "key", "count", "1").player(command.Unlock).forward(1).
		refuses("no key", command.Unlock)
}

func TestALockIsPickedAtFiveTimesDXLessDifficultyPlusTwoALevel(t *testing.T) {
	for _, c := range []struct{ dx, level, chance int }{{15, 1, 50}, {15, 4, 56}, {3, 1, 5}, {18, 20, 95}} {
		g := atDoor(t, "L") // of difficulty 5
		g.hero("thief").Hero.DX, g.hero("thief").Level = c.dx, c.level
		equal(t, "lock after a failure", g.force(fmt.Sprint("d100:", c.chance+1)).player(command.PickLock).door().Lock,
			5)
		equal(t, "lock after a success", g.force(fmt.Sprint("d100:", c.chance)).player(command.PickLock).door().Lock, 0)
	}
}

func TestATrappedDoorSpringsWhenOpenedAndStillOpens(t *testing.T) {
	for _, verb := range []command.Verb{command.OpenDoor, command.Forward} {
		g := atDoor(t, "+").gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "spear")...).force("d6:1 d6:2").player(verb)
		equal(t, "damage", g.hero("fighter").MaxHP-g.hero("fighter").HP, 3)
		equal(t, "open", g.door().Open, true)
	}
}

func TestADisarmedDoorOpensSafely(t *testing.T) {
	g := atDoor(t, "+").gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "spear")...)
	g.force("d100:1").player(command.Search).force("d100:1").player(command.Disarm).forward(2)
	equal(t, "HP", g.hero("fighter").HP, g.hero("fighter").MaxHP)
}

func TestASecretDoorPassesForAWallUntilItIsFound(t *testing.T) {
	g, wall := atDoor(t, "S"), atDoor(t, "#")
	for _, verb := range []command.Verb{command.Forward, command.OpenDoor, command.Unlock, command.PickLock} {
		c := commandtest.New(verb)
		equal(t, string(verb), g.try(Seat{}, c), wall.try(Seat{}, c))
	}
	equal(t, "mapped", g.Known[1].Seen(xy(2, 1)), false)
	g.force("d100:1 d100:1").player(command.Search).told("a secret door")
	equal(t, "mapped once found", g.Known[1].Seen(xy(2, 1)), true)
	g.forward(2).standsAt(1, 3, 1)
}
