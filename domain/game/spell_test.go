package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestMilwaGivesLightForFifteenToTwentyNineSteps(t *testing.T) {
	g := start(t, 1).stand(1, hall...)
	milwa := []string{"spell", "milwa", "actor", g.id("priest")}
	equal(t, "the longest", g.fork().force("d15:15").player(command.Cast, milwa...).Light, 29)
	g.force("d15:1").player(command.Cast, milwa...).refuses("no charge", command.Cast, milwa...)
	for step := range 15 {
		equal(t, fmt.Sprint("lit after ", step), g.Lit(), true)
		g.player([]command.Verb{command.Forward, command.Back}[step%2])
	}
	equal(t, "lit after 15", g.Lit(), false)
}

func TestHealAndCureWorkOutsideAFight(t *testing.T) {
	g := start(t, 1)
	g.hero("mage").HP, g.hero("mage").Conditions = 1, creature.Conditions{Poisoned: true, Paralysed: true}
	g.force("d8:6").player(command.Cast, "spell", "heal", "actor", g.id("priest"), "who", g.id("mage"))
	equal(t, "HP", g.hero("mage").HP, 1+6+1)
	g.player(command.Cast, "spell", "cure", "actor", g.id("priest"), "who", g.id("mage"))
	equal(t, "conditions", g.hero("mage").Conditions, creature.Conditions{})
	equal(t, "charges of Heal", g.hero("priest").Hero.Charges.Of(content.Heal), 0)
}

func TestARefusedCastSaysWhatIsLacking(t *testing.T) {
	start(t, 1).refuses("is for a fight", command.Cast, "spell", "fireball", "actor", "4")
	g := brawl(t)
	g.refuses("Needs IQ 12", command.Cast, "spell", "fireball", "actor", g.id("fighter"))
	g.refuses("no charge", command.Cast, "spell", "weaken", "actor", g.id("mage"))
	g.refuses("no time for MILWA", command.Cast, "spell", "milwa", "actor", g.id("priest"))
}

func TestASpellStrikesItsTargetAndEndsTheTurn(t *testing.T) {
	g := brawl(t)
	g.hero("mage").Hero.IQ = 15
	g.force("d5:2").send(Seat{}, command.Cast,
		[]string{"spell", "fireball", "actor", g.id("mage"), "target", g.enemyID(1)})
	equal(t, "HP", g.Fight.Enemies[1].HP, 100-2-5)
	equal(t, "cue", g.last.Cues[0].Kind, TurnTaken)
}
