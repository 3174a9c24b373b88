package table

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/game"
)

func TestEveryVerbHasARuleOrIsTheTablesOwn(t *testing.T) {
	for _, verb := range command.Verbs() {
		if _, own := business[verb]; !own && !game.Knows(verb) && verb != command.Look {
			t.Errorf("%s has no line in the table of rules", verb)
		}
	}
}
