package content

import "chamberlain/domain/dice"

// An Effect is one change that an encounter makes to the game. Encounters are lists of these.
type Effect struct {
	Say    string    `yaml:"say,omitempty"` // read aloud first; {hero} is whoever acts for the party
	Do     Deed      `yaml:"do,omitempty"`
	What   string    `yaml:"what,omitempty"`
	Amount int       `yaml:"amount,omitempty"`
	Dice   dice.Pool `yaml:"dice,omitempty"`
	Items  []string  `yaml:"items,omitempty"`
}

// A Deed is a kind of effect.
type Deed string

// The deeds.
const (
	// GiveGold adds Amount × depth to the purse, or takes it if negative.
	GiveGold Deed = "gold"
	// GiveItem puts one of Items, picked at random, in the pack.
	GiveItem Deed = "give"
	// TakeItem takes one ordinary item from the pack, at random.
	TakeItem Deed = "take"
	// Mend heals every living hero by Dice + depth, and cures them.
	Mend Deed = "mend"
	// Harm wounds the acting hero by Dice + depth, but never kills.
	Harm Deed = "harm"
	// Inflict gives the acting hero the condition What.
	Inflict Deed = "inflict"
	// Teach gives the cleverest hero Amount charges of the spell What.
	Teach Deed = "teach"
	// Enchant adds 1 to a hero's What: "weapon" or "armour".
	Enchant Deed = "enchant"
	// Reveal marks real things on the party's map. What is "secret-doors", "layout", "danger" or "stairs".
	Reveal Deed = "reveal"
	// Trade opens a stall that sells Items at Amount percent of their price.
	Trade Deed = "trade"
	// Join adds someone to the party. What is "follower", who pays Amount × depth on reaching town,
	// or "ally", who fights beside the party for Amount fights.
	Join Deed = "join"
	// Yield hands the party the chamber's treasure; with What "lost", the encounter carries it off.
	Yield Deed = "treasure"
	// Turn sets the disposition to What. A hostile with no choice left to offer attacks.
	Turn Deed = "turn"
	// Attack starts the fight. What is "", "ambush" (they strike first) or "surprise" (they lose a round).
	Attack Deed = "fight"
	// Mark remembers What, for a choice's After and Until.
	Mark Deed = "mark"
	// Settle ends the encounter well, which earns experience.
	Settle Deed = "settle"
	// Depart ends the encounter with nothing earned.
	Depart Deed = "depart"
)
