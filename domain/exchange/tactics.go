package exchange

import (
	"fmt"

	"chamberlain/domain/odds"
)

// Tactics says in a sentence what a forecast assumes, for the command line and the pages alike.
func Tactics(f odds.Forecast) string {
	if f.Exact {
		return "The hero Fights every round, and never runs, casts or drinks."
	}
	tactics := "Everyone Fights the weakest enemy within reach"
	if f.Duel {
		tactics = "Each champion Fights until it falls"
	}
	tactics += ", and nobody runs, casts, drinks or throws a scroll"
	if f.Stalled {
		tactics += fmt.Sprintf("; a fight that outlasts %d rounds counts as not won", odds.MaxRounds)
	}
	if f.CutShort {
		tactics += "; a fight too long to play out counts as not won, and widens the margin"
	}
	return tactics + "."
}
