package show_test

import (
	"encoding/json"
	"testing"

	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

// movesOf returns the moves on the sheet of the party's newest captive.
func movesOf(s *game.State) []scene.Move {
	focus := scene.Focus{Menu: scene.SheetMenu, Of: s.Party.LastID.String()}
	return show.Seat{Focus: focus}.Scene(s).Sheet.Vessel.Moves
}

func TestACasterWithNoCureLeftWouldRegainOneOnlyIfItsClassHasIt(t *testing.T) {
	s := showtest.Start(t, 1)
	for i := range s.Party.Heroes {
		s.Party.Heroes[i].Hero.Charges = creature.Charges{}
	}
	for _, m := range (show.Seat{}).Scene(s).Party.Members {
		wantAlike(t, m.Name, m.Class.ID == "priest", m.Regains)
	}
}

func TestASavedMoveHasItsLineUnlessTheTablesHaveChangedItOrLostItsKind(t *testing.T) {
	const saved = `{"nature":"vessel","kind":"nothic","level":40,"vessel":{"moves":[
		{"name":"Claw Scratch","dice":"1d6","ability":"DEX"},{"name":"Eldritch Sight","dice":"5d12","ability":"INT"}]}}`
	var nothic creature.Creature
	if err := json.Unmarshal([]byte(saved), &nothic); err != nil {
		t.Fatal(err)
	}
	s := showtest.Start(t, 1)
	nothic.ID = s.Party.LastID
	s.Party.Captives[0] = nothic
	if moves := movesOf(s); moves[0].Text == "" || moves[1].Text != "" {
		t.Errorf("the moves are %+v", moves)
	}
	s.Party.Captives[0].Kind = "withdrawn"
	if moves := movesOf(s); len(moves) != 2 || moves[0].Text != "" {
		t.Errorf("with no kind, the moves are %+v", moves)
	}
}
