package chronicle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/stir"
)

func evening(facts ...Fact) *Evening {
	e := &Evening{}
	for _, f := range facts {
		e = e.With(f)
	}
	return e
}

var inTown = Close{Reckoning: Reckoning{Day: 2, Gold: 9}, Where: "in town"}

func TestAnEveningOfAnyLengthStaysSmallAndItsRecapKeepsWhatMattersMost(t *testing.T) {
	e := evening(Fact{Kind: Won, Name: "the Dragon", Figure: 99}, Fact{Kind: Death, Name: "Pell"})
	kinds := []Kind{Met, Clue, Secret, Lead, Trace, Descent, Found, Terms, Fetch, Kept, Rescue, Won, Capture, Prize}
	for i := range 100 {
		for _, kind := range kinds {
			id := fmt.Sprint(kind, i)
			e = e.With(Fact{Kind: kind, Of: id, Name: "a\nname", Text: "Hm.", Chamber: id, Place: id, Figure: Hard})
		}
	}
	if most := mostOfAKind*len(kinds) + 1; len(e.Facts) != most {
		t.Errorf("it keeps %d facts, want %d", len(e.Facts), most)
	}
	lines := e.Recap(inTown)
	text := strings.Join(lines, "\n")
	if len(lines) != MaxLines || strings.Count(text, "\n") != MaxLines-1 {
		t.Errorf("the recap is not %d lines:\n%s", MaxLines, text)
	}
	for _, words := range []string{"96 other chambers", "barely beat the Dragon", "Pell died", "party is in town"} {
		if !strings.Contains(text, words) {
			t.Errorf("%q is not in:\n%s", words, text)
		}
	}
}

func TestAPromiseAndItsKeepingAreOneLineAndWhoeverWasFoughtIsNotAlsoMet(t *testing.T) {
	got := evening(
		Fact{Kind: Met, Of: "oda", Name: "Oda", Text: "Hermit", Place: "the Cell"},
		Fact{Kind: Hunt, Of: "oda/grik", Name: "Oda", Text: "Grik", Figure: 30},
		Fact{Kind: Terms, Of: "oda", Name: "Oda"},
		Fact{Kind: Met, Of: "grik", Name: "Grik"},
		Fact{Kind: Won, Of: "grik", Name: "Grik and 2 Goblins", Place: "the Larder", Figure: Hard},
		Fact{Kind: Kept, Of: "oda/grik", Name: "Oda", Figure: 30},
	).Recap(inTown)
	want := []string{
		"The party came to terms with Oda (Hermit) in the Cell.",
		"They promised to rid Oda of Grik, did so, and earned 30 gold.",
		"They beat Grik and 2 Goblins in the Larder, after a hard fight.",
		"On day 2 the party is in town. It has 9 gold.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheNotebookKeepsOneFactAboutEachThingWhereItWasFirstLearnt(t *testing.T) {
	first := Notebook{}.With(Fact{Kind: Faction, Of: "f", Depth: 1}).With(Fact{Kind: Prize, Of: "p"})
	second := first.With(Fact{Kind: Faction, Of: "f", Depth: 2, Figure: 3})
	if got := fmt.Sprint(first.All(Faction)[0].Figure, len(second), second.All(Faction)[0].Figure); got != "0 1 3" {
		t.Errorf("the old figure, the pages and the new figure are %s", got)
	}
}

func TestHappeningsAreToldInTheirOrderAndAFlightWithWhatCameOfIt(t *testing.T) {
	got := evening(
		Fact{Kind: Fled, Of: "grik", Name: "Grik", Place: "the Larder"},
		Fact{Kind: Trace, Stir: stir.Bar, Name: "The Rooks"},
		Fact{Kind: Won, Of: "grik", Name: "Grik", Place: "the Larder"},
		Fact{Kind: Met, Name: "a Mimic"},
	).Recap(inTown)
	want := []string{
		"The party fled from Grik in the Larder, but came back and won.",
		"They found a door newly locked by the Rooks.", "They met a Mimic.",
	}
	if !slices.Equal(got[:len(got)-1], want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChambersOfAnOldLevelAreNotToldAsANewOnesAndAHuntIsToldOnce(t *testing.T) {
	got := evening(
		Fact{Kind: Found, Chamber: "rack", Place: "the Rack", Depth: 1},
		Fact{Kind: Hunt, Of: "oda/grik", Name: "Oda", Text: "Grik", Task: Task{Object: "grik"}},
		Fact{Kind: Descent, Name: "the Wards", Depth: 2},
		Fact{Kind: Found, Chamber: "pits", Place: "the Pits", Depth: 2},
		Fact{Kind: Won, Of: "grik", Name: "Grik"},
		Fact{Kind: Repute, Of: "rooks", Name: "the Rooks", Figure: -1},
		Fact{Kind: Omen, Name: "The tide", Text: "It is in."},
		Fact{Kind: Kept, Of: "oda/grik", Name: "Oda", Figure: 30},
		Fact{Kind: Repute, Of: "wrens", Name: "the Wrens", Figure: 1},
	).Recap(inTown)
	want := []string{
		"The party found the Rack.", "They went down into the Wards (level 2), and found the Pits.",
		"They promised to rid Oda of Grik, did so, and earned 30 gold.", "Time ran out on “The tide”. It is in.",
		"The party made friends of the Wrens, and enemies of the Rooks.",
	}
	if !slices.Equal(got[:len(got)-1], want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTermsAreWithAPersonAndNotWithTheirNamesake(t *testing.T) {
	text := strings.Join(evening(
		Fact{Kind: Met, Of: "person-1", Name: "Ada", Text: "Hermit"},
		Fact{Kind: Met, Of: "person-2", Name: "Ada", Text: "Pedlar"},
		Fact{Kind: Terms, Of: "person-2", Name: "Ada"},
	).Recap(inTown), "\n")
	if !strings.Contains(text, "met Ada (Hermit)") || !strings.Contains(text, "terms with Ada (Pedlar)") {
		t.Errorf("the two are mixed up:\n%s", text)
	}
}
