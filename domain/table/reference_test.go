package table_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func TestAGamesReferenceHoldsItsHomebrew(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.order(command.SaveHomebrew, "table", "foe", "name", "Toll Troll", "levels", "2", "number", "1", "row", "front")
	own, err := gm.sitting().Tables(t.Context())
	check(t, err)
	wantSame(t, "the game's entry", "Toll Troll", own.Foes.Get("toll-troll").Name)
	wantSame(t, "the entry for everyone else", nil, gm.hall.Tables().Foes.Get("toll-troll"))
}
