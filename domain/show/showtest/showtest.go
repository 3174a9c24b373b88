// Package showtest lets a test play a game at random, from what its scenes offer.
package showtest

import (
	"slices"

	"chamberlain/domain/autoplay"
	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Legal returns the steps and the looks that a seat's scene allows. It leaves out what a table does
// and not the game, and the change of mode, which would take the game from the seat.
func Legal(s *game.State, seat game.Seat) []scene.Action {
	return slices.DeleteFunc(offers(s, show.Seat{Seat: seat}), func(a scene.Action) bool {
		return !a.Allowed() || a.Verb == command.SetMode || !IsLook(a) && !game.Knows(a.Verb)
	})
}

func offers(s *game.State, seat show.Seat) []scene.Action {
	if !seat.GM {
		return autoplay.Offers(new(seat.Scene(s)))
	}
	sc, secrets := seat.GMScene(s)
	return slices.Concat(autoplay.Offers(&sc), autoplay.Offers(&scene.Scene{Tools: secrets.Prep, Panel: &secrets.Notes}))
}

// IsLook reports whether an action only moves the seat's focus.
func IsLook(a scene.Action) bool { return a.Verb == command.Look }

// Verbs lists the verbs of some actions, each once.
func Verbs(actions []scene.Action) []command.Verb {
	var verbs []command.Verb
	for _, a := range actions {
		if !slices.Contains(verbs, a.Verb) {
			verbs = append(verbs, a.Verb)
		}
	}
	return verbs
}

// Pick chooses one of some actions. Three times in four it chooses the verb first, so that a long
// menu does not crowd out the rest.
func Pick(random *dice.Stream, actions []scene.Action) scene.Action {
	if random.Chance(25) {
		return dice.Pick(random, actions)
	}
	verb := dice.Pick(random, Verbs(actions))
	return dice.Pick(random, slices.DeleteFunc(slices.Clone(actions), func(a scene.Action) bool { return a.Verb != verb }))
}
