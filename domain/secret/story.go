package secret

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/scene"
	"chamberlain/domain/stir"
)

// Story is how far the party has got, and what the GM can do about it.
type Story struct {
	Won   bool
	End   scene.Offer
	Marks scene.Offers // each to set one, or to clear it
}

// LooseEnds are all that is unfinished, whether or not the party knows it.
type LooseEnds struct {
	Wait      scene.Offer // for some turns
	Stirs     []Stir
	NewClock  scene.Offer
	Errands   []Errand
	Secrets   []*adventure.Secret // of the levels that the party has reached, or that it has a clue to
	Known     []string            // the IDs of those that it has worked out
	Clues     []Clue
	People    []Person     // whom it has met
	Standings scene.Offers // each about a faction
}

// A Stir is a change in the dungeon that waits for the GM, or for the party to find it.
type Stir struct {
	stir.Stir
	Accept, Refuse scene.Offer
	Edit           scene.Offer // a look, or once that is taken the form that accepts it as edited
}

// A Clock is one in play.
type Clock struct {
	*adventure.Clock
	Running      bool
	Filled, ToGo int
	Back, On     scene.Offer
}

// An Errand is one that the party has undertaken, or could have from someone whom it has met.
type Errand struct {
	Giver             *adventure.Person
	Asked, Done, Paid bool
}

// A Person is one whom the party has met.
type Person struct {
	*adventure.Person
	Fallen, Rescued bool
}

// A Clue is one in play.
type Clue struct {
	*adventure.Clue
	Found bool
	Tell  scene.Offer
}

// A Handout is one in play.
type Handout struct {
	*adventure.Handout
	Public, OnScreen bool
	Holders          []string // the players who have it, while not all do
	Give, Screen     scene.Offer
}

// A Booklet is a whole adventure, to print.
type Booklet struct {
	Lore
	Levels []*Key
}

// AsGiven returns a handout as one who has been given it sees it.
func AsGiven(h *adventure.Handout) scene.Handout {
	return scene.Handout{
		Name: h.Name, Text: h.Text, Picture: h.Picture.Hash, Width: h.Picture.Width, Height: h.Picture.Height,
	}
}
