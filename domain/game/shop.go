package game

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/town"
)

// Stalls returns everyone who will trade with the party where it stands.
func (s *State) Stalls() []encounter.Stall {
	var stalls []encounter.Stall
	if s.InTown() {
		shop := town.Shop(s.Content)
		shop.Items = append(shop.Items, s.Progress.Sold...)
		stalls = append(stalls, shop)
	}
	if road := s.Place.Road; road != nil && road.Stall != nil {
		stalls = append(stalls, *road.Stall)
	}
	if here := s.Here(); here != nil {
		for _, m := range here.Meetings {
			if m.Present() && !m.Hostile() && m.Stall != nil {
				stalls = append(stalls, *m.Stall)
			}
		}
	}
	if passers := s.PassersHere(); passers != nil && !passers.Hostile() && passers.Stall != nil {
		stalls = append(stalls, *passers.Stall)
	}
	for _, follower := range s.Followers {
		if follower.Stall != nil {
			stalls = append(stalls, *follower.Stall)
		}
	}
	return stalls
}

// PriceOf returns the best price that an item can be had for here, or 0 if nobody sells it.
func (s *State) PriceOf(item *content.Item) int {
	best := 0
	for _, stall := range s.Stalls() {
		if price := town.Price(item, stall); slices.Contains(stall.Items, item.ID) && (best == 0 || price < best) {
			best = price
		}
	}
	return best
}

func (f *form) afford(price int) { f.Need(f.state.Party.Gold >= price, "Needs %d gold.", price) }

func buy(p *play, f *form) func() {
	item, count := row(f, field.Item), readOr(f, field.Count, 1)
	price := count * p.PriceOf(item)
	f.Need(price > 0, "Nobody here sells that.")
	f.afford(price)
	f.Check(p.Party.CanStow(item, count))
	sold := slices.Index(p.Progress.Sold, item.ID)
	buysBack := sold >= 0 && p.InTown() && !item.Shop
	f.Need(!buysBack || count == 1, "The shop sells those back one at a time.")
	return func() {
		if buysBack {
			p.Progress.Sold = slices.Delete(slices.Clone(p.Progress.Sold), sold, sold+1)
		}
		p.Party.Gold -= price
		p.Party.Stow(item.ID, count)
		p.log.Tellf(event.Plain, "Bought: %s, for %d gold.",
			encounter.ItemList(p.Content, slices.Repeat([]string{item.ID}, count)), price)
		p.Party.Rearm(p.Content, &p.log)
	}
}

func sell(p *play, f *form) func() {
	item := row(f, field.Item)
	f.Need(len(p.Stalls()) > 0, "Nobody here is buying.")
	f.Need(p.Party.Inventory[item.ID] > 0, "The pack holds no %s.", item.Name)
	f.Need(town.Offer(item) > 0, "Nobody will put a price on that.")
	return func() {
		p.Party.Gold += town.Offer(item)
		p.Party.Stow(item.ID, -1)
		if !item.Shop && p.Written.Homebrew.Items.Get(item.ID) != nil {
			p.Progress.Sold = with(p.Progress.Sold, item.ID)
		}
		p.log.Tellf(event.Plain, "Sold: %s, for %d gold.", item.Name, town.Offer(item))
	}
}

func buyCharge(p *play, f *form) func() {
	hero, spell := f.hero(field.Who), read(f, field.Spell)
	price := content.Spells[spell.Index()].Price
	f.afford(price)
	f.Need(hero.HP > 0, "%s is dead.", hero.Name)
	f.Need(hero.Hero.IQ >= creature.CastingIQ,
		"%s lacks the IQ of %d that casting needs.", hero.Name, creature.CastingIQ)
	f.Need(hero.Hero.Charges.Room(spell), "%s can hold no more than %d.", hero.Name, creature.MaxCount)
	return func() {
		p.Party.Gold -= price
		hero.Hero.Charges.Learn(spell, 1)
		p.log.Tellf(event.Plain, "%s buys a charge of %s, for %d gold.", hero.Name, spell.Name(), price)
	}
}

func sleep(p *play, f *form) func() {
	f.Need(p.InTown() || p.atTavern(), "There are no beds here.")
	f.Need(p.Party.Weary(p.Content), "Nobody needs a rest.")
	return func() {
		price := town.BedPrice(&p.Party)
		p.Party.Gold -= price
		p.Party.Rest(p.Content, 100)
		p.Party.FieldSomeone()
		p.log.Tellf(event.Good, "The party pays %d gold for its beds, and wakes with all its HP, spells and PP.", price)
		p.wait(Day - p.Time%Day)
	}
}

// pray raises a dead hero, or cures a living one.
func pray(p *play, f *form) func() {
	c := f.member(field.Who)
	dead, price := c.IsHero() && c.HP == 0, town.TemplePrice(c)
	f.Need(dead || c.Conditions.Curable(), "%s needs nothing of the temple.", c.Name)
	f.afford(price)
	return func() {
		p.Party.Gold -= price
		if dead {
			c.HP = 1
			p.log.Tellf(event.Good, "For %d gold, the priests call %s back, with 1 HP.", price, c.Name)
			return
		}
		c.Conditions.Cure()
		p.log.Tellf(event.Good, "For %d gold, the priests cure %s.", price, c.The())
	}
}
