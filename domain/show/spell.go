package show

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
)

// fightSpells offers every spell of a fight, each in the hands of a hero who can cast it.
func (v viewer) fightSpells() []scene.Action {
	var actions []scene.Action
	for _, facts := range content.Spells {
		if facts.Spell == content.Milwa {
			continue
		}
		by := func(c *creature.Creature) scene.Action { return v.cast(v.turn(command.Cast), c, facts.Spell) }
		a := v.byWhoever(by)
		if caster := v.nearestCaster(facts.Spell); !a.Allowed() && caster != nil {
			a = by(caster)
		}
		actions = append(actions, a.Keyed(facts.Key))
	}
	return actions
}

// nearestCaster is the seat's hero who comes nearest to casting a spell, or nil. That hero's refusal
// tells what is really in the way, where another's would be only "no charge" or "needs IQ 12".
func (v viewer) nearestCaster(spell content.Spell) *creature.Creature {
	clever := func(c *creature.Creature) bool { return v.seat.Plays(c) && c.Hero.IQ >= creature.CastingIQ }
	charged := func(c *creature.Creature) bool { return clever(c) && c.Hero.Charges.Of(spell) > 0 }
	waiting := append([]*creature.Creature{v.actor()}, v.waiting()...)
	everyone := slices.Concat(waiting, v.Battle().Fighters())
	if at := slices.IndexFunc(everyone, charged); at >= 0 {
		return everyone[at]
	}
	if at := slices.IndexFunc(waiting, clever); at >= 0 {
		return waiting[at]
	}
	return nil
}

// casters names those of the seat's fighters who have yet to act and have a spell for a fight.
func (v viewer) casters() string {
	var names []string
	for _, c := range v.waiting() {
		charges := c.Hero.Charges
		charges.Add(content.Milwa, -charges.Of(content.Milwa))
		if v.seat.Plays(c) && c.Hero.IQ >= creature.CastingIQ && charges != (creature.Charges{}) {
			names = append(names, c.Name)
		}
	}
	if len(names) > 2 {
		return fmt.Sprint(len(names), " casters")
	}
	return cmp.Or(strings.Join(names, ", "), "no caster ready")
}

// peaceSpell offers a spell outside a fight, if anybody can cast it to some purpose.
func (v viewer) peaceSpell(spell content.Spell) []scene.Action {
	for _, hero := range v.Party.Living() {
		if a := v.cast(command.New(command.Cast), hero, spell); a.Allowed() {
			return []scene.Action{a.Keyed(content.Spells[spell.Index()].Key)}
		}
	}
	return nil
}

func (v viewer) cast(c command.Command, caster *creature.Creature, spell content.Spell) scene.Action {
	c = c.With("actor", caster.ID.String(), "spell", string(spell))
	var fields []scene.Field
	if combat.Helps(spell) {
		patients := v.neediest(func(c *creature.Creature) bool { return combat.Needs(c, spell) })
		if len(patients) == 0 {
			c = c.With("who", caster.ID.String())
		} else {
			fields = append(fields, whoField(patients))
		}
	}
	hint := fmt.Sprintf("%s · %d left", caster.Name, caster.Hero.Charges.Of(spell))
	if spell == content.Fireball || spell == content.Lightning {
		sides, plus := combat.SpellDamage(spell, caster.IQ())
		hint = fmt.Sprintf("%d–%d · %s", 1+plus, sides+plus, hint)
	}
	if v.Fight != nil && combat.Harms(spell) && !v.seat.Vague {
		if spell == content.Weaken {
			hint = fmt.Sprintf("takes %d HP · %s", combat.WeakenDamage(v.target()), hint)
		}
		if kill := odds.SpellKill(combat.Cast{By: caster, Spell: spell, At: v.target()}); kill > 0 {
			hint += " · kill " + share(kill)
		}
	}
	return v.offer(spell.Name(), c, fields...).Hinted(hint)
}

// neediest returns the members of the party that keep accepts: heroes first, and the worst hurt first.
func (v viewer) neediest(keep func(*creature.Creature) bool) []*creature.Creature {
	members := slices.DeleteFunc(slices.Collect(v.Party.Members()), func(c *creature.Creature) bool { return !keep(c) })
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

func whoField(candidates []*creature.Creature) scene.Field {
	return scene.Select("who", "For", "", creatureOptions(candidates))
}
