package game

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
)

// assail starts a fair fight between a clumsy, hardy party and an encounter.
func assail(t *testing.T, id string) *sitting {
	t.Helper()
	return meet(t, id).clumsy().player(command.StartFight)
}

func (g *sitting) mentions(words ...string) bool {
	return slices.ContainsFunc(g.public(), func(e event.Event) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(e.Text, word) })
	})
}

func (g *sitting) ambushed() bool { return g.mentions("Ambush!", "caught off guard") }

func TestTheOrcWarBandNeverParleys(t *testing.T) {
	g := stage(t, "orc-war-band")
	equal(t, "choices", len(g.Choices(g.occupant())), 0)
	g.Rules.AutoGM = true
	for i := range g.Party.Heroes { // whom the orcs need not fear
		g.Party.Heroes[i].HP = 10
	}
	g.player(command.Forward)
	equal(t, "the chief is brutal", g.expectFoe("orc-warchief").Has(content.Brutal), true)
}

func TestTheGiantSpiderAmbushesAndItsBiteIsPoisonous(t *testing.T) {
	g := stage(t, "giant-spider").clumsy()
	equal(t, "ambushed once noticed",
		g.fork().force("d100:1").player(command.Forward).player(command.StartFight).ambushed(), false)

	g.force("d100:100").player(command.Forward).refuses("not open", command.Choose, "choice", "threads")
	equal(t, "ambushed", g.player(command.StartFight).ambushed(), true)
	g.idleUntil("someone is poisoned", func() bool {
		return g.anyMember(func(c *creature.Creature) bool { return c.Conditions.Poisoned })
	})
}

func TestSkeletalGuardsAllStrikeOneTargetAndNeverFlee(t *testing.T) {
	g := assail(t, "skeletal-guards")
	g.gm(command.Wound, "who", g.expectFoe("skeletal-guard").ID.String(), "amount", "99")
	for range 12 {
		g.idleRound()
	}
	equal(t, "wounded", len(g.wounded()), 1)
	equal(t, "any fled", slices.ContainsFunc(g.Fight.Enemies, func(c creature.Creature) bool {
		return c.Stance.Fate == creature.Escaped
	}), false)
}

func TestDungeonBanditsDemandValuablesOrElseAttack(t *testing.T) {
	g := meet(t, "dungeon-bandits").clumsy()
	g.refusesPlayer("enemy in the way", command.Back)

	paid := g.fork().opt("pay")
	paid.expectEnding(encounter.Gone)
	equal(t, "gold", paid.Party.Gold, stageGold-15*stageDepth)

	g.botch("stare").idleUntil("a purse is cut", func() bool { return g.Party.Gold < stageGold })
}

func TestTheGelatinousCubeIsHardToSeeAndSlowAndDissolvesOrganicGear(t *testing.T) {
	g := stage(t, "gelatinous-cube").clumsy()
	equal(t, "unseen, it pounces", g.fork().force("d100:100").player(command.Forward).occupant().Pounces, true)

	g.force("d100:1").player(command.Forward).player(command.StartFight).idleRound()
	equal(t, "dice rolled in its first round", len(g.rolled), 0)
	g.idleUntil("armour dissolves", func() bool {
		return g.anyMember(func(c *creature.Creature) bool { return c.IsHero() && c.Hero.Armour.Tier == 0 })
	})
}

func TestDarkCultistsAreCaughtMidRitualAndCallUpDemons(t *testing.T) {
	g := meet(t, "dark-cultists").manage("disrupt").idleRound()
	g.told("loses its turn")
	cultists := len(g.Fight.Enemies)
	g.idleUntil("the priest summons", func() bool { return len(g.Fight.Enemies) > cultists })
	g.expectFoe("lesser-demon")
}

func TestTheRustMonsterGoesForMetalAndCorrodesIt(t *testing.T) {
	g := meet(t, "rust-monster").clumsy()
	g.hero("priest").Hero.Armour.Tier = content.MaxTier
	g.player(command.StartFight)
	g.idleUntil("gear is spoiled", func() bool { return g.mentions("decays", "corrodes") })
	equal(t, "its victim", g.hero("priest").Hero.Armour.Wear+g.hero("priest").Hero.Weapon.Wear > 0, true)
	g.idleUntil("armour rusts and a weapon corrodes", func() bool {
		return g.anyMember(func(c *creature.Creature) bool { return c.Hero.Armour.Wear > 0 }) &&
			g.anyMember(func(c *creature.Creature) bool { return c.Hero.Weapon.Wear > 0 })
	})
}

