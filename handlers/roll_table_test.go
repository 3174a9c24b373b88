package handlers

import (
	"net/http"
	"strings"
	"testing"

	"chamberlain/handlers/webtest"
)

const threeTables = "## Sky\n1 Rain\n2 Fog\n\n" +
	"## Folk\n| d2 | Name | Trade |\n|-|-|-|\n| 1 | Ash | Cooper |\n| 2 | Wren | Reeve |"

func TestOnlyTheTickedTablesOfAFileAreImported(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	preview := func(ticked ...string) webtest.Form {
		gm.Show(paste(gm, threeTables))
		form := gm.Form("import")
		if form.Values["tables"] = ticked; ticked == nil {
			form.Values.Del("tables")
		}
		return form
	}
	gm.Show(paste(gm, threeTables))
	wantSame(t, "the boxes", []string{"Sky", "Folk", "Folk: Name", "Folk: Trade"}, gm.Texts(".ticked label strong"))
	wantSame(t, "those ticked", []string{"Sky", "Folk"}, gm.Texts(".ticked label:has([checked]) strong"))

	wantAnswer(t, gm.Send(preview("")), http.StatusUnprocessableEntity, "No table is ticked")
	wantAnswer(t, gm.Send(preview("", "ground")), http.StatusUnprocessableEntity, "There is no table")
	gm.Submit(preview("", "sky", "folk-trade"))
	gm.WantStep(1)
	wantSame(t, "the tables", []string{"sky", "folk-trade"}, homebrew(gm).Tables.IDs())
	gm.Submit(preview()) // as a script that knows of no boxes sends it
	wantSame(t, "the tables", []string{"sky", "folk-trade", "folk"}, homebrew(gm).Tables.IDs())
}

func TestWhatAResultNamesIsPutIntoPlayAtOneTapAndOnlyOnce(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile("# Chest\n1: 3d1 healing potions, 4d1x10 gp and [[Guard]]\n# Guard (1d1)\n1: 1d1+11 goblins",
		"tables", "chest,guard")
	ann := gm.Invite("Ann")
	gm.Do("Dice")
	gm.Do("roll-table", "table", "chest")
	wantIn(t, "the journal", gm.Journal(), "Chest: 3 healing potions, 40 gp and 12 goblins")
	if ann.Reload(); !strings.Contains(ann.Journal(), "12 goblins") || ann.Offers("add-enemy") {
		t.Errorf("a player reads %q, or can start the fight", ann.Journal())
	}
	for _, label := range []string{"Give Healing potion × 3", "Give 40 gold", "Fight 12 Goblins"} {
		if gm.Do(label); gm.Offers(label) {
			t.Errorf("%s is offered again", label)
		}
	}
	gm.WantStep(4)
	wantSame(t, "the potions given", 3, strings.Count(gm.Journal(), "gains a Healing potion"))
	wantIn(t, "the journal", gm.Journal(), "gains 40 gold", "faces 12 Goblins")
}

func TestATableIsRolledInSecretFromAChambersNotes(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.ImportFile("# Drawer (1d1)\n1: A brass whistle")
	gm.Do("generate-chamber")
	gm.Do("Edit the chamber")
	gm.Do("rewrite-chamber", "notes", "In the desk: [[drawer]].")
	ann := gm.Invite("Ann")
	link := gm.Page.Find(".notes button.mention[form=linked-rolls]")
	form := webtest.ReadForm(0, gm.Page.Find("#linked-rolls"))
	gm.Submit(form.With(link.AttrOr("name", ""), link.AttrOr("value", "")))
	wantIn(t, "the GM's card", gm.Text("#rolled"), "Secret", "Drawer: A brass whistle")
	if page := ann.Get(ann.Path); strings.Contains(page.Body, "whistle") || strings.Contains(page.Body, "Drawer") {
		t.Error("a player's page has the roll")
	}
	gm.Do("Homebrew")
	gm.Do("remove-homebrew")
	wantIn(t, "the notes", gm.Text(".notes"), "In the desk: Drawer.")
}

func TestTheTraySaysHowADoubtfulFormulaWasTaken(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("Dice")
	gm.Do("roll-dice", "formula", "3d6x5")
	wantIn(t, "the answer", gm.Text(".answer"), "taken to explode each 5", "write 3d6 * 5")
}
