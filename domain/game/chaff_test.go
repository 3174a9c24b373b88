package game

import (
	"slices"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

// alone is a party with no GM, in a hall where one kind wanders.
func alone(t *testing.T, wanderer string) *sitting {
	g := start(t, 1).stand(1,
		"##############",
		"#............#",
		"##############")
	g.Levels[1].Wanderers, g.Rules = []string{wanderer}, Rules{AutoGM: true}
	return g
}

func TestWanderersWithNothingNewToOfferPassInALineAndExploreWalksOn(t *testing.T) {
	const friendly = "d100:1 d4:1 d10:1"
	g := alone(t, "goblin")
	g.force(friendly).player(command.Explore).standsAt(1, 2, 1)
	g.player(command.LeaveBe)

	equal(t, "a new mood stops it", g.fork().force("d100:1 d4:1 d10:3").player(command.Explore).Foremost() != nil, true)
	table := g.fork()
	table.Rules.AutoGM = false
	equal(t, "a GM is asked", table.force(friendly).player(command.Explore).Foremost() != nil, true)

	g.force(friendly).player(command.Explore).told("The party passes")
	equal(t, "it walked on", g.Place.At.X > 3, true)
}

func TestOutmatchedWanderersScatterAndCanBeChasedForNoExperienceUntilThePartyMovesOn(t *testing.T) {
	g := alone(t, "goblin").force("d100:1 d4:1 d10:10").forward(1)
	equal(t, "a fight, or anyone in the way", g.Fight != nil || g.Threatened(), false)
	equal(t, "seen", *g.Bestiary != nil && (*g.Bestiary)["goblin"] == Sighting{}, true)
	g.fork().force("d100:99").forward(1).refusesPlayer("nobody to chase", command.GiveChase)

	g.player(command.TurnLeft).player(command.GiveChase)
	for gold := g.Party.Gold; g.Fight != nil; {
		if g.player(command.FightItOut); g.Fight == nil && g.Tally.Slain > 0 {
			equal(t, "Core's gold", g.Party.Gold > gold, true)
		}
	}
	equal(t, "experience", g.hero("mage").XP, 0)
	equal(t, "fights, and easy ones", [2]int{g.Tally.Fought, g.Tally.Easy}, [2]int{1, 1})
	equal(t, "fought", (*g.Bestiary)["goblin"].Fought, true)
	g.refusesPlayer("nobody to chase", command.GiveChase)
}

func TestTheSameWanderersAttackAPartyThatIsNearlyDead(t *testing.T) {
	g := alone(t, "kobold")
	equal(t, "hale", g.fork().force("d100:1 d4:2 d10:10").forward(1).Fights, 0)
	for c := range g.Party.Members() {
		c.HP = 1
	}
	equal(t, "hurt", g.force("d100:1 d4:2 d10:10").forward(1).Fights, 1)
}

func TestWanderersKeepAwayFromAPartyThatHasBeatenThreeBandsUnlessItLooksWeak(t *testing.T) {
	meets := func(g *sitting) (fought bool) {
		return g.force("d100:1 d4:4 d10:10").forward(1).Fight != nil
	}
	g := alone(t, "kobold")
	for c := range g.Party.Members() {
		c.HP = 8
	}
	g.Known[1].Beaten = mastery - 1
	third := g.fork()
	equal(t, "a fight, after two bands", meets(third), true)
	third.gm(command.EndFight, "outcome", "won").told("the measure of this level")

	g.Known[1].Beaten = third.Known[1].Beaten
	wary := g.fork()
	equal(t, "a fight, after three", meets(wary), false)
	wary.refusesPlayer("nobody to chase", command.GiveChase)
	g.Levels[1].Wanderers = []string{"ghoul"}
	equal(t, "a fight, with a band that would win", meets(g), true)
}

func TestAChamberPaysByTheDepthThatThePartyBelievesItIsAt(t *testing.T) {
	earned := func(astray *Astray) int {
		g := stage(t, "rust-monster")
		g.Rules.AutoGM = true
		g.player(command.Forward).Place.Astray = astray
		return g.player(command.DriveOff).hero("mage").XP
	}
	equal(t, "what is lost by believing in a level higher", earned(nil)-earned(&Astray{Depth: stageDepth - 1}),
		creature.ForEncounter.At(stageDepth)-creature.ForEncounter.At(stageDepth-1))
}

func TestOutmatchedOccupantsCanBeDrivenOffForWhatBeatingThemWouldEarn(t *testing.T) {
	g := stage(t, "rust-monster")
	g.fork().player(command.Forward).refusesPlayer("take a fight", command.DriveOff)
	g.Rules.AutoGM = true
	g.player(command.Forward).told("more than a match")
	asleep := g.fork()
	for c := range asleep.Party.Members() {
		c.Conditions.Set(content.Asleep, true)
	}
	equal(t, "daunted by sleepers", asleep.Daunted(asleep.Foremost()), false)
	fought := g.fork().player(command.StartFight)
	fought.gm(command.DealDamage, "who", listed(fought.Fight.Enemies), "formula", "999")

	g.player(command.DriveOff).expectEnding(encounter.Settled)
	equal(t, "experience", g.hero("mage").XP, fought.hero("mage").XP)
	equal(t, "fights", g.Tally.Fought, 0)
}

func TestAGuardThatReturnsIsNoWayToGrow(t *testing.T) {
	earned := func(repeats bool) int {
		g := alone(t, "goblin")
		spot := g.Levels[1].Spot(dungeon.Point{X: 2, Y: 1})
		spot.Guard = &dungeon.Guard{Band: encounter.Band{{Kind: "goblin", Number: 1, Level: 1}}, Repeats: repeats}
		g.Levels[1].SetSpot(spot)
		return g.forward(1).player(command.DriveOff).hero("mage").XP
	}
	equal(t, "one that does not pays", earned(false) > 0, true)
	equal(t, "experience for one that does", earned(true), 0)
}

func TestBeatingAGuardThatReturnsDoesNotCountTowardsMastery(t *testing.T) {
	g := alone(t, "goblin")
	spot := g.Levels[1].Spot(dungeon.Point{X: 2, Y: 1})
	spot.Guard = &dungeon.Guard{Band: encounter.Band{{Kind: "ghoul", Number: 6, Level: 6}}, Repeats: true}
	g.Levels[1].SetSpot(spot)
	equal(t, "bands beaten", g.forward(1).gm(command.EndFight, "outcome", "won").Known[1].Beaten, 0)
}

func TestAHeroWhoDiedWindedNeedsNoRest(t *testing.T) {
	g := start(t, 1)
	mage := g.hero("mage")
	mage.Hero.Winded = true
	equal(t, "alive", g.Party.Weary(g.Content), true)
	mage.HP = 0
	equal(t, "dead", g.Party.Weary(g.Content), false)
}

func TestFightItOutStopsForAnIntentThatDeservesAnAnswerAndTeachesItOnce(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "iron-warden")
	g.Rules.AutoGM = true
	for c := range g.Party.Members() {
		c.HP, c.MaxHP = 900, 900
	}
	var stops []creature.Tactic
	var lessons []content.Idea
	for range 4 {
		g.player(command.FightItOut)
		stops, lessons = append(stops, g.Fight.Boss().Stance.Intent.Do), append(lessons, g.Lessons.Now)
	}
	want := []creature.Tactic{creature.Crush, creature.Reel, creature.Summon, creature.Crush}
	if !slices.Equal(stops, want) {
		t.Errorf("it stopped for %v, want %v", stops, want)
	}
	equal(t, "the first two lessons", [2]content.Idea(lessons), [2]content.Idea{content.CrushIdea, content.ReelIdea})
	equal(t, "the first is told again", lessons[3] == content.CrushIdea, false)
}

