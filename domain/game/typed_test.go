package game_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"chamberlain/domain/advice"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
	"chamberlain/domain/show/showtest"
)

func TestTypingTheFacesThatASeedRollsGivesTheSameGame(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	played, typedFor := map[command.Verb]int{}, map[command.Verb]bool{}
	for seed := range uint64(12) {
		random := new(dice.NewStream(seed, "GM"))
		first := game.New(content.Builtin(), game.Setup{Seed: seed, PlaySeed: seed})
		s := &show.Sitting{State: first.State, Seat: showtest.GM(scene.NoMenu)}
		for range 300 {
			c := rarestOffer(s, played, random)
			if c.Verb == command.Look {
				s.Seat.Focus = s.Seat.Focus.After(c)
				continue
			}
			result, typed := stepBothWays(t, s.State, s.Seat.Seat, c, random)
			s.State, s.Seat.Focus = result.State, show.Follow(s.Seat.Focus, result.Cues)
			typedFor[c.Verb] = typedFor[c.Verb] || typed
			played[c.Verb]++
		}
	}
	if len(played) < 80 {
		t.Errorf("only %d verbs were played: %v", len(played), played)
	}
	for _, verb := range []command.Verb{command.Fight, command.Cast, command.FightItOut,
		command.RollEncounter, command.RollTrap, command.TakeRoad} {
		if !typedFor[verb] {
			t.Errorf("no face was ever typed for %s", verb)
		}
	}
}

// rarestOffer draws some of the GM's legal actions, and takes the one whose verb has been played least.
// At times it opens a menu or presses the gold button instead, which brings other verbs within reach.
func rarestOffer(s *show.Sitting, played map[command.Verb]int, random *dice.Stream) command.Command {
	offers := dice.Shuffled(random, showtest.Legal(s, random))
	steps := slices.DeleteFunc(slices.Clone(offers), showtest.IsLook)
	switch gold, die := advice.Next(s.Scene()), random.Die(3); {
	case die == 1 && gold.Made():
		return gold.Default()
	case die == 2 || len(steps) == 0:
		return offers[slices.IndexFunc(offers, showtest.IsLook)].Default()
	}
	return slices.MinFunc(steps, func(a, b scene.Offer) int { return played[a.Verb] - played[b.Verb] }).Default()
}

// stepBothWays plays a command with the app's dice, and again with their faces typed in.
func stepBothWays(t *testing.T, s *game.State, seat game.Seat, c command.Command,
	random *dice.Stream) (_ game.Result, typed bool) {
	t.Helper()
	var purposes []dice.Purpose
	cup := &dice.Cup{Wants: func(why dice.Purpose) bool {
		purposes = append(purposes, why)
		return false
	}}
	seeded, err := game.Step(s, seat, c, cup)
	if err != nil {
		t.Fatalf("%v was on offer, but: %v", c, err)
	}
	if len(purposes) > 0 && game.Harmless(s, seeded.State) {
		t.Errorf("%v rolled dice, but a player could undo it", c)
	}

	open := func(why dice.Purpose) bool { return why.Hand != dice.App }
	var faces []int
	var prompts []dice.MissingError
	for i, die := range cup.Rolled() {
		if why := purposes[i]; open(why) {
			faces, prompts = append(faces, die.Face), append(prompts, dice.MissingError{Sides: die.Sides, Purpose: why})
			if why.Who == "" || why.What == "" {
				t.Errorf("%v asks for a die with no name: %+v", c, why)
			}
		}
	}
	if len(faces) > 0 {
		entered := random.Die(len(faces)) - 1
		_, err := game.Step(s, seat, c, &dice.Cup{Typed: faces[:entered], Wants: open})
		if missing, ok := errors.AsType[*dice.MissingError](err); !ok || *missing != prompts[entered] {
			t.Fatalf("%v with %d faces gives %v, want %v", c, entered, err, &prompts[entered])
		}
	}

	byHand, err := game.Step(s, seat, c, &dice.Cup{Typed: faces, Wants: open})
	for i := range byHand.Events {
		byHand.Events[i].Typed = false
	}
	if err != nil || !reflect.DeepEqual(seeded, byHand) {
		t.Fatalf("%v with %v typed gives another game (%v):\n%+v\nwant\n%+v", c, faces,
			err, byHand.Events, seeded.Events)
	}
	return seeded, len(faces) > 0
}
