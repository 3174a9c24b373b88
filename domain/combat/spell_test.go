package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestCastingNeedsIQTwelveCheckedFirstAndThenACharge(t *testing.T) {
	for _, spell := range content.Spells {
		b := fight(t, side{hero()}, foe(1))
		pell := &b.hero(0).Hero
		pell.IQ, pell.Charges = 11, creature.Charges{}
		b.refusesCast("Needs IQ 12", spell.Spell, b.enemy(0))
		pell.IQ = 12
		b.refusesCast("no charge of "+spell.Name, spell.Spell, b.enemy(0))
	}
}

func TestCastingSpendsOneChargeAndTheAction(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, foe(1))
	b.cast(content.Weaken, b.enemy(0))
	equal(t, "charges", b.hero(0).Hero.Charges, creature.Charges{2, 2, 2, 1, 2, 2, 2, 2})
	b.refusesCast("already acted", content.Weaken, b.enemy(0))
}

func TestProtectionAddsThreeToTheCastersWardAndStacks(t *testing.T) {
	b := fight(t, side{hero()}, foe(5))
	b.rolling(landed+"d5:5").cast(content.Protection, nil)
	equal(t, "HP after 8 − 3", b.hero(0).HP, 25)
	b.rolling(landed+"d5:5").cast(content.Protection, nil)
	equal(t, "HP after 8 − 6", b.hero(0).HP, 23)
}

func blast(t *testing.T, spell content.Spell, iq int, script string) (damage int) {
	t.Helper()
	b := fight(t, side{hero(), bystander()}, foe(10))
	b.hero(0).Hero.IQ = iq
	b.rolling(script).cast(spell, b.enemy(0))
	return 20 - b.enemy(0).HP
}

func TestFireballDealsOneToFivePlusAThirdOfIQAndDoesNotMiss(t *testing.T) {
	equal(t, "damage at IQ 14", blast(t, content.Fireball, 14, "d5:1"), 5)
	equal(t, "damage at IQ 18", blast(t, content.Fireball, 18, "d5:5"), 11)
}

func TestLightningDealsOneToTenPlusHalfOfIQAndDoesNotMiss(t *testing.T) {
	equal(t, "damage at IQ 13", blast(t, content.Lightning, 13, "d10:1"), 7)
	equal(t, "damage at IQ 18", blast(t, content.Lightning, 18, "d10:10"), 19)
}

func TestWeakenHalvesVitalityAndOneBecomesZero(t *testing.T) {
	b := fight(t, side{hero()}, withHP(3, foe(1)))
	b.rolling(dodged).cast(content.Weaken, b.enemy(0))
	equal(t, "half of 3", b.enemy(0).HP, 1)
	b.rolling("d100:70").cast(content.Weaken, b.enemy(0))
	equal(t, "outcome", b.Outcome, combat.Won)
}

func TestWeakenWorksOnceOnABoss(t *testing.T) {
	b := fight(t, side{hero()}, boss())
	b.rolling(dodged).cast(content.Weaken, b.enemy(0))
	equal(t, "HP", b.enemy(0).HP, 10)
	b.refusesCast("only once", content.Weaken, b.enemy(0))
}

func TestTeleportEscapesEvenWhenFatiguedAndTheEnemyDoesNotAttack(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.Fatigued = true
	b.cast(content.Teleport, nil)
	equal(t, "outcome", b.Outcome, combat.Fled)
	equal(t, "charges", b.hero(0).Hero.Charges.Of(content.Teleport), 1)
}

func TestHealRestoresD8PlusTheCastersLevel(t *testing.T) {
	for hp, want := range map[int]int{5: 13, 29: 30} {
		b := fight(t, side{hero(), withHP(hp, bystander())}, foe(1))
		b.hero(0).Level = 3
		b.rolling("d8:5").cast(content.Heal, b.hero(1))
		equal(t, "HP", b.hero(1).HP, want)
	}
}

func TestCureEndsPoisonAndParalysisButNotSleep(t *testing.T) {
	b := fight(t, side{hero(), hero(), bystander()}, foe(1))
	b.hero(1).Conditions = creature.Conditions{Poisoned: true, Paralysed: true, Asleep: true}
	b.cast(content.Cure, b.hero(1))
	equal(t, "conditions", b.hero(1).Conditions, creature.Conditions{Asleep: true})
}

func TestASpellThatCouldDoNothingIsRefused(t *testing.T) {
	ailing := withHP(5, bystander())
	ailing.Conditions.Poisoned = true
	b := fight(t, side{hero(), withHP(0, hero()), ailing}, withHP(5, foe(1)))
	b.refusesCast("unhurt", content.Heal, b.hero(0))
	b.refusesCast("beyond a spell's help", content.Heal, b.hero(1))
	b.refusesCast("not its enemies", content.Heal, b.enemy(0))
	b.refusesCast("needs no cure", content.Cure, b.hero(0))
	b.refusesCast("not among the enemies", content.Fireball, b.hero(0))
	b.refusesCast("MILWA", content.Milwa, nil)
	b.Party.AntiMagic = true
	b.refusesCast("does not work here", content.Fireball, b.enemy(0))
}

func TestASpellThatNobodyNeedsIsRefusedAsThatEvenWithNoCharge(t *testing.T) {
	b := fight(t, side{hero(), withHP(0, hero())}, foe(1))
	b.hero(0).Hero.Charges = creature.Charges{}
	b.refusesCast("Nobody needs healing.", content.Heal, b.hero(0))
	b.refusesCast("Nobody needs a cure.", content.Cure, b.hero(0))
}
