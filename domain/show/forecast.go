package show

import (
	"chamberlain/domain/command"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
)

// Foresees reports whether there is a fight that a GM would want foreseen: one that is on, or that
// the party faces, or that the chamber being read holds.
func (seat Seat) Foresees(s *game.State) bool {
	_, found := s.Prospect(viewer{s, seat}.reading())
	return s.Fight != nil || found
}

// Question returns the fight that the seat [Seat.Foresees], if there is one.
func (seat Seat) Question(s *game.State) (odds.Question, bool) {
	if s.Fight != nil {
		return odds.Question{Content: s.Content, Party: &s.Party, Fight: &s.Fight.Fight}, true
	}
	if prospect, found := s.Prospect(viewer{s, seat}.reading()); found {
		return prospect.Question(), true
	}
	return odds.Question{}, false
}

// tuning offers each difficulty for the fight in prospect in a chamber, or outside any.
func (v viewer) tuning(c *encounter.Chamber) (offers scene.Offers) {
	if prospect, found := v.Prospect(c); !found || prospect.Band.Spared() || v.Fight != nil {
		return nil
	}
	tune := command.TuneFight.Of()
	if c != nil {
		tune = tune.And(field.Chamber.Is(c.ID))
	}
	for _, aim := range field.Peril.Words {
		offers = append(offers, v.offer(tune.And(field.Peril.Is(aim))))
	}
	return offers
}

// foreseen names the encounter whose fight is in prospect, if a chamber holds others.
func (v viewer) foreseen(c *encounter.Chamber) string {
	m := v.Looming(c)
	for i := 0; m != nil && c != nil && v.Fight == nil && i < len(c.Meetings); i++ {
		if other := &c.Meetings[i]; other != m && other.Present() {
			return v.Kind(m).The()
		}
	}
	return ""
}
