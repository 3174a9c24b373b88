package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/field"
)

func TestTheGMTurnsATileIntoAnyKindInSecret(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	for _, kind := range TileKinds {
		g.gm(command.SetTile, onTile(1, 2, 2, "tile", kind.ID, "lock", "7")...).noted(kind.Name + " at (2, 2)")
		equal(t, "kind", TileKindAt(g.Level(), xy(2, 2)), kind)
		equal(t, "public lines", len(g.public()), 0)
		if kind.ID == "locked-door" {
			equal(t, "lock", g.Level().Spot(xy(2, 2)).Door.Lock, 7)
		}
	}
	g.refuses("standing there", command.SetTile, onTile(1, 1, 1, "tile", "wall")...)
	g.refuses(`no tile "lava"`, command.SetTile, onTile(1, 2, 2, "tile", "lava")...)
}

func TestAnEditThatCutsOffTheStairsWarnsTheGMOnce(t *testing.T) {
	for _, tile := range []string{"wall", "locked-door", "secret-door", "chute"} {
		g := start(t, 1).stand(1, flight...).gm(command.SetTile, onTile(1, 3, 1, "tile", tile)...)
		g.noted("Warning: The stairs down are cut off")
		equal(t, "lines for the next edit", len(g.gm(command.SetCache, onTile(1, 2, 1)...).last.Events), 1)
		g.gm(command.SetTile, onTile(1, 3, 1, "tile", "door")...)
		equal(t, "warnings once mended", len(g.Faults(g.Level())), 0)
	}
	start(t, 1).stand(1, flight...).gm(command.SetTile, onTile(1, 5, 1, "tile", "floor")...).noted("no stairs down")
}

func TestTheGMPlacesAndRemovesATrapAGuardAndATreasure(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.gm(command.SetTileTrap, onTile(1, 2, 2)...).gm(command.SetCache, onTile(1, 2, 2)...)
	g.gm(command.SetGuard, onTile(1, 2, 2, "kind", "vessel:ogre", "level", "12", "repeats", "yes")...)
	spot := g.Level().Spot(xy(2, 2))
	equal(t, "trap and treasure", spot.Trap.Hidden() && spot.Cache.Waiting(), true)
	equal(t, "guard", spot.Guard.Band.Describe(g.Content), "an Ogre (level 12)")

	g.gm(command.SetTileTrap, onTile(1, 2, 2, "trap", field.None)...).gm(command.SetCache,
		onTile(1, 2, 2, "treasure", field.None)...)
	equal(t, "spots", len(g.gm(command.SetGuard, onTile(1, 2, 2, "kind", field.None)...).Level().Spots), 0)
	g.refuses("solid", command.SetTileTrap, onTile(1, 0, 0)...)
}

func TestAZoneIsLaidOverAnAreaAndLifted(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetZone, onTile(1, 3, 3, "zone", "3", "reach", "1")...)
	equal(t, "within reach", g.Level().In(dungeon.Dark, xy(2, 2)) && g.Level().In(dungeon.AntiMagic, xy(2, 2)), true)
	equal(t, "out of reach", g.Level().In(dungeon.Dark, xy(1, 2)), false)
	equal(t, "lifted", g.gm(command.SetZone, onTile(1, 2, 2, "zone", "0")...).Level().In(dungeon.Dark, xy(2, 2)), false)
}

func TestAntiMagicLaidOverThePartyEndsMilwa(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	g.Light = 20
	equal(t, "light", g.gm(command.SetZone, onTile(1, 1, 1, "zone", "2")...).Light, 0)
}
