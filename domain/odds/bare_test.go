package odds_test

import (
	"testing"

	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/odds"
)

// bareDuel is the floor that the engine is measured against: Pell and a foe of level 5, with the
// engine's own dice and every number a constant.
func bareDuel(s *dice.Stream) (won bool, rounds, lost int) {
	const st, dx, armour, level, full = 12, 12, 2, 5, 23
	hp, weapon, vitality := full, 2, 3*level+s.Die(4)-1
	foeAttacks := func() {
		if s.Die(100) > 20+5*(11-level)+2*dx {
			hp -= max(s.Die(level)-1+(15+2*level)/6-armour, 0)
		}
	}
	for hp > 0 {
		rounds++
		if s.Die(100) <= 20+5*(11-level)+dx+3*weapon {
			if vitality -= max(weapon+st/3+s.Die(5)-3, 1); vitality <= 0 {
				if s.Die(100) > 70 {
					foeAttacks()
				}
				break
			}
			if weapon > 0 && s.Die(100) <= 5 {
				weapon = 0
			}
		}
		foeAttacks()
	}
	return hp > 0, rounds, full - max(hp, 0)
}

func bareForecast(trials int) odds.Forecast {
	s, wins, rounds, lost := dicetest.Stream(1), 0, 0, 0
	for range trials {
		won, r, l := bareDuel(s)
		if won {
			wins++
		}
		rounds, lost = rounds+r, lost+l
	}
	n := float64(trials)
	return odds.Forecast{Win: float64(wins) / n, Rounds: float64(rounds) / n, HPLost: float64(lost) / n}
}

func TestTheBareLoopPlaysTheSameDuel(t *testing.T) {
	bare, exact := bareForecast(200_000), foresee(t, fresh(t, side{pell()}, side{foe(5)}), 0)
	near(t, "win", bare.Win, exact.Win, 0.0004)
	near(t, "rounds", bare.Rounds, exact.Rounds, 0.02)
	near(t, "HP lost", bare.HPLost, exact.HPLost, 0.04)
}
