package handlers

import (
	"strings"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/handlers/webtest"
)

func TestHomebrewTurnsUpInGenerationAndCannotBeRemovedWhileInUse(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("Homebrew")
	gm.Do("New trap")
	gm.Do("save-homebrew", "name", "Custard")
	gm.Do("generate-chamber")
	for tries := 0; !strings.Contains(gm.Text(".notes"), "Custard trap"); tries++ {
		if tries == 100 {
			t.Fatal("a hundred traps were rolled, and none was the GM's own")
		}
		gm.Do("roll-trap")
	}
	wantIn(t, "Remove", gm.Text("[data-action=remove-homebrew] [disabled]"), "in use")
	gm.Do("discard-chamber")
	gm.Do("remove-homebrew")
	if pack := gm.Download("homebrew.yaml"); strings.Contains(pack, "Custard") {
		t.Errorf("the pack still holds the trap: %s", pack)
	}
}

func TestABuiltInFoeCanBeChangedForOneGame(t *testing.T) {
	s := ownSite(t)
	gm, other := s.NewGame("new-table"), s.NewGame("new-table")
	gm.Do("Homebrew")
	gm.Do("Change", "of", "goblin")
	gm.Do("save-homebrew", "name", "Hobgoblin", "traits", "Brutal")
	for c, want := range map[*webtest.Client]string{gm: "Hobgoblin", other: "Goblin"} {
		c.Overrule("add-enemy", "kind", "goblin")
		wantSame(t, "the enemy", want, c.Text("#enemies strong"))
	}
}

func TestARollTableIsRolledFromTheTableScreen(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile("d4 Weather\n1-4 Rain of <frogs>\n")
	gm.Do("Dice")
	gm.Do("roll-table")
	wantIn(t, "the journal", gm.Journal(), "Weather: Rain of <frogs>")
	gm.WantStep(1)
}

func homebrew(c *webtest.Client) *content.Pack {
	c.T.Helper()
	pack, err := content.ParsePack([]byte(c.Download("homebrew.yaml")))
	if err != nil {
		c.T.Fatal(err)
	}
	return pack
}

// openForm opens the homebrew form of a row.
func openForm(c *webtest.Client, table, id string) {
	c.T.Helper()
	c.Submit(c.Form("look").With("menu", "form-"+table, "of", id))
}

func TestATablesWarningsAreSecretLinesOfItsStep(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	openForm(gm, "table", "")
	gm.Do("save-homebrew", "rows", "d20\n1-3 a\n3-5 b")
	gm.WantStep(1)
	wantIn(t, "the journal", gm.Download("journal.md"),
		"**Secret:** Warning: Rows overlap at 3", "**Secret:** Warning: There is a gap at 6")
}

func TestARowThatIsSavedUntouchedIsUnchanged(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(`
foes: [{name: Asp, levels: 2, verbs: ["bites, hard", spits]}]
tables: [{name: Skies, icon: village, text: Roll at dawn., formula: 1d2, rows: [{range: 1-2, text: 10 clouds}]}]
encounters:
  - {name: Nest, disposition: hostile, band: [{foes: [asp, goblin], number: 2-4, above: 2}, {foes: [asp]}], sights: [` +
		strings.Repeat("hiss ", 300) + ", " + strings.Repeat("coil ", 300) + "]}")
	want := homebrew(gm)
	for table, id := range map[string]string{"foe": "asp", "table": "skies", "encounter": "nest"} {
		openForm(gm, table, id)
		gm.Do("save-homebrew")
	}
	wantSame(t, "the pack", want, homebrew(gm))
}

func TestAnEncountersNumberAndLevelChangeWhileItsFoesStay(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile(`encounters:
- {name: Den, disposition: hostile, sights: [Eyes.], band: [{foes: [goblin], number: 2-4, above: 2}]}`)
	openForm(gm, "encounter", "den")
	wantIn(t, "the help", gm.Text("main"), "Types of chamber", "Prison Cells")
	gm.Do("save-homebrew", "number", "5 to 6", "above", "1", "where", "any")
	want := []content.Member{{Foes: []string{"goblin"}, Number: dice.Span{Least: 5, Most: 6}, Above: 1}}
	wantSame(t, "the band", want, homebrew(gm).Encounters[0].Band)

	lair := content.Builtin().Encounters.Where(func(e *content.Encounter) bool { return e.Band[0].Monster != "" })[0]
	openForm(gm, "encounter", lair.ID)
	gm.WantRefused("A Monster comes alone", "save-homebrew", "number", "3")
	wantSame(t, "the refused number", "3", gm.Form("save-homebrew").Values.Get("number"))
	gm.Do("save-homebrew", "number", "1")
}

