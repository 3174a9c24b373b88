// Package creature is whoever can fight: heroes, foes and vessels, and the party that they make up.
package creature

import (
	"strconv"

	"chamberlain/domain/content"
	"chamberlain/domain/event"
)

// An ID tells one creature in a game from every other.
type ID int32

func (id ID) String() string { return strconv.Itoa(int(id)) }

// A Nature says which attack rule a creature follows.
type Nature string

// The natures.
const (
	HeroNature   Nature = "hero"
	FoeNature    Nature = "foe"
	VesselNature Nature = "vessel"
)

// A Creature holds its own numbers, so that a change to the tables never changes a saved game.
// It is a value: its slices are replaced, never changed in place, and a copy is independent.
type Creature struct {
	ID      ID           `json:"id"`
	Nature  Nature       `json:"nature"`
	Kind    string       `json:"kind"`    // the ID of its class, foe or vessel
	Species string       `json:"species"` // the name of its kind: "Dwarf Fighter", "Orc"
	Name    string       `json:"name"`
	Common  bool         `json:"common,omitempty"` // the name takes "the"
	Tag     Tag          `json:"tag,omitzero"`     // that ends the name, if it has none of its own
	Icon    string       `json:"icon"`
	Level   int          `json:"level"`
	XP      int          `json:"xp,omitempty"` // toward the next level
	HP      int          `json:"hp"`
	MaxHP   int          `json:"max_hp"`
	Row     content.Rank `json:"row"`

	Conditions Conditions `json:"conditions,omitzero"`
	Statuses   []Status   `json:"statuses,omitempty"`
	Stance     Stance     `json:"stance,omitzero"`

	Person string `json:"person,omitempty"` // the ID of the one in the adventure's story that it is

	Pact   int  `json:"pact,omitempty"`   // fights left to an ally that is no hero, or [ForGood]
	Spared bool `json:"spared,omitempty"` // it has been beaten once, and earns nothing a second time

	Hero   Hero   `json:"hero,omitzero"`
	Foe    Foe    `json:"foe,omitzero"`
	Vessel Vessel `json:"vessel,omitzero"`
	Caster Caster `json:"caster,omitzero"` // of an enemy or an ally that casts
}

// Stance is what holds for one fight only.
type Stance struct {
	Acted    bool `json:"acted,omitempty"`
	Cowed    bool `json:"cowed,omitempty"`    // deals 1 less
	Weakened bool `json:"weakened,omitempty"` // Weaken has been cast on it
	Ward     int  `json:"ward,omitempty"`
	Silenced int  `json:"silenced,omitempty"` // round ends to pass before it can cast

	Round Round `json:"round,omitzero"`

	// The rest is for enemies.
	Group    string `json:"group,omitempty"` // A to D
	Fate     Fate   `json:"fate,omitempty"`
	Owned    bool   `json:"owned,omitempty"`    // a summoner's, which no scroll can bind
	Stolen   int    `json:"stolen,omitempty"`   // gold that it has taken
	Turncoat bool   `json:"turncoat,omitempty"` // a hero or a captive, who goes back to the party afterwards
	Leader   bool   `json:"leader,omitempty"`
	Intent   Intent `json:"intent,omitzero"`
	Grudge   ID     `json:"grudge,omitempty"` // whom the GM has set it on
}

// Round is what holds until a round ends.
type Round struct {
	Guards    ID    `json:"guards,omitempty"` // whom it guards, which may be itself or [Everyone]
	Jolt      int32 `json:"jolt,omitempty"`   // the damage that an enemy has taken while readying something
	Sheltered bool  `json:"sheltered,omitempty"`
	Spoiled   bool  `json:"spoiled,omitempty"`
}

// Everyone is whom a hero guards who has challenged the enemy.
const Everyone ID = -1

// An Intent is what an enemy means to do with its next turn. One with the zero Intent has yet to choose.
type Intent struct {
	Do    Tactic        `json:"do"`
	At    ID            `json:"at,omitempty"`
	Move  int           `json:"move,omitempty"` // a vessel's, by slot
	Spell content.Spell `json:"spell,omitempty"`
	Cause Cause         `json:"cause,omitempty"`
}

