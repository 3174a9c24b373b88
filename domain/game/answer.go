package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
)

// ward reads whom a fighter looks after; by default, itself.
func (f *form) ward(actor *creature.Creature) *creature.Creature {
	if f.Has(field.Who) {
		return f.member(field.Who)
	}
	return actor
}

func guard(p *play, f *form) func() {
	actor := f.actor()
	ward := f.ward(actor)
	f.Check(p.Battle().CanGuard(actor, ward))
	return p.act(func(b *combat.Battle) error { return b.Guard(actor, ward) })
}

func everyoneBraces(p *play, f *form) func() {
	actor := f.next()
	f.Check(p.Battle().CanGuard(actor, actor))
	return p.act(func(b *combat.Battle) error {
		b.EveryoneBraces()
		return nil
	})
}

func perform(p *play, f *form) func() {
	e := combat.Exploit{By: f.actor(), Feat: read(f, field.Feat)}
	if f.Err != nil {
		return nil
	}
	if e.Feat == content.Sanctuary {
		e.At = f.ward(e.By)
	} else if combat.Aimed(e.Feat) {
		f.aimed()
		e.At = p.target(f)
	}
	f.Check(p.Battle().CanPerform(e))
	return p.act(func(b *combat.Battle) error {
		p.label = e.By.Name + "'s " + e.Feat.Facts().Name
		return b.Perform(e)
	})
}

func parley(p *play, f *form) func() {
	actor := f.actor()
	f.Check(p.Battle().CanParley(actor))
	return p.act(func(b *combat.Battle) error { return b.Parley(actor) })
}
