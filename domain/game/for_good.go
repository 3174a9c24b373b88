package game

import "chamberlain/domain/command"

// ForGood reports whether a verb gives up something that neither undo nor play can bring back.
func ForGood(s *State, verb command.Verb) bool {
	switch verb {
	case command.SetMode:
		return true
	case command.Release, command.DismissHero:
		return s.Rules.Ironman
	}
	return false
}