// A Tactic is a kind of thing that an enemy can do with its turn.
type Tactic string

// The tactics.
const (
	Strike Tactic = "attack"
	Cast   Tactic = "cast"
	Summon Tactic = "summon"
	Hold   Tactic = "hold"
	Flee   Tactic = "flee"
	Yield  Tactic = "yield"

	Crush   = Tactic(content.CrushBeat)   // a wound-up blow at one fighter
	Sweep   = Tactic(content.SweepBeat)   // and at all who stand in front
	Riposte = Tactic(content.RiposteBeat) // it answers each attack on it
	Reel    = Tactic(content.ReelBeat)    // it is off balance, and easy to hit
)

// WoundUp reports whether the tactic is a blow that takes the round to ready.
func (t Tactic) WoundUp() bool { return t == Crush || t == Sweep }

// Conjured reports whether it is a spell or a summons.
func (t Tactic) Conjured() bool { return t == Cast || t == Summon }

// A Cause is where an intent came from, if not from the enemy's own choice.
type Cause string

// The causes.
const (
	Ordered Cause = "order"
	Broken  Cause = "morale"
)

// A Fate is how an enemy left a fight.
type Fate string

// The fates. An enemy that is still fighting has none.
const (
	Slain   Fate = "slain"
	Bound   Fate = "bound"
	Routed  Fate = "routed" // it broke, or was made to run
	Yielded Fate = "yielded"
	Turned  Fate = "turned"  // to the party's side
	Escaped Fate = "escaped" // of its own accord
	Removed Fate = "removed" // by the GM
)

// Beaten reports whether the fate is the party's doing.
func (f Fate) Beaten() bool { return f != "" && f != Escaped && f != Removed }

// The returns the creature's name as it stands inside a sentence.
func (c *Creature) The() string {
	if c.Common {
		return event.The(c.Name, false)
	}
	return c.Name
}

// IsHero reports whether the creature is a hero.
func (c *Creature) IsHero() bool { return c.Nature == HeroNature }

// IsAlly reports whether the creature fights for the party of its own will, and is not one of it.
func (c *Creature) IsAlly() bool { return c.Hero.Stay > 0 || c.Pact != 0 }

// IsCaptive reports whether the creature is bound to the party.
func (c *Creature) IsCaptive() bool { return !c.IsHero() && !c.IsAlly() && !c.IsEnemy() }

// IsFoe reports whether the creature follows the rules for foes, on whichever side.
func (c *Creature) IsFoe() bool { return c.Nature == FoeNature }

// IsVessel reports whether the creature is a vessel.
func (c *Creature) IsVessel() bool { return c.Nature == VesselNature }

// IsEnemy reports whether the creature is fighting against the party.
func (c *Creature) IsEnemy() bool { return c.Stance.Group != "" }

// Standing reports whether the creature is neither down nor gone.
func (c *Creature) Standing() bool { return c.HP > 0 && c.Stance.Fate == "" }

// Helpless reports whether the creature can neither act nor dodge.
func (c *Creature) Helpless() bool { return c.Conditions.Asleep || c.Conditions.Paralysed }

// Able reports whether the creature is standing and awake to act.
func (c *Creature) Able() bool { return c.Standing() && !c.Helpless() }

// Guarding reports whether the creature has its guard up, and so takes half of any blow.
func (c *Creature) Guarding() bool { return c.Stance.Round.Guards != 0 && !c.Helpless() }

// InDanger reports whether a living creature is down to a third of its HP.
func InDanger(hp, maxHP int) bool { return hp > 0 && 3*hp <= maxHP }

// Gains reports whether a hero would be better off with a piece of gear than with what it has.
func (c *Creature) Gains(item *content.Item) bool {
	if item.Kind == content.Charm {
		return !c.IsAlly() && c.Hero.Charm.Item == ""
	}
	gear := c.Hero.Gear(item.Kind)
	return !c.IsAlly() && (item.Tier+item.Plus > max(0, gear.Tier+gear.Enchantment-gear.Wear) ||
		!item.Power.None() && gear.Make == nil)
}

