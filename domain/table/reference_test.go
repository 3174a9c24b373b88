package table_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func TestAGamesReferenceHoldsItsHomebrew(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.order(command.SaveHomebrew, "table", "foe", "name", "Toll Troll", "levels", "2", "number", "1", "row", "front")
	own, err := gm.sitting().Reference(t.Context(), "toll troll")
	check(t, err)
	wantSame(t, "the game's entry", "Toll Troll", own[0].Rows[0].Title)
	wantSame(t, "entries for everyone else", 0, len(gm.hall.Reference("toll troll")))
}

func TestTheReferenceSaysWhatAChoiceAsksAndBrings(t *testing.T) {
	rivals := begin(t, table.Setup{}).hall.Reference("race them for it")[0].Rows[0]
	wantWords(t, strings.Join(rivals.Details, "\n"),
		"Race them for it (DX − 5): the treasure and experience; on a failure, the treasure lost and a parting.")
}
