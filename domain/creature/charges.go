package creature

import (
	"encoding/json"
	"fmt"
	"slices"

	"chamberlain/domain/content"
)

// CastingIQ is the IQ that any spell needs.
const CastingIQ = 12

// Charges counts a hero's charges of each spell, in the order of [content.Spells].
type Charges [len(content.Spells)]int

// Of returns the charges of a known spell.
func (c *Charges) Of(spell content.Spell) int { return c[spell.Index()] }

// Room reports whether there is room for another charge of a known spell.
func (c *Charges) Room(spell content.Spell) bool { return fitting(c.Of(spell), 1) == 1 }

// Add adds charges of a known spell, or spends them if n is negative.
func (c *Charges) Add(spell content.Spell, n int) { c[spell.Index()] += n }

// Learn adds as many of n charges of a known spell as there is room for, and returns how many that was.
func (c *Charges) Learn(spell content.Spell, n int) int {
	n = fitting(c.Of(spell), n)
	c.Add(spell, n)
	return n
}

// MarshalJSON saves the charges by spell ID, so that the order of spells is free to change.
func (c Charges) MarshalJSON() ([]byte, error) {
	named := map[content.Spell]int{}
	for i, n := range c {
		if n != 0 {
			named[content.Spells[i].Spell] = n
		}
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads charges by spell ID.
func (c *Charges) UnmarshalJSON(text []byte) error {
	var named map[content.Spell]int
	if err := json.Unmarshal(text, &named); err != nil {
		return err
	}
	*c = Charges{}
	for spell, n := range named {
		if !spell.Known() {
			return fmt.Errorf("there is no spell %q", spell)
		}
		c.Add(spell, n)
	}
	return nil
}

// Refill brings a hero's class spells up to what a rest gives. Charges beyond that are kept.
func (c *Creature) Refill(class *content.Class) {
	for _, spell := range class.Spells {
		c.Hero.Charges.Add(spell, max(0, 1+c.Level/4-c.Hero.Charges.Of(spell)))
	}
}

// casterCharges is what a [Caster] starts with, and what a rest gives an ally.
const casterCharges = 3

// A Caster is the magic of an enemy or an ally that casts. Any charge serves for any of its spells.
type Caster struct {
	IQ      int             `json:"iq"`
	Charges int             `json:"charges"`
	Spells  []content.Spell `json:"spells"`
}

// TeachEnemy makes an enemy a spellcaster, if there are spells to give it.
func (c *Creature) TeachEnemy(spells []content.Spell) {
	if len(spells) > 0 {
		c.Caster = Caster{IQ: min(MaxAttribute, 11+c.Threat()), Charges: casterCharges, Spells: spells}
	}
}

// IQ is the IQ that the creature casts with.
func (c *Creature) IQ() int {
	if c.IsHero() {
		return c.Hero.IQ
	}
	return c.Caster.IQ
}

// ChargesOf is how many times the creature could cast a known spell.
func (c *Creature) ChargesOf(spell content.Spell) int {
	if slices.Contains(c.Caster.Spells, spell) {
		return c.Caster.Charges
	}
	return c.Hero.Charges.Of(spell)
}

// SpendCharge pays for a spell.
func (c *Creature) SpendCharge(spell content.Spell) {
	if c.IsHero() {
		c.Hero.Charges.Add(spell, -1)
	} else {
		c.Caster.Charges--
	}
}
