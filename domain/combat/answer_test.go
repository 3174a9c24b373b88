package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

// crusher has force 12 and poise 9.
func crusher() creature.Creature { return foe(5, content.Crushing) }

// menaced begins a fight in which the first enemy intends something for the first hero.
func menaced(t *testing.T, tactic creature.Tactic, members side, enemies ...creature.Creature) table {
	t.Helper()
	b := fight(t, members, enemies...)
	b.enemy(0).Stance.Intent = creature.Intent{Do: tactic, At: b.hero(0).ID}
	return b
}

func TestAWoundUpBlowCannotBeDodgedAndArmourTakesFromIt(t *testing.T) {
	mailed := hero()
	mailed.Hero.Armour.Tier = 3
	b := menaced(t, creature.Crush, side{mailed}, crusher())
	b.rolling("d6:4").passRound()
	equal(t, "HP", b.hero(0).HP, 30-(12+4-3))
}

func TestOnlyACrushingFoeThatDeclaresWindsUpAndThenInOneRoundOfTwo(t *testing.T) {
	wound := func(enemy creature.Creature, declares bool) (n int) {
		for seed := range 400 {
			b := muster(t, side{hero()}, enemy)
			if declares {
				b.Whims = dicetest.Stream(seed)
			}
			if b.Begin(combat.Fair); b.enemy(0).Stance.Intent.Do == creature.Crush {
				n++
			}
		}
		return n
	}
	if n := wound(crusher(), true); n < 170 || n > 230 {
		t.Errorf("it wound up in %d rounds of 400", n)
	}
	equal(t, "a plain foe", wound(foe(5), true), 0)
	// As in a fight file: one die to dodge, and no other.
	fight(t, side{hero()}, crusher()).rolling(dodged).passRound()
}

func TestAGuardTakesHalfOfABlowInItsWardsPlaceForOneRound(t *testing.T) {
	b := menaced(t, creature.Crush, side{hero(), bystander()}, crusher())
	equal(t, "grave", b.Grave(b.enemy(0)), true)
	b.must(b.Guard(b.hero(1), b.hero(0)))
	equal(t, "grave once it is guarded", b.Grave(b.enemy(0)), false)
	b.rolling("d6:3").passRound()
	equal(t, "HP", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{30, 30 - 15/2})
	b.rolling(landed + "d5:1").passRound()
	equal(t, "HP a round later", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{26, 23})
}

func TestAGuardWhoFallsAsleepGuardsNobodyAndNoGuardStopsASpell(t *testing.T) {
	b := menaced(t, creature.Crush, side{hero(), bystander()}, crusher())
	b.must(b.Guard(b.hero(1), b.hero(0)))
	b.hero(1).Conditions.Asleep = true
	equal(t, "who takes it", b.Shield(b.hero(0)), b.hero(0))

	witch := foe(1, content.Spellcasting)
	witch.TeachEnemy([]content.Spell{content.Fireball})
	b = menaced(t, creature.Cast, side{hero(), bystander()}, witch)
	b.enemy(0).Stance.Intent.Spell = content.Fireball
	b.must(b.Guard(b.hero(1), b.hero(0)))
	b.rolling("d5:2").passRound()
	equal(t, "HP", b.hero(0).HP, 30-2-4)
}

func TestOfCaptivesOnlyABulwarkGuardsAnother(t *testing.T) {
	stout := vessel(1)
	stout.Vessel.Moves[0].Ability = content.CON
	b := fight(t, side{hero(), vessel(1)}, crusher())
	b.refuses("nobody else", func() error { return b.Guard(b.captive(0), b.hero(0)) })
	b = fight(t, side{hero(), stout}, crusher())
	b.must(b.Guard(b.captive(0), b.hero(0)))
}

func TestDamageAddsUpWithinARoundToSpoilAWoundUpBlow(t *testing.T) {
	for second, hp := range map[string]int{"d5:4": 30, "d5:3 d6:1": 17} {
		b := menaced(t, creature.Crush, side{hero(), hero()}, crusher())
		b.rolling("d100:1 d5:5").attack(b.hero(0), b.enemy(0))
		equal(t, "poise", combat.Poise(b.enemy(0)), 4)
		b.rolling("d100:1 "+second).attack(b.hero(1), b.enemy(0))
		equal(t, "HP after "+second, b.hero(0).HP, hp)
		equal(t, "poise in the next round", combat.Poise(b.enemy(0)), 9)
	}
}

func TestACaptivesHitSpoilsASpellAndItsChargeButABossNeedsTheKnack(t *testing.T) {
	for _, c := range []struct {
		boss    bool
		ability content.Ability
		spoiled bool
	}{{false, content.STR, true}, {true, content.STR, false}, {true, content.INT, true}} {
		witch, newt := foe(1, content.Spellcasting), vessel(1)
		witch.TeachEnemy([]content.Spell{content.Fireball})
		witch.Foe.Boss, newt.Vessel.Moves[0].Ability = c.boss, c.ability
		b := menaced(t, creature.Cast, side{hero(), newt}, witch)
		b.rolling("d20:19 d6:1").attack(b.captive(0), b.enemy(0))
		equal(t, "spoiled", b.enemy(0).Stance.Round.Spoiled, c.spoiled)
		equal(t, "a charge is lost", b.enemy(0).Caster.Charges == 2, c.spoiled)
	}
}

func TestFallingBackSendsABlowToAnotherAndTheLastInFrontCannot(t *testing.T) {
	b := menaced(t, creature.Crush, side{hero(), hero()}, crusher())
	b.must(b.CanShift(b.hero(0)))
	b.hero(0).Row = content.Back
	b.Shift(b.hero(0))
	b.refuses("last in the front row", func() error { return b.CanShift(b.hero(1)) })
	b.rolling("d6:1").passRound()
	equal(t, "HP", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{30, 17})
}

