package game

import (
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/tune"
)

// looming finds the meeting whose fight is in prospect in a chamber, which is nil where there is none.
func (s *State) looming(c *encounter.Chamber) (MeetingID, bool) {
	if id, found := s.foremost(); found && c == s.Here() {
		return id, true
	}
	if c == nil {
		return MeetingID{}, false
	}
	if at := c.ForemostAt(); at >= 0 {
		return MeetingID{c.ID, at}, true
	}
	return occupant(c, func(MeetingID, *encounter.Meeting) bool { return true })
}

// Looming returns the meeting that a chamber's [State.Prospect] is of, or nil.
func (s *State) Looming(c *encounter.Chamber) *encounter.Meeting {
	if id, found := s.looming(c); found {
		return s.meeting(id)
	}
	return nil
}

// Prospect returns the fight that the party could have in a chamber or, if that is nil, outside any.
func (s *State) Prospect(c *encounter.Chamber) (tune.Prospect, bool) {
	p := tune.Prospect{Content: s.Content, Party: &s.Party, Depth: s.Depth(), Steadfast: s.Rules.Steadfast}
	if c != nil {
		p.Depth = c.Depth
	}
	if s.Library {
		p.Party = Seasoned(s.builtin, s.Seed, p.Depth)
	}
	if id, found := s.looming(c); found {
		p.Band, p.Opening = s.meeting(id).Band, s.opening(id)
	} else if c == nil && s.Place.Road != nil {
		p.Band, p.Road = s.Place.Road.Team, s.Place.Road
	}
	return p, len(p.Band) > 0 && !s.Party.Lost()
}

// tuneFight makes the fight in prospect as hard as the GM asks, for the party as it stands.
func tuneFight(p *play, f *form) func() {
	c, aim := p.Here(), read(f, field.Peril)
	if f.Has(field.Chamber) {
		c = f.chamber()
	}
	prospect, found := p.Prospect(c)
	f.Need(found, "There is no fight in prospect.")
	f.Need(!prospect.Band.Spared(), "They have been beaten already.")
	return func() {
		fit := prospect.Fit(aim)
		p.recast(c, fit.Band)
		got, band := fit.Forecast.Difficulty(), fit.Band.Describe(p.Content)
		if got == aim {
			p.tellRuling(false, "The fight is now %s: %s.", aim, band)
		} else {
			p.tellRuling(false, "The fight cannot be made %s within Core's bounds. The nearest is %s: %s.",
				aim, got, band)
		}
	}
}

// recast gives the fight in prospect another band.
func (p *play) recast(c *encounter.Chamber, band encounter.Band) {
	id, found := p.looming(c)
	if !found {
		p.editLeg().Team = band
		return
	}
	p.restage(id, func(m *encounter.Meeting) { m.Band = band })
}
