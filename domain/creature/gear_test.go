package creature_test

import (
	"fmt"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/event"
)

func TestEquippingStowsWhatItReplacesUnlessThatIsSpoiled(t *testing.T) {
	for wear, want := range map[int]string{0: "map[dagger:1]", 1: "map[]"} {
		party := partyOf(hero("fighter"))
		c := &party.Heroes[0]
		c.Hero.Weapon = creature.Gear{Tier: 1, Wear: wear}
		party.Stow("broadsword", 1)
		party.Equip(c, pack.Items.Get("broadsword"), pack)
		equal(t, "weapon", c.Hero.Weapon, creature.Gear{Tier: 3})
		equal(t, "pack", fmt.Sprint(party.Inventory), want)
	}
}

func TestThePartyRearmsItsLivingUnarmedHeroesWithTheBestSpares(t *testing.T) {
	party := partyOf(hero("fighter"), hero("thief"), hero("priest"), hero("mage"), hero("mage"))
	party.Heroes[0].HP, party.Heroes[1].Hero.Weapon.Tier = 0, 1
	party.Inventory = creature.Inventory{"dagger": 1, "broadsword": 1}
	party.Rearm(pack, &event.Log{})
	for i, tier := range []int{0, 1, 3, 1, 0} {
		equal(t, "weapon tier", party.Heroes[i].Hero.Weapon.Tier, tier)
	}
	equal(t, "items left", len(party.Inventory), 0)
}

func TestRustedArmourStaysAtZeroOrMore(t *testing.T) {
	c := hero("fighter")
	c.Hero.Armour.Tier = 2
	for _, want := range []int{1, 0, 0} {
		c.Spoil(content.Armour)
		equal(t, "armour", partyOf().Armour(&c), want)
	}
}

func TestCharmsAndEnchantmentsDoNothingInAntiMagic(t *testing.T) {
	for antiMagic, armour := range map[bool]int{false: 4, true: 1} {
		party := partyOf(hero("fighter"))
		c := &party.Heroes[0]
		c.Hero.Armour = creature.Gear{Tier: 1, Enchantment: 1}
		party.Stow("hollow-crown", 1)
		party.Equip(c, pack.Items.Get("hollow-crown"), pack)
		party.AntiMagic = antiMagic
		equal(t, "armour", party.Armour(c), armour)
		equal(t, "paralysis takes hold", party.Inflict(c, content.Paralysed), antiMagic)
	}
}

func TestPotionsHealCureAndRaise(t *testing.T) {
	type sheet struct {
		hp, maxHP, st, iq int
		poisoned          bool
	}
	for _, tc := range []struct {
		potion, dice string
		want         sheet
	}{
		{"healing-potion", "", sheet{15, 20, 10, 17, true}},
		{"antidote", "", sheet{5, 20, 10, 17, false}},
		{"elixir", "", sheet{20, 20, 10, 17, false}},
		{"strength-potion", "d3:2", sheet{5, 20, 12, 17, true}},
		{"intellect-potion", "d3:3", sheet{5, 20, 10, 18, true}},
		{"vigour-potion", "d3:3", sheet{8, 23, 10, 17, true}},
	} {
		party, potion := partyOf(hero("fighter")), pack.Items.Get(tc.potion)
		c := &party.Heroes[0]
		c.HP, c.Hero.IQ, c.Conditions.Poisoned = 5, 17, true
		party.Stow(potion.ID, 2)
		equal(t, "refusal", party.CanDrink(c, potion), nil)
		party.Drink(c, potion, dicetest.Script(t, tc.dice), &event.Log{})
		equal(t, tc.potion, sheet{c.HP, c.MaxHP, c.Hero.ST, c.Hero.IQ, c.Conditions.Poisoned}, tc.want)
		equal(t, "potions left", party.Inventory[potion.ID], 1)
	}
}

func TestAPotionThatWouldBeWastedIsRefused(t *testing.T) {
	party := partyOf(hero("fighter"), hero("fighter"), vessel(1))
	party.Inventory = creature.Inventory{"healing-potion": 1, "antidote": 1, "strength-potion": 1, "key": 1}
	well, dead, newt := &party.Heroes[0], &party.Heroes[1], &party.Captives[0]
	well.Hero.ST, dead.HP = 18, 0
	for _, tc := range []struct {
		who          *creature.Creature
		item, reason string
	}{
		{well, "healing-potion", "It would do nothing for Pell."},
		{well, "antidote", "It would do nothing for Pell."},
		{well, "strength-potion", "It would do nothing for Pell."},
		{well, "vigour-potion", "The pack holds no Potion of vigour."},
		{well, "key", "Key is not something to drink."},
		{dead, "healing-potion", "Pell is dead."},
		{newt, "strength-potion", "Only a hero can drink that."},
	} {
		equal(t, tc.item, fmt.Sprint(party.CanDrink(tc.who, pack.Items.Get(tc.item))), tc.reason)
	}
}
