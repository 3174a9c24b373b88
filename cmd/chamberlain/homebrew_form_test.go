package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

func (c *client) homebrew() *content.Pack {
	c.t.Helper()
	pack, err := content.ParsePack([]byte(c.download("homebrew.yaml")))
	if err != nil {
		c.t.Fatal(err)
	}
	return pack
}

// openForm opens the homebrew form of a row.
func (c *client) openForm(table, id string) {
	c.t.Helper()
	c.submit(c.form("look").with("menu", "form-"+table, "of", id))
}

func TestATablesWarningsAreSecretLinesOfItsStep(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.openForm("table", "")
	gm.do("save-homebrew", "rows", "d20\n1-3 a\n3-5 b")
	gm.wantStep(1)
	wantIn(t, "the journal", gm.download("journal.md"), "**Secret:** Warning: Rows overlap at 3", "**Secret:** Warning: There is a gap at 6")
}

func TestARowThatIsSavedUntouchedIsUnchanged(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile(`
foes: [{name: Asp, levels: 2, verbs: ["bites, hard", spits]}]
tables: [{name: Skies, icon: village, text: Roll at dawn., formula: 1d2, rows: [{range: 1-2, text: 10 clouds}]}]
encounters:
  - {name: Nest, disposition: hostile, band: [{foes: [asp, goblin], number: 2-4, above: 2}, {foes: [asp]}], sights: [` +
		strings.Repeat("hiss ", 300) + ", " + strings.Repeat("coil ", 300) + "]}")
	want := gm.homebrew()
	for table, id := range map[string]string{"foe": "asp", "table": "skies", "encounter": "nest"} {
		gm.openForm(table, id)
		gm.do("save-homebrew")
	}
	if diff := cmp.Diff(want, gm.homebrew()); diff != "" {
		t.Error(diff)
	}
}

func TestAnEncountersNumberAndLevelChangeWhileItsFoesStay(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile("encounters:\n- {name: Den, disposition: hostile, sights: [Eyes.], band: [{foes: [goblin], number: 2-4, above: 2}]}")
	gm.openForm("encounter", "den")
	wantIn(t, "the help", gm.text("main"), "Types of chamber: ", "prison-cells")
	gm.do("save-homebrew", "number", "5 to 6", "above", "1", "where", "any")
	want := []content.Member{{Foes: []string{"goblin"}, Number: dice.Span{Least: 5, Most: 6}, Above: 1}}
	if diff := cmp.Diff(want, gm.homebrew().Encounters[0].Band); diff != "" {
		t.Error(diff)
	}

	lair := content.Builtin().Encounters.Where(func(e *content.Encounter) bool { return e.Band[0].Monster != "" })[0]
	gm.openForm("encounter", lair.ID)
	gm.wantRefusal(gm.send(gm.form("save-homebrew").with("number", "3")), http.StatusUnprocessableEntity, "A Monster comes alone")
	gm.do("save-homebrew")
}

func TestAFormTakesTheWordThatAnEmptyFieldShows(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.openForm("foe", "")
	gm.do("save-homebrew", "depths", "Never")
	gm.openForm("trap", "")
	gm.do("save-homebrew", "damage", "none", "inflicts", "asleep")
	if own := gm.homebrew(); own.Foes[0].Depths != (dice.Span{}) || own.Traps[0].Damage != (dice.Pool{}) {
		t.Errorf("saved %+v and %+v", own.Foes[0], own.Traps[0])
	}
}

func TestARefusedRowGetsOneSentenceThatNamesNoID(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.openForm("foe", "")
	gm.send(gm.form("save-homebrew").with("levels", "11"))
	wantSame(t, "the notice", `"New foe" cannot be saved: levels must lie from 1 to 10.`, gm.notice())

	gm.importFile("foes: [{name: Asp, levels: 2}]\nencounters: [{name: Nest, disposition: hostile, sights: [Eyes.], band: [{foes: [asp]}]}]")
	wantSame(t, "the reason", `That would break the encounter "Nest": there is no foe "asp".`,
		gm.text("[data-action=remove-homebrew] [disabled] small"))
}

func TestAFoeOrAnEncounterCanBeGivenAProperName(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("Homebrew")
	for _, kind := range []string{"foe", "encounter"} {
		gm.do("New " + kind)
		gm.do("save-homebrew", "name", "Sister Ilse", "proper", "yes")
	}
	gm.do("Close")
	gm.do("generate-chamber")
	gm.do("Pick by hand")
	gm.do("pick-encounter", "encounter", "sister-ilse")
	gm.overrule("add-enemy", "kind", "sister-ilse")
	wantIn(t, "the journal", gm.journal(), "holds Sister Ilse", "faces Sister Ilse")
}

func TestAFoeThatIsNamedWithAnArticleGetsNoSecond(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.importFile("foes: [{name: The Abbot, levels: 2}]")
	gm.overrule("add-enemy", "kind", "the-abbot")
	gm.do("fight")
	wantIn(t, "the journal", gm.journal(), "faces the Abbot")
	wantSame(t, "a doubled article", false, strings.Contains(strings.ToLower(gm.journal()), "the the"))
}

func TestEveryNewRowCanBeSavedAsItStandsMoreThanOnce(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.do("Homebrew")
	for _, kind := range []string{"foe", "vessel", "encounter", "trap", "table"} {
		for range 2 {
			gm.do("New " + kind)
			gm.do("save-homebrew")
		}
	}
	gm.wantStep(10)
}

func TestRemovingAChangeNeverMakesTwoOfOneName(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	for _, change := range [][2]string{{"orc", "Brute"}, {"goblin", "Orc"}} {
		gm.openForm("foe", change[0])
		gm.do("save-homebrew", "name", change[1])
	}
	wantIn(t, "the reason", gm.text("[data-action=remove-homebrew] [disabled] small"), "The built-in Orc would come back")
	gm.do("remove-homebrew") // the goblin's change, which frees the name
	gm.do("remove-homebrew")
	gm.wantStep(4)
}

func TestATrapOrAVesselThatIsNamedWithAnArticleGetsNoSecond(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	for table, name := range map[string]string{"trap": "The Maw", "vessel": "The Worm"} {
		gm.openForm(table, "")
		gm.do("save-homebrew", "name", name)
	}
	gm.do("Close")
	gm.do("generate-chamber", "type", "empty-room")
	gm.do("enter-chamber")
	gm.send(gm.form("roll-trap").with("trap", "the-maw"))
	gm.do("spring-trap")
	gm.overrule("add-enemy", "kind", "vessel:the-worm")
	wantIn(t, "the journal", gm.journal(), "A maw trap!", "faces the Worm")
}
