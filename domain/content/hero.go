package content

import "strings"

// A Race gives a new hero's numbers before the dice.
type Race struct {
	Entry `yaml:",inline"`
	ST    int      `yaml:"st"`
	DX    int      `yaml:"dx"`
	IQ    int      `yaml:"iq"`
	HP    int      `yaml:"hp"`
	Names []string `yaml:"names"`
}

// A Class is a hero's trade. It never changes a Core formula.
type Class struct {
	Entry   `yaml:",inline"`
	HitDie  int       `yaml:"hit-die"`
	Favours Attribute `yaml:"favours"`          // the attribute that grows unless the player chooses
	Spells  []Spell   `yaml:"spells,omitempty"` // what a rest refills
	Row     Rank      `yaml:"row"`
	Weapon  int       `yaml:"weapon"` // the tiers of a ready-made hero
	Armour  int       `yaml:"armour"`
}

// Thief is the ID of the class that finds traps, disarms them and picks locks.
const Thief = "thief"

// An Attribute is one of a hero's three.
type Attribute string

// The attributes.
const (
	ST Attribute = "st"
	DX Attribute = "dx"
	IQ Attribute = "iq"
)

// Name returns the attribute as a sheet writes it.
func (a Attribute) Name() string { return strings.ToUpper(string(a)) }

// Attributes lists the attributes in sheet order.
var Attributes = []Attribute{ST, DX, IQ}

// A Rank is the front row or the back.
type Rank string

// The ranks.
const (
	Front Rank = "front"
	Back  Rank = "back"
)

// A Condition is an affliction that outlasts the blow that caused it.
type Condition string

// The conditions.
const (
	Poisoned  Condition = "poisoned"
	Asleep    Condition = "asleep"
	Paralysed Condition = "paralysed"
	Dominated Condition = "dominated"
)

// Conditions lists every condition.
var Conditions = []Condition{Poisoned, Asleep, Paralysed, Dominated}
