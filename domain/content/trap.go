package content

import (
	"strings"

	"chamberlain/domain/dice"
)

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
