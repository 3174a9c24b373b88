package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
	"chamberlain/domain/sift"
	"chamberlain/domain/town"
)

// Creature returns what can be told of one of the party's own.
func Creature(c *creature.Creature) scene.Creature { return viewer{}.creature(c) }

func (v viewer) creature(c *creature.Creature) scene.Creature {
	seen := scene.Creature{
		ID: c.ID, Name: c.Name, The: c.The(), Tag: c.Tag.String(), Species: c.Species, Icon: c.Icon,
		Level: c.Level, Row: c.Row, Conditions: c.Conditions.List(), Statuses: c.Statuses,
		Ward: c.Stance.Ward, Cowed: c.Stance.Cowed, Silenced: c.Stance.Silenced > 0,
		Guarding: c.Guarding(), Sheltered: c.Stance.Round.Sheltered,
	}
	if c.IsCaptive() || c.IsEnemy() && combat.CanBind(c) == nil {
		seen.Knack = c.Knack()
	}
	if seen.Rough = c.IsEnemy() && v.seat.Vague; seen.Rough {
		const bands = 5
		seen.HP, seen.MaxHP = combat.QuarryOf(c).Band()+1, bands
	} else {
		seen.HP, seen.MaxHP = c.HP, c.MaxHP
	}
	if c.IsHero() {
		seen.Hero = &c.Hero
	} else if !c.IsEnemy() {
		for slot, move := range c.Moves() {
			seen.Moves = append(seen.Moves, scene.Move{Move: move, PP: c.Vessel.PP[slot]})
		}
	}
	return seen
}

func (v viewer) party() scene.Party {
	party := scene.Party{Gold: v.Party.Gold, Light: v.Light, AntiMagic: v.Party.AntiMagic}
	party.Members = make([]scene.Member, 0, len(v.Party.Heroes)+len(v.Party.Allies)+len(v.Party.Captives))
	parleying := v.hasChecks()
	for c := range v.Party.Members() {
		m := v.member(c)
		if m.Speaks = parleying && v.speaks(c); parleying && !m.Speaks && c.IsHero() && c.Able() {
			m.Speak = scene.Look(v.spokesman(c))
		}
		party.Members = append(party.Members, m)
	}
	for _, f := range v.Followers {
		party.Followers = append(party.Followers, scene.Follower{Name: f.Name, The: f.The(), Icon: f.Icon})
	}
	return party
}

func (v viewer) member(c *creature.Creature) scene.Member {
	m := scene.Member{
		Creature: v.creature(c), Player: v.seat.Players[c.ID], Mine: v.seat.Plays(c), Active: c.ID == v.Party.Active,
		Ready: v.Fight != nil && v.Battle().CanAct(c) == nil, Stay: cmp.Or(c.Pact, c.Hero.Stay),
	}
	if c.IsHero() {
		class := v.Content.Classes.Get(c.Kind)
		m.Class, m.Raising = class.Entry, town.TemplePrice(c)
		m.Regains = c.Able() && casts(c) && c.Hero.Charges.Of(content.Cure) == 0 &&
			slices.Contains(class.Spells, content.Cure)
	}
	return m
}

func casts(c *creature.Creature) bool { return c.IQ() >= creature.CastingIQ }

func (v viewer) newcomer() *scene.Newcomer {
	if len(v.Newcomers) == 0 {
		return nil
	}
	c := v.Creature(v.Newcomers[0].String())
	if c == nil {
		return nil
	}
	return &scene.Newcomer{Creature: v.creature(c), Field: v.fielding(c), Rename: v.renaming(c)}
}

func (v viewer) fielding(c *creature.Creature) scene.Offer {
	return v.do(command.Field, field.Who.Is(c.ID)).IfAllowed()
}

func (v viewer) renaming(c *creature.Creature) scene.Offer {
	return v.offer(command.Rename.Of(field.Who.Is(c.ID)), scene.Text(field.Name, c.Name))
}

// neediest returns the members of the party that keep accepts: heroes first, and the worst hurt first.
func (v viewer) neediest(keep func(*creature.Creature) bool) []*creature.Creature {
	members := sift.Where(slices.Collect(v.Party.Members()), keep)
	slices.SortStableFunc(members, func(a, b *creature.Creature) int {
		switch {
		case a.IsHero() == b.IsHero():
			return cmp.Compare(a.HP*b.MaxHP, b.HP*a.MaxHP)
		case a.IsHero():
			return -1
		}
		return 1
	})
	return members
}

func (v viewer) drinkers(potion *content.Item) []*creature.Creature {
	return v.neediest(func(c *creature.Creature) bool { return v.Party.CanDrink(c, potion) == nil })
}

// whom is the choice of one of some creatures, each with its HP.
func whom(creatures []*creature.Creature) scene.Input {
	var options []scene.Option
	for _, c := range creatures {
		options = append(options, scene.Option{Value: c.ID.String(), Name: c.Name, Figure: c.HP, Of: c.MaxHP})
	}
	return scene.Select(field.Who.Is(0), options)
}

// peaceSpells offers each of some spells outside a fight, if anybody can cast it to some purpose.
func (v viewer) peaceSpells(spells ...content.Spell) (offers scene.Offers) {
	for _, spell := range spells {
		for c := range v.Party.Members() {
			if c.ChargesOf(spell) == 0 { // most have none, and need not be asked
				continue
			}
			if o := v.cast(command.Cast.Of(), c, spell); o.Allowed() {
				offers = append(offers, o)
				break
			}
		}
	}
	return offers
}

func (v viewer) cast(c command.Command, caster *creature.Creature, spell content.Spell) scene.Offer {
	c = c.And(field.Actor.Is(caster.ID), field.Spell.Is(spell))
	var inputs []scene.Input
	if combat.Helps(spell) {
		patients := v.neediest(func(c *creature.Creature) bool { return combat.Needs(c, spell) })
		if len(patients) > 0 {
			inputs = append(inputs, whom(patients))
		} else {
			c = c.And(field.Who.Is(caster.ID))
		}
	}
	o := v.offer(c, inputs...)
	o.By, o.Left = caster.Name, caster.ChargesOf(spell)
	if spell == content.Fireball || spell == content.Lightning {
		o.Harm = combat.SpellHarm(spell, caster, nil)
	}
	if v.Fight != nil && combat.Harms(spell) && !v.seat.Vague {
		if spell == content.Weaken {
			o.Harm.Most = combat.WeakenDamage(v.target())
		}
		o.Kill = odds.SpellKill(combat.Cast{By: caster, Spell: spell, At: v.target()})
	}
	return o
}

// tending offers what the party can do for itself between fights.
func (v viewer) tending() scene.Offers {
	offers := v.peaceSpells(content.Cure, content.Heal)
	for i, o := range offers { // one press tends the worst hurt; the party's menu lets the player choose
		o = o.Filled()
		offers[i] = o.About(v.Creature(field.Who.In(o.Args)).Name)
	}
	if len(v.Stalls()) > 0 {
		offers = append(offers, scene.ShopMenu.Open())
	}
	return offers
}
