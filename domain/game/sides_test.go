package game

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestAlliesActOnThePartysSideCanBeStruckAndLeaveWhenTheyFall(t *testing.T) {
	g := brawl(t).gm(command.AddAlly, "kind", "goblin", "number", "2")
	g.told("Goblin 1 and Goblin 2 join the party.")
	ally := g.Party.Allies[0].ID.String()
	g.force("d100:100 d2:1").player(command.Fight, "actor", ally, "target", g.enemyID(0))
	equal(t, "the enemy's HP", g.Fight.Enemies[0].HP, 97)
	g.gm(command.OrderEnemy, "who", g.enemyID(0), "order", "attack", "target", ally)
	g.gm(command.DealDamage, "who", ally, "formula", "99").gm(command.EndFight, "outcome", "stopped")
	equal(t, "allies", listed(g.Party.Allies), g.Party.LastID.String())
	g.refuses("not a captive", command.Field, "who", listed(g.Party.Allies))
	g.refuses("room for 5", command.AddAlly, "kind", "goblin", "number", "6")
	equal(t, "allies once sent away", len(g.player(command.Release, "who", listed(g.Party.Allies)).Party.Allies), 0)
}

func TestAnAllyOnAPactLeavesAfterItsLastFight(t *testing.T) {
	g := meet(t, "scavenger-goblins").rule(content.Enlist, "amount", "2")
	for _, stays := range []bool{true, false} {
		g.gm(command.AddEnemy, "kind", "skeleton").gm(command.EndFight, "outcome", "won")
		equal(t, "they stay", len(g.Party.Allies) > 0, stays)
	}
}

func TestAnEnemyChangesSidesWithItsWoundsAndCanChangeBack(t *testing.T) {
	g := brawl(t)
	g.gm(command.Wound, "who", g.enemyID(0), "amount", "40").gm(command.ChangeSides, "who", g.enemyID(0))
	equal(t, "its HP and pact", [2]int{g.Party.Allies[0].HP, g.Party.Allies[0].Pact}, [2]int{60, creature.ForGood})
	g.gm(command.ChangeSides, "who", listed(g.Party.Allies)).told("turns on the party")
	equal(t, "allies and enemies", [2]int{len(g.Party.Allies), len(g.Battle().StandingEnemies())}, [2]int{0, 3})
	g.gm(command.ChangeSides, "who", listed(g.Fight.Enemies[1:])).told("The fight is won")
}

func TestAHeroWhoChangesSidesComesBackWhenTheFightEndsEvenDead(t *testing.T) {
	g := start(t, 1)
	g.refuses("one living hero", command.ChangeSides, "who", g.everyone())
	mage := g.id("mage")
	g.gm(command.ChangeSides, "who", mage)
	equal(t, "the enemy", listed(g.Fight.Enemies), mage)
	g.refuses("not with the party", command.Fight, "actor", mage)
	equal(t, "won back", g.fork().gm(command.ChangeSides, "who", mage).id("mage"), mage)
	g.gm(command.DealDamage, "who", mage, "formula", "99")
	equal(t, "the mage, dead", g.id("mage") == mage && g.hero("mage").HP == 0 && !g.hero("mage").IsEnemy(), true)
	equal(t, "experience", g.hero("thief").XP, 0)
}

func TestNobodyChangesSidesIntoAFullFight(t *testing.T) {
	g := brawl(t)
	for _, kind := range []string{"orc", "goblin", "kobold"} {
		g.gm(command.AddEnemy, "kind", kind)
	}
	g.refuses("4 groups at most", command.ChangeSides, "who", g.id("mage"))
}

func TestACaptiveThatChangesSidesComesBackAsOne(t *testing.T) {
	g := start(t, 1)
	starter := g.Party.Active
	g.gm(command.ChangeSides, "who", starter.String())
	for _, after := range []*sitting{
		g.fork().gm(command.EndFight, "outcome", "stopped"), g.fork().gm(command.ChangeSides, "who", starter.String()),
	} {
		equal(t, "the active captive", after.Party.ActiveCaptive().ID, starter)
		equal(t, "experience", after.hero("mage").XP, 0)
	}
}

func TestATurncoatWhoOutlivesTheRestSavesTheParty(t *testing.T) {
	g := start(t, 1)
	g.gm(command.ChangeSides, "who", g.id("mage")).gm(command.DealDamage, "who", g.everyone(), "formula", "999")
	equal(t, "lost, or said to be", g.Party.Lost() || g.mentions("has fallen"), false)
}

func TestARestRaisesNoAlly(t *testing.T) {
	g := start(t, 1).gm(command.AddAlly, "kind", "goblin")
	g.gm(command.DealDamage, "who", listed(g.Party.Allies), "formula", "99").gm(command.RestParty)
	equal(t, "its HP", g.Party.Allies[0].HP, 0)
}

func TestDeclaringAFightWonKillsNoTurncoatWhoTakesTheirOldPlace(t *testing.T) {
	g := brawl(t)
	heroes := g.everyone()
	g.gm(command.ChangeSides, "who", g.id("thief")).gm(command.EndFight, "outcome", "won")
	equal(t, "the heroes", g.everyone(), heroes)
	equal(t, "the living", len(g.Party.Living()), 4)
}

func TestAnAllyCastsItsOwnSpellsFromOneStoreThatARestRefills(t *testing.T) {
	g := brawl(t).gm(command.AddAlly, "kind", "gutter-witch").gm(command.AddAlly, "kind", "goblin")
	witch, goblin := listed(g.Party.Allies[:1]), listed(g.Party.Allies[1:])
	g.refuses("casts no spells", command.Cast, "actor", goblin, "spell", "fireball")
	g.refuses("no charge of Teleport", command.Cast, "actor", witch, "spell", "teleport")
	g.force("d5:2").player(command.Cast, "actor", witch, "spell", "fireball", "target", g.enemyID(0))
	equal(t, "the enemy's HP", g.Fight.Enemies[0].HP, 100-2-g.Party.Allies[0].IQ()/3)

	g.gm(command.EndFight, "outcome", "won").gm(command.DealDamage, "who", g.id("mage"), "formula", "1")
	g.player(command.Cast, "actor", witch, "spell", "heal", "who", g.id("mage"))
	equal(t, "charges", g.Party.Allies[0].Caster.Charges, 1)
	equal(t, "charges after a rest", g.gm(command.RestParty).Party.Allies[0].Caster.Charges, 3)
}

func TestATagFollowsItsCreatureAcrossTheLinesUntilItHasANameOfItsOwn(t *testing.T) {
	g := brawl(t)
	called := func(c creature.Creature, name, tag string) {
		t.Helper()
		equal(t, "its name and tag", [2]string{c.Name, c.Tag.String()}, [2]string{name, tag})
	}
	called(g.Fight.Enemies[1], "Skeleton A2", "A2")
	g.gm(command.ChangeSides, "who", listed(g.Fight.Enemies[:2]))
	called(g.Party.Allies[1], "Skeleton 2", "2")

	g.gm(command.Rename, "who", listed(g.Party.Allies[:1]), "name", "Skeleton King")
	called(g.Party.Allies[0], "Skeleton King", "")

	g.gm(command.ChangeSides, "who", listed(g.Party.Allies))
	g.gm(command.ChangeSides, "who", listed(g.Fight.Enemies[3:]))
	called(g.Party.Allies[0], "Skeleton King", "")
	called(g.Party.Allies[1], "Skeleton 2", "2")
}
