package table_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

// watch opens a tab's stream, and takes the notice that it gets on connecting.
func (p *person) watch(tab string) *table.Watcher {
	p.t.Helper()
	w, err := p.sitting().Watch(p.t.Context(), tab)
	check(p.t, err)
	p.t.Cleanup(w.Close)
	wantSame(p.t, "told on connecting", true, told(p.t, w))
	return w
}

// told reports whether a tab has been told to refresh since it was last asked.
func told(t *testing.T, w *table.Watcher) bool {
	t.Helper()
	select {
	case <-w.Stirred():
		changed, err := w.Changed()
		check(t, err)
		return changed
	default:
		return false
	}
}

func TestASeatIsToldOnlyWhenItsOwnPageChanges(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.do(command.EnterDungeon)
	tabs := map[string]*table.Watcher{"Bob": bob.watch("b"), "the screen": gm.screen().watch("s")}
	wantTold := func(of string, want bool) {
		t.Helper()
		for who, w := range tabs {
			wantSame(t, who+" is told of "+of, want, told(t, w))
		}
	}
	for _, secret := range []table.Submission{
		blank(command.GenerateChamber, "depth", "7"),
		blank(command.PickEncounter, "chamber", "lone-1", "encounter", "mimic"),
		blank(command.RollTrap, "chamber", "lone-1"),
		blank(command.ChartLevel, "depth", "2"),
		blank(command.RestockLevel, "depth", "2"),
		blank(command.Note, "text", "They will never guess."),
		blank(command.RollDice, "formula", "2d6", "secret", "yes"),
		blank(command.Say, "text", "Psst", "to", "Ann"),
		blank(command.RenewLink, "role", "player"),
		blank(command.Look, "menu", "levels"),
	} {
		check(t, gm.send(secret))
		wantTold(string(secret.Verb), false)
	}
	gm.do(command.Undo)
	wantTold("a secret step undone", false)
	ann.order(command.Look, "menu", "party")
	wantTold("another's menu", false)

	gm.do(command.TurnLeft)
	wantTold("a turn", true)
	ann.order(command.Say, "text", "Left?")
	wantTold("chat", true)
}

func TestATabIsNotToldOfItsOwnActionButItsSeatsOtherTabsAre(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	own, other := gm.watch("own"), gm.watch("other")
	told(t, own)
	form := gm.form(command.EnterDungeon)
	form.Tab = "own"
	check(t, gm.send(form))
	wantSame(t, "the tab that acted", false, told(t, own))
	wantSame(t, "the other tab", true, told(t, other))
}

func TestTheGMSeesWhoIsConnected(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.order(command.Look, "menu", "players")
	panel := gm.watch("gm")
	wantAnn := func(presence string) {
		t.Helper()
		wantSame(t, "the GM is told", true, told(t, panel))
		wantSame(t, "the row", "Ann · "+presence, gm.reads(".panel section:nth-child(2) .row:first-of-type strong"))
	}
	w, err := ann.sitting().Watch(t.Context(), "ann")
	check(t, err)
	wantAnn("connected")
	w.Close()
	wantAnn("away")
}

func TestAGameThatIsBeingWatchedStaysInMemory(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	w, err := gm.sitting().Watch(t.Context(), "gm")
	check(t, err)
	wantSame(t, "games kept while watched", 1, gm.hall.Tidy(0))
	w.Close()
	wantSame(t, "games kept afterwards", 0, gm.hall.Tidy(0))
}
