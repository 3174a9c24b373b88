package creature_test

import (
	"testing"

	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/event"
)

func TestStandingHeroesAndTheActiveCaptiveEarnInFullAndTheBenchThirtyPercent(t *testing.T) {
	foe := creature.Creature{Nature: creature.FoeNature, Level: 2, HP: 6, MaxHP: 6}
	party := partyOf(hero("fighter"), hero("mage"), vessel(1), vessel(1), foe)
	party.Heroes[1].HP = 0
	party.Earn(50, pack, dicetest.Script(t, ""), &event.Log{})
	var got [5]int
	for c := range party.Members() {
		got[c.ID-1] = c.XP
	}
	equal(t, "XP of the living, the dead, the active, the benched and a captured foe", got, [5]int{50, 0, 50, 15, 0})
}

func TestAFighterGainsD10MaxHPALevelAndTheOthersD6(t *testing.T) {
	for class, die := range map[string]string{"fighter": "d10:4", "thief": "d6:4", "mage": "d6:4", "priest": "d6:4"} {
		party := partyOf(hero(class))
		c := &party.Heroes[0]
		party.Earn(c.NextLevel()+7, pack, dicetest.Script(t, die), &event.Log{})
		equal(t, class+"'s level, max HP and XP", [3]int{c.Level, c.MaxHP, c.XP}, [3]int{2, 24, 7})
	}
}

func TestEverySecondLevelAddsOneToAnAttribute(t *testing.T) {
	for level, want := range map[int][2]int{2: {11, 10}, 3: {11, 10}, 4: {12, 10}, 16: {18, 10}, 20: {18, 12}} {
		c := hero("fighter")
		c.SetLevel(level, pack, dicetest.Stream(1))
		equal(t, "ST and DX", [2]int{c.Hero.ST, c.Hero.DX}, want)
	}
}

func TestHeroesStopAtLevelTwentyAndVesselsAtFifty(t *testing.T) {
	party := partyOf(hero("fighter"), vessel(1))
	party.Earn(1_000_000, pack, dicetest.Stream(1), &event.Log{})
	equal(t, "hero's level", party.Heroes[0].Level, 20)
	equal(t, "vessel's level", party.Captives[0].Level, 50)
	equal(t, "vessel's max HP", party.Captives[0].MaxHP, 65)
	equal(t, "vessel's moves", len(party.Captives[0].Moves()), 5)
}

func TestTakingLevelsAwayUndoesWhatTheyGave(t *testing.T) {
	newt, pell := vessel(30), hero("fighter")
	newt.SetLevel(1, pack, dicetest.Script(t, ""))
	equal(t, "vessel's HP and max HP", [2]int{newt.HP, newt.MaxHP}, [2]int{16, 16})
	pell.SetLevel(3, pack, dicetest.Script(t, "d10:5 d10:6"))
	pell.SetLevel(1, pack, dicetest.Script(t, ""))
	equal(t, "hero's max HP and ST", [2]int{pell.MaxHP, pell.Hero.ST}, [2]int{20, 10})
}