// Wound takes HP away. Damage ends sleep, and falling ends every condition.
func (c *Creature) Wound(damage int) {
	if damage <= 0 {
		return
	}
	c.HP = max(c.HP-damage, 0)
	c.Conditions.Asleep = false
	if c.HP == 0 {
		c.Relieve()
	}
}

// Withdraw readies an enemy that has come through a fight for the next. Its wounds stay.
func (c *Creature) Withdraw() {
	c.Spared = c.Spared || c.Stance.Fate == Yielded
	c.Stance.Acted, c.Stance.Fate, c.Stance.Intent, c.Stance.Grudge = false, "", Intent{}, 0
	c.Stance.Round = Round{}
}

// Relieve ends every condition and status.
func (c *Creature) Relieve() { c.Conditions, c.Statuses = Conditions{}, nil }

// Heal restores HP up to the maximum, and returns how many it restored.
func (c *Creature) Heal(hp int) int {
	hp = min(hp, c.MaxHP-c.HP)
	c.HP += hp
	return hp
}

// SetMaxHP keeps max HP at 1 or more, and a living creature's HP within it.
func (c *Creature) SetMaxHP(hp int) {
	c.MaxHP = max(hp, 1)
	c.HP = min(c.HP, c.MaxHP)
}

// Threat is the L that a hero's attack is made against.
func (c *Creature) Threat() int {
	switch c.Nature {
	case FoeNature:
		return c.Level
	case VesselNature:
		threat := (c.Level + 4) / 5
		if c.Vessel.Monster() {
			threat += 2
		}
		return min(10, threat)
	default:
		return 5
	}
}

// Nimbleness is the DX that a foe's attack is dodged with.
func (c *Creature) Nimbleness() int {
	switch c.Nature {
	case HeroNature:
		return c.Hero.DX
	case VesselNature:
		return min(18, c.Vessel.Score(content.DEX))
	default:
		return 10
	}
}

// Score is the ST, DX or IQ that any creature makes a check with.
func (c *Creature) Score(which content.Attribute) int {
	switch c.Nature {
	case HeroNature:
		return c.Hero.Attribute(which)
	case VesselNature:
		return min(MaxAttribute, c.Vessel.Score(abilities[which]))
	default:
		return 8 + c.Level
	}
}

var abilities = map[content.Attribute]content.Ability{
	content.ST: content.STR, content.DX: content.DEX, content.IQ: content.INT,
}

// Modifier is (score − 10) / 2, rounded down.
func Modifier(score int) int { return floorDiv(score-10, 2) }

func floorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// Conditions are a creature's afflictions.
type Conditions struct {
	Poisoned  bool `json:"poisoned,omitempty"`
	Asleep    bool `json:"asleep,omitempty"`
	Paralysed bool `json:"paralysed,omitempty"`
	Dominated bool `json:"dominated,omitempty"`
	Steps     int  `json:"steps,omitempty"` // taken while paralysed
}

func (c *Conditions) flag(which content.Condition) *bool {
	switch which {
	case content.Poisoned:
		return &c.Poisoned
	case content.Asleep:
		return &c.Asleep
	case content.Paralysed:
		return &c.Paralysed
	default:
		return &c.Dominated
	}
}

// Has reports whether a condition holds.
func (c Conditions) Has(which content.Condition) bool { return *c.flag(which) }

// Set starts or ends a condition.
func (c *Conditions) Set(which content.Condition, holds bool) {
	*c.flag(which) = holds
	if which == content.Paralysed {
		c.Steps = 0
	}
}

// Curable reports whether [Conditions.Cure] would end anything.
func (c Conditions) Curable() bool { return c.Poisoned || c.Paralysed }

// Cure ends poison and paralysis.
func (c *Conditions) Cure() {
	c.Set(content.Poisoned, false)
	c.Set(content.Paralysed, false)
}

// List returns the conditions that hold.
func (c Conditions) List() []content.Condition {
	var list []content.Condition
	for _, which := range content.Conditions {
		if c.Has(which) {
			list = append(list, which)
		}
	}
	return list
}

// WakeChance is the percent chance that a sleeper wakes, each round or step.
const WakeChance = 50
