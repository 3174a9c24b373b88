package odds_test

import (
	"fmt"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/odds"
)

// An odometer is a roller that shows every sequence of faces in turn, one for each replay of an action.
type odometer struct {
	wheels []wheel
	next   int
	// settled says that no later die matters, so that its faces need not be walked.
	settled func() bool
}

type wheel struct{ face, sides int }

func (o *odometer) Roll(sides int, _ dice.Purpose) int {
	if o.settled() {
		return 1
	}
	if o.next == len(o.wheels) {
		o.wheels = append(o.wheels, wheel{1, sides})
	}
	o.next++
	return o.wheels[o.next-1].face
}

// chance is that of the sequence just shown.
func (o *odometer) chance() float64 {
	p := 1.0
	for _, w := range o.wheels {
		p /= float64(w.sides)
	}
	return p
}

// turn moves on to the next sequence, and reports whether there is one.
func (o *odometer) turn() bool {
	for o.next = 0; len(o.wheels) > 0; o.wheels = o.wheels[:len(o.wheels)-1] {
		if last := &o.wheels[len(o.wheels)-1]; last.face < last.sides {
			last.face++
			return true
		}
	}
	return false
}

// everyWay plays an action through the real rules with every fall of the dice, and returns the
// chance that it leaves the target at 0 HP. A bystander, who never acts, keeps the enemy's turn away.
func everyWay(
	t *testing.T, actor, target creature.Creature, act func(b *combat.Battle, by, at *creature.Creature) error,
) float64 {
	t.Helper()
	q := fresh(t, side{actor, pell()}, side{target})
	begin(&q)
	b := battle(q)
	by, at := b.Party.Member(1), &b.Enemies[0]
	fight, actor, target := *b.Fight, *by, *at
	o := &odometer{settled: func() bool { return at.HP == 0 }}
	b.Dice = o
	kill := 0.0
	for more := true; more; more = o.turn() {
		*b.Fight, *by, *at = fight, actor, target
		if err := act(b, by, at); err != nil {
			t.Fatal(err)
		}
		if at.HP == 0 {
			kill += o.chance()
		}
	}
	return kill
}

func TestKillIsWhatTheRealAttackDoes(t *testing.T) {
	spent, enchanted, sleeper := vessel(), pell(), foe(4)
	spent.Vessel.PP = [5]int{}
	enchanted.Hero.Weapon.Enchantment = 2
	sleeper.Conditions.Asleep = true
	targets := []int{1, 2, 4, 7, 9, 14, 15}
	if testing.Short() {
		targets = targets[:3] // the weaker the target, the fewer the falls of the dice
	}
	for name, c := range map[string]struct {
		by, at creature.Creature
		move   int
		subdue bool
	}{
		"a hero":                   {by: pell(), at: foe(5)},
		"a hero who cannot miss":   {by: hero(18, 18, 30, 3, 3), at: sleeper},
		"feeble fists":             {by: hero(1, 1, 5, 0, 0), at: vessel()},
		"magic against stone":      {by: enchanted, at: foe(5, content.Stony)},
		"subduing":                 {by: pell(), at: foe(5), subdue: true},
		"a captured foe":           {by: foe(6, content.Brutal), at: foe(2)},
		"a foe on a sleeper":       {by: foe(6), at: sleeper},
		"a swift foe":              {by: foe(3, content.Swift), at: foe(2)},
		"a swift foe on a sleeper": {by: foe(3, content.Swift), at: sleeper},
		"a swift foe that lulls":   {by: foe(1, content.Swift, content.Sleep), at: foe(2)},
		"a move":                   {by: vessel(), at: foe(5)},
		"a feeble move":            {by: vessel(), at: vessel(), move: 1},
		"a struggle":               {by: spent, at: foe(5), move: combat.Struggle},
	} {
		t.Run(name, func(t *testing.T) {
			for _, hp := range targets {
				c.at.HP = hp
				got := -1.0
				want := everyWay(t, c.by, c.at, func(b *combat.Battle, by, at *creature.Creature) error {
					a := combat.Attack{By: by, At: at, Move: c.move, Subdue: c.subdue}
					if got < 0 {
						got = odds.Kill(b, a)
					}
					return b.Attack(a)
				})
				near(t, fmt.Sprintf("at %d HP", hp), got, want, 1e-9)
			}
		})
	}
}

func TestSpellKillIsWhatTheRealSpellDoes(t *testing.T) {
	for _, spell := range []content.Spell{content.Fireball, content.Lightning, content.Weaken, content.Protection} {
		mage, target := pell(), foe(5)
		mage.Hero.Charges.Add(spell, 1)
		for target.HP = 1; target.HP <= 18; target.HP++ {
			want := everyWay(t, mage, target, func(b *combat.Battle, by, at *creature.Creature) error {
				return b.Cast(combat.Cast{By: by, Spell: spell, At: at})
			})
			got := odds.SpellKill(combat.Cast{By: &mage, Spell: spell, At: &target})
			near(t, fmt.Sprintf("%s at %d HP", spell, target.HP), got, want, 1e-9)
		}
	}
}
