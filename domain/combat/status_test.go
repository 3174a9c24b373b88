package combat_test

import (
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/creature"
)

func TestAStatusSwaysEveryKindOfAttackByAndAtItsBearer(t *testing.T) {
	b := fight(t, side{hero(), vessel(1)}, foe(8))
	attacks := []combat.Attack{
		{By: b.hero(0), At: b.enemy(0)}, {By: b.captive(0), At: b.enemy(0)}, {By: b.enemy(0), At: b.hero(0)},
	}
	var before []int
	for _, a := range attacks {
		before = append(before, b.HitChance(a))
	}
	b.enemy(0).Bear(creature.Status{Name: "prone", Aim: -30, Exposure: 20})
	for i, by := range []int{20, 20, -30} {
		equal(t, attacks[i].By.Name+"'s chance", b.HitChance(attacks[i])-before[i], by)
	}
	b.rolling("d100:65 d5:1").attack(b.hero(0), b.enemy(0))
	equal(t, "HP after a blow that only the status lets land", b.enemy(0).HP, 19)
}

func TestAStatusThatStunsCostsOneTurnForEachOfItsRounds(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.enemy(0).Bear(creature.Status{Name: "dazed", Rounds: 2, Stuns: true})
	b.passRound()
	b.passRound()
	equal(t, "statuses", len(b.enemy(0).Statuses), 0)
	b.rolling(landed).passRound()
}

func TestARoundInWhichItsBearerHasActedDoesNotCountAgainstAStatus(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, foe(1))
	b.must(b.Pass(b.hero(0)))
	b.Impose(b.hero(0), creature.Status{Name: "winded", Rounds: 1, Stuns: true})
	b.rolling(dodged).passRound()
	b.refuses("loses this turn", func() error { return b.Pass(b.hero(0)) })
	b.rolling(dodged).passRound()
	equal(t, "next", b.Next(), b.hero(0))
}

func TestAFightsEndLiftsOnlyTheStatusesThatAreCountedInRounds(t *testing.T) {
	b := fight(t, side{hero()}, foe(1))
	b.hero(0).Bear(creature.Status{Name: "prone", Rounds: 9})
	b.hero(0).Bear(creature.Status{Name: "cursed"})
	b.End(combat.Stopped)
	equal(t, "prone and cursed", [2]bool{b.hero(0).Bears("prone"), b.hero(0).Bears("Cursed")}, [2]bool{false, true})
}

func TestAStatusThatComesInAnAmbushCountsFromTheFirstRound(t *testing.T) {
	b := muster(t, side{hero(), bystander()}, foe(1))
	b.EnemiesWait = true
	b.Begin(combat.Ambush)
	b.Impose(b.hero(0), creature.Status{Name: "netted", Rounds: 1, Stuns: true})
	b.EnemiesWait = false
	b.rolling(dodged + dodged).SendAll()
	b.passRound()
	equal(t, "next in round 2", b.Next(), b.hero(0))
}
