package table_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/table"
)

// question is what the person's keypad says, or nothing if no roll is waiting.
func (p *person) question() string { return p.reads("#keypad h2") }

// midAttack has Ann start an attack with real dice. A 1 will hit, and the damage die is asked for next.
func midAttack(t *testing.T) (gm, ann, bob *person) {
	t.Helper()
	gm, ann, bob = threesome(t)
	gm.longFight()
	ann.order(command.SetDice, "own", "real")
	ann.do(command.Fight)
	return gm, ann, bob
}

func TestARollIsAskedForByNameWhileOtherPlayWaits(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.longFight()
	ann.order(command.SetDice, "own", "real")
	before, bobs := gm.step(), bob.form(command.Fight)
	ann.do(command.Fight)

	if !regexp.MustCompile(`^` + gm.page().Scene.Party.Members[0].Name + ` attacks: d100, needs \d+ or less$`).
		MatchString(ann.question()) {
		t.Errorf("Ann is asked %q", ann.question())
	}
	wantSame(t, "what Bob sees", "Ann is rolling.", bob.question())
	wantSame(t, "what a screen sees", &page.Keypad{Roller: "Ann"}, gm.screen().page().Keypad)
	bob.isRefused(bobs, "Ann is rolling")
	gm.isRefused(blank(command.SetGold, "gold", "1"), "Ann is rolling")
	wantSame(t, "undo on offer", false, gm.offers(command.Undo))
	bob.order(command.Say, "text", "Chat goes on.")
	wantSame(t, "the step", before, gm.step())

	ann.do(command.RollTheRest)
	check(t, bob.send(bobs))
	wantSame(t, "the step", before+2, gm.step())
}

func TestAHalfEnteredActionOutlivesARestartIsOneUndoStepAndIsMarked(t *testing.T) {
	gm, ann, _ := midAttack(t)
	before, journal := gm.step(), gm.journal()
	ann.do(command.EnterDie, "face", "1")
	half := ann.page()
	gm.restart()
	wantSame(t, "the page", half, ann.page())

	for ann.question() != "" {
		ann.do(command.EnterDie, "face", "4")
	}
	wantSame(t, "the step", before+1, gm.step())
	lines := ann.page().Journal
	typed := slices.DeleteFunc(lines, func(l page.Line) bool { return !l.Typed })
	wantWords(t, textOf(typed), "d100 1 ≤")

	gm.do(command.Undo)
	wantSame(t, "the journal", journal, gm.journal())
}

func TestDiceThatAreLeftToTheAppFallAsIfNobodyHadBeenAsked(t *testing.T) {
	fight := func(finish command.Verb) []page.Line {
		gm := begin(t, table.Setup{}).gm
		gm.longFight()
		if finish != "" {
			gm.order(command.SetDice, "own", "real", "enemy", "real")
		}
		for range 2 {
			for gm.do(command.EveryoneFights); gm.question() != ""; {
				gm.do(finish)
			}
		}
		return gm.page().Journal
	}
	want := fight("")
	wantSame(t, "rolled one by one", want, fight(command.EnterDie))
	wantSame(t, "rolled all at once", want, fight(command.RollTheRest))
}

func TestAFaceSentTwiceIsEnteredOnce(t *testing.T) {
	_, ann, _ := midAttack(t)
	first, second := ann.form(command.EnterDie, "face", "1"), ann.form(command.EnterDie, "face", "1")
	check(t, ann.send(first))
	wantError(t, ann.send(second), table.ErrStale)
}

func TestOnlyTheRollerOrTheGMEntersAFace(t *testing.T) {
	gm, ann, bob := midAttack(t)
	for _, verb := range []command.Verb{command.EnterDie, command.RollTheRest} {
		bob.isRefused(ann.form(verb), "for someone else")
	}
	bob.isRefused(ann.form(command.CancelRoll), "Only the GM")
	gm.do(command.EnterDie, "face", "1")
	gm.do(command.RollTheRest)
	wantWords(t, ann.journal(), "d100 1 ≤")
}

