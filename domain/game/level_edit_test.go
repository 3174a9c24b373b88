package game

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/dungeon"
)

// charted is a game whose GM has opened a generated level.
func charted(t *testing.T, depth string) *sitting {
	return start(t, 1).gm(command.ChartLevel, "depth", depth)
}

// roomID returns the ID of a level's Boss Chamber, or of its first other chamber.
func (g *sitting) roomID(depth int, boss bool) string {
	rooms := g.Levels[depth].Rooms
	return rooms[slices.IndexFunc(rooms, func(r dungeon.Room) bool { return r.Boss == boss })].Chamber
}

func TestPlayNeverChangesWhatASeedGenerates(t *testing.T) {
	played := brawl(t).player(command.EveryoneFights).gm(command.GenerateChamber).gm(command.ChartLevel, "depth", "7")
	played.gm(command.ChartLevel, "depth", "3")
	got := played.saved()
	for name, want := range charted(t, "3").gm(command.ChartLevel, "depth", "7").saved() {
		if strings.Contains(name, "/") {
			equal(t, name, string(got[name]), string(want))
		}
	}
}

func TestRestockingAChamberKeepsItsPlaceAndTheOneBossChamber(t *testing.T) {
	g := charted(t, "4")
	plain, boss := g.roomID(4, false), g.roomID(4, true)
	g.gm(command.RestockChamber, "chamber", plain, "type", "library")
	equal(t, "type", g.Chambers[plain].Type, "library")
	g.refuses("exactly one Boss Chamber", command.RestockChamber, "chamber", plain, "type", "boss-chamber")
	g.refuses("exactly one Boss Chamber", command.RestockChamber, "chamber", boss, "type", "library")
	equal(t, "boss", g.gm(command.RestockChamber, "chamber", boss).Chambers[boss].Meetings[0].Encounter, "iron-warden")
	equal(t, "boss rolled again", g.gm(command.RollEncounter, "chamber", boss).Chambers[boss].Meetings[0].Encounter,
		"iron-warden")
}

func TestAPartyEntersAChamberThatIsRestockedAroundIt(t *testing.T) {
	g := start(t, 1).stand(1, parlour...).forward(2).gm(command.RestockChamber)
	g.told(g.Here().Text)
}

func TestRestockingALevelKeepsItsMapAndItsLockedChambers(t *testing.T) {
	g := charted(t, "2")
	locked := g.roomID(2, false)
	before := g.gm(command.LockChamber, "chamber", locked, "locked", "yes").saved()
	for name, part := range g.gm(command.RestockLevel, "depth", "2").saved() {
		if id, ok := strings.CutPrefix(name, "chamber/"); ok || name == "level/2" {
			equal(t, name+" is kept", bytes.Equal(part, before[name]), !ok || id == locked)
		}
	}
}

func TestRegeneratingALevelKeepsEveryLockedChamber(t *testing.T) {
	for seed := range 6 {
		g := start(t, seed).player(command.EnterDungeon)
		old := g.Level()
		for _, room := range old.Rooms {
			g.Chambers[room.Chamber].Locked = true
		}
		g.gm(command.RegenerateLevel, "depth", "1")
		equal(t, "the same map", slices.Equal(g.Level().Tiles, old.Tiles), false)
		equal(t, "the party's tile", g.Level().Tile(g.Place.At), dungeon.StairsUp)
		equal(t, "chambers", len(g.Chambers), len(g.Level().Rooms)+len(g.Prep.Chambers))
		locked := 0
		for id, c := range g.Chambers {
			if equal(t, "ID", c.ID, id); c.Locked {
				locked++
			}
		}
		equal(t, "locked chambers", locked, len(old.Rooms))
	}
}

func TestRegeneratingALevelSendsAwayWhatWaitedThereForAnAbsentParty(t *testing.T) {
	g := guarded(t, "no").forward(1).gm(command.GenerateChamber).gm(command.EnterChamber, "chamber", "lone-1")
	g.gm(command.RegenerateLevel, "depth", "1").gm(command.LeaveChamber)
	equal(t, "threatened", g.Threatened(), false)
}

func TestALevelIsNotEditedUnopenedOrUnderAFight(t *testing.T) {
	g := warren(t, 1)
	g.refuses("not been opened", command.RestockLevel, "depth", "2")
	g.refuses("during a fight", command.RegenerateLevel, "depth", "1")
	g.refuses("during the fight", command.RestockChamber)
	g.gm(command.ChartLevel, "depth", "2").gm(command.RegenerateLevel, "depth", "2")
}

func TestRevealingAnAreaMapsAllButItsSecretDoors(t *testing.T) {
	g := atDoor(t, "S").gm(command.RevealArea, onTile(1, 2, 1, "reach", "1")...)
	for x, want := range map[int]bool{2: false, 3: true, 4: false} {
		equal(t, fmt.Sprint("mapped at x ", x), g.Known[1].Seen(xy(x, 1)), want)
	}
}

func TestTheGMLetsThePartyFindASecretDoorInPlayAlone(t *testing.T) {
	g := atDoor(t, "S")
	g.refuses("no secret door there", command.RevealDoor, onTile(1, 1, 1)...)
	before := g.State
	g.gm(command.RevealDoor, onTile(1, 2, 1)...)
	equal(t, "on the party's map", g.Known[1].Seen(xy(2, 1)), true)
	equal(t, "secret now", g.Levels[1].Spot(xy(2, 1)).Door.Secret, false)
	equal(t, "secret a step ago", before.Levels[1].Spot(xy(2, 1)).Door.Secret, true)
	equal(t, "kept by a rewind", Outlasts(command.RevealDoor), false)
}

func TestTheGMPutsThePartyWhereverItCanStand(t *testing.T) {
	g := atDoor(t, "L")
	g.refuses("cannot stand there", command.PutParty, onTile(1, 0, 0)...)
	g.refuses("cannot stand there", command.PutParty, onTile(1, 2, 1)...)
	g.refuses("X must be", command.PutParty, onTile(1, 6, 1)...)
	g.gm(command.PutParty, onTile(1, 3, 1)...).standsAt(1, 3, 1)
	equal(t, "in town", g.gm(command.PutParty, "depth", "0").InTown(), true)
	g.told("The party is moved")
}
