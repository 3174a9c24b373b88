package table_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/table"
)

// cast says who plays each of the party's cards, with a dash for nobody.
func (e *evening) cast() string {
	var names []string
	for _, card := range e.gm.page().Scene.Party.Members {
		names = append(names, cmp.Or(card.Player, "-"))
	}
	return strings.Join(names, " ")
}

func TestADeviceJoinsOnceAndANameThatIsTakenIsNumbered(t *testing.T) {
	e := begin(t, table.Setup{})
	ann := e.join("Ann")
	again, err := e.hall.Join(t.Context(), ann.device, e.link("join"), "Someone else")
	check(t, err)
	wantSame(t, "the seat", ann.seat, again)
	wantSame(t, "a second Ann", "Your hero, ann 2", e.join("ann").reads(".panel h2"))
	wantSame(t, "an impostor", "Your hero, The GM 2", e.join("The GM").reads(".panel h2"))

	_, err = e.hall.Join(t.Context(), e.newcomer().device, e.link("screen"), "Eve")
	wantError(t, err, table.ErrNotFound)
}

func TestAHeroGoesToTheFirstWhoClaimsIt(t *testing.T) {
	e := begin(t, table.Setup{})
	ann, bob := e.join("Ann"), e.join("Bob")
	late := bob.form(command.Claim)
	ann.do(command.Claim)
	bob.isRefused(late, "is played by Ann")
	bob.isRefused(blank(command.Claim, "who", e.hero(4)), "no hero")
	bob.do(command.Claim)
	e.restart()
	wantSame(t, "the cast", "Ann Bob - - -", e.cast())
}

func TestTwoPlayersMakeHeroesSideBySideAndPlayThem(t *testing.T) {
	e := begin(t, table.Setup{})
	ann, bob := e.join("Ann"), e.join("Bob")
	e.gm.do(command.EnterDungeon) // those who come late need not wait for the town
	ann.do(command.RollHero)
	bob.do(command.HireHero)
	for ann.offers(command.SpendPoint) {
		ann.do(command.SpendPoint)
	}
	ann.do(command.ChooseClass)
	ann.do(command.FinishHero, "name", "Pell", "weapon", "0", "armour", "0")
	wantSame(t, "the cast", "- - - - Bob Ann -", e.cast())
	wantSame(t, "Ann's hero", "Pell", ann.page().Scene.Party.Members[5].Name)
}

func TestAHeroWhoseMakingIsUndoneComesBackWithRedoButIsNotMistakenForTheNext(t *testing.T) {
	e := begin(t, table.Setup{})
	e.join("Ann").do(command.HireHero)
	e.gm.do(command.Undo)
	e.gm.do(command.Redo)
	wantSame(t, "after redo", "- - - - Ann -", e.cast())

	e.gm.do(command.Undo)
	e.gm.order(command.Look, "menu", "overrule")
	e.gm.do(command.AddHero)
	wantSame(t, "with the GM's new hero", "- - - - - -", e.cast())
}

func TestTheGMReassignsAHeroAndActsForAnAbsentPlayer(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.longFight()
	anns := ann.form(command.Fight)
	gm.order(command.Assign, "who", gm.hero(0), "player", "Bob")
	wantSame(t, "the cast", "Bob Bob - - -", gm.cast())
	ann.isRefused(anns, "not yours")

	bobs := bob.form(command.Fight)
	gm.order(command.Look, "actor", bobs.Args["actor"])
	gm.do(command.Fight)
	wantError(t, bob.send(bobs), table.ErrStale)

	gm.order(command.Assign, "who", gm.hero(0))
	wantSame(t, "the cast", "- Bob - - -", gm.cast())
}

