package encounter_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/encounter"
)

func TestAReignMakesABossOfAPersonAloneAndOutlastsAFight(t *testing.T) {
	s := dicetest.Stream(1)
	muster := func(band encounter.Band) []creature.Creature {
		b := &combat.Battle{Fight: &combat.Fight{}, Party: &creature.Party{}, Content: pack, Dice: s}
		band.Muster(b)
		return b.Enemies
	}
	band := encounter.Band{{Kind: "orc", Number: 4, Level: 4}}.LedBy(encounter.Person{ID: "p1", Name: "Grik"}).
		Under(encounter.NewReign(3, s))
	enemies := muster(band)
	equal(t, "Grik's HP and force, and the band's size",
		[3]int{enemies[0].HP, enemies[0].Force(), len(enemies)}, [3]int{315, 45, 3})
	equal(t, "bosses", [2]bool{enemies[0].Foe.Boss, enemies[1].Foe.Boss}, [2]bool{true, false})

	enemies[0].HP = 100
	left := band.Survivors(pack, enemies)
	equal(t, "HP after a fight that was called off", muster(left)[0].HP, 100)
	equal(t, "HP after a rest", muster(left.Rested())[0].HP, 315)
	equal(t, "a boss with no name", muster(band.LedBy(encounter.Person{}))[0].Foe.Boss, false)
}
