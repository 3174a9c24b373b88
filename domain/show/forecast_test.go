package show_test

import (
	"strconv"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/content"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
	"chamberlain/domain/show/showtest"
)

func TestAPartyThatIsOutfittedForItsDepthHasAChanceOnceItHasWeakenedTheBoss(t *testing.T) {
	for _, depth := range []int{4, 6, 8, 10} {
		at := strconv.Itoa(depth)
		commands := []command.Command{commandtest.New(command.SetPartyLevel, "depth", at),
			commandtest.New(command.OutfitParty, "depth", at),
			commandtest.New(command.GenerateChamber, "type", content.BossChamber, "depth", at),
			commandtest.New(command.PickEncounter, "chamber", "lone-1", "encounter",
				content.Builtin().ThemeAt(depth).Boss),
			commandtest.New(command.EnterChamber, "chamber", "lone-1"), commandtest.New(command.StartFight)}
		s := showtest.After(t, game.New(content.Builtin(), game.Setup{Seed: 1}).State, commands...)
		s = showtest.After(t, s, commandtest.New(command.Cast, "spell", string(content.Weaken),
			"actor", s.Party.BestAt(content.IQ).ID.String(), "target", s.Fight.Boss().ID.String()))
		question, _ := showtest.GM(scene.NoMenu).Question(s)
		if forecast, err := odds.Foresee(t.Context(), question, 500); err != nil ||
			forecast.Difficulty() == "hopeless" {
			t.Errorf("at depth %d the party wins %.2f, %v", depth, forecast.Win, err)
		} else {
			t.Log(depth, forecast.Win, forecast.Death)
		}
	}
}
