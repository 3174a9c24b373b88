package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
)

// hall is open floor with the party's start, (1, 1), in its corner.
var hall = []string{
	"#####",
	"#...#",
	"#...#",
	"#..<#",
	"#####",
}

func xy(x, y int) dungeon.Point { return dungeon.Point{X: x, Y: y} }

// onTile gives the fields that name a tile, and any more.
func onTile(depth, x, y int, more ...string) []string {
	return append([]string{"depth", fmt.Sprint(depth), "x", fmt.Sprint(x), "y", fmt.Sprint(y)}, more...)
}

func (g *sitting) standsAt(depth, x, y int) {
	g.t.Helper()
	if g.Place.Depth != depth || g.Place.At != xy(x, y) {
		g.t.Fatalf("the party is on level %d at %s, want level %d at %s", g.Place.Depth, g.Place.At, depth, xy(x, y))
	}
}

func (g *sitting) forward(steps int) *sitting {
	g.t.Helper()
	for range steps {
		g.player(command.Forward)
	}
	return g
}

func TestThePartyStepsAndStrafesWithoutTurning(t *testing.T) {
	for verb, want := range map[command.Verb]dungeon.Point{
		command.Forward: xy(3, 2), command.Back: xy(1, 2), command.StrafeLeft: xy(2, 1), command.StrafeRight: xy(2, 3),
	} {
		g := start(t, 1).stand(1, hall...).gm(command.PutParty, onTile(1, 2, 2)...).player(verb)
		equal(t, string(verb), g.Place, Place{Depth: 1, At: want, Facing: dungeon.East})
		equal(t, "steps", g.Tally.Steps, 1)
	}
}

func TestThePartyTurnsOnTheSpot(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	for _, want := range []dungeon.Facing{dungeon.North, dungeon.West, dungeon.South, dungeon.East} {
		equal(t, "facing", g.player(command.TurnLeft).Place.Facing, want)
	}
	equal(t, "facing", g.player(command.TurnRight).Place.Facing, dungeon.South)
	g.standsAt(1, 1, 1)
}

func TestWallsStopMovementAndSight(t *testing.T) {
	g := start(t, 1).stand(1,
		"######",
		"#..#.#",
		"######").forward(1)
	g.refuses("A wall.", command.Forward)
	equal(t, "seen beyond the wall", g.Known[1].Seen(xy(4, 1)), false)
	equal(t, "walked", g.Known[1].Walked(xy(2, 1)), true)
}

func TestOutsideTheLevelIsRock(t *testing.T) {
	start(t, 1).stand(1, "##", "#.").refuses("A wall.", command.Forward)
}

func TestInDarknessNothingIsSeenButMovingWorksAndIsMapped(t *testing.T) {
	g := start(t, 1)
	level := g.draw(1, hall...)
	level.SetZone(level.Bounds(), dungeon.Dark)
	g.gm(command.PutParty, onTile(1, 1, 1)...).player(command.TurnRight).forward(1)
	equal(t, "blind", g.Blind(), true)
	equal(t, "the tile walked is mapped", g.Known[1].Seen(xy(2, 1)), true)
	equal(t, "the tile ahead is mapped", g.Known[1].Seen(xy(3, 1)), false)

	g.player(command.StrafeLeft).told("walks into a wall")
	g.standsAt(1, 2, 1)

	g.player(command.Cast, "spell", "milwa", "actor", g.id("priest"))
	equal(t, "blind by MILWA", g.Blind(), false)
	equal(t, "the tile ahead is mapped by MILWA", g.Known[1].Seen(xy(3, 1)), true)
}

func TestAntiMagicBarsCastingAndEndsMilwa(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetZone, onTile(1, 2, 1, "zone", "2")...)
	g.Light = 20
	g.forward(1).told("No magic works here")
	equal(t, "light", g.Light, 0)
	g.refuses("Magic does not work here", command.Cast, "spell", "milwa", "actor", g.id("priest"))
	g.forward(1).player(command.Cast, "spell", "milwa", "actor", g.id("priest"))
}

func TestMagicItemsDoNothingInAntiMagic(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetZone, onTile(1, 2, 1, "zone", "3")...)
	g.gm(command.SetItem, "item", "glow-stone", "count", "1").player(command.Equip,
		"who", g.id("mage"), "item", "glow-stone")
	equal(t, "lit outside", g.Lit(), true)
	equal(t, "blind inside", g.forward(1).Blind(), true)
	g.gm(command.AddEnemy, "kind", "vessel:cinder-fox").refuses("here", command.Capture, "scroll", "command")
}

func TestACharmIsNoHelpAgainstATrapOnTheFirstTileOfAntiMagic(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "poison-gas")...)
	g.gm(command.SetItem, "item", "toadstone", "count", "1").player(command.Equip,
		"who", g.id("mage"), "item", "toadstone")
	equal(t, "poisoned on plain ground", g.fork().forward(1).hero("mage").Conditions.Poisoned, false)
	g.gm(command.SetZone, onTile(1, 2, 1, "zone", "2")...)
	equal(t, "poisoned in anti-magic", g.forward(1).hero("mage").Conditions.Poisoned, true)
}

func TestPoisonTakesOneHPOnAQuarterOfStepsAndStopsAtOne(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.hero("mage").HP, g.hero("mage").Conditions.Poisoned = 2, true
	equal(t, "HP after 26", g.force("d100:26").player(command.Forward).hero("mage").HP, 2)
	equal(t, "HP after 25", g.force("d100:25").player(command.Forward).hero("mage").HP, 1)
	equal(t, "dice at 1 HP", len(g.player(command.Back).rolled), 0)
}

func TestParalysisEndsAfterTwentySteps(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.hero("mage").Conditions.Paralysed = true
	for step := range 20 {
		equal(t, fmt.Sprint("paralysed after ", step), g.hero("mage").Conditions.Paralysed, true)
		g.player([]command.Verb{command.Forward, command.Back}[step%2])
	}
	equal(t, "paralysed after 20", g.hero("mage").Conditions.Paralysed, false)
}

func TestASleeperWakesOnHalfOfSteps(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.hero("mage").Conditions.Asleep = true
	equal(t, "asleep after 51", g.force("d100:51").player(command.Forward).hero("mage").Conditions.Asleep, true)
	equal(t, "asleep after 50", g.force("d100:50").player(command.Forward).hero("mage").Conditions.Asleep, false)
}
