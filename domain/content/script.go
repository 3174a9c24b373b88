package content

import (
	"slices"
	"strings"

	"chamberlain/domain/dice"
)

// A Choice is something that the party can do about an encounter.
type Choice struct {
	ID    string `yaml:"id" json:"id"`
	Label string `yaml:"label" json:"label"`
	Hint  string `yaml:"hint,omitempty" json:"hint,omitempty"`

	When  []Disposition `yaml:"when,omitempty" json:"when,omitempty"`   // none means friendly or neutral
	Again bool          `yaml:"again,omitempty" json:"again,omitempty"` // may be taken more than once
	// After must have been set by a [Mark] of the same encounter, and Until withdraws the choice once it is.
	After string `yaml:"after,omitempty" json:"after,omitempty"`
	Until string `yaml:"until,omitempty" json:"until,omitempty"`
	// If and Unless are the same for the game's own marks, which [Remember] sets from anywhere.
	If     string `yaml:"if,omitempty" json:"if,omitempty"`
	Unless string `yaml:"unless,omitempty" json:"unless,omitempty"`

	Gold  int       `yaml:"gold,omitempty" json:"gold,omitempty"`   // its price, multiplied by the depth
	Item  string    `yaml:"item,omitempty" json:"item,omitempty"`   // an item that it uses up
	Check Attribute `yaml:"check,omitempty" json:"check,omitempty"` // the party's best rolls against this
	Ease  int       `yaml:"ease,omitempty" json:"ease,omitempty"`   // added to the check's chance
	Then  []Effect  `yaml:"then" json:"then"`
	Else  []Effect  `yaml:"else,omitempty" json:"else,omitempty"` // when the check fails
}

// SameMark reports whether two of the game's marks are one. People type them, so their case does not count.
func SameMark(a, b string) bool { return strings.EqualFold(a, b) }

// HasMark reports whether a mark is among some.
func HasMark(marks []string, mark string) bool {
	return slices.ContainsFunc(marks, func(other string) bool { return SameMark(other, mark) })
}

// OpenTo reports whether the choice is offered at a disposition.
func (c *Choice) OpenTo(d Disposition) bool {
	if len(c.When) == 0 {
		return d != Hostile
	}
	return slices.Contains(c.When, d)
}

// Risky reports whether the choice uses up an item, is sure to hurt, or could start a fight or sour the encounter.
func (c *Choice) Risky() bool {
	hurts := func(e Effect) bool { return e.Do == Harm || e.Do == Inflict }
	sours := func(e Effect) bool { return e.Do == Attack || e.Do == Turn && e.What != string(Friendly) }
	return c.Item != "" || slices.ContainsFunc(c.Then, hurts) ||
		slices.ContainsFunc(slices.Concat(c.Then, c.Else), sours)
}

// An Effect is one change that an encounter makes to the game. Encounters are lists of these.
type Effect struct {
	Say    string    `yaml:"say,omitempty" json:"say,omitempty"` // read aloud first; {hero} acts for the party
	Do     Deed      `yaml:"do,omitempty" json:"do,omitempty"`
	What   string    `yaml:"what,omitempty" json:"what,omitempty"`
	Amount int       `yaml:"amount,omitempty" json:"amount,omitempty"`
	Dice   dice.Pool `yaml:"dice,omitempty" json:"dice,omitzero"`
	Items  []string  `yaml:"items,omitempty" json:"items,omitempty"`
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
	// Join adds someone to the party. What is [AsFollower], who pays Amount × depth on reaching town,
	// or [AsAlly], who fights beside the party for Amount fights.
	Join Deed = "join"
	// Enlist has the encounter's band fight beside the party for Amount fights, or for good if that is 0.
	// It ends the encounter as Settle does.
	Enlist Deed = "enlist"
	// Yield hands the party the chamber's treasure; with What [CarriedOff], the encounter carries it off.
	Yield Deed = "treasure"
	// Turn sets the disposition to What. A hostile with no choice left to offer attacks.
	Turn Deed = "turn"
	// Attack starts the fight. What is "", "ambush" (they strike first) or "surprise" (they lose a round).
	Attack Deed = "fight"
	// Expose leaves the encounter open to surprise, whenever the party fights it.
	Expose Deed = "expose"
	// Mark remembers What, for a choice's After and Until.
	Mark Deed = "mark"
	// Settle ends the encounter well, which earns experience.
	Settle Deed = "settle"
	// Depart ends the encounter with nothing earned.
	Depart Deed = "depart"

	// Confide has one of an adventure's people say what they know, Entrust has them give their errand, and Reward has
	// them pay for it. Each does nothing if they have none.
	Confide Deed = "confide"
	Entrust Deed = "entrust"
	Reward  Deed = "reward"

	// Remember sets the game's mark What, for any choice's If and Unless, and for triggers.
	Remember Deed = "remember"
	// ShowHandout gives everyone the handout What.
	ShowHandout Deed = "handout"
	// Sway moves the party's standing with the faction What by Amount.
	Sway Deed = "standing"
	// Win ends the adventure well.
	Win Deed = "win"
)

// The Whats of [Join] and of [Yield].
const (
	AsFollower = "follower"
	AsAlly     = "ally"
	CarriedOff = "lost"
)

// Ends reports whether nothing can follow the deed in its list.
func (d Deed) Ends() bool { return d == Attack || d == Settle || d == Depart || d == Enlist }

// OfMeeting reports whether the deed is done to an encounter, and so needs one.
func (d Deed) OfMeeting() bool {
	return d.Ends() || slices.Contains([]Deed{Trade, Turn, Mark, Expose, Confide, Entrust, Reward}, d)
}

// OfStory reports whether the deed's What is the ID of something in an adventure's story.
func (d Deed) OfStory() bool { return d == ShowHandout || d == Sway }

// Revelations lists what [Reveal] can tell of.
var Revelations = []string{"secret-doors", "layout", "danger", "stairs"}
