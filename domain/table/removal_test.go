package table_test

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func (p *person) games() int {
	p.t.Helper()
	games, err := p.hall.Games(p.t.Context(), p.device)
	check(p.t, err)
	return len(games)
}

func TestARemovedPlayerSeesNothingUntilPutBackWithTheHeroesNobodyHasTaken(t *testing.T) {
	gm, ann, bob := threesome(t)
	ann.order(command.Claim, "who", gm.hero(2))
	gm.order(command.Say, "text", "PSST", "to", "Ann")
	gm.order(command.RemovePlayer, "player", "Ann")
	_, err := ann.sitting().Page(t.Context())
	wantError(t, err, table.ErrNotFound)
	wantSame(t, "games on Ann's home page", 0, ann.games())
	bob.order(command.Claim, "who", gm.hero(2))

	gm.restart()
	gm.order(command.Look, "menu", "players")
	gm.do(command.Reseat)
	wantSame(t, "the cast", "Ann Bob Bob - -", gm.cast())
	wantWords(t, ann.journal(), "PSST")
	wantSame(t, "games on Ann's home page", 1, ann.games())
	wantSame(t, "anyone left to put back", false, gm.offers(command.Reseat))
}

func TestAPlayerIsPutBackOnlyIfThereIsRoomAndUnderAFreeName(t *testing.T) {
	e := begin(t, table.Setup{})
	ann := e.player("Ann")
	e.gm.order(command.RemovePlayer, "player", "Ann")
	e.join("Ann")
	for n := range table.MaxPlayers - 1 {
		e.join(fmt.Sprint("Guest ", n))
	}
	e.gm.order(command.Look, "menu", "players")
	wantSame(t, "on offer at a full table", false, e.gm.offers(command.Reseat))
	e.gm.isRefused(blank(command.Reseat, "player", "Ann"), "The table is full")

	e.gm.order(command.RemovePlayer, "player", "Guest 0")
	e.gm.order(command.Reseat, "player", "Ann")
	wantSame(t, "the name", "Ann 2", ann.page().Scene.Party.Members[0].Player)
}

func TestRemovingAPlayerKeepsTheDiceThatAnotherHasEntered(t *testing.T) {
	gm, ann, _ := midAttack(t)
	ann.do(command.EnterDie, "face", "1")
	asked := ann.question()
	gm.order(command.RemovePlayer, "player", "Bob")
	wantSame(t, "what Ann is asked", asked, ann.question())
	ann.do(command.RollTheRest)
	wantWords(t, ann.journal(), "d100 1 ")
}

func TestTheDiceOfAPlayerWhoIsRemovedMidRoundKeepTheirPlaces(t *testing.T) {
	gm, ann, bob := threesome(t)
	gm.longFight()
	ann.order(command.SetDice, "own", "real")
	bob.order(command.SetDice, "own", "real")
	gm.do(command.EveryoneFights)
	ann.do(command.EnterDie, "face", "2")
	ann.do(command.EnterDie, "face", "5")
	asked := ann.question()

	gm.order(command.RemovePlayer, "player", "Ann")
	gm.restart()
	wantSame(t, "the GM is asked for Ann's next die", asked, gm.question())
	gm.do(command.EnterDie, "face", "50")
	bob.do(command.EnterDie, "face", "3")
	gm.do(command.RollTheRest)
	for _, typed := range []string{"d100 2 ", "d100 3 "} {
		wantWords(t, gm.journal(), typed)
	}
}
