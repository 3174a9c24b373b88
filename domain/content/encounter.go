package content

import (
	"cmp"
	"slices"

	"chamberlain/domain/dice"
	"chamberlain/domain/event"
)

// An Encounter is someone or something met in a chamber. Its Text is its behaviour, for the GM.
type Encounter struct {
	Entry       `yaml:",inline"`
	Proper      bool        `yaml:"proper,omitempty"` // its name takes no "the"
	Disposition Disposition `yaml:"disposition"`
	Where       []string    `yaml:"where,omitempty"`     // chamber types; none means any
	MinDepth    int         `yaml:"min-depth,omitempty"` // rolled only this deep or deeper
	MaxDepth    int         `yaml:"max-depth,omitempty"` // and no deeper than this, if it is set
	Named       bool        `yaml:"named,omitempty"`     // a named boss: placed by a theme, never rolled
	Want        string      `yaml:"want,omitempty"`
	Sights      []string    `yaml:"sights"` // read aloud on meeting
	Band        []Member    `yaml:"band"`   // who fights, if it comes to that
	Hides       Hiding      `yaml:"hides,omitempty"`
	Disguises   []string    `yaml:"disguises,omitempty"` // read aloud in place of a sight
	Guards      bool        `yaml:"guards,omitempty"`    // its chamber always has treasure
	OnLoot      []Effect    `yaml:"on-loot,omitempty"`   // when the party reaches for the treasure
	OnCross     []Effect    `yaml:"on-cross,omitempty"`  // when the party first walks past it, unless it is friendly
	Choices     []Choice    `yaml:"choices,omitempty"`
	Lair        *Lair       `yaml:"lair,omitempty"`
}

// A Lair is how an encounter's band grows when it holds a Boss Chamber.
type Lair struct {
	Guards string        `yaml:"guards,omitempty"` // a foe that attends it there
	Scales map[int]Scale `yaml:"depths"`
}

// A Scale makes a band stronger or weaker.
type Scale struct {
	Levels    int `yaml:"levels"` // added to each member's
	Followers int `yaml:"followers"`
	// Leaders says that the kinds which go alone are counted among the followers too.
	Leaders bool `yaml:"leaders,omitempty"`
}

// The names the encounter in a sentence: "the Mimic", but "Werdna".
func (e *Encounter) The() string { return event.The(e.Name, e.Proper || e.Named) }

// MayAppear reports whether the encounter can be rolled in a type of chamber at a depth.
func (e *Encounter) MayAppear(chamberType string, depth int) bool {
	return !e.Named && e.Depths().Holds(depth) && (len(e.Where) == 0 || slices.Contains(e.Where, chamberType))
}

// Depths returns the depths at which the encounter can be rolled.
func (e *Encounter) Depths() dice.Span {
	return dice.Span{Least: max(e.MinDepth, 1), Most: cmp.Or(e.MaxDepth, MaxDepth)}
}

// Leads reports whether the encounter can be the first that a type of chamber rolls at a depth, for a
// disposition. A Boss Chamber takes only those that list it by name.
func (e *Encounter) Leads(chamberType string, depth int, d Disposition) bool {
	return e.Disposition == d && e.MayAppear(chamberType, depth) && (chamberType != BossChamber || len(e.Where) > 0)
}

// A Disposition is how an encounter feels about the party.
type Disposition string

// The dispositions.
const (
	Friendly Disposition = "friendly"
	Neutral  Disposition = "neutral"
	Hostile  Disposition = "hostile"
)

// Dispositions lists the dispositions from warmest to coldest.
var Dispositions = []Disposition{Friendly, Neutral, Hostile}

// A Member is one group in an encounter's band: foes of a kind, or a Monster.
type Member struct {
	Foes    []string  `yaml:"foes,omitempty"` // one of these kinds is picked
	Monster string    `yaml:"monster,omitempty"`
	Name    string    `yaml:"name,omitempty"`   // what a Monster is called until it is bound
	Number  dice.Span `yaml:"number,omitempty"` // one if absent
	Above   int       `yaml:"above,omitempty"`  // foe levels above the depth
	Spells  []Spell   `yaml:"spells,omitempty"` // what a Monster casts until it is bound
}

// Hiding is how an encounter keeps the party from knowing that it is there.
type Hiding string

// The ways of hiding.
const (
	// Disguised ones pass for furniture until the party loots the chamber or a search exposes them.
	Disguised Hiding = "disguised"
	// Lurking ones ambush a party that fails to notice them as it enters.
	Lurking Hiding = "lurking"
)

// A Parley is the choices of those who have none written for them.
type Parley struct {
	Entry   `yaml:",inline"`
	Choices []Choice `yaml:"choices"`
}

// The IDs of the parleys.
const (
	Truce   = "truce"   // with an encounter that has no choices for its mood
	Terms   = "terms"   // with those who have yielded
	Wayside = "wayside" // with wanderers who can talk
	Wild    = "wild"    // with any who cannot
)

// A Choice is something that the party can do about an encounter.
type Choice struct {
	ID    string        `yaml:"id"`
	Label string        `yaml:"label"`
	Hint  string        `yaml:"hint,omitempty"`
	When  []Disposition `yaml:"when,omitempty"`  // none means friendly or neutral
	After string        `yaml:"after,omitempty"` // a mark that an earlier effect must have set
	Until string        `yaml:"until,omitempty"` // a mark that withdraws the choice
	Again bool          `yaml:"again,omitempty"` // may be taken more than once
	Gold  int           `yaml:"gold,omitempty"`  // its price, multiplied by the depth
	Item  string        `yaml:"item,omitempty"`  // an item that it uses up
	Check Attribute     `yaml:"check,omitempty"` // the party's best rolls against this
	Ease  int           `yaml:"ease,omitempty"`  // added to the check's chance
	Then  []Effect      `yaml:"then"`
	Else  []Effect      `yaml:"else,omitempty"` // when the check fails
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
	// Enlist has the encounter's band fight beside the party for Amount fights, or for good if that is 0.
	// It ends the encounter as Settle does.
	Enlist Deed = "enlist"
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

// Revelations lists what [Reveal] can tell of.
var Revelations = []string{"secret-doors", "layout", "danger", "stairs"}
