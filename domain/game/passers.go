package game

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// Passers are a meeting that is in no chamber's key: wanderers, a tile's fixed encounter, or what is left
// of a fight with such. They are gone once the party moves on.
type Passers struct {
	encounter.Meeting
	Guard  bool        `json:"guard,omitempty"` // the fixed encounter of the party's tile
	Ambush bool        `json:"ambush,omitempty"`
	Where  Whereabouts `json:"where,omitzero"`
}

// Whereabouts tell one place from another, whichever way the party faces.
type Whereabouts struct {
	Depth int           `json:"depth,omitempty"`
	At    dungeon.Point `json:"at,omitzero"`
	Lone  string        `json:"lone,omitempty"`
	Road  bool          `json:"road,omitempty"`
}

func (p Place) whereabouts() Whereabouts { return Whereabouts{p.Depth, p.At, p.Lone, p.Road != nil} }

// Whereabouts returns the party's.
func (s *State) Whereabouts() Whereabouts { return s.Place.whereabouts() }

// passing is the ID of the passers, who have no place in a chamber's list.
var passing = MeetingID{Meeting: -1}

// PassersHere returns the passers that the party has still to deal with, or nil.
func (s *State) PassersHere() *Passers {
	if s.Passers == nil || !s.Passers.Present() || s.Passers.Where != s.Place.whereabouts() {
		return nil
	}
	return s.Passers
}

// Opening is how a fight with the passers is sure to start. Their own traits may yet make it an ambush.
func (p *Passers) Opening() combat.Opening {
	if p.Ambush {
		return combat.Ambush
	}
	return combat.Fair
}

// admit puts passers before the party, in the place of any others. That stops a trip.
func (p *play) admit(passers Passers) {
	if others := p.PassersHere(); others != nil {
		p.log.Tellf(event.Plain, "The party sees no more of %s.", p.Kind(&others.Meeting).The())
	}
	passers.Met, passers.Where = true, p.Place.whereabouts()
	p.Passers = &passers
	p.mishaps++
}

// seeOffPassers forgets passers who have gone, or been left behind. A guard that was dealt with leaves its tile.
func (p *play) seeOffPassers() {
	gone := p.Passers
	if gone == nil || p.PassersHere() != nil {
		return
	}
	if p.Passers = nil; gone.Guard && !gone.Present() {
		level := p.editLevel(gone.Where.Depth)
		if spot := level.Spot(gone.Where.At); spot.Guard != nil && !spot.Guard.Repeats {
			spot.Guard = nil
			level.SetSpot(spot)
		}
	}
}

// fightPassers begins the fight with them. Only those who came looking for one can lie in wait.
func (p *play) fightPassers(opening combat.Opening, provoked bool) {
	passers := *p.Passers
	p.Passers = nil
	b := p.muster(passers.Band, Source{Guard: passers.Guard})
	b.Treasure = passers.Guard && p.Level().Spot(p.Place.At).Cache.Waiting()
	p.Fight.Roamers = p.roamers(&passers)
	if opening == combat.Fair && !provoked && !p.scouted() {
		opening = b.RollOpening()
	}
	b.Begin(opening)
}

func waveAway(p *play, f *form) func() {
	f.Need(p.PassersHere() != nil, "Nothing is coming.")
	return func() {
		p.Passers = nil
		p.tellRuling(true, "Whatever it was turns aside, and its sounds fade.")
	}
}
