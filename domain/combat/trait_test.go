package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestAnAfflictingTraitTakesHoldOnAQuarterOfHits(t *testing.T) {
	for trait, condition := range map[content.Trait]content.Condition{
		content.Poison: content.Poisoned, content.Paralysis: content.Paralysed,
		content.Sleep: content.Asleep, content.Domination: content.Dominated,
	} {
		for script, want := range map[string]bool{
			"d100:76 d4:1 d100:25": true, "d100:76 d4:1 d100:26": false, dodged: false,
		} {
			b := fight(t, side{hero(), foe(4, trait)}, foe(1))
			b.rolling(script).attack(b.captive(0), b.enemy(0))
			equal(t, string(trait)+" on "+script, b.enemy(0).Conditions.Has(condition), want)
		}
	}
}

func TestRustCorrosionAndDissolvingSpoilGear(t *testing.T) {
	type gear = creature.Gear
	for _, tc := range []struct {
		trait          content.Trait
		tier           int
		dice           string
		weapon, armour gear
	}{
		{content.Rust, 3, "d100:25", gear{Tier: 3}, gear{Tier: 3, Wear: 1}},
		{content.Rust, 3, "d100:26", gear{Tier: 3}, gear{Tier: 3}},
		{content.Corrosion, 3, "d100:25", gear{Tier: 3, Wear: 1}, gear{Tier: 3}},
		{content.Dissolving, 2, "d100:25", gear{Tier: 2}, gear{}},
		{content.Dissolving, 3, "", gear{Tier: 3}, gear{Tier: 3}},
	} {
		b := fight(t, side{hero()}, foe(1, tc.trait))
		pell := &b.hero(0).Hero
		pell.Weapon.Tier, pell.Armour.Tier = tc.tier, tc.tier
		b.rolling(landed + tc.dice).passRound()
		equal(t, string(tc.trait), [2]gear{pell.Weapon, pell.Armour}, [2]gear{tc.weapon, tc.armour})
	}
}

func TestTraitsThatChangeAnExchangeOfBlows(t *testing.T) {
	// The hero strikes for 5, and then a level 4 foe with 20 HP for 6.
	const blow = landed + "d4:4"
	for _, tc := range []struct {
		trait         content.Trait
		dice          string
		heroHP, foeHP int
	}{
		{content.Capturable, blow, 24, 15},
		{content.Brutal, blow, 22, 15},
		{content.Swift, blow + blow, 18, 15},
		{content.Stony, blow, 24, 16},
		{content.Draining, blow, 24, 18},
		{content.Regeneration, blow, 24, 17},
	} {
		b := fight(t, side{hero()}, foe(4, tc.trait))
		b.rolling("d100:1 d5:5"+tc.dice).attack(b.hero(0), b.enemy(0))
		equal(t, string(tc.trait), [2]int{b.hero(0).HP, b.enemy(0).HP}, [2]int{tc.heroHP, tc.foeHP})
	}
}

func TestASlowFoeActsOnlyInEvenRounds(t *testing.T) {
	b := fight(t, side{hero()}, foe(1, content.Slow))
	for _, script := range []string{"", landed, "", landed} {
		b.rolling(script).passRound()
	}
	equal(t, "HP", b.hero(0).HP, 26)
}

func TestAnAmbusherStrikesFirstHalfTheTime(t *testing.T) {
	b := muster(t, side{hero()}, foe(1))
	equal(t, "with no ambusher", b.RollOpening(), combat.Fair)
	b.must(b.Muster(side{foe(1, content.Ambush), foe(1, content.Ambush)}))
	equal(t, "on 50", b.rolling("d100:50").RollOpening(), combat.Ambush)
	equal(t, "on 51", b.rolling("d100:51").RollOpening(), combat.Fair)
}

func TestStolenGoldIsWonBackUnlessTheThiefEscapes(t *testing.T) {
	for script, want := range map[string]int{"d100:1 d5:5 d100:1": 3, "d100:100 d100:50": 0} {
		b := fight(t, side{hero()}, foe(1, content.Thieving, content.Timid))
		b.Party.Gold = 3
		b.rolling(landed + "d100:25").passRound()
		equal(t, "gold after the theft", b.Party.Gold, 0)
		b.enemy(0).HP = 1
		b.rolling(script).attack(b.hero(0), b.enemy(0))
		equal(t, "outcome", b.Outcome, combat.Won)
		equal(t, "gold after "+script, b.Party.Gold, want)
	}
}

func TestATimidFoeMayFleeOnceAnAllyFalls(t *testing.T) {
	b := fight(t, side{hero()}, foe(1, content.Timid), withHP(1, foe(1)))
	b.rolling("d100:1 d5:1 d100:1  d100:51"+dodged).attack(b.hero(0), b.enemy(1))
	b.rolling("d100:50").passRound()
	equal(t, "fate", b.enemy(0).Stance.Fate, creature.Escaped)
}

