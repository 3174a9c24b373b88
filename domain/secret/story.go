package secret

import (
	"chamberlain/domain/adventure"
	"chamberlain/domain/scene"
)

// Story is how far the party has got, and what the GM can do about it.
type Story struct {
	Won       bool
	End       scene.Offer
	Clues     []Clue
	Known     []string // the IDs of the secrets that it has worked out
	Errands   []Errand
	Standings scene.Offers // each about a faction
	Marks     scene.Offers // each to set one, or to clear it
}

// An Errand is one that the party has undertaken.
type Errand struct {
	Giver      *adventure.Person
	Done, Paid bool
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
