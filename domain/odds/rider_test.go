package odds_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/odds"
)

func TestTheOddsOfAPiercingMoveIgnoreItsTargetsDefences(t *testing.T) {
	for rider, want := range map[content.Rider]float64{"": 0.5, content.Pierces: 0.75} {
		newt, dragon := vessel(), foe(10)
		newt.Vessel.Moves[0].Rider, dragon.HP = rider, 1
		q := fresh(t, side{pell(), newt}, side{dragon})
		attack := combat.Attack{By: &q.Party.Captives[0], At: &q.Fight.Enemies[0]}
		near(t, "the chance to kill, with the rider "+string(rider), odds.Kill(battle(q), attack), want, 1e-9)
	}
}
