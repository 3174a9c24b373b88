package creature

import (
	"fmt"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

// ReadyParty returns four heroes who can play at once, with five Scrolls of Command.
func ReadyParty(pack *content.Pack, s *dice.Stream) Party {
	party := Party{Inventory: Inventory{content.ScrollOfCommand: 5, content.HealingPotion: 1, "short-sword": 2}}
	pairs := [][2]string{{"dwarf", "fighter"}, {"halfling", content.Thief}, {"human", "priest"}, {"elf", "mage"}}
	for _, pair := range pairs {
		race := pack.Races.Get(pair[0])
		hero := ReadyHero(race, pack.Classes.Get(pair[1]), s)
		hero.Name = party.FreshName(race, s)
		party.Gold += StartingGold(s) - hero.GearCost(pack)
		party.Enlist(hero)
	}
	return party
}

// FreshName picks a name for a new hero that no other has.
func (p *Party) FreshName(race *content.Race, s *dice.Stream) string {
	others := slices.Concat(p.Heroes, p.Guild)
	for _, name := range dice.Shuffled(s, race.Names) {
		if !slices.ContainsFunc(others, func(c Creature) bool { return c.Name == name }) {
			return name
		}
	}
	return fmt.Sprintf("%s %d", race.Names[0], p.LastID+1)
}

// Enlist adds a hero, who stands at the back if the front row is full.
func (p *Party) Enlist(hero Creature) *Creature {
	if hero.ID == 0 {
		hero.ID = p.NewID()
	}
	if p.FrontFull() {
		hero.Row = content.Back
	}
	p.Heroes = append(p.Heroes, hero)
	return &p.Heroes[len(p.Heroes)-1]
}

// Keep adds a captive, and reports whether it had to go to the stable for want of room.
func (p *Party) Keep(captive Creature) (stabled bool) {
	if captive.ID == 0 {
		captive.ID = p.NewID()
	}
	if len(p.Captives) >= MaxCaptives {
		p.Stable = append(p.Stable, captive)
		return true
	}
	p.Captives = append(p.Captives, captive)
	return false
}

// FieldSomeone makes the first standing captive active, unless the active one can fight.
func (p *Party) FieldSomeone() {
	if active := p.ActiveCaptive(); active != nil && active.HP > 0 {
		return
	}
	if i := slices.IndexFunc(p.Captives, func(c Creature) bool { return c.HP > 0 }); i >= 0 {
		p.Active = p.Captives[i].ID
	} else if p.ActiveCaptive() == nil {
		p.Active = 0
	}
}

// Rest refills spells and PP, wakes sleepers, and restores a percentage of the HP that is missing,
// rounded down. Captives that were knocked out come round. The dead stay dead.
func (p *Party) Rest(pack *content.Pack, percent int) {
	for c := range p.Members() {
		c.rest(pack, percent)
	}
	p.RestThoseInTown(pack)
}

// RestThoseInTown gives a full rest to whoever waits at the stable or the guild.
func (p *Party) RestThoseInTown(pack *content.Pack) {
	for _, waiting := range [][]Creature{p.Stable, p.Guild} {
		for i := range waiting {
			waiting[i].rest(pack, 100)
		}
	}
}

// Weary reports whether a full rest would restore anything to anyone.
func (p *Party) Weary(pack *content.Pack) bool {
	return slices.ContainsFunc(slices.Concat(p.Heroes, p.Captives, p.Stable, p.Guild), func(c Creature) bool {
		rested := c
		rested.rest(pack, 100)
		return rested.HP != c.HP || rested.Conditions != c.Conditions ||
			rested.Hero.Charges != c.Hero.Charges || rested.Vessel.PP != c.Vessel.PP
	})
}

func (c *Creature) rest(pack *content.Pack, percent int) {
	if c.IsHero() && c.HP == 0 {
		return
	}
	c.Heal((c.MaxHP - c.HP) * percent / 100)
	c.Conditions.Asleep = false
	if c.IsHero() {
		c.Refill(pack.Classes.Get(c.Kind))
	} else if c.IsVessel() {
		c.Vessel.RestorePP()
	}
}
