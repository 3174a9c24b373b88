package odds_test

import (
	"math/rand/v2"
	"testing"

	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/odds"
)

// A loop plays one duel with no engine: Pell against a foe of level 5.
type loop func() (won bool, rounds, lost int)

// bareLoop is the duel as anyone would write it, for any hero and level, over math/rand.
func bareLoop(hero creature.Creature, level int) loop {
	r, h := rand.New(rand.NewPCG(1, 2)), hero.Hero
	return func() (won bool, rounds, lost int) {
		hp, weapon, vitality := hero.HP, h.Weapon.Tier, 3*level+r.IntN(4)
		foeAttacks := func() {
			if r.IntN(100) >= 20+5*(11-level)+2*h.DX {
				hp -= max(r.IntN(level)+(15+2*level)/6-h.Armour.Tier, 0)
			}
		}
		for hp > 0 {
			rounds++
			if r.IntN(100) < 20+5*(11-level)+h.DX+3*weapon {
				if vitality -= max(weapon+h.ST/3+r.IntN(5)-2, 1); vitality <= 0 {
					if r.IntN(100) >= 70 {
						foeAttacks()
					}
					break
				}
				if weapon > 0 && r.IntN(100) < 5 {
					weapon = 0
				}
			}
			foeAttacks()
		}
		return hp > 0, rounds, hero.HP - max(hp, 0)
	}
}

// tightLoop is the duel tuned for speed: the engine's own dice, and every number a constant.
func tightLoop(s *dice.Stream) loop {
	const st, dx, armour, level, full = 12, 12, 2, 5, 23
	return func() (won bool, rounds, lost int) {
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
}

func (play loop) forecast(trials int) odds.Forecast {
	wins, rounds, lost := 0, 0, 0
	for range trials {
		won, r, l := play()
		if won {
			wins++
		}
		rounds, lost = rounds+r, lost+l
	}
	n := float64(trials)
	return odds.Forecast{Win: float64(wins) / n, Rounds: float64(rounds) / n, HPLost: float64(lost) / n}
}

func TestTheLoopsPlayTheSameDuelAsTheEngine(t *testing.T) {
	exact := foresee(t, fresh(t, side{pell()}, side{foe(5)}), 0)
	for name, play := range map[string]loop{"bare": bareLoop(pell(), 5), "tight": tightLoop(dicetest.Stream(1))} {
		f := play.forecast(200_000)
		near(t, name+": win", f.Win, exact.Win, 0.0004)
		near(t, name+": rounds", f.Rounds, exact.Rounds, 0.02)
		near(t, name+": HP lost", f.HPLost, exact.HPLost, 0.04)
	}
}
