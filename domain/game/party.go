package game

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

func rename(p *play, f *form) func() {
	c := f.creature(field.Who)
	f.Need(p.seat.GM || !c.IsEnemy(), "Only the GM can rename an enemy.")
	name := read(f, field.Name)
	return func() {
		p.Newcomers = without(p.Newcomers, c.ID)
		if name == c.Name {
			p.log.Tellf(event.Plain, "%s keeps its name.", c.The())
			return
		}
		p.log.Tellf(event.Plain, "%s is now called %s.", c.The(), name)
		c.Call(name)
	}
}

func equip(p *play, f *form) func() {
	hero, item := f.hero(field.Who), row(f, field.Item)
	f.Need(item.Worn(), "%s is not something to wear or wield.", item.Name)
	f.Need(p.Party.Inventory[item.ID] > 0, "The pack holds no %s.", item.Name)
	f.Need(!hero.IsAlly(), "%s prefers gear of their own.", hero.Name)
	if old := hero.Hero.Keepsake(item.Kind, p.Content); old != nil && old != item {
		f.Check(p.Party.CanStow(old, 1))
	}
	return func() {
		if lent(hero, item.Kind) {
			p.log.Tellf(event.Plain, "%s's %s goes back to the guild.", hero.Name, item.Kind)
		}
		p.Party.Equip(hero, item, p.Content)
		p.log.Tellf(event.Plain, "%s takes up %s.", hero.Name, item.The())
	}
}

func lent(hero *creature.Creature, kind content.ItemKind) bool {
	return kind != content.Charm && hero.Hero.Gear(kind).Lent && hero.Hero.Gear(kind).Tier > 0
}

func unequip(p *play, f *form) func() {
	hero, kind := f.hero(field.Who), read(f, field.Slot)
	worn := hero.Hero.Gear(kind).Tier > 0
	if kind == content.Charm {
		worn = hero.Hero.Charm.Item != ""
	}
	f.Need(worn, "%s has no %s.", hero.Name, kind)
	f.Need(!hero.IsAlly(), "%s will not part with it.", hero.Name)
	f.Need(!lent(hero, kind), "The guild lent %s that %s, and takes it back only when it is replaced.", hero.Name, kind)
	if item := hero.Hero.Keepsake(kind, p.Content); item != nil {
		f.Check(p.Party.CanStow(item, 1))
	}
	return func() {
		p.Party.Unequip(hero, kind, p.Content)
		p.log.Tellf(event.Plain, "%s takes off the %s.", hero.Name, kind)
	}
}

func changeRow(p *play, f *form) func() {
	hero, rank := f.hero(field.Who), read(f, field.Rank)
	f.Need(hero.Row != rank, "%s is there already.", hero.Name)
	f.Need(rank == content.Back || !p.Party.FrontFull(), "The front row holds three.")
	if p.Fight != nil {
		f.Check(p.Battle().CanShift(hero))
	}
	return func() {
		hero.Row = rank
		if p.log.Tellf(event.Plain, "%s moves to the %s row.", hero.Name, rank); p.Fight != nil {
			p.battle().Shift(hero)
			p.cue(TurnTaken)
		}
	}
}

func favour(p *play, f *form) func() {
	hero, which := f.hero(field.Who), read(f, field.Attribute)
	return func() {
		hero.Hero.Favours = which
		p.log.Tellf(event.Plain, "%s trains %s from now on.", hero.Name, which.Name())
	}
}

func fieldCaptive(p *play, f *form) func() {
	c := f.member(field.Who)
	f.Need(c.IsCaptive(), "%s is not a captive.", c.Name)
	f.Need(c.ID != p.Party.Active, "It is active already.")
	f.Need(c.HP > 0, "It is knocked out.")
	return func() {
		p.Party.Active = c.ID
		p.log.Tellf(event.Plain, "%s will fight beside the party.", c.The())
	}
}

func release(p *play, f *form) func() {
	c := f.creature(field.Who)
	f.Need(!c.IsHero(), "%s is not a captive.", c.Name)
	return func() {
		if c.IsAlly() {
			p.log.Tellf(event.Plain, "%s and the party part company.", c.The())
		} else {
			p.log.Tellf(event.Plain, "%s is set free.", c.The())
		}
		p.strikeOff(c.ID)
	}
}

// strikeOff takes a hero, an ally or a captive out of the game, wherever it is kept.
func (p *play) strikeOff(id creature.ID) {
	party := &p.Party
	for _, list := range []*[]creature.Creature{
		&party.Heroes, &party.Allies, &party.Captives, &party.Guild, &party.Stable,
	} {
		if creature.Find(*list, id) != nil {
			creature.Take(list, id)
		}
	}
	p.Newcomers = without(p.Newcomers, id)
	p.standDown(id)
}

// standDown finds another active captive if the one that has left was it. In a fight the place
// stays empty, so that nobody gains a turn.
func (p *play) standDown(id creature.ID) {
	if p.Party.Active != id {
		return
	}
	p.Party.Active = 0
	if p.Fight == nil {
		p.Party.FieldSomeone()
	}
}

// atHome refuses to reach the guild or the stable from afar, unless the GM does it.
func (f *form) atHome(seat Seat) {
	f.Need(seat.GM || f.state.InTown() && f.state.Fight == nil, "That is done in town.")
}

// spareHero refuses to part with the last hero, or the last living one.
func (f *form) spareHero(c *creature.Creature) {
	party := &f.state.Party
	if creature.Find(party.Heroes, c.ID) == nil || c.IsAlly() {
		return
	}
	f.Need(slices.ContainsFunc(party.Heroes, func(other creature.Creature) bool {
		return other.ID != c.ID && !other.IsAlly() && (other.HP > 0 || party.Lost())
	}), "A party needs one living hero.")
}

func bench(p *play, f *form) func() {
	c := f.member(field.Who)
	f.atHome(p.seat)
	f.spareHero(c)
	f.Need(!c.IsAlly(), "%s is only passing through.", c.Name)
	return func() {
		from, to, home := &p.Party.Heroes, &p.Party.Guild, "guild"
		if !c.IsHero() {
			from, to, home = &p.Party.Captives, &p.Party.Stable, "stable"
		}
		left := creature.Take(from, c.ID)
		left.Stance = creature.Stance{}
		*to = append(*to, left)
		p.standDown(left.ID)
		p.log.Tellf(event.Plain, "%s waits at the %s.", left.The(), home)
	}
}

func recall(p *play, f *form) func() {
	c := f.creature(field.Who)
	f.atHome(p.seat)
	f.Need(p.Party.Member(c.ID) == nil && !c.IsEnemy(), "%s is not waiting in town.", c.Name)
	if c.IsHero() {
		f.roomForHero()
	} else {
		f.Need(len(p.Party.Captives) < creature.MaxCaptives, "A party carries %d captives.", creature.MaxCaptives)
	}
	return func() {
		p.log.Tellf(event.Plain, "%s joins the party.", c.The())
		if c.IsHero() {
			p.Party.Enlist(creature.Take(&p.Party.Guild, c.ID))
			return
		}
		p.Party.Keep(creature.Take(&p.Party.Stable, c.ID))
		if p.Fight == nil {
			p.Party.FieldSomeone()
		}
	}
}

func (f *form) roomForHero() {
	f.Need(f.state.Party.Size() < creature.MaxHeroes, "A party has %d heroes at most.", creature.MaxHeroes)
}