func patterned(beats ...content.Beat) creature.Creature {
	c := boss()
	c.Foe.Might = &creature.Might{Force: 9, Pattern: beats}
	return c
}

func TestABossKeepsToItsPatternAndAttacksWhereABeatCannotBePlayed(t *testing.T) {
	tough := hero()
	tough.HP = 999
	b := muster(t, side{tough}, patterned(content.CrushBeat, content.CastBeat, content.ReelBeat))
	b.Whims, b.Dice = dicetest.Stream(1), dicetest.Stream(1)
	b.Begin(combat.Fair)
	for _, want := range []creature.Tactic{creature.Crush, creature.Strike, creature.Reel, creature.Crush} {
		equal(t, "the intent", b.enemy(0).Stance.Intent.Do, want)
		b.passRound()
	}
}

func TestASweepStrikesTheFrontRowForTwoThirdsAndBracingHalvesThat(t *testing.T) {
	b := menaced(t, creature.Sweep, side{hero(), hero(), bystander()}, patterned(content.SweepBeat))
	b.must(b.Pass(b.hero(0)))
	b.rolling("d6:2 d6:2").EveryoneBraces()
	equal(t, "HP", [3]int{b.hero(0).HP, b.hero(1).HP, b.hero(2).HP}, [3]int{22, 26, 30})
}

func TestARiposteAnswersEvenAMissButNoSpellAndAReelingBossIsEasyToHit(t *testing.T) {
	b := menaced(t, creature.Riposte, side{hero(), hero(), bystander()}, patterned(content.RiposteBeat))
	b.rolling("d5:1").cast(content.Fireball, b.enemy(0))
	b.rolling("d100:100 d6:2").attack(b.hero(1), b.enemy(0))
	equal(t, "HP", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{30, 25})

	steady := combat.HitScore(b.hero(0), b.enemy(0))
	b.enemy(0).Stance.Intent.Do = creature.Reel
	equal(t, "to hit", combat.HitScore(b.hero(0), b.enemy(0)), steady+40)
}

func TestAParleyIsHeardOnceAndOnlyByThoseWhoSpeak(t *testing.T) {
	hound := foe(1)
	hound.Foe.Mind = content.Beast
	for face, want := range map[string]creature.Tactic{"d100:28": creature.Yield, "d100:29": ""} {
		b := fight(t, side{hero(), bystander()}, foe(2), hound)
		b.Morale.Steadfast = false
		equal(t, "the chance", b.ParleyChance(b.hero(0)), 10+2*12-3*2)
		b.must(b.rolling(face).Parley(b.hero(0)))
		equal(t, "intents", [2]creature.Tactic{b.enemy(0).Stance.Intent.Do, b.enemy(1).Stance.Intent.Do},
			[2]creature.Tactic{want, ""})
		b.refuses("given their answer", func() error { return b.Parley(b.hero(1)) })
	}
}

func TestKnacksInAFight(t *testing.T) {
	with := func(ability content.Ability, enemies ...creature.Creature) table {
		captive := vessel(6)
		captive.Vessel.Moves[0].Ability = ability
		return fight(t, side{withHP(10, hero()), captive}, enemies...)
	}
	b := with(content.DEX, foe(1), behind(foe(1)))
	b.must(b.CanAttack(combat.Attack{By: b.captive(0), At: b.enemy(1)}))
	b = with(content.STR, foe(1), behind(foe(1)))
	b.refusesAttack("Out of reach", combat.Attack{By: b.captive(0), At: b.enemy(1)})

	equal(t, "what a herald adds to a rout", with(content.CHA, foe(1)).RebukeChance(b.enemy(0)),
		b.RebukeChance(b.enemy(0))+15)

	b = with(content.WIS, foe(1, content.Slow))
	b.passRound()
	equal(t, "HP beside a mender", b.hero(0).HP, 12)
}

func TestABossKeepsTimeThoughItIsSlowOrLosesATurn(t *testing.T) {
	slow := patterned(content.CrushBeat, content.RiposteBeat, content.ReelBeat)
	slow.Foe.Traits = []content.Trait{content.Slow}
	equal(t, "a slow boss's turns",
		[3]creature.Tactic{combat.Beat(&slow, 2), combat.Beat(&slow, 4), combat.Beat(&slow, 6)},
		[3]creature.Tactic{creature.Crush, creature.Riposte, creature.Reel})

	b := menaced(t, creature.Reel, side{hero()}, patterned(content.CrushBeat))
	b.enemy(0).Conditions.Set(content.Asleep, true)
	b.rolling("d100:100").passRound()
	equal(t, "the beat that it slept through", b.enemy(0).Stance.Intent.Do, "")
}

func TestADominatedEnemyIsNoThreat(t *testing.T) {
	b := menaced(t, creature.Crush, side{hero()}, patterned(content.CrushBeat))
	equal(t, "itself", b.Grave(b.enemy(0)), true)
	b.enemy(0).Conditions.Dominated = true
	equal(t, "dominated", b.Grave(b.enemy(0)), false)
}

func TestAParleyNeitherBetraysNorUndoesTheGMsOrder(t *testing.T) {
	orc := foe(1)
	orc.Foe.Mind = content.Speaking
	b := fight(t, side{hero(), bystander()}, orc)
	b.Morale.Steadfast = false
	order := creature.Intent{Do: creature.Strike, At: b.hero(0).ID, Cause: creature.Ordered}
	b.enemy(0).Stance.Intent = order
	b.must(b.rolling("d100:1").Parley(b.hero(0)))
	equal(t, "its intent", b.enemy(0).Stance.Intent, order)
}
