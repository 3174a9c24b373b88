package show

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestASheetAndTheReferenceGiveEachMoveItsLine(t *testing.T) {
	for _, kind := range content.Builtin().Vessels {
		s := after(t, command.New(command.AddCaptive, "vessel", kind.ID, "level", "1"))
		rows := viewer{State: s}.moveSection(&s.Party.Captives[1]).Rows
		for slot, move := range kind.Moves {
			if !slices.Equal(rows[slot].Details, []string{move.Text}) {
				t.Errorf("the sheet says %q of %s", rows[slot].Details, move.Name)
			}
			if !strings.Contains(referenceText(move.Name), move.Text) {
				t.Errorf("the reference lacks the line of %s", move.Name)
			}
		}
	}
}

func TestASavedMoveHasItsLineUnlessTheTablesHaveChangedItOrLostItsKind(t *testing.T) {
	const saved = `{"nature":"vessel","kind":"nothic","level":40,"vessel":{"moves":[
		{"name":"Claw Scratch","dice":"1d6","ability":"DEX"},{"name":"Eldritch Sight","dice":"5d12","ability":"INT"}]}}`
	var nothic creature.Creature
	if err := json.Unmarshal([]byte(saved), &nothic); err != nil {
		t.Fatal(err)
	}
	v := viewer{State: after(t)}
	if rows := v.moveSection(&nothic).Rows; len(rows[0].Details) != 1 || len(rows[1].Details) != 0 {
		t.Errorf("the moves are %+v", rows)
	}
	nothic.Kind = "withdrawn"
	if rows := v.moveSection(&nothic).Rows; len(rows) != 2 || len(rows[0].Details) != 0 {
		t.Errorf("with no kind, the moves are %+v", rows)
	}
}
