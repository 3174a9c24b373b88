package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

// band begins a fight in which morale counts, against groups of enemies.
func band(t *testing.T, groups ...side) table {
	t.Helper()
	b := muster(t, side{hero()})
	for _, group := range groups {
		b.must(b.Muster(group))
	}
	b.Treasure, b.Whims, b.Morale = true, dicetest.Stream(1), combat.Morale{}
	b.Begin(combat.Fair)
	return b
}

func several(n int, kind string) (group side) {
	for range n {
		c := foe(1)
		c.Kind, c.Foe.Mind = kind, pack.Foes.Get(kind).Mind
		group = append(group, c)
	}
	return group
}

func (b table) slay(enemy int) {
	b.Hurt(b.enemy(enemy), 999)
	b.Advance()
}

func TestMoraleIsCheckedOnceWhenHalfTheirNumberHasFallen(t *testing.T) {
	for script, want := range map[string]creature.Tactic{
		"d100:53": creature.Strike, "d100:54": creature.Yield, "d100:55": creature.Flee,
	} {
		b := band(t, several(4, "orc"))
		b.slay(0)
		b.rolling(script).slay(1)
		equal(t, script, [2]creature.Tactic{b.intent(2).Do, b.intent(3).Do}, [2]creature.Tactic{want, want})
		b.rolling("").slay(2)
	}
}

func TestEachGroupChecksWhenTheLeaderFallsAndBeastsNeverYield(t *testing.T) {
	b := band(t, several(3, "orc"), several(3, "cellar-rat"), side{foe(3)})
	equal(t, "the leader", b.enemy(6).Stance.Leader, true)
	b.rolling("d100:100 d100:100").slay(6)
	equal(t, "orcs and rats", [2]creature.Tactic{b.intent(0).Do, b.intent(3).Do},
		[2]creature.Tactic{creature.Yield, creature.Flee})
	b.rolling("").passRound()
	equal(t, "the outcome", b.Outcome, combat.Won)
	equal(t, "experience", b.Experience(), 6*10+30)
}

func TestTheMindlessBossesAndThoseUnderOrdersCheckNoMorale(t *testing.T) {
	b := band(t, several(3, "orc"), several(1, "skeleton"), side{boss()}, several(1, "orc"))
	b.order(5, strikeAt(b.hero(0)))
	for i := range 3 {
		b.rolling("").slay(i)
	}
	equal(t, "halved", b.Morale.Halved, true)
}

func TestNerveGoesByThreatAndNature(t *testing.T) {
	for want, c := range map[int]creature.Creature{
		80: foe(10), 33: foe(1, content.Timid), 76: foe(2, content.Drilled),
	} {
		equal(t, "nerve", combat.Nerve(&c), want)
	}
}

func TestTheRoutedKeepWhatTheyStoleAndThoseWhoYieldDoNot(t *testing.T) {
	b := band(t, several(2, "orc"))
	b.enemy(0).Stance.Stolen, b.enemy(1).Stance.Stolen = 5, 7
	b.Quit(b.enemy(0), creature.Routed)
	b.Quit(b.enemy(1), creature.Yielded)
	b.Advance()
	equal(t, "gold", b.Party.Gold, 7)
}

func TestAPartyThatFightsOnSparesThoseAboutToYieldWhoNeedNoTurnToDoSo(t *testing.T) {
	b := band(t, side{withHP(1, foe(1, content.Slow))}, side{foe(1)})
	b.Morale.Steadfast = true
	b.order(0, creature.Intent{Do: creature.Yield})
	b.rolling("d100:1 d5:1" + dodged).EveryoneFights(b.enemy(0).ID)
	equal(t, "the slow one's fate", b.enemy(0).Stance.Fate, creature.Yielded)
	b.order(1, creature.Intent{Do: creature.Yield})
	b.rolling("").EveryoneFights(0)
	equal(t, "the other's HP, and the outcome", b.enemy(1).HP == 19 && b.Outcome == combat.Won, true)
}
