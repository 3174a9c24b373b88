package creature

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// Foe is what only a foe has.
type Foe struct {
	Traits  []content.Trait `json:"traits,omitempty"`
	Verbs   []string        `json:"verbs,omitempty"`
	Calls   []string        `json:"calls,omitempty"`   // the kinds that it can summon
	Summons int             `json:"summons,omitempty"` // times left
	Boss    bool            `json:"boss,omitempty"`
	Mind    content.Mind    `json:"mind,omitempty"`
	Might   *Might          `json:"might,omitempty"` // a boss's; copies share it, so it never changes
}

// Might is how a boss fights.
type Might struct {
	Force   int            `json:"force"` // of its wound-up blows
	Pattern []content.Beat `json:"pattern"`
}

// Force is the least that the creature's wound-up blow deals before armour, or 0 if it has none.
func (c *Creature) Force() int {
	switch {
	case c.Foe.Might != nil && c.Foe.Might.Force > 0:
		return c.Foe.Might.Force
	case c.Foe.Might != nil || c.Has(content.Crushing):
		return 2 + 2*c.Threat()
	}
	return 0
}

// Knack is what the creature is good for as a captive.
func (c *Creature) Knack() content.Knack { return content.KnackOf(c.Vessel.Moves, c.Foe.Traits) }

// VitalityDie is the die that a foe's vitality is rolled with.
const VitalityDie = 4

// Vitality is a foe's HP: 3L + 0..3, from the face of a d4.
func Vitality(level, d4 int) int { return 3*level + d4 - 1 }

// NewFoe makes a foe of a kind and rolls its vitality. A boss has HP of its own.
func NewFoe(kind *content.Foe, level int, r dice.Roller) Creature {
	c := Creature{
		Nature: FoeNature, Kind: kind.ID, Species: kind.Name, Name: kind.Name, Common: !kind.Proper,
		Icon: kind.Icon, Level: level, Row: kind.Row,
		Foe: Foe{Traits: kind.Traits, Verbs: kind.Verbs, Calls: kind.Calls, Mind: kind.Mind},
	}
	c.TeachEnemy(kind.Spells)
	if len(kind.Calls) > 0 {
		c.Foe.Summons = 1
	}
	if boss := kind.Boss; boss != nil {
		c.Foe.Boss, c.HP, c.MaxHP = true, boss.HP, boss.HP
		if len(boss.Pattern) > 0 {
			c.Foe.Might = &Might{Force: boss.Force, Pattern: boss.Pattern}
		}
		if len(kind.Calls) > 0 {
			c.Foe.Summons = max(c.Foe.Summons, boss.Summons)
		}
		if len(kind.Spells) > 0 {
			c.Caster.Charges = max(c.Caster.Charges, boss.Charges)
		}
		return c
	}
	c.RollVitality(r)
	return c
}

// RollVitality rolls a foe's vitality afresh.
func (c *Creature) RollVitality(r dice.Roller) {
	c.MaxHP = Vitality(c.Level, r.Roll(VitalityDie, dice.Bookkeeping))
	c.HP = c.MaxHP
}

// Mind is how far the creature can be reasoned with. A vessel is a beast.
func (c *Creature) Mind() content.Mind {
	if c.IsVessel() {
		return content.Beast
	}
	return c.Foe.Mind
}

// Remind gives a foe the mind of its kind, which format 1 did not save.
func (c *Creature) Remind(pack *content.Pack) {
	if kind := pack.Foes.Get(c.Kind); kind != nil && c.IsFoe() {
		c.Foe.Mind = kind.Mind
	}
}

// Has reports whether the creature has a foe's trait.
func (c *Creature) Has(trait content.Trait) bool { return slices.Contains(c.Foe.Traits, trait) }
