package content

import "chamberlain/domain/dice"

// A Vessel is a kind of creature that a scroll can bind.
type Vessel struct {
	Entry   `yaml:",inline"`
	Tenths  int     `yaml:"tenths,omitempty"` // a Monster's multiplier: 14 for × 1.4
	Primary Ability `yaml:"primary"`
	HitDie  int     `yaml:"hit-die"`
	Starter bool    `yaml:"starter,omitempty"` // may be offered to a new party
	Moves   []Move  `yaml:"moves"`             // five, in the order that they unlock
}

// Monster reports whether the kind is one of the rare, mighty ones.
func (v *Vessel) Monster() bool { return v.Tenths > 0 }

// A Move is a vessel's attack.
type Move struct {
	Name    string    `yaml:"name" json:"name"`
	Dice    dice.Pool `yaml:"dice" json:"dice"`
	Ability Ability   `yaml:"ability" json:"ability"`
	Rider   Rider     `yaml:"rider,omitempty" json:"rider,omitempty"`
	Text    string    `yaml:"text,omitempty" json:"-"` // stays in the tables; see [Vessel.Describe]
}

// Learnt returns the move as a creature knows it: its numbers, without its text.
func (m Move) Learnt() Move {
	m.Text = ""
	return m
}

// Describe returns the text of a move that a creature of the kind has learnt. One that the tables
// have changed since has none, for the text would promise what the move does not do.
func (v *Vessel) Describe(learnt Move) string {
	for _, move := range v.Moves {
		if move.Learnt() == learnt {
			return move.Text
		}
	}
	return ""
}

// MoveSlots gives the level at which each of a vessel's five moves unlocks, and its PP.
var MoveSlots = [...]MoveSlot{{1, 20}, {10, 12}, {20, 6}, {30, 3}, {40, 1}}

// A MoveSlot is one of [MoveSlots].
type MoveSlot struct{ Level, PP int }

// An Ability is one of a vessel's six.
type Ability string

// The abilities.
const (
	STR Ability = "STR"
	DEX Ability = "DEX"
	CON Ability = "CON"
	INT Ability = "INT"
	WIS Ability = "WIS"
	CHA Ability = "CHA"
)

// Abilities lists the abilities in sheet order.
var Abilities = [...]Ability{STR, DEX, CON, INT, WIS, CHA}

// A Rider is what a move may do besides damage.
type Rider string

// The riders.
const (
	Paralyses Rider = "paralyses"
	Poisons   Rider = "poisons"
	Lulls     Rider = "lulls"
	Dispels   Rider = "dispels"
	Cows      Rider = "cows"
	Pierces   Rider = "pierces"
)

// Afflicts reports whether the rider is one that may follow a hit. [Pierces] works on the roll to hit instead.
func (r Rider) Afflicts() bool { return r != "" && r != Pierces }

// Riders says what each rider does.
var Riders = map[Rider]string{
	Paralyses: "may paralyse",
	Poisons:   "may poison",
	Lulls:     "may put to sleep",
	Dispels:   "may end wards and bar spells for a round",
	Cows:      "may take 1 from the target's damage",
	Pierces:   "sees through all defences, so that no AC counts for more than 10",
}
