package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/score"
)

func TestTheScoreAndTheBestiaryAgreeOnAKindThatIsHeldBeforeAnyFight(t *testing.T) {
	g := start(t, 1).gm(command.AddCaptive, "vessel", "ogre", "level", "1")
	equal(t, "the ogre", g.Kinds()[KindKey(creature.VesselNature, "ogre")], Sighting{Bound: true})
	equal(t, "kinds scored, with the starter", g.Score()[score.Captures], 2)
}

func TestAVictorysScoreIsFinal(t *testing.T) {
	g := alone(t, "goblin").gm(command.EndAdventure)
	won := g.Score()
	equal(t, "a victory", won[score.Victory], 1)
	g.hero("mage").HP, g.Party.Gold = 0, 9000
	equal(t, "the score after a death and a windfall", g.force("d100:99").forward(1).Score(), won)
}