func TestTheGMChoosesWhoSteers(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.do(command.EnterDungeon)
	for steering, want := range map[string][2]bool{"owner": {false, false},
		"player:Bob": {false, true}, "everyone": {true, true}} {
		gm.order(command.SetTable, "steering", steering)
		for i, player := range []*person{ann, bob} {
			wantSame(t, steering+": on offer", want[i], player.offers(command.TurnLeft))
			wantSame(t, steering+": carried out", want[i], player.send(gm.form(command.TurnLeft)) == nil)
		}
	}
}

func TestTwoPlayersActingAtOnceBothSucceedAndNeitherActsTwice(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.longFight()
	before := gm.step()
	var all sync.WaitGroup
	start := make(chan struct{})
	for _, player := range []*person{ann, ann, bob, bob} { // each in two tabs
		sitting, form := player.sitting(), player.form(command.Fight)
		all.Go(func() {
			<-start
			if err := sitting.Act(t.Context(), form, nil); err != nil {
				wantError(t, err, table.ErrStale)
			}
		})
	}
	close(start)
	all.Wait()
	wantSame(t, "the step", before+2, gm.step())
}

func TestAnAttackOnAnEnemyThatHasJustFallenGoesToAnother(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.order(command.SetPartyLevel, "depth", "10")
	gm.order(command.AddEnemy, "kind", content.PlainFoes[0], "level", "1", "number", "3")
	attack, subdual := ann.form(command.Fight), bob.form(command.Subdue)
	gm.order(command.Wound, "who", attack.Args["target"], "amount", "999")
	check(t, ann.send(attack))
	bob.isRefused(subdual, "has left the fight")
}

func TestOnlyTheOwnerRunsTheTable(t *testing.T) {
	gm, ann, _ := threesome(t)
	for _, verb := range []command.Verb{
		command.Redo, command.Assign, command.SetTable, command.RemovePlayer, command.RenewLink,
		command.Import, command.ImportPack, command.ImportLevel, command.SaveHomebrew,
		command.RollTable, command.SetGold, command.SetScreen,
	} {
		ann.isRefused(blank(verb, "who", gm.hero(1), "player", "Bob", "role", "owner"), "Only the GM")
	}
	wantError(t, gm.screen().send(blank(command.Look, "menu", "party")), table.ErrForbidden)
}

func TestWhispersAndSecretRollsReachOnlyTheGMAndOnePlayer(t *testing.T) {
	gm, ann, bob := threesome(t)
	screen := gm.screen()
	ann.order(command.Say, "text", "ALOUD")
	ann.order(command.Say, "text", "UPWARD", "to", "gm")
	gm.order(command.Say, "text", "DOWNWARD", "to", "Bob")
	ann.order(command.RollDice, "formula", "1d77", "secret", "yes")
	gm.order(command.RollDice, "formula", "1d88", "secret", "yes")
	bob.order(command.RollDice, "formula", "1d99")
	heard := func(journal string) (words []string) {
		for _, word := range []string{"ALOUD", "UPWARD", "DOWNWARD", "1d77", "1d88", "1d99"} {
			if strings.Contains(journal, word) {
				words = append(words, word)
			}
		}
		return words
	}
	for range 2 {
		for p, want := range map[*person]string{
			gm: "ALOUD UPWARD DOWNWARD 1d77 1d88 1d99", ann: "ALOUD UPWARD 1d77 1d99",
			bob: "ALOUD DOWNWARD 1d99", screen: "ALOUD 1d99",
		} {
			wantSame(t, "the page", strings.Fields(want), heard(textOf(p.page().Journal)))
			wantSame(t, "the whole journal", strings.Fields(want), heard(p.journal()))
		}
		gm.restart()
	}
	gm.order(command.Look, "secrets", "hidden")
	wantSame(t, "the GM's page, facing the players", []string{"ALOUD", "1d99"}, heard(textOf(gm.page().Journal)))
}

