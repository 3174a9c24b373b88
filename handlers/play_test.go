package handlers

import (
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/handlers/webtest"
)

func TestPreparingAChamberInRoundThreeLeavesTheFightAndItsDiceAlone(t *testing.T) {
	s := ownSite(t)
	gm, twin := s.LongFight("1"), s.LongFight("1")
	both := func(name string) { gm.Do(name); twin.Do(name) }
	both("everyone-fights")
	both("everyone-fights")
	if title := gm.Text("#stage-title"); !strings.HasSuffix(title, "round 3") {
		t.Fatalf("the stage is %q, want round 3", title)
	}

	gm.Do("generate-chamber")
	gm.Do("roll-encounter")
	gm.Do("roll-trap")
	gm.WantStep(twin.Step() + 3)

	const fight = "#stage, #party, #journal .line:not(.secret)"
	wantSame(t, "the fight", twin.Text(fight), gm.Text(fight))
	both("everyone-fights")
	wantSame(t, "its next round", twin.Text(fight), gm.Text(fight))
}

func TestADoubleTapOnCaptureSpendsOneScroll(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Overrule("set-item", "item", content.ScrollOfCommand, "count", "2")
	ordinary := content.Builtin().Vessels.Where(func(v *content.Vessel) bool { return !v.Monster() })[0]
	gm.Overrule("add-enemy", "kind", "vessel:"+ordinary.ID, "level", "1", "number", "3")
	throw, step := gm.Form("capture"), gm.Step()

	gm.Submit(throw)
	gm.Submit(throw)

	gm.WantStep(step + 1)
	if label := gm.Form("capture").Label; !strings.HasSuffix(label, "× 1") {
		t.Errorf("the button reads %q, want one scroll left", label)
	}
}

func TestFightPressedInTwoTabsMakesOneAttack(t *testing.T) {
	gm := ownSite(t).LongFight("1")
	other, step := gm.SecondTab(), gm.Step()

	gm.Do("fight")
	other.Do("fight")

	other.WantStep(step + 1)
	wantSame(t, "the second tab", gm.Situation(), other.Situation())
}

func TestHealingStopsAtMaxHPAndNegativeDamageIsRefused(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.OpenSheet(0)
	gm.Do("edit-creature", "hp", "5", "max-hp", "12")
	hp := func() string { return gm.Texts("#party .hp")[0] }

	gm.Do("heal", "amount", "4")
	wantSame(t, "after 4", "9/12", hp())
	gm.Do("heal", "amount", "20")
	wantSame(t, "after 20", "12/12", hp())
	gm.WantRefused(`not "-3"`, "wound", "amount", "-3")
	gm.Reload()
	wantSame(t, "after -3", "12/12", hp())
	gm.WantStep(3)
}

func TestMarkupInWhatPeopleTypeIsShownAsText(t *testing.T) {
	const markup = `"></textarea><blink>x</blink>`
	gm := ownSite(t).NewGame("new-table")
	game := gm.Path
	check := func(where string) {
		t.Helper()
		if gm.Page.Find("blink").Length() > 0 || !strings.Contains(gm.Text("body"), markup) {
			t.Errorf("%s does not show the markup as text", where)
		}
	}
	gm.Do("generate-chamber")
	gm.Do("Edit the chamber")
	gm.Do("rewrite-chamber", "name", markup, "text", markup, "notes", markup)
	check("a chamber")
	gm.Do("Oracle and notes")
	gm.Do("note", "text", markup)
	gm.Open(game + "/journal")
	check("the journal")
	gm.Open("/")
	gm.Do("rename-game", "title", markup)
	check("the list of games")
	gm.Open("/reference?q=" + url.QueryEscape(markup))
	check("the reference")
}

func TestSwitchingBetweenSoloAndTableChangesWhatIsShownAndCannotBeUndone(t *testing.T) {
	c := ownSite(t).NewGame("new-solo")
	c.Do("enter-dungeon")
	for _, mode := range []string{"table", "solo"} {
		step := c.Step()
		wantSame(t, "the GM's forms before switching to "+mode, mode == "solo", c.Offers("generate-chamber"))
		c.Do("Settings")
		c.Do("set-mode")
		c.WantStep(step + 1)
		wantSame(t, "the GM's forms after switching to "+mode, mode == "table", c.Offers("generate-chamber"))
		wantSame(t, "undo on offer", false, c.Offers("undo"))
	}
}