func TestAFormTakesTheWordThatAnEmptyFieldShows(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	openForm(gm, "foe", "")
	gm.Do("save-homebrew", "depths", "Never")
	openForm(gm, "trap", "")
	gm.Do("save-homebrew", "damage", "none", "inflicts", "asleep")
	if own := homebrew(gm); own.Foes[0].Depths != (dice.Span{}) || own.Traps[0].Damage != (dice.Pool{}) {
		t.Errorf("saved %+v and %+v", own.Foes[0], own.Traps[0])
	}
}

const whyKept = "[data-action=remove-homebrew] [disabled] small"

func TestARefusedRowGetsOneSentenceThatNamesNoID(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	openForm(gm, "foe", "")
	gm.Send(gm.Form("save-homebrew").With("levels", "11"))
	wantSame(t, "the notice", `"New foe" cannot be saved: levels must lie from 1 to 10.`, gm.Notice())

	gm.ImportFile(`foes: [{name: Asp, levels: 2}]
encounters: [{name: Nest, disposition: hostile, sights: [Eyes.], band: [{foes: [asp]}]}]`)
	wantSame(t, "the reason", `That would break the encounter "Nest": there is no foe "asp".`, gm.Text(whyKept))
}

func TestAFoeOrAnEncounterCanBeGivenAProperName(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("Homebrew")
	for _, kind := range []string{"foe", "encounter"} {
		gm.Do("New " + kind)
		gm.Do("save-homebrew", "name", "Sister Ilse", "proper", "yes")
	}
	gm.Do("Close")
	gm.Do("generate-chamber")
	gm.Do("Pick by hand")
	gm.Do("pick-encounter", "encounter", "sister-ilse")
	gm.Overrule("add-enemy", "kind", "sister-ilse")
	wantIn(t, "the journal", gm.Journal(), "holds Sister Ilse", "faces Sister Ilse")
}

func TestAFoeThatIsNamedWithAnArticleGetsNoSecond(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile("foes: [{name: The Abbot, levels: 2}]")
	gm.Overrule("add-enemy", "kind", "the-abbot")
	gm.Do("fight")
	wantIn(t, "the journal", gm.Journal(), "faces the Abbot")
	wantSame(t, "a doubled article", false, strings.Contains(strings.ToLower(gm.Journal()), "the the"))
}

func TestEveryNewRowCanBeSavedAsItStandsMoreThanOnce(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("Homebrew")
	for _, kind := range []string{"foe", "vessel", "encounter", "trap", "table"} {
		for range 2 {
			gm.Do("New " + kind)
			gm.Do("save-homebrew")
		}
	}
	gm.WantStep(10)
}

func TestRemovingAChangeNeverMakesTwoOfOneName(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	for _, change := range [][2]string{{"orc", "Brute"}, {"goblin", "Orc"}} {
		openForm(gm, "foe", change[0])
		gm.Do("save-homebrew", "name", change[1])
	}
	wantIn(t, "the reason", gm.Text(whyKept), "The built-in Orc would come back")
	gm.Do("remove-homebrew") // the goblin's change, which frees the name
	gm.Do("remove-homebrew")
	gm.WantStep(4)
}

func TestATrapOrAVesselThatIsNamedWithAnArticleGetsNoSecond(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	for table, name := range map[string]string{"trap": "The Maw", "vessel": "The Worm"} {
		openForm(gm, table, "")
		gm.Do("save-homebrew", "name", name)
	}
	gm.Do("Close")
	gm.Do("generate-chamber", "type", "empty-room")
	gm.Do("enter-chamber")
	gm.Send(gm.Form("roll-trap").With("trap", "the-maw"))
	gm.Do("spring-trap")
	gm.Overrule("add-enemy", "kind", "vessel:the-worm")
	wantIn(t, "the journal", gm.Journal(), "A maw trap!", "faces the Worm")
}
