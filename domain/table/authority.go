package table

import "chamberlain/domain/game"

// isGM reports whether a seat runs the game, which under the automatic GM nobody does.
func (t *table) isGM(s seat) bool { return s.Role == Owner && !t.position.state.Rules.AutoGM }

// seesSecrets reports whether a seat is the GM's, and not turned to face the players.
func (t *table) seesSecrets(s seat) bool { return t.isGM(s) && !s.Focus.HiddenSecrets() }

// gameSeat is what the rules need to know of a seat.
func (t *table) gameSeat(s seat) game.Seat {
	gs := game.Seat{GM: t.isGM(s)}
	if s.Role != Owner {
		steers := s.Role == Player && (t.company.Steerer == everyone || t.company.Steerer == s.ID)
		gs.Guest = &game.Guest{ID: s.ID, Heroes: s.Heroes, Steers: steers}
	}
	return gs
}

// nameOf is what the others call a seat.
func (t *table) nameOf(s seat) string {
	switch {
	case t.isGM(s):
		return "The GM"
	case s.Role == Owner:
		return hostName
	}
	return s.Name
}
