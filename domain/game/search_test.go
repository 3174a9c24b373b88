package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/dungeon"
)

// snared stands a level 2 thief of DX 14 beside an arrow trap of difficulty 3: 37% to find, 57% to disarm.
func snared(t *testing.T) *sitting {
	g := start(t, 1).stand(1, hall...).gm(command.SetTileTrap, onTile(1, 2, 1, "trap", "arrow", "difficulty", "3")...)
	g.hero("thief").Hero.DX, g.hero("thief").Level = 14, 2
	return g
}

func TestAThiefFindsATrapByDXLevelAndDifficulty(t *testing.T) {
	g := snared(t)
	equal(t, "found on 38", g.force("d100:38").player(command.Search).KnownTrap() != nil, false)
	equal(t, "found on 37", g.force("d100:37").player(command.Search).KnownTrap() != nil, true)
	g.told("finds an arrow trap")
}

func TestOnlyAThiefCanSearchForTraps(t *testing.T) {
	g := snared(t)
	g.hero("thief").HP = 0
	equal(t, "found", g.force("d100:1").player(command.Search).KnownTrap() != nil, false)
}

func TestAFailedSearchReadsExactlyLikeASearchWhereThereIsNothing(t *testing.T) {
	full := snared(t).gm(command.SetCache, onTile(1, 1, 1)...).gm(command.SetTile,
		onTile(1, 1, 0, "tile", "secret-door")...)
	clean := start(t, 1).stand(1, hall...)
	for _, g := range []*sitting{full, clean} {
		g.force("d100:100 d100:100").player(command.Search)
	}
	full.noted("misses the arrow trap")
	equal(t, "public lines", fmt.Sprint(full.public()), fmt.Sprint(clean.public()))
	equal(t, "label", full.last.Label, clean.last.Label)
	equal(t, "the dice to come", full.Streams.Play, clean.Streams.Play)
	equal(t, "token", Token(full.State, commandtest.New(command.Search)),
		Token(clean.State, commandtest.New(command.Search)))
	disarm := commandtest.New(command.Disarm)
	equal(t, "refusal to disarm", full.try(Seat{}, disarm), clean.try(Seat{}, disarm))
}

func TestSearchingCoversThePartysTileAndThoseBesideIt(t *testing.T) {
	for at, want := range map[dungeon.Point]bool{xy(2, 2): true, xy(1, 2): true,
		xy(3, 2): true, xy(2, 1): true, xy(2, 3): true, xy(3, 1): false} {
		g := start(t, 1).stand(1, hall...).gm(command.PutParty, onTile(1, 2, 2)...).
			gm(command.SetCache, onTile(1, at.X, at.Y)...)
		equal(t, "found at "+at.String(), g.force("d100:1 d100:1").player(command.Search).Level().Spot(at).Cache.Taken,
			want)
	}
}

func TestAnyoneFindsHiddenTreasureAtThirtyPlusTwiceTheBestIQ(t *testing.T) {
	g := start(t, 1).stand(1, hall...).gm(command.SetCache, onTile(1, 1, 1)...)
	g.hero("thief").HP, g.hero("mage").Hero.IQ = 0, 17
	gold, hoard := g.Party.Gold, g.Level().Spot(xy(1, 1)).Cache.Gold
	equal(t, "gold after 65", g.force("d100:1 d100:65").player(command.Search).Party.Gold, gold)
	equal(t, "gold after 64", g.force("d100:1 d100:64").player(command.Search).Party.Gold, gold+hoard)
	g.force("d100:1 d100:1").player(command.Search).told("finds nothing")
}

func TestASearchUnmasksAMimic(t *testing.T) {
	g := inLone(t).gm(command.PickEncounter, "encounter", "mimic")
	equal(t, "threatened before", g.Threatened(), false)
	equal(t, "threatened after", g.force("d100:1 d100:1").player(command.Search).Threatened(), true)
}
