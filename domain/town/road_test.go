package town_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/town"
)

var pack = content.Builtin()

// legs rolls many legs whose die all show one face.
func legs(t *testing.T, face int, standing town.Standing) []town.Leg {
	s := dicetest.Stream(1)
	all := make([]town.Leg, 400)
	for i := range all {
		all[i] = town.RollLeg(pack, standing, dicetest.Script(t, fmt.Sprint("d1000:", face)), s)
	}
	return all
}

func TestTheRoadsDieIsReadInTheOrderOfTheRules(t *testing.T) {
	for want, faces := range map[town.Sighting][2]int{
		town.Merchant: {1, 100}, town.Tavern: {101, 150}, town.Monster: {151, 155},
		town.Vessel: {156, 700}, town.Summoner: {701, 1000},
	} {
		for face := faces[0]; face <= faces[1]; face++ {
			if got := town.SightingOf(face); got != want {
				t.Errorf("%d is %s, want %s", face, got, want)
			}
		}
	}
}

func TestTheRoadHoldsItsFiveShares(t *testing.T) {
	const trials = 40_000
	s, counts := dicetest.Stream(1), map[town.Sighting]float64{}
	for range trials {
		counts[town.RollLeg(pack, town.Standing{}, s, s).Sighting]++
	}
	for sighting, p := range map[town.Sighting]float64{
		town.Merchant: 0.1, town.Tavern: 0.05, town.Monster: 0.005, town.Vessel: 0.545, town.Summoner: 0.3,
	} {
		if math.Abs(counts[sighting]-p*trials) > 4*math.Sqrt(trials*p*(1-p)) {
			t.Errorf("%s: %v of %d, want a share of %v", sighting, counts[sighting], trials, p)
		}
	}
}

func TestAnEnemysLevelFollowsTheBestVesselWithinWhatTheDepthAllows(t *testing.T) {
	for standing, want := range map[town.Standing][2]int{
		{BestVessel: 0, Deepest: 0}:   {1, 4},
		{BestVessel: 3, Deepest: 0}:   {2, 5},
		{BestVessel: 20, Deepest: 1}:  {10, 10},
		{BestVessel: 20, Deepest: 5}:  {19, 23},
		{BestVessel: 49, Deepest: 10}: {48, 50},
	} {
		for _, face := range []int{155, 700, 1000} {
			var levels []int
			for _, leg := range legs(t, face, standing) {
				for _, troop := range leg.Team {
					levels = append(levels, troop.Level)
				}
			}
			if got := [2]int{slices.Min(levels), slices.Max(levels)}; got != want {
				t.Errorf("%+v, %s: levels %v, want %v", standing, town.SightingOf(face), got, want)
			}
		}
	}
}

func TestEveryKindIsMetAloneAndMonstersOnlyOnTheirOwnFaces(t *testing.T) {
	for face, monster := range map[int]bool{155: true, 156: false} {
		met := map[string]bool{}
		for _, leg := range legs(t, face, town.Standing{}) {
			if len(leg.Team) != 1 || leg.Purse != 0 {
				t.Fatalf("face %d brings %+v", face, leg)
			}
			met[leg.Team[0].Kind] = true
		}
		for _, kind := range pack.Vessels {
			if met[kind.ID] != (kind.Monster() == monster) {
				t.Errorf("face %d: %s met is %v", face, kind.ID, met[kind.ID])
			}
		}
	}
}

func TestASummonersTeamGrowsWithLevelToSix(t *testing.T) {
	for level, most := range map[int]int{1: 2, 20: 4, 50: 6} {
		var sizes []int
		for _, leg := range legs(t, 701, town.Standing{BestVessel: level, Deepest: 10}) {
			sizes = append(sizes, len(leg.Team))
		}
		if slices.Min(sizes) != 1 || slices.Max(sizes) != most {
			t.Errorf("level %d: teams of %d to %d, want 1 to %d", level, slices.Min(sizes), slices.Max(sizes), most)
		}
	}
}

func TestAMerchantHasOneThingThatTownLacksAndNeverSellsAtWhatItBuysFor(t *testing.T) {
	for _, leg := range legs(t, 1, town.Standing{}) {
		rare := 0
		for _, id := range leg.Stall.Items {
			item := pack.Items.Get(id)
			if !item.Shop {
				rare++
			}
			if town.Price(item, *leg.Stall) <= town.Offer(item) {
				t.Fatalf("%+v sells %s at no more than it fetches", leg.Stall, id)
			}
		}
		if rare != 1 {
			t.Fatalf("%+v has %d rare goods", leg.Stall, rare)
		}
	}
}

func TestACapturedFoeDoesNotCountAsTheBestVessel(t *testing.T) {
	party := creature.Party{Captives: []creature.Creature{
		{Nature: creature.VesselNature, Level: 7}, {Nature: creature.FoeNature, Level: 9},
		{Nature: creature.VesselNature, Level: 2},
	}}
	if got, want := town.StandingOf(&party, 3), (town.Standing{BestVessel: 7, Deepest: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
