package show

import (
	"chamberlain/domain/combat"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
)

// Foresees reports whether there is a fight that a GM would want foreseen: one that is on, or that
// the party faces, or that the chamber being read holds.
func (seat Seat) Foresees(s *game.State) bool {
	if s.Fight != nil {
		return true
	}
	band, _ := viewer{s, seat}.looming()
	return len(band) > 0 && !s.Party.Lost()
}

// Question returns the fight that the seat [Seat.Foresees], if there is one.
func (seat Seat) Question(s *game.State) (odds.Question, bool) {
	if !seat.Foresees(s) {
		return odds.Question{}, false
	}
	if s.Fight != nil {
		return odds.Question{Content: s.Content, Party: &s.Party, Fight: &s.Fight.Fight}, true
	}
	v := viewer{s, seat}
	band, opening := v.looming()
	party := s.Party.Clone()
	b := &combat.Battle{Fight: &combat.Fight{}, Party: &party, Content: s.Content, Dice: &dice.Stream{}}
	if road := s.Place.Road; road != nil && v.reading() == nil {
		road.Muster(b)
	} else {
		band.Muster(b)
	}
	return odds.Question{Content: s.Content, Party: &party, Fight: b.Fight, Fresh: true, Opening: opening}, true
}

func (v viewer) looming() (encounter.Band, combat.Opening) {
	c := v.reading()
	switch {
	case v.Prowlers != nil && v.InDungeon() && c == v.Here():
		return v.Prowlers.Band, v.Prowlers.Opening()
	case c == nil && v.Place.Road != nil:
		return v.Place.Road.Team, combat.Fair
	case c == nil:
		return nil, combat.Fair
	}
	m := c.Foremost()
	for i := 0; m == nil && i < len(c.Meetings); i++ {
		if c.Meetings[i].Present() {
			m = &c.Meetings[i]
		}
	}
	if m == nil {
		return nil, combat.Fair
	}
	return m.Band, m.Opening()
}
