package lore

// A Plot is what an adversary, {foe}, means to do, and what would stop it. Its lines can name the first level, {top},
// and what the goal is of, {it}.
type Plot struct {
	ID     string   `yaml:"id"`
	Aim    string   `yaml:"aim"`
	Titles []string `yaml:"titles"`
	Foes   []string `yaml:"foes"` // names that suit whatever the dice put in the last Boss Chamber

	Premises []string `yaml:"premises"` // read aloud in town
	Goal     string   `yaml:"goal"`     // as the players are told it
	Want     string   `yaml:"want"`     // the adversary's
	Greeting string   `yaml:"greeting"` // read aloud on meeting, after what the dice say is seen
	Plan     string   `yaml:"plan"`     // for the GM
	Faction  Faction  `yaml:"faction"`  // the adversary's

	Lair    Trace    `yaml:"lair"`    // what is seen of the plan in the adversary's own chamber
	Traces  []Trace  `yaml:"traces"`  // and in any other, on any level
	Rumours []string `yaml:"rumours"` // of a room, {there}, that has any one of those

	Triumph   string `yaml:"triumph"`
	Ending    string `yaml:"ending"`
	Aftermath string `yaml:"aftermath"`

	// What the goal is of: a thing or a lever, a captive, or a secret.
	Thing   Thing   `yaml:"thing"`
	Captive Captive `yaml:"captive"`
	Secret  Secret  `yaml:"secret"`
}

// A Captive is someone to bring out.
type Captive struct {
	Names []string `yaml:"names"`
	Sight string   `yaml:"sight"` // read aloud
	Want  string   `yaml:"want"`
	Notes string   `yaml:"notes"`
}
