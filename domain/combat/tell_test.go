package combat_test

import (
	"strings"
	"testing"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
)

// told is the journal so far, with the sums behind its rolls.
func (b table) told() string {
	var lines []string
	for _, e := range b.Log.Events {
		lines = append(lines, e.Text)
		for _, roll := range e.Rolls {
			lines = append(lines, roll.Sum)
		}
	}
	return strings.Join(lines, "\n")
}

func (b table) expectTold(words string, want bool) {
	b.t.Helper()
	if strings.Contains(b.told(), words) != want {
		b.t.Errorf("%q should be told: %v, in\n%s", words, want, b.told())
	}
}

func TestADamageSumNamesEachThingThatChangedIt(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, foe(1, content.Stony))
	b.rolling("d100:1 d5:5").attack(b.hero(0), b.enemy(0))
	b.expectTold("− 2 − 1 for a stony hide = 4", true)

	b = fight(t, side{hero()}, foe(2, content.Brutal))
	pell := b.hero(0)
	pell.Hero.Weapon.Tier, pell.Hero.Weapon.Enchantment, pell.Hero.Weapon.Wear = 1, 2, 2
	pell.Stance.Cowed, b.enemy(0).Stance.Cowed = true, true
	b.rolling("d100:1 d5:5 d100:99"+landed+"d2:1").attack(pell, b.enemy(0))
	b.expectTold("+ 2 for magic − 2 for corrosion − 1 for being cowed = 5", true)
	b.expectTold("+ 2 for being brutal − 1 for being cowed − armour 0 = 4", true)
}

func TestASubduingBlowsSumShowsItsCapWhoeverStrikesIt(t *testing.T) {
	spent := vessel(1)
	spent.Vessel.PP[0] = 0
	for _, tc := range []struct {
		by   side
		move int
		dice string
	}{
		{side{hero()}, 0, "d100:1 d5:5"},
		{side{foe(5)}, 0, landed + "d5:5"},
		{side{vessel(1)}, 0, "d20:19 d6:6"},
		{side{spent}, combat.Struggle, "d4:4 d4:1"},
	} {
		for hp, capped := range map[int]bool{3: true, 20: false} {
			b := fight(t, append(tc.by, bystander()), withHP(hp, foe(1)))
			by := b.hero(0)
			if len(b.Party.Captives) > 0 {
				by = b.captive(0)
			}
			b.must(b.rolling(tc.dice).Attack(combat.Attack{By: by, At: b.enemy(0), Move: tc.move, Subdue: true}))
			b.expectTold("subduing caps it", capped)
			b.expectTold("at 2, to leave 1 HP", capped)
		}
	}
}

func TestWeakenTellsHowMuchItTook(t *testing.T) {
	b := fight(t, side{hero(), bystander()}, withHP(15, foe(1)))
	b.cast(content.Weaken, b.enemy(0))
	b.expectTold("losing 8 HP", true)
}