func TestOnceAFaceIsEnteredOnlyTheGMCorrectsOrCancels(t *testing.T) {
	gm, ann, _ := midAttack(t)
	before, first := gm.journal(), ann.question()
	ann.do(command.CancelRoll)
	ann.do(command.Fight)
	ann.do(command.EnterDie, "face", "1")
	for _, verb := range []command.Verb{command.CorrectDie, command.CancelRoll} {
		wantSame(t, string(verb)+" on offer", false, ann.offers(verb))
		ann.isRefused(gm.form(verb), "Only the GM")
	}

	gm.do(command.CorrectDie)
	wantSame(t, "the question", first, ann.question())
	ann.do(command.EnterDie, "face", "2")
	wantSame(t, "the dice so far", "So far: "+strings.Split(first, ":")[0]+": 2", ann.reads("#keypad .about small"))
	gm.do(command.CancelRoll)
	wantSame(t, "the journal", before, gm.journal())
	wantSame(t, "Ann can still attack", true, ann.offers(command.Fight))
}

// That the GM is asked for a die already tells the player something: a trap is sprung, or the escape has failed.
func TestAPlayerCannotCancelOnSeeingThatTheGMMustRoll(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.longFight()
	gm.order(command.SetDice, "enemy", "real")
	for range 4 {
		gm.order(command.Look, "actor", gm.hero(1))
		gm.do(command.Fight)
	}
	ann.do(command.Fight)
	wantSame(t, "what Ann sees", "The GM is rolling.", ann.question())
	ann.isRefused(gm.form(command.CancelRoll), "Only the GM")
	ann.isRefused(gm.form(command.RollTheRest), "for someone else")
}

func TestRollingTheRestStopsAtAnotherSeatsDie(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.longFight()
	ann.order(command.SetDice, "own", "real")
	bob.order(command.SetDice, "own", "real")
	gm.do(command.EveryoneFights)
	ann.do(command.RollTheRest)
	wantSame(t, "what Ann sees", "Bob is rolling.", ann.question())
	wantSame(t, "the dice that Bob is shown", 0, len(bob.page().Keypad.SoFar))
}

func TestNothingThatAWaitingRollDependsOnCanChange(t *testing.T) {
	gm, ann, bob := midAttack(t)
	ann.isRefused(blank(command.SetDice, "own", "app"), "Ann is rolling")
	bob.isRefused(blank(command.Claim, "who", gm.hero(2)), "Ann is rolling")
	gm.isRefused(blank(command.Assign, "who", gm.hero(0), "player", "Bob"), "Ann is rolling")
	gm.isRefused(blank(command.SetTable, "steering", "everyone"), "Ann is rolling")
	bob.isRefused(blank(command.GiveBack, "who", gm.hero(1)), "Ann is rolling")
	for _, p := range []*person{gm, bob} {
		p.order(command.Look, "menu", "players")
		for _, verb := range []command.Verb{command.Claim, command.GiveBack, command.Assign, command.SetTable} {
			wantSame(t, string(verb)+" is on offer", false, p.offers(verb))
		}
	}

	gm.order(command.RemovePlayer, "player", "Ann")
	bob.do(command.Fight)
}

func TestAPlayerChoosesDiceOnlyForTheirOwnHeroes(t *testing.T) {
	gm, ann, _ := threesome(t)
	ann.order(command.SetDice, "own", "real", "enemy", "real", "table", "real")
	gm.order(command.GenerateChamber)
	gm.order(command.RollTrap, "chamber", "lone-1")
	wantSame(t, "the question", "", gm.question())

	gm.order(command.SetDice, "table", "real")
	gm.order(command.RollTrap, "chamber", "lone-1")
	wantWords(t, gm.question(), "rolls a trap")
	wantSame(t, "what Ann sees", "The GM is rolling.", ann.question())
}

func TestTheTrayAndTheForecastNeverChangeTheNextRoll(t *testing.T) {
	gm, twin := begin(t, table.Setup{}).gm, begin(t, table.Setup{}).gm
	for _, p := range []*person{gm, twin} {
		p.order(command.AddEnemy, "kind", "goblin", "number", "4")
	}
	before := gm.step()
	gm.order(command.RollDice, "formula", "20d100")
	forecast, err := gm.sitting().Forecast(t.Context())
	check(t, err)
	wantSame(t, "there is a forecast", true, forecast != nil && forecast.Rounds > 0)
	wantSame(t, "the step", before, gm.step())

	round := func(p *person) []page.Line {
		p.do(command.EveryoneFights)
		return slices.DeleteFunc(p.page().Journal, func(l page.Line) bool { return !l.Fresh })
	}
	wantSame(t, "the next round", round(twin), round(gm))
}

