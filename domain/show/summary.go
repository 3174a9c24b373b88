package show

import (
	"fmt"
	"strings"

	"chamberlain/domain/game"
)

// Summary is one line on how a game stands, fit for a player to read.
func Summary(s *game.State) string {
	v := viewer{State: s}
	words := []string{"Table game"}
	if s.Rules.AutoGM {
		words[0] = "Solo"
	}
	if s.Rules.Ironman {
		words = append(words, "ironman")
	}
	switch {
	case s.Won:
		words = append(words, "won", fmt.Sprint(s.Fights, " fights"))
	case s.Party.Lost():
		words = append(words, "lost", fmt.Sprint("deepest level ", s.TrueDeepest()))
	case s.Fight != nil:
		words = append(words, v.status()[0], fmt.Sprint("in a fight, round ", s.Fight.Round))
	default:
		words = append(words, v.status()[0])
	}
	return strings.Join(words, " · ")
}
