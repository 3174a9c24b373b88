package scene

import (
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// A Ware is an item that the party holds or could buy, and what can be done with it.
type Ware struct {
	*content.Item
	Held                  int
	Own                   bool // the adventure's, so that its text may not say what it does
	Use, Sell, Batch, Buy Offer
}

// A Pack is what the party carries, and what it can do for itself.
type Pack struct {
	Wares    []Ware
	Fielding Offers // for each captive that could be made active
	Spells   Offers
	Lights   Offer // for the GM to correct
}

// A Shop is all who will trade with the party where it stands.
type Shop struct {
	Wares      []Ware
	Torch, Oil Offer  // to buy one
	Charges    Offers // of each spell; none out of town, or if the seat plays no caster
}

// A Sheet is all that the party knows of a creature.
type Sheet struct {
	Creature
	XP, NextLevel int
	Armour        int                 // a hero's
	Gear          []Worn              // a hero's
	Feats         []content.FeatFacts // a hero's, gained or to come
	Vessel        *Vessel
	Foe           *Foe
	Spells        []content.Spell // an ally's
	Charges       int             // that they share
	Offers        Offers
}

// Worn is what a hero has in one slot.
type Worn struct {
	creature.Gear
	Slot           content.ItemKind
	Item           *content.Item // nil if the slot is empty
	Equip, TakeOff Offer
}

// A Vessel is the figures of one.
type Vessel struct {
	AC       int
	Scores   [len(content.Abilities)]int
	Moves    []Move // all five, each with its description as its text
	Unlocked int    // how many of them it can use
}

// A Foe is what is known of one's kind.
type Foe struct {
	Text       string
	Traits     []content.Trait
	Unbindable string // why no scroll will take it
}

// A Roster is the heroes or the captives: those with the party, and those that wait in town.
type Roster struct{ With, Waiting []Listed }

// Listed is a creature in a list, and what the list offers for it.
type Listed struct {
	Creature
	Offers Offers
}

// Making is the making of a hero.
type Making struct {
	Races   content.Table[content.Race]
	Classes content.Table[content.Class]
	Draft   *Draft // nil until a race is rolled
	Offers  Offers
}

// A Draft is a hero being made.
type Draft struct {
	Creature
	Gold, Points int
	Trained      bool
	OnLoan       bool // the guild lends its gear, and keeps the gold
}

// A Bestiary is the kinds of creature that the party has seen, by name.
type Bestiary struct{ Kinds []Kind }

// A Kind is one of them. Its traits and its pattern are known once it has been fought.
type Kind struct {
	content.Entry
	Bound   bool
	Knack   content.Knack // if a scroll can bind it
	Traits  []content.Trait
	Pattern []creature.Tactic
}
