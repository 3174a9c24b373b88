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

// The names the encounter in a sentence: "the Mimic", but "Sister Ilse".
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
	Rescue  = "rescue"  // added for the one whom an adventure's goal is to bring out

	Acquaintance = "acquaintance" // added for anyone in an adventure who has something to say or to ask
)

// Prisoner is the ID of the encounter whose numbers the captive of a generated story has.
const Prisoner = "escaped-prisoner"
