package game

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// haunted stands the party in a corridor whose wanderers are one result, and takes a step that meets them.
func haunted(t *testing.T, result string, rules Rules) *sitting {
	g := start(t, 1).stand(1, "#####", "#...#", "#####")
	g.gm(command.ImportPack, "pack",
		`tables: [{id: prowl, name: Prowl, formula: 1d1, rows: [{range: 1, text: "`+result+`"}]}]`)
	g.gm(command.WriteLevel, "depth", "1", "name", "Halls", "wander-table", "prowl")
	g.Rules = rules
	return g.force("d100:1").player(command.Forward)
}

func TestALevelsWanderersAreTheFoesThatItsTableNames(t *testing.T) {
	g := haunted(t, "1d1+11 goblins and an orc", Rules{})
	g.noted("Prowl: 12 goblins and an orc")
	equal(t, "the band", asJSON(t, g.Passers.Band), asJSON(t, encounter.Band{
		{Kind: "goblin", Number: 6, Level: g.Content.Foes.Get("goblin").LevelAt(1)},
		{Kind: "goblin", Number: 6, Level: g.Content.Foes.Get("goblin").LevelAt(1)},
		{Kind: "orc", Number: 1, Level: g.Content.Foes.Get("orc").LevelAt(1)},
	}))
	equal(t, "the groups of a host", len(haunted(t, "500 goblins, 2 orcs", Rules{}).Passers.Band), 4)
}

func TestAWanderingResultWithNoFoeIsForTheGMToTell(t *testing.T) {
	g := haunted(t, "A cold draught", Rules{})
	g.noted("Prowl: A cold draught")
	if g.Passers != nil || g.mentionsInPublic("draught") {
		t.Errorf("the party met %v, and was told %v", g.Passers, g.public())
	}
	haunted(t, "A cold draught", Rules{AutoGM: true}).told("A cold draught")
}

func (g *sitting) mentionsInPublic(word string) bool {
	return slices.ContainsFunc(g.public(), func(e event.Event) bool { return strings.Contains(e.Text, word) })
}

func TestALevelsRumoursAreHeardInTownUntilTheirTableIsRemoved(t *testing.T) {
	g := start(t, 1).gm(command.ImportPack, "pack",
		`tables: [{id: talk, name: Talk, formula: 1d1, rows: [{range: 1, text: "3d1 eels have learnt to count."}]}]`)
	g.draw(1, "###", "#.#", "###")
	g.refuses("no rumour-table", command.WriteLevel, "depth", "1", "name", "Halls", "rumour-table", "lies")
	g.gm(command.WriteLevel, "depth", "1", "name", "Halls", "rumour-table", "talk")
	g.gm(command.WriteLevel, "depth", "1", "name", "Vaults") // as a form that knows nothing of tables sends it
	g.fork().player(command.HearRumour).told("3 eels have learnt to count.")
	g.gm(command.RemoveHomebrew, "table", "table", "entry", "talk")
	equal(t, "the level's table", g.Levels[1].RumourTable+g.Written.Levels[1].RumourTable, "")
	g.player(command.HearRumour)
}

func TestAHordeFightsInEvenGroups(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "goblin", "horde", "20")
	equal(t, "the enemies", len(g.Fight.Enemies), 20)
	g.refuses("one group at a time", command.AddEnemy, "kind", "goblin", "horde", "10")
}
