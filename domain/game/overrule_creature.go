package game

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// Bounds on the numbers that a GM can enter.
const (
	MaxHP   = 9999
	MaxGold = 9_999_999
	MaxEdge = 9 // rust, corrosion or enchantment
)

func heal(p *play, f *form) func() {
	c, amount := f.creature("who"), f.number("amount", 1, MaxHP)
	return func() {
		healed := c.Heal(amount)
		p.tellRuling(!c.IsEnemy(), "%s regains %d HP, and has %d.", c.The(), healed, c.HP)
	}
}

func wound(p *play, f *form) func() {
	c, amount := f.creature("who"), f.number("amount", 1, MaxHP)
	return func() {
		c.Wound(amount)
		p.tellRuling(!c.IsEnemy() || c.HP == 0, "%s takes %d, and has %d HP.", c.The(), amount, c.HP)
		fell(c)
	}
}

// fell squares a creature's state with an HP of 0 that the GM has given it.
func fell(c *creature.Creature) {
	if c.HP > 0 {
		return
	}
	c.Conditions = creature.Conditions{}
	if c.IsEnemy() {
		c.Stance.Fate = creature.Slain
	}
}

// A revision is a sheet being corrected, on a copy, and the changes made to it so far.
type revision struct {
	*form
	changes []string
	typed   map[*int]int // the numbers that were changed, and to what
}

func revise(f *form) *revision { return &revision{form: f, typed: map[*int]int{}} }

// set changes a number if the form gives another. One that play has taken past the bounds may stay.
func (r *revision) set(field, label string, n *int, least, most int) {
	if r.Get(field) == strconv.Itoa(*n) {
		return
	}
	if to := r.numberOr(field, *n, least, most); to != *n {
		r.changes = append(r.changes, fmt.Sprintf("%s %d → %d", label, *n, to))
		*n, r.typed[n] = to, to
	}
}

func (r *revision) summary() string {
	if len(r.changes) == 0 {
		return "no change"
	}
	return strings.Join(r.changes, ", ")
}

func editCreature(p *play, f *form) func() {
	c := f.creature("who")
	revised, level, r := *c, c.Level, revise(f)
	r.set("level", "level", &level, 1, MaxLevel(c))
	r.set("max-hp", "max HP", &revised.MaxHP, 1, MaxHP)
	r.set("hp", "HP", &revised.HP, 0, MaxHP)
	f.need(revised.HP <= revised.MaxHP || revised.HP == c.HP, "HP cannot be above max HP, which is %d.", revised.MaxHP)
	revised.SetMaxHP(revised.MaxHP)
	switch {
	case c.IsHero():
		r.hero(&revised.Hero)
	case c.IsVessel():
		r.vessel(&revised)
	}
	if c.IsEnemy() && f.Has("row") {
		if revised.Row = word(f, "row", content.Front, content.Back); revised.Row != c.Row {
			r.changes = append(r.changes, "to the "+string(revised.Row)+" row")
		}
	}
	return func() {
		if c.IsFoe() {
			revised.Level = level
		} else if level != c.Level {
			revised.SetLevel(level, p.Content, &p.Streams.Prep)
		}
		// What the GM typed stands, whatever a change of level did to it.
		for n, to := range r.typed {
			*n = to
		}
		revised.SetMaxHP(revised.MaxHP)
		*c = revised
		fell(c)
		p.tellRuling(!c.IsEnemy(), "%s: %s.", c.The(), r.summary())
	}
}

// MaxLevel is the highest level that a creature can have.
func MaxLevel(c *creature.Creature) int {
	switch {
	case c.IsHero():
		return creature.MaxHeroLevel
	case c.IsVessel():
		return creature.MaxVesselLevel
	}
	return content.MaxDepth
}

func (r *revision) hero(h *creature.Hero) {
	r.set("st", "ST", &h.ST, 1, creature.MaxAttribute)
	r.set("dx", "DX", &h.DX, 1, creature.MaxAttribute)
	r.set("iq", "IQ", &h.IQ, 1, creature.MaxAttribute)
	r.set("weapon", "weapon tier", &h.Weapon.Tier, 0, content.MaxTier)
	r.set("armour", "armour tier", &h.Armour.Tier, 0, content.MaxTier)
	r.set("corrosion", "corrosion", &h.Weapon.Wear, 0, MaxEdge)
	r.set("rust", "rust", &h.Armour.Wear, 0, MaxEdge)
	r.set("weapon-magic", "weapon magic", &h.Weapon.Enchantment, 0, MaxEdge)
	r.set("armour-magic", "armour magic", &h.Armour.Enchantment, 0, MaxEdge)
}

func (r *revision) vessel(c *creature.Creature) {
	for i, ability := range content.Abilities {
		r.set(strings.ToLower(string(ability)), string(ability), &c.Vessel.Rolled[i], 1, creature.MaxAttribute)
	}
	for slot, move := range c.Moves() {
		r.set(fmt.Sprint("pp-", slot+1), move.Name+" PP", &c.Vessel.PP[slot], 0, content.MoveSlots[slot].PP)
	}
}

func setCharges(p *play, f *form) func() {
	hero := f.creature("who")
	f.need(hero.IsHero(), "Only heroes have charges.")
	charges, r := hero.Hero.Charges, revise(f)
	for i, spell := range content.Spells {
		r.set(string(spell.Spell), spell.Name, &charges[i], 0, creature.MaxCount)
	}
	return func() {
		hero.Hero.Charges = charges
		p.tellRuling(true, "%s's charges: %s.", hero.Name, r.summary())
	}
}

func setCondition(p *play, f *form) func() {
	c, condition, holds := f.creature("who"), word(f, "condition", content.Conditions...), f.yes("holds")
	f.need(c.HP > 0, "%s is down.", c.Name)
	return func() {
		c.Conditions.Set(condition, holds)
		if holds {
			p.tellRuling(true, "%s is %s.", c.The(), condition)
		} else {
			p.tellRuling(true, "%s is no longer %s.", c.The(), condition)
		}
	}
}

func remove(p *play, f *form) func() {
	c := f.creature("who")
	f.spareHero(c)
	return func() {
		if c.IsEnemy() {
			p.tellRuling(true, "%s leaves the fight.", c.The())
			c.Stance.Fate = creature.Removed
			p.stopIfDeserted()
			return
		}
		p.tellRuling(true, "%s leaves the game.", c.The())
		p.strikeOff(c.ID)
	}
}
