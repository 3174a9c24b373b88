package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

func cast(p *play, f *form) func() {
	c := combat.Cast{Spell: read(f, field.Spell)}
	if p.Fight == nil {
		return castAtPeace(p, f, c)
	}
	c.By = f.actor()
	if combat.Helps(c.Spell) {
		c.At = f.member(field.Who)
	} else if combat.Harms(c.Spell) {
		f.aimed()
		c.At = p.target(f)
	}
	f.Check(p.Battle().CanCast(c))
	return p.act(func(b *combat.Battle) error {
		p.label = c.By.Name + " casts " + c.Spell.Name()
		return b.Cast(c)
	})
}

func castAtPeace(p *play, f *form, c combat.Cast) func() {
	c.By = f.member(field.Actor)
	if combat.Helps(c.Spell) {
		c.At = f.member(field.Who)
	}
	f.Check(combat.CanWork(&p.Party, c))
	f.Need(combat.Helps(c.Spell) || c.Spell == content.Milwa, "%s is for a fight.", c.Spell.Name())
	return func() {
		p.label = c.By.Name + " casts " + c.Spell.Name()
		c.By.SpendCharge(c.Spell)
		if c.Spell == content.Milwa {
			p.kindle(c.By)
		} else {
			combat.Mend(c, p.roller(), &p.log)
		}
	}
}

// kindle is MILWA: light for 15..29 steps.
func (p *play) kindle(caster *creature.Creature) {
	p.Light = dice.Between(p.roller(), 15, 29, dice.Bookkeeping)
	p.log.Tellf(event.Good, "%s casts MILWA, and a steady light rises for %d steps.", caster.Name, p.Light)
	p.look()
}
