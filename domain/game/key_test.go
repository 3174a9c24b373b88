package game

import (
	"encoding/json"
	"fmt"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
)

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestStockingRollsOnlyWhatTheAuthorHasNotWritten(t *testing.T) {
	g := twoRooms(t).gm(command.WriteRow, "chamber", nave, "part", "name", "name", "The Nave")
	g.gm(command.WriteTreasure, "chamber", nave, "gold", "77").gm(command.RemoveRow, "chamber", nave, "part", "trap")
	g.gm(command.AddOccupant, "chamber", nave, "kind", "orc", "name", "Gorm").gm(command.StockRooms, "depth", "1")

	c := g.Chambers[nave]
	equal(t, "what was written", fmt.Sprint(c.Name, " ", c.Treasure.Gold, c.Trap, len(c.Meetings)),
		"The Nave 77 <nil> 1")
	equal(t, "the occupant", c.Meetings[0].Band.Person().Name, "Gorm")
	equal(t, "both have a text now", c.Text != "" && g.Chambers[porch].Text != "", true)
	g.refuses("", command.StockRooms, "depth", "1")
}

func TestEachRowIsRerolledAloneUnlessItIsLocked(t *testing.T) {
	stocked := twoRooms(t).gm(command.StockRooms, "depth", "1")
	stocked.refuses("only of a generated level", command.RerollRow, "chamber", nave, "part", "rumour")
	stocked.refuses("no chamber", command.RerollRow, "chamber", "gone", "part", "rumour")
	for _, row := range without(encounter.Rows, encounter.RumourRow) {
		g := stocked.fork()
		for range 3 {
			g.gm(command.RerollRow, "chamber", nave, "part", string(row))
		}
		// The text names the features, so the one is rolled with the other.
		restored, was := g.Chambers[nave].Clone(), stocked.Chambers[nave]
		if restored.Take(row, was); row == encounter.TextRow {
			restored.Take(encounter.FeaturesRow, was)
		}
		equal(t, "all but the "+string(row), asJSON(t, restored), asJSON(t, was))
		g.gm(command.LockRow, "chamber", nave, "part", string(row), "locked", "yes")
		g.refuses("locked", command.RerollRow, "chamber", nave, "part", string(row))
	}
}

func TestARewrittenChamberLosesTheFurnitureOfItsOldTextAndKeepsTheAuthors(t *testing.T) {
	g := twoRooms(t).gm(command.Furnish, tapped(9, 3, "furniture", "bell")...).gm(command.StockRooms, "depth", "1")
	equal(t, "stocking adds features", len(g.Chambers[nave].Features) > 1, true)
	g.gm(command.WriteRow, "chamber", nave, "part", "description", "text", "A bell, and nothing else.")
	if features := g.Chambers[nave].Features; len(features) != 1 || features[0].Name != "Bell" {
		t.Errorf("the features are %+v", features)
	}
}

func TestALinkFollowsWhatItNamesThroughANewName(t *testing.T) {
	g := twoRooms(t).gm(command.AddOccupant, "chamber", nave, "kind", "orc", "name", "Gorm")
	g.gm(command.WriteRow, "chamber", porch, "part", "notes", "notes", "Ask [[gorm]] about [[nobody]].")
	g.gm(command.WritePerson, "entry", "person-3", "name", "Gorm the Bald")
	equal(t, "the notes", g.Book().Typed(adventure.Notes(g.Chambers[porch].Notes)),
		"Ask [[Gorm the Bald]] about [[nobody]].")
	equal(t, "the band", g.Chambers[nave].Meetings[0].Band.Person().Name, "Gorm the Bald")
	g.refuses("already", command.AddOccupant, "chamber", porch, "kind", "orc", "name", "Gorm the Bald")
}

func TestPlayNeverChangesWhatWasWrittenAndAnEditReachesBoth(t *testing.T) {
	author := twoRooms(t).gm(command.WriteTreasure, "chamber", nave, "gold", "77")
	author.gm(command.AddOccupant, "chamber", nave, "kind", "orc")
	g := author.run().toNave().win()
	equal(t, "the adventure", asJSON(t, g.Unplayed()), asJSON(t, author.Unplayed()))

	g.gm(command.WriteRow, "chamber", nave, "part", "name", "name", "The Nave")
	equal(t, "as played", fmt.Sprint(g.Here().Name, g.Here().Treasure.Taken), "The Navetrue")
	again := g.reloaded().run().toNave()
	equal(t, "for the next group", fmt.Sprint(again.Here().Name, again.Threatened()), "The Navetrue")
}

func TestStockingPassesOverARoomThatItsAuthorHasFinished(t *testing.T) {
	g := twoRooms(t).gm(command.WriteRow, "chamber", porch, "part", "type", "type", "empty-room")
	finished := asJSON(t,
		g.gm(command.WriteRow, "chamber", porch, "part", "description", "text", "Pegs.").Chambers[porch])
	equal(t, "the porch", asJSON(t, g.gm(command.StockRooms, "depth", "1").Chambers[porch]), finished)
	equal(t, "the nave is still bare", g.Chambers[nave].Bare, false)
}

func TestANewMapKeepsTheNameAndArrivalThatAnAuthorGaveItsLevel(t *testing.T) {
	g := twoRooms(t).gm(command.WriteLevel, "depth", "1", "name", "The Crypt", "text", "It is cold.")
	level := g.gm(command.RegenerateLevel, "depth", "1").Levels[1]
	equal(t, "the level", level.Name+": "+level.Arrival, "The Crypt: It is cold.")
}