func TestBlowsAreThoseOfTheLastStepThatThePartySaw(t *testing.T) {
	g := start(t, 1).gm(command.AddEnemy, "kind", "troll", "number", "2")
	troll := g.Fight.Enemies[0]
	g.force("d100:100").player(command.Fight, "target", troll.ID.String())
	equal(t, "a miss", slices.Equal(g.Blows, []Blow{{ID: troll.ID, Missed: true}}), true)
	g.gm(command.GenerateChamber, "depth", "1")
	equal(t, "after a secret step", len(g.Blows), 1)
	g.gm(command.Wound, "who", troll.ID.String(), "amount", "99")
	equal(t, "a fall", g.Blows[0], Blow{ID: troll.ID, Damage: troll.HP, Fate: creature.Slain, Icon: troll.Icon})
}

func TestCaptivesHelpOnTheWayEvenWhenAnotherIsActive(t *testing.T) {
	with := func(vessel string) *sitting {
		return start(t, 1).stand(1, parlour...).gm(command.AddCaptive, "vessel", vessel, "level", "1")
	}
	g, plain := with("mossback").forward(2), with("cinder-fox")
	g.hero("mage").HP -= 12
	equal(t, "HP missing after a bulwark's camp", g.hero("mage").MaxHP-g.player(command.Camp).hero("mage").HP, 3)

	g = with("moon-hare")
	g.hero("mage").Conditions.Poisoned = true
	equal(t, "poisoned beside a mender", g.forward(1).hero("mage").Conditions.Poisoned, false)

	thief, talk := plain.hero("thief"), content.Choice{Check: content.IQ}
	equal(t, "a breaker's lock", with("flint-badger").PickChance(thief, 10), plain.PickChance(thief, 10)+25)
	equal(t, "a herald's check", with("marsh-lantern").CheckOf(talk, thief).Chance(),
		plain.CheckOf(talk, thief).Chance()+10)
}
