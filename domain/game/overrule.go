package game

import (
	"strings"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

func addHero(p *play, f *form) func() {
	race, class, name := row(f, field.Race), row(f, field.Class), readOr(f, field.Name, "")
	f.roomForHero()
	f.roomOnTheRoll()
	return func() {
		hero := p.peer(race, class, &p.Streams.Prep)
		if name != "" {
			hero.Name = name
		}
		p.Party.Enlist(hero)
		p.tellRuling(true, "%s, %s, joins the party.", hero.Name, event.A(hero.Species))
	}
}

// peer makes a ready hero of the party's average level.
func (p *play) peer(race *content.Race, class *content.Class, s *dice.Stream) creature.Creature {
	levels := 0
	for _, hero := range p.Party.Heroes {
		levels += hero.Level
	}
	hero := creature.ReadyHero(race, class, s)
	hero.Name = p.Party.FreshName(race, s)
	hero.SetLevel(levels/len(p.Party.Heroes), p.Content, s)
	hero.Refill(class)
	return hero
}

func addCaptive(p *play, f *form) func() {
	kind, level := row(f, field.Vessel), readOr(f, field.Level, 3*p.Depth())
	return func() {
		captive := creature.NewVessel(p.Content, kind, level, &p.Streams.Prep)
		if stabled := p.Party.Keep(captive); stabled {
			p.tellRuling(true, "%s (level %d) goes to the party's stable.", captive.The(), level)
			return
		}
		if p.Fight == nil {
			p.Party.FieldSomeone()
		}
		p.tellRuling(true, "%s (level %d) is bound to the party.", captive.The(), level)
	}
}

func setGold(p *play, f *form) func() {
	gold := read(f, field.Gold)
	return func() {
		p.tellRuling(true, "The purse: %d → %d gold.", p.Party.Gold, gold)
		p.Party.Gold = gold
	}
}

func setItem(p *play, f *form) func() {
	item, count := row(f, field.Item), read(f, field.Stock)
	return func() {
		had := p.Party.Inventory[item.ID]
		p.Party.Stow(item.ID, count-had)
		p.tellRuling(true, "%s: %d → %d in the pack.", item.Name, had, count)
	}
}

func setPartyLevel(p *play, f *form) func() {
	depth := read(f, field.Depth)
	return func() {
		p.suitLevels(depth)
		p.Prep.Depth = depth
		p.tellRuling(true, "The party is set to suit depth %d: heroes at level %d, vessels at level %d.",
			depth, 2*depth, 3*depth)
	}
}

func outfitParty(p *play, f *form) func() {
	depth := read(f, field.Depth)
	return func() {
		p.Party.Outfit(p.Content, depth)
		p.tellRuling(true, "The party is outfitted as if it had fought its way to depth %d.", depth)
	}
}

func restParty(p *play, _ *form) func() {
	return func() {
		p.Party.Rest(p.Content, 100)
		for c := range p.Party.Members() {
			c.Relieve()
		}
		if p.Fight == nil {
			p.Party.FieldSomeone()
		}
		p.tellRuling(true, "The party rests. The living have their HP, spells and PP back, and every condition ends.")
		if len(p.Party.Living()) < len(p.Party.Heroes) {
			p.tellRuling(false, "A rest raises nobody. To bring a hero back, heal them on their sheet.")
		}
	}
}

// troop reads a kind of enemy, how many, and their level, which by default suits the depth.
func (f *form) troop(depth int) encounter.Troop {
	t := encounter.Troop{Number: readOr(f, field.HowMany, 1)}
	t.Kind, t.Vessel = strings.CutPrefix(f.Get(field.Enemy), field.VesselPrefix)
	if t.Vessel && f.Need(f.state.Content.Vessels.Get(t.Kind) != nil, "%v", refuse.Unknown("vessel", t.Kind)) {
		t.Level = readOr(f, field.VesselLevel, readOr(f, field.Level, 3*depth))
		return t
	}
	foe := row(f, field.Enemy)
	t.Kind, t.Vessel = foe.ID, false
	t.Level = readOr(f, field.LevelOf(creature.FoeNature), foe.LevelAt(depth))
	return t
}

// seeded gives a troop of vessels the seed of their abilities.
func (p *play) seeded(t encounter.Troop) encounter.Troop {
	if t.Vessel {
		t.Seed = encounter.VesselTroop(t.Kind, t.Level, &p.Streams.Prep).Seed
	}
	return t
}

// addEnemy adds enemies to the fight, or starts one against them.
func addEnemy(p *play, f *form) func() {
	troop := f.troop(p.Depth())
	number := readOr(f, field.Horde, troop.Number)
	if p.Fight != nil && f.Need(!f.Has(field.Horde), "A fight is joined by one group at a time.") {
		f.Check(p.Battle().CanReinforce(troop.Nature(), troop.Kind, troop.Number))
	}
	return func() {
		troop := p.seeded(troop)
		band := inGroups(troop, number)
		if p.Fight == nil {
			p.muster(band, Source{}).Begin(combat.Fair)
			return
		}
		must(p.battle().Admit(troop.Raise(p.Content, &p.Streams.Prep)))
		p.tellRuling(true, "Joining the fight: %s.", band.Describe(p.Content))
	}
}

func endFight(p *play, f *form) func() {
	outcome := read(f, field.Outcome)
	return func() {
		if outcome == combat.Stopped {
			p.tellRuling(true, "The fight is called off.")
			p.battle().End(combat.Stopped)
			return
		}
		p.tellRuling(true, "The enemy is beaten.")
		if p.Fight.Duel != nil {
			p.Fight.Duel.Reserve = nil
		}
		for i := range p.Fight.Enemies {
			if enemy := &p.Fight.Enemies[i]; enemy.Standing() && enemy.Stance.Turncoat {
				p.battle().Quit(enemy, creature.Yielded)
			} else if enemy.Standing() {
				enemy.Wound(enemy.HP)
				fell(enemy)
			}
		}
	}
}

// stopIfDeserted calls off a fight whose last enemy the GM has removed, which is no victory.
func (p *play) stopIfDeserted() {
	if b := p.battle(); len(b.StandingEnemies()) == 0 && (b.Duel == nil || len(b.Duel.Reserve) == 0) {
		p.tellRuling(true, "With nobody left to fight, the fight is called off.")
		b.End(combat.Stopped)
	}
}
