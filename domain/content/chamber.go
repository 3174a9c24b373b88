package content

import (
	"strings"

	"chamberlain/domain/dice"
)

// A ChamberType is one of the ten types of chamber. Its sentences may hold {this|or that} choices.
type ChamberType struct {
	Entry     `yaml:",inline"`
	Encounter int       `yaml:"encounter"` // percent
	Faces     Faces     `yaml:"faces"`
	Trap      int       `yaml:"trap"`     // percent
	Treasure  int       `yaml:"treasure"` // percent
	Richness  int       `yaml:"richness"` // 0..3: lifts the treasure's grade
	Size      dice.Span `yaml:"size"`     // tiles along a side, for a lone chamber
	Varieties []Variety `yaml:"varieties"`
	Senses    []string  `yaml:"senses"` // a sound or a smell, as a sentence
	Caches    []string  `yaml:"caches"` // where treasure lies: "an iron-bound chest"
}

// Chamber types that the rules name.
const (
	EmptyRoom    = "empty-room"
	TreasureRoom = "treasure-room"
	PuzzleRoom   = "puzzle-room"
	BossChamber  = "boss-chamber"
)

// Faces shares the disposition d10 among the dispositions, low faces first.
type Faces struct {
	Friendly int `yaml:"friendly"`
	Neutral  int `yaml:"neutral"`
	Hostile  int `yaml:"hostile"`
}

// A Variety is one way for a type of chamber to look.
type Variety struct {
	Name     string    `yaml:"name"`
	Titles   []string  `yaml:"titles"`   // names for one such chamber
	Openings []string  `yaml:"openings"` // the first sentence read aloud
	Features []Feature `yaml:"features"`
	Notes    []string  `yaml:"notes"` // for the GM
}

// A Feature is something in a chamber that is drawn on its plan.
type Feature struct {
	Name string `yaml:"name"`
	Icon string `yaml:"icon"`
	Text string `yaml:"text"` // a sentence to read aloud
	Note string `yaml:"note"` // what a closer look finds, for the GM
}

// A Theme is the character of one depth.
type Theme struct {
	Entry   `yaml:",inline"`
	Depth   int      `yaml:"depth"`
	Arrival string   `yaml:"arrival"`        // read aloud on first reaching the depth
	Favours []string `yaml:"favours"`        // chamber types that are likelier here
	Senses  []string `yaml:"senses"`         // mixed in with each chamber type's own
	Halls   []string `yaml:"halls"`          // a sentence for a stretch of corridor
	Boss    string   `yaml:"boss,omitempty"` // the encounter that holds the Boss Chamber
}

// ThemeAt returns the theme of a depth from 1 to [MaxDepth].
func (p *Pack) ThemeAt(depth int) *Theme {
	return p.Themes.Where(func(t *Theme) bool { return t.Depth == depth })[0]
}

// A Riddle is a question, its Text, with a one-word answer.
type Riddle struct {
	Entry   `yaml:",inline"`
	Answers []string `yaml:"answers"` // the first is the one shown to the GM
	Hint    string   `yaml:"hint"`
}

// A Trap is a kind of trap.
type Trap struct {
	Entry    `yaml:",inline"`
	Strikes  Reach     `yaml:"strikes"`
	Damage   dice.Pool `yaml:"damage,omitempty"`
	Inflicts Condition `yaml:"inflicts,omitempty"`
	Mischief Mischief  `yaml:"mischief,omitempty"`
	Triggers []string  `yaml:"triggers"` // what sets it off: "a tripwire at ankle height"
	Springs  []string  `yaml:"springs"`  // read aloud when it goes off
}

// Lower returns the trap's name as it stands inside a sentence.
func (t *Trap) Lower() string { return strings.ToLower(t.Name) }

// Reach is whom a trap strikes.
type Reach string

// The reaches.
const (
	OneHero    Reach = "one"
	FrontRow   Reach = "front"
	WholeParty Reach = "party"
)

// Mischief is what a trap does that is neither a wound nor a condition.
type Mischief string

// The kinds of mischief.
const (
	Teleports Mischief = "teleports"
	Rusts     Mischief = "rusts"
	Corrodes  Mischief = "corrodes"
)
