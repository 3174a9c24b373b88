package creature_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
)

func TestAttributesAreAlwaysOneToEighteen(t *testing.T) {
	for _, which := range content.Attributes {
		for score, want := range map[int]int{-3: 1, 0: 1, 1: 1, 18: 18, 19: 18} {
			c := hero("fighter")
			c.Hero.SetAttribute(which, score)
			equal(t, string(which), c.Hero.Attribute(which), want)
			equal(t, "HP", c.HP, 20)
		}
	}
}

func TestMaxHPIsAtLeastOneWithNoUpperCapAndHPStaysWithinIt(t *testing.T) {
	for set, want := range map[int][2]int{0: {1, 1}, 12: {12, 12}, 5000: {20, 5000}} {
		c := hero("fighter")
		c.SetMaxHP(set)
		equal(t, "HP and max HP", [2]int{c.HP, c.MaxHP}, want)
	}
}

func TestHealingStopsAtMaxHPAndAWoundNeverHeals(t *testing.T) {
	c := creature.Creature{HP: 5, MaxHP: 12}
	c.Wound(-3)
	equal(t, "healed of 4", c.Heal(4), 4)
	equal(t, "HP", c.HP, 9)
	equal(t, "healed of 20", c.Heal(20), 3)
	equal(t, "HP", c.HP, 12)
}

func TestAHeroAtZeroHPIsDead(t *testing.T) {
	party := partyOf(hero("fighter"), vessel(1))
	party.Heroes[0].Wound(19)
	equal(t, "lost at 1 HP", party.Lost(), false)
	party.Heroes[0].Wound(7)
	equal(t, "HP", party.Heroes[0].HP, 0)
	equal(t, "lost, though a captive stands", party.Lost(), true)
}

func TestARaceRollAddsUpToFourToEachAttributeAndSixToHP(t *testing.T) {
	s := dicetest.Stream(1)
	st, dx, iq, hp, gold := tally{}, tally{}, tally{}, tally{}, tally{}
	for range 200 {
		c := creature.RollHero(pack.Races.Get("dwarf"), s)
		st[c.Hero.ST], dx[c.Hero.DX], iq[c.Hero.IQ], hp[c.MaxHP] = true, true, true, true
		gold[creature.StartingGold(s)] = true
	}
	st.spans(t, "ST", 10, 14)
	dx.spans(t, "DX", 8, 12)
	iq.spans(t, "IQ", 6, 10)
	hp.spans(t, "HP", 22, 28)
	gold.spans(t, "gold", 50, 60)
}

func TestANewHeroIsARaceRollPlusFivePoints(t *testing.T) {
	total := func(c creature.Creature) int { return c.Hero.ST + c.Hero.DX + c.Hero.IQ }
	for seed := range 20 {
		for _, race := range pack.Races {
			for _, class := range pack.Classes {
				rolled := creature.RollHero(race, dicetest.Stream(seed))
				ready := creature.ReadyHero(race, class, dicetest.Stream(seed))
				equal(t, ready.Species+"'s points", total(ready)-total(rolled), 5)
			}
		}
	}
}

func TestAReadyPartyCanCastIsNotInDebtAndHasFiveScrollsOfCommand(t *testing.T) {
	for seed := range 50 {
		party := creature.ReadyParty(pack, dicetest.Stream(seed))
		equal(t, "scrolls", party.Inventory["command"], 5)
		equal(t, "in debt", party.Gold < 0, false)
		for _, c := range party.Heroes {
			if c.Hero.Charges != (creature.Charges{}) && c.Hero.IQ < 12 {
				t.Errorf("seed %d: the %s has charges and IQ %d", seed, c.Species, c.Hero.IQ)
			}
		}
	}
}

func TestAPartyIsSavedWhole(t *testing.T) {
	s := dicetest.Stream(1)
	party := creature.ReadyParty(pack, s)
	party.Keep(creature.NewVessel(pack, pack.Vessels[0], 12, s))
	party.Heroes[0].Stance.Ward, party.Heroes[1].Conditions.Poisoned = 3, true
	text, err := json.Marshal(party)
	if err != nil {
		t.Fatal(err)
	}
	var loaded creature.Party
	if err := json.Unmarshal(text, &loaded); err != nil || !reflect.DeepEqual(loaded, party) {
		t.Errorf("error %v\n got %+v\nwant %+v", err, loaded, party)
	}
}

func TestSavedChargesOfAnUnknownSpellAreRefused(t *testing.T) {
	if json.Unmarshal([]byte(`{"wish": 1}`), new(creature.Charges)) == nil {
		t.Error("they were accepted")
	}
}
