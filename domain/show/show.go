// Package show turns a game's state into scenes. The players' scene is built up from what the party
// knows; the GM's adds to it. No secret is ever subtracted to hide it.
package show

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// A viewer builds one seat's scene.
type viewer struct {
	*game.State
	seat Seat
}

// A Seat is whom a scene is for.
type Seat struct {
	game.Seat
	Steerer string                 // who to tell what the party should do
	Vague   bool                   // enemies' HP shows as words
	Players map[creature.ID]string // who plays each hero that has been claimed
}

// Player returns the scene of one who plays the whole party.
func Player(s *game.State, focus scene.Focus) scene.Scene {
	return Seat{Seat: game.Seat{Focus: focus}}.Scene(s)
}

// Display returns the scene of a shared screen: what the party knows, and nothing to press.
func (seat Seat) Display(s *game.State) scene.Scene {
	sc := seat.Scene(s)
	sc.Tools, sc.Extras, sc.Panel, sc.Stage.Pad, sc.Stage.Goal = nil, nil, nil, nil, ""
	sc.Stage.Boxes = slices.DeleteFunc(sc.Stage.Boxes, func(b scene.Box) bool { return b.Title == "" })
	for i := range sc.Stage.Boxes {
		sc.Stage.Boxes[i].Actions = nil
	}
	for _, cards := range [][]scene.Card{sc.Party, sc.Stage.Enemies} {
		for i := range cards {
			cards[i].Tap, cards[i].Selected = scene.Action{}, false
		}
	}
	return sc
}

// HeroMaking offers a seat the next step in making a hero.
func (seat Seat) HeroMaking(s *game.State) []scene.Section { return viewer{s, seat}.heroMaking() }

// Scene returns the scene of a seat that may know only what the party does.
func (seat Seat) Scene(s *game.State) scene.Scene {
	v := viewer{s, seat}
	return scene.Scene{
		Status: v.status(), Tools: v.tools(), Extras: v.extras(), Stage: v.stage(),
		Map: v.partyMap(), Party: v.partyCards(), Panel: v.panel(),
	}
}

// GMScene returns the GM's scene, and the secrets that go beside it.
func (seat Seat) GMScene(s *game.State) (scene.Scene, *scene.Secrets) {
	v := viewer{s, seat}
	sc := scene.Scene{
		Status: v.status(), Tools: append(v.tools(), v.gmTools()...), Extras: v.extras(), Stage: v.gmStage(),
		Map: v.gmMap(), Party: v.partyCards(), Panel: v.panel(),
	}
	return sc, v.secrets()
}