func TestASeatKeepsItsRecentAndSavedFormulas(t *testing.T) {
	gm, ann, _ := threesome(t)
	ann.isRefused(blank(command.RollDice, "formula", "1d6/0"), "")
	ann.order(command.RollDice, "formula", "3d8")
	ann.order(command.KeepDice, "formula", "4d4")
	gm.restart()
	formulas := func(p *person, heading string) (labels []string) {
		p.order(command.Look, "menu", "dice")
		tray := p.page().Tray
		for _, o := range map[string]scene.Offers{"Common and recent": tray.Quick, "Saved": tray.Saved}[heading] {
			labels = append(labels, o.Subject)
		}
		return labels
	}
	wantSame(t, "recent", []string{"1d6", "1d20", "1d100", "3d8"}, formulas(ann, "Common and recent"))
	wantSame(t, "saved", []string{"4d4"}, formulas(ann, "Saved"))
	wantSame(t, "another seat's", nil, formulas(gm, "Saved"))
	ann.order(command.KeepDice, "formula", "4d4")
	wantSame(t, "once forgotten", nil, formulas(ann, "Saved"))
}

func TestEveryoneIsToldWhatHasComeOfTheDiceSoFar(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.longFight()
	gm.order(command.SetDice, "own", "real", "enemy", "real")
	ann.order(command.SetDice, "own", "real")
	gm.do(command.EveryoneFights)
	wantSame(t, "lines before any face", 0, len(ann.page().Keypad.Told))

	first := gm.page().Scene.Party.Members[0].Name
	gm.do(command.EnterDie, "face", "1")
	wantSame(t, "lines before the damage is rolled", 0, len(ann.page().Keypad.Told))
	gm.do(command.EnterDie, "face", "5")
	told := ann.page().Keypad.Told
	wantSame(t, "lines once it is", 1, len(told))
	wantWords(t, told[0], first)

	for !strings.HasPrefix(gm.question(), "Skeleton") {
		gm.do(command.EnterDie)
	}
	if !regexp.MustCompile(`^Skeleton attacks .+: d100, (needs \d+ or more|and cannot hit)$`).
		MatchString(gm.question()) {
		t.Errorf("the GM is asked %q", gm.question())
	}
	gm.do(command.RollTheRest)
	wantWords(t, ann.journal(), told[0])
}

func TestAnIronmanCanCorrectATypedFaceButNotOneThatTheAppRolled(t *testing.T) {
	solo := begin(t, table.Setup{Solo: true, Ironman: true}).gm
	solo.do(command.EnterDungeon)
	for !solo.offers(command.EveryoneFights) {
		if solo.offers(command.StartFight) {
			solo.do(command.StartFight)
		} else {
			solo.do(command.Explore)
		}
	}
	solo.order(command.SetDice, "own", "real")
	solo.do(command.EveryoneFights)
	solo.do(command.EnterDie, "face", "1")
	solo.do(command.EnterDie, "face", "5")
	wantSame(t, "lines told before the action is past cancelling", 0, len(solo.page().Keypad.Told))
	solo.do(command.CorrectDie)
	solo.do(command.CorrectDie)
	solo.do(command.EnterDie)
	for _, verb := range []command.Verb{command.CorrectDie, command.CancelRoll} {
		wantSame(t, string(verb)+" on offer", false, solo.offers(verb))
		form := solo.form(command.RollTheRest)
		form.Verb = verb
		solo.isRefused(form, "stands")
	}
}

func TestFightingItOutStillAsksAPlayerForTheirOwnDice(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.longFight()
	ann.order(command.SetDice, "own", "real")
	gm.do(command.FightItOut)
	wantWords(t, ann.question(), "attacks: d100")
}