func TestAPlayerUndoesOnlyTheirOwnLatestStepIfItRolledAndRevealedNothing(t *testing.T) {
	gm, ann, bob := threesome(t)
	wantNoUndo := func(p *person) {
		t.Helper()
		wantSame(t, "undo on offer", false, p.offers(command.Undo))
		p.isRefused(gm.form(command.Undo), "only your own step")
	}
	gm.order(command.SetTable, "steering", "everyone")
	ann.do(command.EnterDungeon)
	wantNoUndo(ann)

	gm.longFight()
	before := gm.step()
	ann.order(command.Look, "menu", "more")
	ann.do(command.Pass)
	wantNoUndo(bob)
	gm.restart()
	ann.do(command.Undo)
	wantSame(t, "the step", before, gm.step())
	wantNoUndo(ann)

	ann.order(command.Look, "menu", "more")
	ann.do(command.Pass)
	bob.do(command.Fight)
	wantNoUndo(ann)
	wantNoUndo(bob)
}

func TestAPlayersUndoDoesNotBetrayASecretStep(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.longFight()
	ann.order(command.Look, "menu", "more")
	ann.do(command.Pass)
	before := ann.page()
	for range 2 {
		gm.order(command.GenerateChamber, "depth", "1")
		gm.restart()
		wantSame(t, "Ann's page", before, ann.page())
	}
	ann.isRefused(ann.form(command.Undo), "no longer the latest")
	gm.do(command.Undo)
	gm.do(command.Undo)
	ann.do(command.Undo)
}

func TestHPInWordsKeepsTheNumbersFromPlayersAndScreens(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.order(command.SetTable, "enemy-hp", "words")
	enemy := gm.longFight()
	gm.order(command.Wound, "who", enemy, "amount", "1")
	ann.do(command.Fight)
	bob.order(command.Look, "menu", "sheet", "of", enemy)
	for p, sees := range map[*person]bool{gm: true, ann: false, bob: false, gm.screen(): false} {
		facts, err := json.Marshal(p.page())
		check(t, err)
		wantSame(t, "the enemy's max HP is shown", sees, strings.Contains(string(facts)+p.journal(), "8765"))
		wantSame(t, "a word is shown", !sees, p.reads("#enemies .hp") == "scratched")
	}
}

func TestFriendsPlayUnderTheAutomaticGMAndNoneOfThemSeesASecret(t *testing.T) {
	e := begin(t, table.Setup{Solo: true})
	host, ann := e.gm, e.player("Ann")
	host.order(command.SetTable, "steering", "player:Ann")
	ann.do(command.EnterDungeon)
	ann.do(command.Search)
	for _, p := range []*person{host, ann} {
		wantSame(t, "secrets", nil, p.page().Desk)
		p.isRefused(blank(command.SetGold, "gold", "1"), "Only the GM")
		p.isRefused(blank(command.Say, "text", "Psst", "to", "Ann"), "no whispers")
		_, err := p.sitting().Forecast(t.Context())
		wantError(t, err, table.ErrForbidden)
	}
	wantSame(t, "the host's journal", ann.journal(), host.journal())
	host.order(command.Look, "menu", "settings")
	ann.isRefused(host.form(command.SetMode), "Only the GM")
}

func TestNamesChatAndSeatsHaveLimits(t *testing.T) {
	e := begin(t, table.Setup{})
	join := func(name string) error {
		_, err := e.hall.Join(t.Context(), e.newcomer().device, e.link("join"), name)
		return err
	}
	wantRefusal(t, join(" "), "cannot be empty")
	wantRefusal(t, join(strings.Repeat("🐉", field.Name.Most+1)), fmt.Sprint(field.Name.Most, " characters at most"))
	for range table.MaxPlayers {
		check(t, join(strings.Repeat("🐉", field.Name.Most)))
	}
	wantRefusal(t, join("Late"), fmt.Sprint("it seats ", table.MaxPlayers))

	e.gm.order(command.Say, "text", strings.Repeat("🐉", field.Message.Most))
	e.gm.isRefused(blank(command.Say, "text", strings.Repeat("x", field.Message.Most+1)),
		fmt.Sprint(field.Message.Most, " characters at most"))
}

