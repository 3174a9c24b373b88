package creature_test

import (
	"reflect"
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
)

func TestUpToThreeStandInFrontAndTheBackRowStepsUpWhenItIsEmpty(t *testing.T) {
	party := partyOf(slices.Repeat([]creature.Creature{hero("fighter")}, 5)...)
	for fallen, want := range []string{"123", "23", "3", "45", "5"} {
		got := ""
		for _, c := range party.AppendFront(nil) {
			got += c.ID.String()
		}
		equal(t, "the front row", got, want)
		party.Heroes[fallen].HP = 0
	}
}

func TestThePartyCarriesSixCaptivesAndMoreGoToTheStable(t *testing.T) {
	party := partyOf()
	for n := 1; n <= 7; n++ {
		equal(t, "stabled", party.Keep(vessel(1)), n == 7)
	}
	equal(t, "carried and stabled", [2]int{len(party.Captives), len(party.Stable)}, [2]int{6, 1})
}

func TestAStandingCaptiveTakesOverFromOneThatIsKnockedOut(t *testing.T) {
	party := partyOf(vessel(1), vessel(1), vessel(1))
	party.Captives[0].HP, party.Captives[1].HP = 0, 0
	party.FieldSomeone()
	equal(t, "active", party.Active, party.Captives[2].ID)
}

func TestAnAllyPassingThroughDoesNotKeepAPartyAlive(t *testing.T) {
	party := partyOf(hero("fighter"), hero("fighter"))
	party.Heroes[0].HP, party.Heroes[1].Hero.Stay = 0, 2
	equal(t, "size", party.Size(), 1)
	equal(t, "lost", party.Lost(), true)
}

func TestOnlyAnAbleThiefIsThePartysThief(t *testing.T) {
	party := partyOf(hero("fighter"), hero("thief"))
	party.Heroes[0].Hero.DX = 18
	equal(t, "thief", party.Thief(), &party.Heroes[1])
	party.Heroes[1].Conditions.Asleep = true
	equal(t, "thief while he sleeps", party.Thief(), nil)
}

func TestChangingACloneLeavesThePartyAlone(t *testing.T) {
	build := func() *creature.Party {
		party := partyOf(hero("mage"), hero("thief"), vessel(1))
		party.Stable, party.Guild = []creature.Creature{vessel(2)}, []creature.Creature{hero("priest")}
		party.Stow("key", 1)
		return party
	}
	party := build()
	clone := party.Clone()
	clone.Heroes[1].Hero.Charges.Add(content.Heal, 1)
	clone.Captives[0].Vessel.RestorePP()
	clone.Stable[0].Wound(1)
	clone.Guild[0].Wound(1)
	clone.Stow("key", -1)
	creature.Take(&clone.Heroes, 1)
	if !reflect.DeepEqual(party, build()) {
		t.Errorf("the party became %+v", party)
	}
}

func TestARestRefillsAClassesSpellsToOnePlusAQuarterOfTheLevel(t *testing.T) {
	for _, tc := range []struct {
		class      string
		level      int
		have, want creature.Charges // P F L W T H C M
	}{
		{"mage", 3, creature.Charges{}, creature.Charges{1, 1, 1}},
		{"mage", 4, creature.Charges{0, 5, 1, 1}, creature.Charges{2, 5, 2, 1}},
		{"priest", 8, creature.Charges{}, creature.Charges{5: 3, 3, 3}},
		{"fighter", 20, creature.Charges{}, creature.Charges{}},
	} {
		party := partyOf(hero(tc.class))
		c := &party.Heroes[0]
		c.Level, c.Hero.Charges = tc.level, tc.have
		party.Rest(pack, 100)
		equal(t, tc.class+"'s charges", c.Hero.Charges, tc.want)
	}
}

func TestARestRestoresAShareOfWhatIsMissingAndPPButNotTheDead(t *testing.T) {
	for percent, want := range map[int][3]int{50: {12, 0, 8}, 100: {20, 0, 16}} {
		party := partyOf(hero("fighter"), hero("fighter"), vessel(1))
		party.Heroes[0].HP, party.Heroes[1].HP, party.Captives[0].HP = 5, 0, 0
		party.Rest(pack, percent)
		equal(t, "HP of the hurt, the dead and the knocked out",
			[3]int{party.Heroes[0].HP, party.Heroes[1].HP, party.Captives[0].HP}, want)
		equal(t, "PP", party.Captives[0].Vessel.PP, [5]int{20, 12, 6, 3, 1})
	}
}
