package game

import (
	"fmt"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
)

func (g *sitting) allOpposite() string { return listed(g.lineUp(&dice.Stream{})) }

// prisoners has three orcs of 100 HP yield in town, the first of them wounded.
func prisoners(t *testing.T) *sitting {
	t.Helper()
	g := start(t, 1).gm(command.AddEnemy, "kind", "orc", "number", "3")
	for i := range g.Fight.Enemies {
		g.Fight.Enemies[i].HP, g.Fight.Enemies[i].MaxHP = 100, 100
	}
	g.gm(command.DealDamage, "who", g.enemyID(0), "formula", "40")
	return g.gm(command.Rout, "who", listed(g.Fight.Enemies), "order", "yield")
}

func TestWhatIsRuledBeforeAFightIsThereWhenItStarts(t *testing.T) {
	g := meet(t, "orc-war-band")
	size := g.occupant().Band.Size()
	g.gm(command.SetStatus, "who", "-1,-2", "name", "prone", "rounds", "2")
	g.gm(command.DealDamage, "who", "-1, -1,"+g.id("mage"), "formula", "1").told("each take 1")
	g.gm(command.LiftStatus, "who", "-2", "name", "prone")
	equal(t, "a fight", g.Fight != nil, false)
	equal(t, "the scathed", len(g.occupant().Band.Scathed()), 1)
	equal(t, "the mage's HP", g.hero("mage").HP, stageHP-1)

	g.player(command.StartFight)
	first := g.Fight.Enemies[0]
	equal(t, "its wound and status", fmt.Sprint(first.MaxHP-first.HP, " ", first.Bears("prone")), "1 true")
	equal(t, "the enemies", len(g.Fight.Enemies), size)
	g.gm(command.EndFight, "outcome", "stopped")
	equal(t, "prone after the fight", g.Opposite()[0].Bears("prone"), false)
}

func TestABandThatARulingKillsIsBeatenAndPaysAsInAFight(t *testing.T) {
	g := meet(t, "iron-warden")
	fought := g.fork().player(command.StartFight)
	fought.gm(command.DealDamage, "who", listed(fought.Fight.Enemies), "formula", "999")

	g.gm(command.DealDamage, "who", g.allOpposite(), "formula", "999").expectEnding(encounter.Beaten)
	equal(t, "the pass", g.Party.Inventory[content.ElevatorPass], 1)
	equal(t, "the slain", g.Tally.Slain, fought.Tally.Slain)
	gains := func(g *sitting) [2]int { return [2]int{g.hero("mage").Level, g.hero("mage").XP} }
	equal(t, "level and experience", gains(g), gains(fought))
}

func TestPrisonersAreHealedKilledOrRecruitedOneAtATime(t *testing.T) {
	g := prisoners(t).gm(command.GiveHealing, "who", "-1", "formula", "15")
	equal(t, "its HP", g.Opposite()[0].HP, 75)
	g.refuses("one side changes at a time", command.ChangeSides, "who", "-1,"+g.id("mage"))

	xp := g.hero("mage").XP
	g.gm(command.ChangeSides, "who", "-1")
	equal(t, "the ally's HP", g.Party.Allies[0].HP, 75)
	g.gm(command.DealDamage, "who", "-1", "formula", "100")
	equal(t, "what the party sees", g.Foremost().Sight, "At the party's mercy: an Orc (level 4).")
	equal(t, "experience a second time", g.hero("mage").XP, xp)
	g.fork().opt("ransom")
	equal(t, "anyone left", g.gm(command.ChangeSides, "who", "-1").Foremost() != nil, false)
}

func TestARulingThatKillsEveryoneWinsNothing(t *testing.T) {
	g := meet(t, "iron-warden")
	g.gm(command.DealDamage, "who", g.allOpposite()+","+g.everyone(), "formula", "999")
	equal(t, "lost", g.Party.Lost(), true)
	equal(t, "the pass", g.Party.Inventory[content.ElevatorPass], 0)
}