func TestNobodyIsGivenAReadyHeroThatTheFirstHeroMadeWillReplace(t *testing.T) {
	e := begin(t, table.Setup{OwnParty: true})
	ann, bob := e.join("Ann"), e.join("Bob")
	e.gm.order(command.Look, "menu", "players")
	wantSame(t, "a claim is on offer", false, ann.offers(command.Claim))
	wantSame(t, "an assignment is on offer", false, e.gm.offers(command.Assign))
	ann.isRefused(blank(command.Claim, "who", "1"), "no hero yet")
	e.gm.isRefused(blank(command.Assign, "who", "1", "player", "Ann"), "no hero yet")

	ann.do(command.HireHero)
	e.gm.order(command.Look, "menu", "guild")
	e.gm.do(command.HireHero)
	bob.do(command.Claim)
	wantSame(t, "the cast", "Ann Bob -", e.cast())
}

func TestWithHPInWordsAVesselsSubdualDoesNotTellHowLowItsTargetIs(t *testing.T) {
	var moves []string
	for _, hp := range []string{"1", "8765"} {
		gm, ann, _ := threesome(t)
		gm.order(command.SetTable, "enemy-hp", "words")
		gm.order(command.EditCreature, "who", gm.longFight(), "hp", hp)
		ann.order(command.Look, "actor", gm.hero(4))
		move := ann.form(command.Subdue).Args["move"]
		wantSame(t, "the form names a move", true, move != "")
		moves = append(moves, move)
	}
	wantSame(t, "the move", moves[0], moves[1])
}

func TestAPlayerGivesBackOnlyTheirOwnHeroAndTheListOfHeroesNeverShifts(t *testing.T) {
	e := begin(t, table.Setup{})
	ann, bob := e.join("Ann"), e.join("Bob")
	listed := func() (titles []string) {
		for _, row := range bob.page().Casting.Heroes {
			titles = append(titles, row.Name)
		}
		return titles
	}
	before := listed()
	ann.do(command.Claim)
	wantSame(t, "the heroes listed", before, listed())
	wantSame(t, "how many", 4, len(before))

	bob.isRefused(blank(command.GiveBack, "who", e.hero(0)), "You do not play")
	ann.order(command.Look, "menu", "players")
	ann.do(command.GiveBack)
	bob.do(command.Claim)
	wantSame(t, "the cast", "Bob - - - -", e.cast())
}

func TestWhatCannotBeUndoneAsksFirst(t *testing.T) {
	for _, ironman := range []bool{false, true} {
		player := begin(t, table.Setup{Solo: true, Ironman: ironman}).gm
		asks := func(verb command.Verb, look ...string) bool {
			player.order(command.Look, look...)
			a, _ := player.find(verb)
			return a.ForGood && player.reads("[data-action="+string(verb)+"] details.confirm") != ""
		}
		wantSame(t, "setting a captive free asks", ironman,
			asks(command.Release, "menu", "sheet", "of", player.hero(4)))
		wantSame(t, "showing the secrets asks", true, asks(command.SetMode, "menu", "settings"))
		wantSame(t, "renewing a link asks", true, asks(command.RenewLink, "menu", "players"))
	}
}

func TestWithHPInWordsWeakenDoesNotTellPlayersHalfOfIt(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.order(command.SetTable, "enemy-hp", "words")
	gm.longFight()
	gm.order(command.SetCharges, "who", gm.hero(3), "weaken", "1")
	gm.order(command.Look, "menu", "spells")
	gm.do(command.Cast, "spell", "weaken", "actor", gm.hero(3))
	wantWords(t, gm.journal(), "losing 4383 HP")
	wantWords(t, ann.journal(), "withers by half")
	wantSame(t, "the number reaches Ann", false,
		strings.Contains(fmt.Sprint(ann.page().Journal, ann.journal()), "4383"))
}
