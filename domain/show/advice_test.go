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

// after plays the GM's commands from a new game on seed 1.
func after(t *testing.T, commands ...command.Command) *game.State {
	t.Helper()
	s := game.New(content.Builtin(), game.Setup{Seed: 1}).State
	for _, c := range commands {
		result, err := game.Step(s, game.Seat{GM: true}, c, &dice.Cup{})
		if err != nil {
			t.Fatal(err)
		}
		s = result.State
	}
	return s
}

func TestPressingOnlyTheGoldButtonProvokesNobody(t *testing.T) {
	for _, e := range content.Builtin().Encounters.Where(func(e *content.Encounter) bool { return e.Disposition != content.Hostile }) {
		s := after(t, command.New(command.GenerateChamber, "type", "empty-room", "depth", "1"),
			command.New(command.PickEncounter, "chamber", "lone-1", "encounter", e.ID), command.New(command.EnterChamber, "chamber", "lone-1"))
		for presses := 0; s.Foremost() != nil; presses++ {
			gold := goldOf(s)
			result, err := game.Step(s, game.Seat{}, gold.Default(), &dice.Cup{})
			if s = result.State; err != nil || s.Fight != nil || s.Threatened() || presses > 10 {
				t.Fatalf("%s: press %d is %q, which gives %v", e.Name, presses, gold.Label, err)
			}
		}
	}
}

func TestTheGoldButtonThrowsAScrollAtAVesselThatIsRipe(t *testing.T) {
	s := after(t, command.New(command.AddEnemy, "kind", "vessel:ogre", "level", "1"))
	s.Fight.Enemies[0].HP = 1
	if got := goldOf(s); got.Verb != command.Capture {
		t.Errorf("the gold button is %q", got.Label)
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

func TestAGMsTapOnTheMapEditsNothingWhileItIsSetToWalk(t *testing.T) {
	s := after(t, command.New(command.EnterDungeon), command.New(command.AddEnemy, "kind", "goblin"))
	if sc, _ := (Seat{Seat: game.Seat{GM: true}}).GMScene(s); sc.Map.Tap != nil {
		t.Errorf("in a fight, a tap would %s", sc.Map.Tap.Label)
	}
}

func TestATableGameShowsItsVictoryWhereWerdnaFell(t *testing.T) {
	s := after(t, command.New(command.GenerateChamber, "type", content.BossChamber, "depth", "10"),
		command.New(command.PickEncounter, "chamber", "lone-1", "encounter", "werdna"), command.New(command.EnterChamber, "chamber", "lone-1"),
		command.New(command.StartFight), command.New(command.EndFight, "outcome", "won"))
	if stage := Player(s, scene.Focus{}).Stage; stage.Title != "The Amulet is won" {
		t.Errorf("the stage is titled %q", stage.Title)
	}
}