func TestASoloPlayerCannotOverrule(t *testing.T) {
	solo := ownSite(t).NewGame("new-solo")
	cheat := webtest.FormTo(solo.Path+"/do/set-gold", "gold", "9999")
	solo.WantRefusal(solo.Send(cheat), http.StatusUnprocessableEntity, "Only the GM")
	solo.WantStep(0)
}

func TestAFaceThatTheDieLacksIsRefusedWithNothingSpent(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Command("add-enemy", "kind", "vessel:bramble-boar", "level", "1")
	gm.Command("set-dice", "own", "real")
	before := gm.Step()
	gm.Do("capture")
	gm.WantRefused("A d20 cannot show", "enter-die", "tapped", "", "face", "21")
	gm.WantStep(before)
	gm.Do("cancel-roll")
	wantSame(t, "the scrolls", "Scroll of Command × 5", gm.Form("capture").Label)
}

func TestTheGMsPageLeadsToAForecastUnlessItFacesThePlayers(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Command("add-enemy", "kind", "goblin")
	link := gm.Href("#forecast a")
	wantIn(t, "the forecast", get(gm, link).Body, "The party wins")
	wantSame(t, "a player's page has one", 0, gm.Invite("Ann").Page.Find("#forecast").Length())
	gm.Do("Hide secrets")
	gm.WantRefusal(gm.Get(link), http.StatusForbidden, "cannot do that")
}

func TestUndoStopsAtTheStartAndANewStepEndsRedo(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("generate-chamber")
	gm.Do("roll-trap")
	gm.Do("undo")
	gm.Do("undo")
	gm.WantStep(0)
	wantSame(t, "undo on offer", false, gm.Offers("undo"))

	gm.Do("enter-dungeon")
	gm.WantStep(1)
	wantSame(t, "redo on offer", false, gm.Offers("redo"))
}

func TestUndoPressedInTwoTabsUndoesOneStep(t *testing.T) {
	gm := ownSite(t).NewGame("new-table")
	gm.Do("generate-chamber")
	gm.Do("generate-chamber")
	other := gm.SecondTab()
	gm.Do("undo")
	other.Do("undo")
	other.WantStep(1)
}

func TestUndoAndThenTheSameActionGivesTheSameDice(t *testing.T) {
	gm := ownSite(t).LongFight("1")
	for action := range strings.FieldsSeq("fight everyone-fights generate-chamber roll-encounter roll-trap run") {
		before := gm.Text("main")
		gm.Do(action)
		once := gm.Text("main")
		gm.Do("undo")
		gm.Do(action)
		if once == before {
			t.Errorf("%s did nothing", action)
		}
		wantSame(t, action+" the second time", once, gm.Text("main"))
	}
}

func TestAnIronmanGameHasNoUndo(t *testing.T) {
	solo := ownSite(t).NewGame("new-solo", "ironman", "yes")
	solo.Do("enter-dungeon")
	wantSame(t, "undo on offer", false, solo.Offers("undo"))
	wantSame(t, "the reason", "An ironman game has no undo.", solo.Text("[data-action=undo] small"))

	solo.Send(webtest.ReadForm(0, solo.Page.Find("[data-action=undo]")))
	solo.WantStep(1)
}

func TestAskingTheOracleNeverChangesTheNextRoll(t *testing.T) {
	s := ownSite(t)
	gm, twin := s.LongFight("1"), s.LongFight("1")
	gm.Do("Oracle and notes")
	gm.Do("ask-oracle")
	gm.Do("everyone-fights")
	twin.Do("everyone-fights")
	wantSame(t, "the round", twin.Journal(), gm.Text("#journal .line:not(.aside)"))
}

func TestAFaultInOneStepHarmsNeitherThatGameNorAnother(t *testing.T) {
	s := ownSite(t)
	gm, twin := s.LongFight("1"), s.LongFight("1")

	for _, c := range []struct {
		fault  func() error
		status int
		cause  string
	}{
		{func() error { panic("a bug") }, http.StatusInternalServerError, "nothing was changed"},
		{func() error { return syscall.ENOSPC }, http.StatusInsufficientStorage, "no space left on device"},
	} {
		// htmx's answer is drawn before the step is stored, and must then be thrown away.
		for _, htmx := range []string{"true", "false"} {
			s.store.fault.Store(&c.fault)
			gm.Header.Set("HX-Request", htmx)
			gm.WantRefusal(gm.Send(gm.Form("fight")), c.status, c.cause)
			gm.Reload()
		}
		wantSame(t, "the game after the fault", twin.Situation(), gm.Situation())
		twin.Do("fight")
		gm.Do("fight")
		wantSame(t, "the next step, dice and all", twin.Situation(), gm.Situation())
	}
}
