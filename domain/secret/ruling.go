package secret

import (
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/scene"
)

// A Pick is a look that chooses something for a ruling or an order.
type Pick struct {
	scene.Offer
	On    bool
	Enemy bool // it picks from the enemy's side
	Of    int  // how many creatures it stands for, if it is not about one
}

// A Ruling is a check that the GM is setting up, and what else can be ruled.
type Ruling struct {
	Checkers, Attributes []Pick
	Secret, Spends       Pick
	Checks               []Check // the easiest first

	Sentences []Sentence
	More      Pick
	Back      scene.Offer // to the check, while the sentences have its place
	Open      Sentence
	Subjects  []Pick // of the open sentence, if it is about creatures
	Offers    scene.Offers

	Overrule
}

// A Check is the offer of one, with the least and the best of its checkers' chances.
type Check struct {
	scene.Offer
	Least, Most int
}

// A Sentence is one kind of thing that the GM can rule, and the pick that opens its form.
type Sentence struct {
	Pick
	Does command.Verb
	Deed content.Deed // of [command.ApplyEffect]
}

// Overrule is the corrections that are not to one creature.
type Overrule struct {
	Everyone []scene.Creature
	Offers   scene.Offers
}

// Orders are what one enemy can be told to do, alone or with others.
type Orders struct {
	Enemy  scene.Enemy
	Scopes []Pick
	Aimed  [][]Order // for each blow, move or spell, one for each target
	Others []Order
	Send   scene.Offer
}

// An Order is the offer of an intent.
type Order struct {
	scene.Offer
	Intent scene.Intent
}
