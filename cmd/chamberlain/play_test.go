package main

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chamberlain/domain/content"
)

// longFight returns a GM in a fight against one foe with no traits, which both sides will survive for many rounds.
func longFight(s *server, seed string) *client {
	s.t.Helper()
	gm := s.newGame("new-table", "seed", seed)
	gm.overrule("set-party-level", "depth", "10")
	gm.overrule("add-enemy", "kind", content.PlainFoes[0], "level", "1")
	gm.do(gm.text("#enemies strong"))
	gm.do("edit-creature", "max-hp", "999", "hp", "999")
	gm.do("Close")
	return gm
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestAFightOutlivesAReloadAndARestartWithItsWardFatigueMenuAndNextRoll(t *testing.T) {
	s := startServer(t)
	midFight := func(s *server) *client {
		gm := longFight(s, "3")
		gm.openSheet(0)
		gm.do("edit-creature", "iq", "18")
		gm.do("set-charges", "protection", "2", "fireball", "1")
		gm.do("Close")
		gm.do("run")
		gm.do("Spell")
		gm.do("Protection")
		gm.do("Spell")
		return gm
	}
	gm, twin := midFight(s), midFight(startServer(t))
	before := gm.situation()
	if !strings.Contains(gm.text("#party"), "ward +") || gm.text("#stage .badge") != "fatigued" || !gm.offers("Fireball") {
		t.Fatalf("want a ward, fatigue and the spell menu, got:\n%s", before)
	}

	gm.reload()
	wantSame(t, "after a reload", before, gm.situation())
	s.restart()
	gm.reload()
	wantSame(t, "after a restart", before, gm.situation())

	for _, c := range []*client{gm, twin} {
		c.do("Back")
		c.do("everyone-fights")
	}
	wantSame(t, "the next round, beside a game that was never interrupted", twin.situation(), gm.situation())
}

func TestAFormFromBeforeARestartStillWorks(t *testing.T) {
	s := startServer(t)
	gm := longFight(s, "1")
	step := gm.step()
	s.restart()
	gm.do("fight")
	gm.wantStep(step + 1)
}

func TestThreeFoesStayThreeThroughReloadsTabsAndAResentForm(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("Overrule")
	add := gm.form("add-enemy").with("kind", content.PlainFoes[0], "number", "3")
	gm.submit(add)
	before := gm.situation()

	gm.reload()
	gm.submit(add)
	s.restart()
	gm.submit(add)
	for _, tab := range []*client{gm, gm.secondTab()} {
		tab.wantStep(1)
		wantSame(t, "the foes", 3, len(tab.texts("#enemies .card")))
		wantSame(t, "the game", before, tab.situation())
	}
}

func TestPreparingAChamberInRoundThreeLeavesTheFightAndItsDiceAlone(t *testing.T) {
	s := startServer(t)
	gm, twin := longFight(s, "1"), longFight(s, "1")
	both := func(name string) { gm.do(name); twin.do(name) }
	both("everyone-fights")
	both("everyone-fights")
	if title := gm.text("#stage-title"); !strings.HasSuffix(title, "round 3") {
		t.Fatalf("the stage is %q, want round 3", title)
	}

	gm.do("generate-chamber")
	gm.do("roll-encounter")
	gm.do("roll-trap")
	gm.wantStep(twin.step() + 3)

	const fight = "#stage, #party, #journal .line:not(.secret)"
	wantSame(t, "the fight", twin.text(fight), gm.text(fight))
	both("everyone-fights")
	wantSame(t, "its next round", twin.text(fight), gm.text(fight))
}

func TestADoubleTapOnCaptureSpendsOneScroll(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.overrule("set-item", "item", content.ScrollOfCommand, "count", "2")
	gm.overrule("add-enemy", "kind", "vessel:"+content.Builtin().Vessels.Where(isOrdinary)[0].ID, "level", "1", "number", "3")
	throw, step := gm.form("capture"), gm.step()

	gm.submit(throw)
	gm.submit(throw)

	gm.wantStep(step + 1)
	if label := gm.form("capture").label; !strings.HasSuffix(label, "× 1") {
		t.Errorf("the button reads %q, want one scroll left", label)
	}
}

func isOrdinary(v *content.Vessel) bool { return !v.Monster() }

func TestFightPressedInTwoTabsMakesOneAttack(t *testing.T) {
	gm := longFight(startServer(t), "1")
	other, step := gm.secondTab(), gm.step()

	gm.do("fight")
	other.do("fight")

	other.wantStep(step + 1)
	wantSame(t, "the second tab", gm.situation(), other.situation())
}

func TestHealingStopsAtMaxHPAndNegativeDamageIsRefused(t *testing.T) {
	gm := startServer(t).newGame("new-table")
	gm.openSheet(0)
	gm.do("edit-creature", "hp", "5", "max-hp", "12")
	hp := func() string { return gm.texts("#party .hp")[0] }

	gm.do("heal", "amount", "4")
	wantSame(t, "after 4", "9/12", hp())
	gm.do("heal", "amount", "20")
	wantSame(t, "after 20", "12/12", hp())
	gm.wantRefusal(gm.send(gm.form("wound").with("amount", "-3")), http.StatusUnprocessableEntity, `not "-3"`)
	gm.reload()
	wantSame(t, "after -3", "12/12", hp())
	gm.wantStep(3)
}

var awkwardNames = []string{"ゴブリン", "Гоблин", "غول", "🐉", "O'Neil <b>"}

func TestNamesInAnyScriptStayIntactAndAreShownAsText(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	for member, name := range awkwardNames {
		gm.openSheet(member)
		gm.do("rename", "name", name)
	}
	before := gm.texts("#party .hp")
	gm.do("wound", "amount", "1")
	s.restart()
	gm.reload()

	wantSame(t, "the party", awkwardNames, gm.texts("#party .card strong"))
	if after := gm.texts("#party .hp"); !slices.Equal(after[:4], before[:4]) || after[4] == before[4] {
		t.Errorf("HP went from %v to %v, want only the last wounded", before, after)
	}
	wantSame(t, "the name's field", awkwardNames[4], gm.form("rename").values.Get("name"))
	gm.open(gm.path + "/journal")
	for _, name := range awkwardNames {
		if !strings.Contains(gm.text(".line"), name) {
			t.Errorf("the journal lacks %q", name)
		}
	}
}

func TestMarkupInWhatPeopleTypeIsShownAsText(t *testing.T) {
	const markup = `"></textarea><blink>x</blink>`
	gm := startServer(t).newGame("new-table")
	game := gm.path
	check := func(where string) {
		t.Helper()
		if gm.page.Find("blink").Length() > 0 || !strings.Contains(gm.text("body"), markup) {
			t.Errorf("%s does not show the markup as text", where)
		}
	}
	gm.do("generate-chamber")
	gm.do("Edit the chamber")
	gm.do("rewrite-chamber", "name", markup, "text", markup, "notes", markup)
	check("a chamber")
	gm.do("Oracle and notes")
	gm.do("note", "text", markup)
	gm.open(game + "/journal")
	check("the journal")
	gm.open("/")
	gm.do("rename-game", "title", markup)
	check("the list of games")
	gm.open("/reference?q=" + url.QueryEscape(markup))
	check("the reference")
}

func TestHidingSecretsLeavesNoTraceOfThemOnAnyPage(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	game := gm.path
	gm.do("generate-chamber", "type", "empty-room")
	gm.do("Edit the chamber")
	gm.do("rewrite-chamber", "name", "The Porch", "notes", "CANARY in the notes")
	gm.do("enter-chamber")
	gm.do("generate-chamber")
	gm.do("Oracle and notes")
	gm.do("note", "text", "CANARY in the journal")
	gm.do("Edit the chamber")
	gm.do("rewrite-chamber", "name", "CANARY", "text", "CANARY, read aloud")
	gm.do("roll-trap")
	canaries := func(path string) int { return strings.Count(strings.ToUpper(gm.get(path).body), "CANARY") }

	gm.do("Hide secrets")
	for range 2 {
		wantSame(t, "canaries in the whole journal", 0, canaries(game+"/journal"))
		wantSame(t, "canaries on the play screen", 0, canaries(game))
		wantSame(t, "the stage", "The Porch", gm.text("#stage-title"))
		wantSame(t, "what is marked as the GM's", "", gm.text(".for-gm, .secret, .notes, #prep"))
		s.restart()
	}

	gm.do("Show secrets")
	if canaries(game+"/journal") == 0 || canaries(game) == 0 {
		t.Error("the secrets did not come back")
	}
}

func TestSwitchingBetweenSoloAndTableChangesWhatIsShownAndCannotBeUndone(t *testing.T) {
	c := startServer(t).newGame("new-solo")
	c.do("enter-dungeon")
	for _, mode := range []string{"table", "solo"} {
		step := c.step()
		wantSame(t, "the GM's forms before switching to "+mode, mode == "solo", c.offers("generate-chamber"))
		c.do("Settings")
		c.do("set-mode")
		c.wantStep(step + 1)
		wantSame(t, "the GM's forms after switching to "+mode, mode == "table", c.offers("generate-chamber"))
		wantSame(t, "undo on offer", false, c.offers("undo"))
	}
}

func TestASoloPlayerCannotOverrule(t *testing.T) {
	solo := startServer(t).newGame("new-solo")
	cheat := pageForm{url: solo.path + "/do/set-gold", values: solo.form("enter-dungeon").values}.with("gold", "9999", "_token", "")
	solo.wantRefusal(solo.send(cheat), http.StatusUnprocessableEntity, "Only the GM")
	solo.wantStep(0)
}
