package game

import (
	"testing"

	"chamberlain/domain/command"
)

func TestAScriptWithAMalformedPlaceIsRefused(t *testing.T) {
	g := meet(t, "scavenger-goblins")
	chamber := "chamber/" + g.Here().ID + "/"
	for _, place := range []string{"", "first", "-1", "256", "0/0"} {
		g.refuses("no longer in the adventure", command.RemoveChoice, "script", chamber+place, "choice", "any")
	}
	g.refuses("That choice is no longer there", command.RemoveChoice, "script", chamber+"0", "choice", "any")
}
