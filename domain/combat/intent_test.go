package combat_test

import (
	"strings"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

// declared begins a fair fight whose enemies declare their intents, as at a table.
func declared(t *testing.T, members side, enemies ...creature.Creature) table {
	t.Helper()
	b := muster(t, members, enemies...)
	b.Treasure, b.Whims = true, dicetest.Stream(1)
	b.Begin(combat.Fair)
	return b
}

func (b table) intent(enemy int) creature.Intent { return b.enemy(enemy).Stance.Intent }

func (b table) order(enemy int, in creature.Intent) {
	b.t.Helper()
	b.must(b.CanOrder(b.enemy(enemy), in))
	b.Order(b.enemy(enemy), in)
	b.Advance()
}

func (b table) refusesOrder(reason string, enemy int, in creature.Intent) {
	b.t.Helper()
	if err := b.CanOrder(b.enemy(enemy), in); err == nil || !strings.Contains(err.Error(), reason) {
		b.t.Errorf("%+v: the refusal is %v, want one that says %q", in, err, reason)
	}
}

func strikeAt(c *creature.Creature) creature.Intent {
	return creature.Intent{Do: creature.Strike, At: c.ID}
}

func conjurer(spells ...content.Spell) creature.Creature {
	c := foe(1)
	c.TeachEnemy(spells)
	return c
}

func TestAnEnemyStrikesWhomItDeclaredWithCoresDiceAndNoOthers(t *testing.T) {
	b, struck := declared(t, side{hero(), hero(), hero()}, foe(1)), map[creature.ID]bool{}
	for range 12 {
		target := b.Party.Member(b.intent(0).At)
		hp := target.HP
		b.rolling(landed).passRound()
		equal(t, "the declared target's HP", target.HP, hp-2)
		struck[target.ID] = true
	}
	equal(t, "heroes struck in twelve rounds", len(struck), 3)
}

func TestAnIntentPassesToAnotherTargetWhenItsOwnFalls(t *testing.T) {
	b := declared(t, side{hero(), bystander()}, foe(1))
	b.Hurt(b.hero(0), 99)
	b.Advance()
	equal(t, "the intent", b.intent(0), strikeAt(b.hero(1)))
}

func TestASpellThatCanNoLongerBeCastBecomesABlow(t *testing.T) {
	b := declared(t, side{hero()}, conjurer(content.Fireball))
	b.order(0, creature.Intent{Do: creature.Cast, Spell: content.Fireball, At: b.hero(0).ID})
	b.enemy(0).Stance.Silenced = 1
	b.rolling(landed).passRound()
	equal(t, "HP and charges", [2]int{b.hero(0).HP, b.enemy(0).Caster.Charges}, [2]int{28, 3})
}

func TestAnOrderReachesTheBackRowAndItsTargetIsKeptUntilTheEnemyIsFreed(t *testing.T) {
	b := declared(t, side{hero(), bystander()}, foe(1))
	b.order(0, strikeAt(b.hero(1)))
	b.rolling(landed).passRound()
	b.rolling(landed).passRound()
	equal(t, "HP, front and back", [2]int{b.hero(0).HP, b.hero(1).HP}, [2]int{30, 26})
	b.order(0, creature.Intent{})
	equal(t, "its own choice", b.intent(0), strikeAt(b.hero(0)))
}

func TestEachOrderIsCarriedOutOnTheEnemysTurn(t *testing.T) {
	priest := conjurer(content.Lightning, content.Heal)
	priest.Foe.Calls, priest.Foe.Summons = []string{"skeleton"}, 1
	b := declared(t, side{hero()}, priest, withHP(5, foe(1)), vessel(10))
	play := func(script string, orders ...creature.Intent) {
		t.Helper()
		for i, in := range orders {
			b.order(i, in)
		}
		b.rolling(script).passRound()
	}
	hold, pell := creature.Intent{Do: creature.Hold}, b.hero(0).ID

	play("d10:4 d20:19 d4:4 d4:4", creature.Intent{Do: creature.Cast, Spell: content.Lightning, At: pell}, hold,
		creature.Intent{Do: creature.Strike, At: pell, Move: 1})
	equal(t, "HP after Lightning and Muse", b.hero(0).HP, 30-(4+6)-(8-4))
	play("d8:3", creature.Intent{Do: creature.Cast, Spell: content.Heal, At: b.enemy(1).ID}, hold, hold)
	equal(t, "the healed", b.enemy(1).HP, 9)
	play("d4:1", creature.Intent{Do: creature.Summon}, creature.Intent{Do: creature.Flee},
		creature.Intent{Do: creature.Yield})
	equal(t, "fates", [2]creature.Fate{b.enemy(1).Stance.Fate, b.enemy(2).Stance.Fate},
		[2]creature.Fate{creature.Routed, creature.Yielded})
	equal(t, "the summoned", b.enemy(3).Kind, "skeleton")
}

func TestAnImpossibleOrderIsRefusedWithItsReason(t *testing.T) {
	spent := vessel(1)
	spent.Vessel.PP[0] = 1
	b := declared(t, side{hero(), withHP(0, hero())}, conjurer(content.Heal, content.Fireball), foe(1), spent)
	cast := func(spell content.Spell, at *creature.Creature) creature.Intent {
		return creature.Intent{Do: creature.Cast, Spell: spell, At: at.ID}
	}
	b.refusesOrder("does not know Lightning", 0, cast(content.Lightning, b.hero(0)))
	b.refusesOrder("own side", 0, cast(content.Heal, b.hero(0)))
	b.refusesOrder("is unhurt", 0, cast(content.Heal, b.enemy(1)))
	b.refusesOrder("must be standing", 1, strikeAt(b.hero(1)))
	b.refusesOrder("party's side", 1, strikeAt(b.enemy(0)))
	b.refusesOrder("nobody to summon", 1, creature.Intent{Do: creature.Summon})
	b.refusesOrder("no such move", 2, creature.Intent{Do: creature.Strike, At: b.hero(0).ID, Move: 2})
	b.enemy(0).Caster.Charges = 0
	b.refusesOrder("no charge left", 0, cast(content.Fireball, b.hero(0)))
}

func TestEnemiesThatWaitActOnlyAsTheyAreSentAndTheRoundEndsWithTheLast(t *testing.T) {
	b := declared(t, side{hero()}, foe(1), foe(1), foe(1))
	b.EnemiesWait = true
	b.must(b.Pass(b.hero(0)))
	equal(t, "nobody is next, in round 1", b.Next() == nil && b.Round == 1, true)
	b.rolling(landed).Send(b.enemy(1))
	equal(t, "a second turn", b.CanSend(b.enemy(1)) != nil, true)
	b.rolling(landed + landed).SendAll()
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{24, 2})
}

func TestAnAmbushWaitsToBeSentToo(t *testing.T) {
	b := muster(t, side{hero()}, foe(1))
	b.Whims, b.EnemiesWait = dicetest.Stream(1), true
	b.Begin(combat.Ambush)
	equal(t, "the intent", b.intent(0), strikeAt(b.hero(0)))
	equal(t, "the party's turn", b.Next() != nil, false)
	b.rolling(landed).SendAll()
	equal(t, "HP and round", [2]int{b.hero(0).HP, b.Round}, [2]int{28, 1})
}