func TestGargoylesAreStatuesUntilThePartyApproachesWhatTheyGuard(t *testing.T) {
	g := meet(t, "gargoyles")
	equal(t, "faced", g.Foremost() != nil, false)
	g.player(command.TakeTreasure)
	equal(t, "ambushed", g.ambushed(), true)
	equal(t, "stony", g.expectFoe("gargoyle").Has(content.Stony), true)
	equal(t, "the treasure waits", g.Here().Treasure.Waiting(), true)
}

func TestTheZombieHordeIsSlowAndMany(t *testing.T) {
	g := assail(t, "zombie-horde")
	equal(t, "four or more", len(g.Fight.Enemies) >= 4, true)
	for round := 1; round <= 4; round++ {
		equal(t, "they act", len(g.idleRound().rolled) > 0, round%2 == 0)
	}
}

func TestTheMimicPassesForAChestAndAmbushesTheGreedy(t *testing.T) {
	g := meet(t, "mimic")
	equal(t, "named on entry", g.mentions("Mimic", g.occupant().Sight), false)

	wary := g.fork().force("d100:100 d100:1").player(command.Search)
	equal(t, "a search exposes it", wary.Threatened(), true)
	equal(t, "the wary are ambushed", wary.player(command.StartFight).ambushed(), false)

	equal(t, "the greedy are ambushed", g.player(command.TakeTreasure).ambushed(), true)
	equal(t, "gold", g.Party.Gold, stageGold)
}

func TestFireElementalsAttackHeroesAndNeverVessels(t *testing.T) {
	g := assail(t, "fire-elementals")
	for range 15 {
		g.idleRound()
	}
	equal(t, "the vessel's HP", g.Party.ActiveCaptive().HP, stageHP)
	equal(t, "wounded heroes", len(g.wounded()), creature.MaxFront)
}

func TestTheMindFlayerTurnsAMindAgainstItsFriends(t *testing.T) {
	g := assail(t, "mind-flayer")
	g.idleUntil("someone is dominated", func() bool { return g.mentions("is dominated") })
	g.told("turns on")
}

func TestTheBeholderFightsWithEyeRaysAndCanBeBound(t *testing.T) {
	g := assail(t, "beholder").idleRound()
	g.told("Eye Ray")
	g.supply("eternity", 1).player(command.Capture, "scroll", "eternity")
	equal(t, "the new captive is a Monster", g.Party.Captives[1].Vessel.Monster(), true)
	g.expectEnding(encounter.Beaten)
}

func TestTheVampireLordCommandsLesserUndeadAndCastsDarkMagic(t *testing.T) {
	g := assail(t, "vampire-lord")
	household, charges := len(g.Fight.Enemies), g.expectFoe("vampire-lord").Caster.Charges
	equal(t, "he and his servants", household, 3)
	g.idleUntil("he summons", func() bool { return len(g.Fight.Enemies) > household })
	g.idleUntil("he casts", func() bool { return g.expectFoe("vampire-lord").Caster.Charges < charges })
}

func TestTheAncientDragonLiesOnAHoardAndFightsWithFlameAndSorcery(t *testing.T) {
	g := hardy(t).gm(command.GenerateChamber, "type", "empty-room", "depth", "7")
	g.stock("lone-1", "ancient-dragon").gm(command.EnterChamber, "chamber", "lone-1").player(command.StartFight)
	hoard := g.Here().Treasure.Gold

	g.idleUntil("it casts", func() bool { return g.expectFoe("dragon").Caster.Charges < 3 })
	g.idleUntil("it breathes fire", func() bool { return g.mentions("Fire Breath") })

	g.supply("eternity", 1).player(command.Capture, "scroll", "eternity")
	equal(t, "gold", g.Party.Gold, stageGold+hoard)
	equal(t, "spells once bound", len(g.Party.Captives[1].Caster.Spells), 0)
}

func TestTheYoungDragonGuardsItsHoardUnlessShamedOrPaidToLeave(t *testing.T) {
	g := meet(t, "young-dragon")
	hoard := g.Here().Treasure.Gold
	equal(t, "gold after scoffing", g.fork().manage("scoff").Party.Gold, stageGold+hoard)
	g.fork().opt("tribute").refuses("nothing here to take", command.TakeTreasure)
	equal(t, "it is a Monster", g.botch("tail").expectFoe("young-dragon").Vessel.Monster(), false)
}

func TestTheLesserFormsFightAsTheirEldersDo(t *testing.T) {
	for id, sign := range map[string]string{
		"starving-mind-flayer": "is dominated", "wounded-beholder": "is paralysed",
		"fledgling-vampire": "drains", "young-dragon": "Fireball",
	} {
		g := assail(t, id)
		for i := range g.Fight.Enemies {
			g.Fight.Enemies[i].MaxHP = stageHP // so that there is a wound to heal
		}
		g.idleUntil(id+" shows its nature", func() bool { return g.mentions(sign) })
	}
}
