package game

import (
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/odds"
	"chamberlain/domain/stir"
	"chamberlain/domain/tune"
)

// Roamers says what sort of wanderers a fight is with, if it is with any.
type Roamers string

// The sorts.
const (
	Wandering Roamers = "wandering"
	Chased    Roamers = "chased"
)

// share is the part of a fight's experience that it earns, so that pacing a corridor is no way to grow.
func (r Roamers) share(xp int) int {
	switch r {
	case Wandering:
		return xp / 2
	case Chased:
		return 0
	}
	return xp
}

// goBy has the automatic GM tell in one line of wanderers who are not worth stopping for, and reports whether it has.
func (p *play) goBy(passers *Passers) bool {
	var phrase string
	switch {
	case !p.Rules.AutoGM || p.Party.Helpless():
	case passers.Hostile():
		phrase = p.giveWay(passers)
	case !p.hasNews(&passers.Meeting):
		phrase = "passes-by"
	}
	if phrase != "" {
		p.log.Tell(event.Plain, p.Content.Say(&p.Streams.Words, phrase,
			"{who}", passers.Band.Name(p.Content), "{what}", passers.Doing))
	}
	return phrase != ""
}

// hasNews reports whether wanderers have a choice that none have offered on this level, and notes that they have.
func (p *play) hasNews(m *encounter.Meeting) (news bool) {
	for _, choice := range p.Choices(m) {
		if !slices.Contains(p.Known[p.Place.Depth].Offered, choice.ID) {
			known := p.editKnown(p.Place.Depth)
			known.Offered, news = with(known.Offered, choice.ID), true
		}
	}
	return news
}

// giveWay has hostile wanderers avoid the party if they would, and returns the phrase that tells how. Only the
// outmatched can be chased: the others might well win.
func (p *play) giveWay(passers *Passers) (phrase string) {
	if passers.Band.Bossed(p.Content) {
		return ""
	}
	forecast, mindless := p.glance(passers.Band, passers.Opening()), passers.Band.Mindless(p.Content)
	switch {
	case p.outmatches(forecast, triflingAbroad(p.Place.Depth)):
		if p.Scattered, p.scattering = passers.Band, true; mindless {
			return "outpaced"
		}
		return "scatters"
	case p.Known[p.Place.Depth].Beaten < mastery || forecast.Win < 0.5:
		return ""
	case mindless:
		return "evaded"
	}
	return "keeps-away"
}

// mastery is how many bands of a level's wanderers the party must beat for the rest to keep away. It ends the run of
// bad luck in which each fight calls for a camp, and each camp for a fight.
const mastery = 3

// countBeaten counts a fight towards the mastery of its level.
func (p *play) countBeaten(fight *Fight) {
	wandered := fight.Roamers == Wandering && !fight.Source.Guard
	if !p.Rules.AutoGM || !p.InDungeon() || !wandered || fight.Outcome != combat.Won {
		return
	}
	known := p.editKnown(p.Place.Depth)
	if known.Beaten++; known.Beaten == mastery {
		p.log.Tell(event.Good, "The party has the measure of this level. Wanderers keep away unless it looks weak.")
	}
}

// triflingAbroad is the percentage of its HP that a party can lose to wanderers who never stood a chance. The deep ones
// are many, and have lived long by picking their fights.
func triflingAbroad(depth int) int { return 10 + 2*depth }

// triflingAtHome is the same for those who have a place to keep.
const triflingAtHome = 12

// daunts reports whether the party outmatches those who keep a chamber or a tile. A short adventure has few fights to
// spare, so there it daunts only one who is alone.
func (p *play) daunts(band encounter.Band, opening combat.Opening) bool {
	spare := len(p.Site().Depths()) > DelveLevels || band.Size() == 1
	return p.Rules.AutoGM && spare && !p.Party.Helpless() && !band.Bossed(p.Content) &&
		p.outmatches(p.glance(band, opening), triflingAtHome)
}

