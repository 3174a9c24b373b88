package game

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// maxRoll is how many heroes a game can have, in the party and at the guild together.
const maxRoll = 18

// A Draft is a hero being made: a race roll, then five points, then a class, then gear and a name.
type Draft struct {
	Hero   creature.Creature `json:"hero"`
	Gold   int               `json:"gold"`
	Points int               `json:"points"` // still to share
}

// Trained reports whether the draft has a class.
func (d *Draft) Trained() bool { return d.Hero.Kind != "" }

func (f *form) roomOnTheRoll() {
	party := &f.state.Party
	f.Need(party.Size()+len(party.Guild) < maxRoll,
		"The guild's roll is full, at %d heroes. Dismiss one first.", maxRoll)
}

// DraftOf returns the hero that a seat is making, or nil.
func (s *State) DraftOf(seat Seat) *Draft { return s.Drafts[seat.key()] }

// atGuild refuses to make a hero out of town, but for a guest who has none to play.
func (p *play) atGuild(f *form) {
	guest := p.seat.Guest
	f.Need(p.InTown() || guest != nil && !slices.ContainsFunc(p.Party.Living(), p.seat.Plays), "That is done in town.")
}

// draft reads a copy of the hero that the seat is making.
func (p *play) draft(f *form) *Draft {
	p.atGuild(f)
	if !f.Need(p.DraftOf(p.seat) != nil, "No hero is being made.") {
		return &Draft{}
	}
	return new(*p.DraftOf(p.seat))
}

func (p *play) setDraft(draft *Draft) {
	p.Drafts = withEntry(p.Drafts, p.seat.key(), draft, draft != nil)
}

func rollHero(p *play, f *form) func() {
	p.atGuild(f)
	race := row(f, field.Race)
	f.roomOnTheRoll()
	return func() {
		hero := creature.RollHero(race, &p.Streams.Prep)
		hero.Name = p.Party.FreshName(race, &p.Streams.Prep)
		p.setDraft(&Draft{Hero: hero, Gold: creature.StartingGold(&p.Streams.Prep), Points: creature.BonusPoints})
		p.log.Tellf(event.Plain, "%s steps forward: ST %d, DX %d, IQ %d, %d HP.",
			event.A(race.Name), hero.Hero.ST, hero.Hero.DX, hero.Hero.IQ, hero.HP)
	}
}

func spendPoint(p *play, f *form) func() {
	draft, which := p.draft(f), read(f, field.Attribute)
	f.Need(draft.Points > 0, "All five points are spent.")
	f.Need(draft.Hero.Hero.Raise(which, 1) == 1, "%s is at %d already.", which.Name(), creature.MaxAttribute)
	return func() {
		draft.Points--
		p.setDraft(draft)
	}
}

func chooseClass(p *play, f *form) func() {
	draft, class := p.draft(f), row(f, field.Class)
	f.Need(draft.Points == 0, "Share out the five points first.")
	f.Need(!draft.Trained(), "The class is chosen.")
	return func() {
		draft.Hero.Train(class)
		p.setDraft(draft)
	}
}

func finishHero(p *play, f *form) func() {
	draft := p.draft(f)
	hero := &draft.Hero
	f.Need(draft.Trained(), "Choose a class first.")
	f.roomOnTheRoll()
	hero.Name = readOr(f, field.Name, hero.Name)
	hero.Hero.Weapon.Tier, hero.Hero.Armour.Tier = read(f, field.Weapon), read(f, field.Armour)
	f.Need(hero.GearCost(p.Content) <= draft.Gold, "That gear costs %d gold, and the hero has %d.",
		hero.GearCost(p.Content), draft.Gold)
	return func() {
		p.setDraft(nil)
		p.graduate(*hero, draft.Gold-hero.GearCost(p.Content))
	}
}

// hireHero makes a hero of a class at one press.
func hireHero(p *play, f *form) func() {
	p.atGuild(f)
	class := row(f, field.Class)
	f.roomOnTheRoll()
	return func() {
		// A caster needs a race that can reach the IQ for it.
		races := p.Content.Races.Where(func(r *content.Race) bool {
			return len(class.Spells) == 0 || r.IQ+creature.BonusPoints >= creature.CastingIQ
		})
		race := dice.Pick(&p.Streams.Prep, races)
		hero := creature.ReadyHero(race, class, &p.Streams.Prep)
		hero.Name = p.Party.FreshName(race, &p.Streams.Prep)
		p.graduate(hero, creature.StartingGold(&p.Streams.Prep)-hero.GearCost(p.Content))
	}
}

// BringsGold reports whether the next hero made is one of the first six of a party of the player's own.
// Any other brings nothing and has its gear on loan, or hiring heroes would be a living.
func (s *State) BringsGold() bool { return s.Founding || s.Founders > 0 }

// graduate enrols a hero that the guild has made, who has some gold left after buying gear.
func (p *play) graduate(hero creature.Creature, gold int) {
	if p.Founding {
		p.cue(PartyFounded)
		p.Founding, p.Founders = false, creature.MaxHeroes
		p.Party.Heroes, p.Party.Gold, hero.Row = nil, 0, content.Front
	}
	if p.BringsGold() {
		p.Founders--
		p.Party.Gold += gold
	} else {
		hero.Hero.Weapon.Lent, hero.Hero.Armour.Lent = hero.Hero.Weapon.Tier > 0, hero.Hero.Armour.Tier > 0
	}
	p.enrol(hero)
}

// enrol adds a new hero to the party or, if that is full, to the guild's roll.
func (p *play) enrol(hero creature.Creature) {
	if p.Party.Size() < creature.MaxHeroes {
		p.hero = p.Party.Enlist(hero).ID
		p.log.Tellf(event.Good, "%s, %s, joins the party.", hero.Name, event.A(hero.Species))
		return
	}
	hero.ID = p.Party.NewID()
	p.Party.Guild = append(p.Party.Guild, hero)
	p.log.Tellf(event.Good, "%s, %s, waits at the guild for a place.", hero.Name, event.A(hero.Species))
}

// dismissHero strikes a hero, living or dead, off the roll. What the party owns of its gear goes into the pack.
func dismissHero(p *play, f *form) func() {
	hero := f.creature(field.Who)
	f.Need(!p.Founding, "The party has no hero yet.")
	f.Need(hero.IsHero(), "%s is not a hero.", hero.Name)
	f.Need(!hero.IsAlly(), "%s is only passing through.", hero.Name)
	f.Need(p.seat.Plays(hero), "That hero is not yours.")
	f.atHome(p.seat)
	f.spareHero(hero)
	return func() {
		if hero.HP == 0 {
			p.log.Tellf(event.Plain, "%s is laid to rest, and struck off the guild's roll.", hero.Name)
		} else {
			p.log.Tellf(event.Plain, "%s is dismissed, and leaves for good.", hero.Name)
		}
		for _, kind := range field.Slot.Words {
			if item := hero.Hero.Keepsake(kind, p.Content); item != nil {
				p.log.Tellf(event.Plain, "The party keeps %s.", encounter.Some(item, 1))
				if err := p.Party.CanStow(item, 1); err != nil {
					p.log.Tellf(event.Plain, "%v One is left behind.", err)
				}
				p.Party.Unequip(hero, kind, p.Content)
			}
		}
		p.strikeOff(hero.ID)
	}
}