func TestDrilledFoesAllStrikeOneTargetUntilItFalls(t *testing.T) {
	guard := foe(1, content.Drilled)
	b := fight(t, side{hero(), hero(), withHP(4, hero())}, guard, guard, guard, guard)
	b.rolling("d3:3" + landed + landed + "d2:1" + landed + landed).passRound()
	equal(t, "HP", [3]int{b.hero(0).HP, b.hero(1).HP, b.hero(2).HP}, [3]int{26, 30, 0})
}

func TestAHeroHunterNeverAttacksAVessel(t *testing.T) {
	b := fight(t, side{hero(), vessel(1)}, foe(1, content.HeroHunting))
	b.rolling(landed).passRound()
	equal(t, "HP", b.hero(0).HP, 28)
}

func TestAMetalHunterGoesForWhoeverCarriesTheMostMetal(t *testing.T) {
	b := fight(t, side{hero(), hero(), vessel(1)}, foe(1, content.MetalHunting))
	b.hero(0).Hero.Armour.Tier, b.hero(1).Hero.Weapon.Tier = 2, 1
	b.rolling(landed).passRound()
	equal(t, "HP of the hero with a dagger", b.hero(1).HP, 28)
}

func caster(spell content.Spell) creature.Creature {
	c := foe(1, content.Spellcasting)
	c.TeachEnemy([]content.Spell{spell})
	return c
}

func TestASpellcasterCastsAtAnyoneOneRoundInThreeUntilItsThreeChargesAreSpent(t *testing.T) {
	const cast = "d3:1 d2:2 d5:1"
	b := fight(t, side{hero(), bystander()}, caster(content.Fireball))
	for _, script := range []string{"d3:2" + dodged, "d3:3" + dodged, cast, cast, cast, dodged} {
		b.rolling(script).passRound()
	}
	equal(t, "HP in the back row", b.hero(1).HP, 15)
}

func TestAnEnemyCannotCastInAntiMagicOrWhenDispelled(t *testing.T) {
	b := fight(t, side{hero()}, caster(content.Fireball))
	b.Party.AntiMagic = true
	b.rolling(dodged).passRound()

	b = fight(t, side{hero(), riding(content.Dispels)}, caster(content.Fireball))
	b.rolling("d20:19 d6:1 d100:25").attack(b.captive(0), b.enemy(0))
	b.rolling("d2:1" + dodged).passRound()
	b.rolling("d3:1 d2:1 d5:1").passRound()
}

func TestAnEnemyHealerMendsItsWorstHurtAlly(t *testing.T) {
	b := fight(t, side{hero()}, withHP(15, caster(content.Heal)), withHP(5, foe(1)))
	b.rolling("d3:1 d8:4" + dodged).passRound()
	equal(t, "HP", [2]int{b.enemy(0).HP, b.enemy(1).HP}, [2]int{15, 10})
}

func summoner(level int) creature.Creature {
	c := foe(level, content.Summoning)
	c.Foe.Calls, c.Foe.Summons = []string{"skeleton"}, 1
	return c
}

func TestASummonedFoeWaitsARoundAndTheSummonsIsSpent(t *testing.T) {
	b := fight(t, side{hero()}, summoner(1), foe(1))
	b.rolling("d100:31" + dodged + dodged).passRound()
	b.rolling("d100:30 d4:1" + dodged).passRound()
	equal(t, "the newcomer", b.enemy(2).Name, "Skeleton")
	b.rolling(dodged + dodged + dodged).passRound()
}

func TestASummonedFoeHasItsSummonersLevelAndSoOneThatTheDepthAllows(t *testing.T) {
	b := fight(t, side{hero()}, summoner(10))
	b.rolling("d100:1 d4:1").passRound()
	equal(t, "level", b.enemy(1).Level, 10)
}

func TestASummonerWithNoRoomAttacksInstead(t *testing.T) {
	b := fight(t, side{hero()}, summoner(1), foe(1), foe(1), foe(1))
	b.rolling("d100:1 d4:1" + landed + dodged + dodged + dodged).passRound()
	equal(t, "enemies, summons left and HP",
		[3]int{len(b.Enemies), b.enemy(0).Foe.Summons, b.hero(0).HP}, [3]int{4, 1, 28})
}

func TestRegenerationGivesOutAfterFiftyRounds(t *testing.T) {
	b := fight(t, side{hero()}, foe(4, content.Regeneration))
	b.Round, b.enemy(0).HP = 50, 1
	for range 2 {
		b.rolling("d100:1").passRound()
		equal(t, "HP", b.enemy(0).HP, 3)
	}
}