// glance is a quick forecast of a fight between a band and the party as it stands.
func (s *State) glance(band encounter.Band, opening combat.Opening) odds.Forecast {
	return odds.Glance(tune.Prospect{Content: s.Content, Party: &s.Party, Band: band, Opening: opening}.Question())
}

// outmatches reports whether a forecast has the party sure to win, at a trifling cost.
func (p *play) outmatches(forecast odds.Forecast, trifling int) bool {
	hp, _ := p.vigour()
	return forecast.Win == 1 && 100*forecast.HPLost < float64(trifling*hp)
}

// sizeUp has the automatic GM decide, once, whether a hostile that keeps a chamber or a tile has any stomach for a
// fight. Whoever holds a Boss Chamber has, and so has one that is springing on the party.
func (p *play) sizeUp(id MeetingID) {
	if id == passing && !p.Passers.Guard || p.meeting(id).Heart != "" {
		return
	}
	c, m := p.editMeeting(id)
	m.Heart = encounter.Bold
	if !m.Pounces && !c.HeldBy(id.Meeting) && p.daunts(m.Band, m.Opening()) {
		m.Heart = encounter.Daunted
		p.log.Tellf(event.Good, "The party is more than a match for %s.", p.Kind(m).The())
	}
}

// Daunted reports whether hostiles who were daunted still are. A GM decides that for themself, and nobody fears a
// party that lies helpless.
func (s *State) Daunted(m *encounter.Meeting) bool {
	return m.Hostile() && m.Heart == encounter.Daunted && s.Rules.AutoGM && !s.Party.Helpless()
}

// roamers says what sort a fight with passers would be. A guard that returns is no better hunting than wanderers who
// are chased, if it does not even stand its ground.
func (p *play) roamers(passers *Passers) Roamers {
	if !passers.Guard {
		return Wandering
	}
	switch guard := p.Level().Spot(p.Place.At).Guard; {
	case guard == nil || !guard.Repeats:
		return ""
	case passers.Heart == encounter.Daunted:
		return Chased
	}
	return Wandering
}

// driveOff routs occupants who are daunted, with no blow struck.
func driveOff(p *play, f *form) func() {
	m := p.Foremost()
	f.Need(m != nil && p.Daunted(m), "It would take a fight.")
	return func() {
		id, _ := p.foremost()
		lined := &Fight{Fight: combat.Fight{Enemies: p.lineUp(p.roller())}, Source: Source{MeetingID: id}}
		for i := range lined.Enemies {
			lined.Enemies[i].Stance.Fate = creature.Routed
		}
		c, _ := p.editMeeting(id)
		p.log.Tellf(event.Good, "The party drives off %s.", m.Band.Name(p.Content))
		if p.sightBand(m.Band); id == passing {
			lined.Roamers = p.roamers(p.Passers)
			if cache := p.editLevel(p.Place.Depth).Spot(p.Place.At).Cache; cache.Waiting() {
				cache.Award(&p.Party, p.Content, &p.log)
			}
		} else {
			c.Remember("The party drove off " + p.Kind(m).The() + " here.")
			p.provoke(stir.Emptied, m.Band.Person().ID)
		}
		p.regroup(lined)
	}
}

// giveChase runs down the last wanderers who scattered. Cornered, they fight.
func giveChase(p *play, f *form) func() {
	listed := !slices.ContainsFunc(p.Scattered, func(t encounter.Troop) bool { return !t.Listed(p.Content) })
	f.Need(len(p.Scattered) > 0 && listed, "There is nobody to chase.")
	return func() {
		band := p.Scattered
		p.log.Tellf(event.Plain, "The party gives chase, and corners %s.", band.Name(p.Content))
		p.Passers = nil
		b := p.muster(band, Source{})
		p.Fight.Roamers = Chased
		b.Begin(combat.Fair)
	}
}

// loseTrail forgets wanderers who scattered before a step that has taken the party elsewhere.
func (p *play) loseTrail() {
	moved := p.Place.whereabouts() != p.before.Place.whereabouts()
	if !p.InDungeon() || moved && !p.scattering {
		p.Scattered = nil
	}
}
