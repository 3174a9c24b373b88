package game

import (
	"fmt"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
)

func heal(p *play, f *form) func() {
	c, amount := f.creature(field.Who), read(f, field.Amount)
	return func() {
		healed := c.Heal(amount)
		p.tellRuling(!c.IsEnemy(), "%s regains %d HP, and has %d.", c.The(), healed, c.HP)
	}
}

func wound(p *play, f *form) func() {
	c, amount := f.creature(field.Who), read(f, field.Amount)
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
	c.Relieve()
	if c.IsEnemy() {
		c.Stance.Fate = creature.Slain
	}
}

// A revision is a sheet being corrected, on a copy.
type revision struct {
	*form
	changes []string // as the journal tells them
}

// set changes a number if the form gives another. One that play has taken past the bounds may stay.
func (r *revision) set(from field.Number, label string, n *int) {
	if r.Get(from) == strconv.Itoa(*n) {
		return
	}
	if to := readOr(r.form, from, *n); to != *n {
		r.changes, *n = append(r.changes, fmt.Sprintf("%s %d → %d", label, *n, to)), to
	}
}

func (r *revision) summary() string {
	if len(r.changes) == 0 {
		return "no change"
	}
	return strings.Join(r.changes, ", ")
}

// A figure is a number on a sheet that the GM can correct.
type figure struct {
	field field.Number
	label string
	value *int
}

func figuresOf(c *creature.Creature) []figure {
	figures := []figure{{field.MaxHP, "max HP", &c.MaxHP}, {field.HP, "HP", &c.HP}}
	if h := &c.Hero; c.IsHero() {
		return append(figures, []figure{
			{field.ST, "ST", &h.ST}, {field.DX, "DX", &h.DX}, {field.IQ, "IQ", &h.IQ},
			{field.Weapon, "weapon tier", &h.Weapon.Tier}, {field.Armour, "armour tier", &h.Armour.Tier},
			{field.Corrosion, "corrosion", &h.Weapon.Wear}, {field.Rust, "rust", &h.Armour.Wear},
			{field.WeaponMagic, "weapon magic", &h.Weapon.Enchantment},
			{field.ArmourMagic, "armour magic", &h.Armour.Enchantment},
		}...)
	}
	if c.IsVessel() {
		for i, ability := range content.Abilities {
			figures = append(figures, figure{field.Abilities[i], string(ability), &c.Vessel.Rolled[i]})
		}
		for slot, move := range c.Moves() {
			figures = append(figures, figure{field.PP[slot], move.Name + " PP", &c.Vessel.PP[slot]})
		}
	}
	return figures
}

func editCreature(p *play, f *form) func() {
	c := f.creature(field.Who)
	revised, level, r := *c, c.Level, &revision{form: f}
	r.set(field.LevelOf(c.Nature), "level", &level)
	var typed []figure
	for _, figure := range figuresOf(&revised) {
		was := *figure.value
		if r.set(figure.field, figure.label, figure.value); *figure.value != was {
			typed = append(typed, figure)
		}
	}
	f.Need(revised.HP <= revised.MaxHP || revised.HP == c.HP, "HP cannot be above max HP, which is %d.", revised.MaxHP)
	revised.SetMaxHP(revised.MaxHP)
	if c.IsEnemy() {
		if revised.Row = readOr(f, field.Rank, c.Row); revised.Row != c.Row {
			r.changes = append(r.changes, "to the "+string(revised.Row)+" row")
		}
	}
	return func() {
		if c.IsFoe() {
			revised.Level = level
		} else if level != c.Level {
			revised.SetLevel(level, p.Content, &p.Streams.Prep)
		}
		for _, figure := range typed { // it stands, whatever the change of level did to it
			*figure.value = read(f, figure.field)
		}
		revised.SetMaxHP(revised.MaxHP)
		*c = revised
		fell(c)
		p.tellRuling(!c.IsEnemy(), "%s: %s.", c.The(), r.summary())
	}
}

func setCharges(p *play, f *form) func() {
	hero := f.creature(field.Who)
	f.Need(hero.IsHero(), "Only heroes have charges.")
	charges, r := hero.Hero.Charges, &revision{form: f}
	for i, spell := range content.Spells {
		r.set(field.Charges[i], spell.Name, &charges[i])
	}
	return func() {
		hero.Hero.Charges = charges
		p.tellRuling(true, "%s's charges: %s.", hero.Name, r.summary())
	}
}

func setCondition(p *play, f *form) func() {
	c, condition, holds := f.creature(field.Who), read(f, field.Condition), read(f, field.Holds)
	f.Need(c.HP > 0, "%s is down.", c.Name)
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
	c := f.creature(field.Who)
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
