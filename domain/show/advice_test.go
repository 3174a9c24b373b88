package show

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

func goldOf(s *game.State) scene.Action {
	for _, box := range Player(s, scene.Focus{}).Stage.Boxes {
		for _, a := range box.Actions {
			if a.Primary {
				return a
			}
		}
	}
	return scene.Action{}
}

func TestTheGoldButtonTendsThePartyBeforeItExplores(t *testing.T) {
	for want, harm := range map[command.Verb]func(*game.State){
		command.Explore: func(*game.State) {},
		command.Cast:    func(s *game.State) { s.Party.Heroes[0].HP = 5 },
		command.Journey: func(s *game.State) { s.Party.Heroes[0].HP, s.Party.Gold = 0, 500 },
	} {
		start := game.New(content.Builtin(), game.Setup{Seed: 1, Rules: game.Rules{AutoGM: true, Pace: game.NoPace}})
		entered, err := game.Step(start.State, game.Seat{}, command.New(command.EnterDungeon), &dice.Cup{})
		if err != nil {
			t.Fatal(err)
		}
		harm(entered.State)
		if got := goldOf(entered.State); got.Verb != want {
			t.Errorf("the gold button is %q, want the verb %s", got.Label, want)
		}
	}
}

func TestAPlayerIsNotToldToCampForACureThatIsSomeoneElsesToCast(t *testing.T) {
	s := game.New(content.Builtin(), game.Setup{Seed: 1}).State
	s.Party.Heroes[0].Conditions.Poisoned = true
	for i := range s.Party.Heroes {
		s.Party.Heroes[i].Hero.Charges = creature.Charges{}
	}
	fighter := Seat{Seat: game.Seat{Guest: &game.Guest{Heroes: []creature.ID{s.Party.Heroes[0].ID}, Steers: true}}}
	if (viewer{s, fighter}).canRestCure() || !(viewer{State: s}).canRestCure() {
		t.Error("a rest for a Cure should be advised to the priest's player, and to nobody else")
	}
}

func TestAHelplessPartyInTownIsOfferedAWayToComeRound(t *testing.T) {
	s := game.New(content.Builtin(), game.Setup{Seed: 1, Rules: game.Rules{AutoGM: true}}).State
	for _, hero := range s.Party.Living() {
		hero.Conditions.Paralysed = true
	}
	if got := goldOf(s); got.Verb != command.Recover {
		t.Errorf("the gold button is %q, want to come round", got.Label)
	}
}
