package game

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

// everyone is the heroes' IDs as a form would send them.
func (g *sitting) everyone() string { return listed(g.Party.Heroes) }

func listed(side []creature.Creature) string {
	var ids []string
	for _, c := range side {
		ids = append(ids, c.ID.String())
	}
	return strings.Join(ids, ",")
}

func checking(who, task string, more ...string) []string {
	return append([]string{"who", who, "attribute", "dx", "difficulty", task}, more...)
}

func TestAnImprovisedCheckIsPassedAtOrUnderTheChanceOfItsTask(t *testing.T) {
	g := start(t, 1)
	g.hero("thief").Hero.DX = 14
	for task, chance := range map[string]int{"easy": 81, "fair": 61, "hard": 41, "desperate": 21} {
		g.force(fmt.Sprint("d100:", chance)).gm(command.MakeCheck, checking(g.id("thief"), task)...).told("passes")
		g.force(fmt.Sprint("d100:", chance+1)).gm(command.MakeCheck, checking(g.id("thief"), task)...).told("fails")
	}
}

func TestAnEnemyChecksByItsLevel(t *testing.T) {
	g := brawl(t) // 20 + 3 × (8 + 1) + 1 − 2
	g.force("d100:46").gm(command.MakeCheck, checking(g.enemyID(0), "fair")...).told("Skeleton A1 passes")
	g.force("d100:47").gm(command.MakeCheck, checking(g.enemyID(0), "fair")...).told("Skeleton A1 fails")
}

func TestWhenEveryoneChecksThoseWhoFailedArePointedOut(t *testing.T) {
	g := start(t, 1)
	g.force("d100:1 d100:100 d100:1 d100:100").gm(command.MakeCheck, checking(g.everyone(), "fair")...)
	g.told("Passed: 2 of 4.")
	equal(t, "who failed", fmt.Sprint(g.last.Cues[0].Failed), fmt.Sprintf("[%s %s]", g.id("thief"), g.id("mage")))
}

func TestASecretCheckTellsThePlayersNothing(t *testing.T) {
	g := start(t, 1)
	before := g.Core
	g.gm(command.MakeCheck, checking(g.everyone(), "hard", "secret", "yes", "say", "A draught.")...).noted("A draught.")
	equal(t, "public lines", len(g.public()), 0)
	equal(t, "the counts that players' pages show", [2]int{g.Told, g.Beats}, [2]int{before.Told, before.Beats})
}

func TestACheckThatSpendsThePartysLastActionHoldsTheEnemyForThatRoundAlone(t *testing.T) {
	g := brawl(t)
	g.gm(command.MakeCheck, checking(g.id("mage"), "fair")...)
	equal(t, "a free check's cost", g.hero("mage").Stance.Acted, false)
	stunt := checking(g.id("fighter"), "fair", "spends-action", "yes")
	g.gm(command.SpoilTurn, "who", strings.TrimPrefix(g.everyone(), g.id("fighter")+",")+","+g.Party.Active.String())
	g.gm(command.MakeCheck, stunt...).refuses("already acted", command.MakeCheck, stunt...)
	g.refuses("enemy's turn", command.Fight)
	equal(t, "the round while the GM rules", g.Fight.Round, 1)
	equal(t, "the round once they are sent", g.gm(command.SendEnemy).Fight.Round, 2)
	equal(t, "the round after that", g.player(command.EveryoneFights).Fight.Round, 3)
	start(t, 1).refuses("Only in a fight", command.MakeCheck, stunt...)
}

func TestAScriptedCheckCanBeGivenToTheHeroWhoSpoke(t *testing.T) {
	g := meet(t, "scavenger-goblins")
	g.hero("mage").Hero.ST = 1
	g.fork().force("d100:40").player(command.Choose, "choice", "scare").told(g.Party.BestAt(content.ST).Name + " roars")
	g.fork().force("d100:40").player(command.Choose, "choice", "scare", "who", g.id("mage")).told("ends in a cough")
	g.hero("mage").Conditions.Asleep = true
	g.refuses("no state to try", command.Choose, "choice", "scare", "who", g.id("mage"))
}

func TestThoseWhomThePartyFacesCanMakeACheckBeforeAnyFight(t *testing.T) {
	g := meet(t, "scavenger-goblins")
	g.force("d100:1").gm(command.MakeCheck, checking("-1", "fair")...).told("Scavenger Goblin A1 passes")
	last := -g.occupant().Band.Size()
	g.gm(command.MakeCheck, checking(strconv.Itoa(last), "fair")...)
	g.refuses("no creature", command.MakeCheck, checking(strconv.Itoa(last-1), "fair")...)
}
