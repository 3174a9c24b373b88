package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
)

// startFight fights whoever the party faces, and so provokes one that was not hostile.
// The GM may name another of the chamber's occupants; a hidden one ambushes.
func startFight(p *play, f *form) func() {
	if road := p.Place.Road; road != nil {
		f.Need(len(road.Team) > 0, "There is nobody here to fight.")
		return p.duel
	}
	if p.Prowlers != nil && p.InDungeon() {
		return p.fightProwlers
	}
	here := f.here()
	m := here.Foremost()
	if f.Has(field.Meeting) && f.Need(p.seat.GM, "Only the GM can do that.") {
		m = f.meeting(here)
	}
	if !f.Need(m != nil, "There is nobody here to fight.") {
		return nil
	}
	return func() { p.fightMeeting(here, m, m.Opening()) }
}

func (p *play) fightMeeting(c *encounter.Chamber, m *encounter.Meeting, opening combat.Opening) {
	c, m, at := p.editMeeting(c, m)
	p.introduce(m)
	if !m.Hostile() {
		m.Disposition = content.Hostile
		p.log.Tellf(event.Bad, "The party has provoked %s.", p.Kind(m).The())
	}
	m.Pounces = false
	// The treasure waits for the last fight that could be had over it.
	contested := slices.ContainsFunc(slices.Delete(slices.Clone(c.Meetings), at, at+1), func(other encounter.Meeting) bool {
		return other.Present() && (other.Hostile() || p.Kind(&other).Guards)
	})
	b := p.muster(m.Band, Source{Chamber: c.ID, Meeting: at})
	b.Treasure = c.Treasure.Waiting() && !contested
	b.Begin(opening)
}

// muster sets up a fight against a band, which the caller then begins.
func (p *play) muster(band encounter.Band, source Source) *combat.Battle {
	b := p.openFight(band, source)
	band.Muster(b)
	return b
}

// openFight sets up a fight that has no enemies yet, and announces those that the party can see.
func (p *play) openFight(seen encounter.Band, source Source) *combat.Battle {
	p.Fights++
	p.Fight, p.Newcomers = &Fight{Source: source}, nil
	p.cue(FightBegun)
	if source != (Source{}) {
		p.cue(Interrupted)
	}
	p.log.Tell(event.Heading, "A fight")
	p.log.Tellf(event.Plain, "The party faces %s.", seen.Describe(p.Content))
	return p.battle()
}
