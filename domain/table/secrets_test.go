package table_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// knows is all the facts that a seat's pages and files are drawn from, a line to each.
func (p *person) knows() []string {
	p.t.Helper()
	recaps, err := p.sitting().Recaps(p.t.Context())
	check(p.t, err)
	files, err := p.sitting().Files(p.t.Context())
	check(p.t, err)
	facts, err := json.MarshalIndent([]any{p.page(), p.wholeJournal(), recaps, files}, "", "")
	check(p.t, err)
	return strings.Split(string(facts), "\n")
}

// secretly returns things that a GM can do in a fight with hidden intents, of which nobody else may learn.
func secretly(gm *person) map[string]func() {
	does := func(verb command.Verb, fields ...string) func() { return func() { gm.order(verb, fields...) } }
	gm.order(command.WriteHandout, "name", "A letter")
	gm.order(command.WriteClock, "name", "The plot", "steps", "24", "pace", "hand")
	a := gm.written()
	handout, clock, chamber := last(a.Handouts.IDs()), last(a.Clocks.IDs()), a.Lair(1).ID
	width := 0
	return map[string]func(){
		"a secret":  does(command.WriteSecret, "name", "The heir lives"),
		"a clue":    does(command.WriteClue, "secret", a.Secrets.IDs()[0], "chamber", chamber, "text", "A ring."),
		"a person":  func() { gm.order(command.WritePerson, "name", "Spy "+strconv.Itoa(gm.step())) },
		"a faction": does(command.WriteFaction, "name", "The Cabal", "standing", "-2"),
		"a trigger": does(command.WriteTrigger, "on", "enter:"+chamber),
		"notes":     does(command.WriteRow, "chamber", chamber, "part", "notes", "notes", "A false floor."),
		"a handout": does(command.WriteHandout, "name", "A forgery"),
		"a picture": func() {
			width++
			check(gm.t, gm.sitting().SetPicture(gm.t.Context(), handout, drawing(gm.t, width)))
		},
		"a secret clock": does(command.WriteClock, "name", "Woe", "steps", "4", "pace", "turns"),
		"its tick":       does(command.TickClock, "entry", clock),
		"a secret check": does(command.MakeCheck,
			"who", gm.hero(0), "attribute", "iq", "difficulty", "fair", "secret", "yes", "say", "A chill."),
		"an order": does(command.OrderEnemy, "who", gm.enemy(0), "order", "hold"),
	}
}

func last(ids []string) string { return ids[len(ids)-1] }

func TestNoSecretStepOrRewindLeavesATraceForAPlayerOrTheScreen(t *testing.T) {
	gm := running(t, 1).gm
	ann, screen := gm.player("Ann"), gm.screen()
	gm.order(command.SetEnemies, "enemies", "act", "intents", "hidden", "morale", "checked")
	gm.longFight()
	deeds := secretly(gm)
	ann.open(scene.SheetMenu, "of", gm.hero(0))
	ann.do(command.Rename, "name", "Tansy") // which she may undo, and must go on being offered
	if !ann.offers(command.Undo) {
		t.Fatal("Ann has no step to undo")
	}
	fork, annKnew, screenKnew := gm.step(), ann.knows(), screen.knows()
	wantNoTrace := func(of string) {
		t.Helper()
		wantSame(t, "what Ann knows after "+of, annKnew, ann.knows())
		wantSame(t, "what the screen knows after "+of, screenKnew, screen.knows())
	}
	for _, name := range slices.Sorted(maps.Keys(deeds)) {
		deeds[name]()
		wantNoTrace(name)
		gm.setGold(222)
		check(t, gm.take(scene.Offer{Command: command.Rewind.Of(field.Step.Is(fork))}))
		wantNoTrace("a rewind past " + name)
		fork = gm.step()
	}
	gm.restart()
	wantNoTrace("a restart")
	wantSame(t, "the lines that are set aside", len(deeds), len(gm.wholeJournal().Sidelines))
}
