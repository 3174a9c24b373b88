package show

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
)

func TestAPartyThatIsOutfittedForItsDepthHasAChanceOnceItHasWeakenedTheBoss(t *testing.T) {
	for _, depth := range []int{4, 6, 8, 10} {
		at := itoa(depth)
		commands := []command.Command{command.New(command.SetPartyLevel, "depth", at), command.New(command.OutfitParty, "depth", at),
			command.New(command.GenerateChamber, "type", content.BossChamber, "depth", at),
			command.New(command.PickEncounter, "chamber", "lone-1", "encounter", content.Builtin().ThemeAt(depth).Boss),
			command.New(command.EnterChamber, "chamber", "lone-1"), command.New(command.StartFight)}
		s := after(t, commands...)
		s = after(t, append(commands, command.New(command.Cast, "spell", string(content.Weaken),
			"actor", s.Party.BestAt(content.IQ).ID.String(), "target", s.Fight.Boss().ID.String()))...)
		question, _ := Seat{Seat: game.Seat{GM: true}}.Question(s)
		if forecast, err := odds.Foresee(t.Context(), question, 500); err != nil || forecast.Difficulty() == "hopeless" {
			t.Errorf("at depth %d the party wins %.2f, %v", depth, forecast.Win, err)
		} else {
			t.Log(depth, forecast.Win, forecast.Death)
		}
	}
}
