package content

import "chamberlain/domain/dice"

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
	EmptyRoom   = "empty-room"
	PuzzleRoom  = "puzzle-room"
	BossChamber = "boss-chamber"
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
