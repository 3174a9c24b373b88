package stir_test

import (
	"slices"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/stir"
)

// warren is a level whose one chamber the party has cleared. Grik fell there, and the rest of his gang is elsewhere.
func warren() stir.World {
	a := adventure.New(adventure.Story{Site: dungeon.Site{First: 1, Last: 1}})
	a.Factions["gang"] = &adventure.Faction{ID: "gang", Name: "The Gang", Leader: "boss"}
	for _, id := range []string{"grik", "boss"} {
		a.People[id] = &adventure.Person{ID: id, Name: id, Faction: "gang"}
	}
	band := encounter.Band{{Kind: "goblin", Number: 3, Level: 1}}
	a.Install(dungeon.Draw(1, "#######", "#<.+11#", "#######"), []*encounter.Chamber{{
		ID: "den", Name: "The Den", Depth: 1, Entered: true,
		Meetings: []encounter.Meeting{{Band: band, Ending: encounter.Beaten}},
	}})
	return stir.World{
		Book: adventure.Book{Adventure: a, Tables: content.Builtin()}, Played: a.Chambers, Walked: a.Levels,
		Standing: func(*adventure.Faction) int { return 0 }, Named: func(*adventure.Faction) bool { return true },
	}
}

var (
	emptied = stir.Deed{Did: stir.Emptied, Chamber: "den"}
	felled  = stir.Deed{Did: stir.Felled, Chamber: "den", Person: "grik"}
)

func plan(w stir.World, waiting []stir.Stir, deeds ...stir.Deed) []stir.Stir {
	return w.Plan(waiting, deeds, new(dice.NewStream(1, "test")))
}

func TestTheDungeonAnswersEachDeedInItsOwnWay(t *testing.T) {
	for name, c := range map[string]struct {
		deeds []stir.Deed
		want  []stir.Kind
	}{
		"nothing":            {},
		"an emptied chamber": {[]stir.Deed{emptied}, []stir.Kind{stir.MoveIn}},
		"a member's fall":    {[]stir.Deed{felled, emptied}, []stir.Kind{stir.Avenge}},
		"a leader's fall":    {[]stir.Deed{{Did: stir.Felled, Person: "boss"}}, []stir.Kind{stir.Bargain}},
		"a stranger's help":  {[]stir.Deed{{Did: stir.Helped, Person: "grik"}}, nil},
	} {
		var got []stir.Kind
		for _, s := range plan(warren(), nil, c.deeds...) {
			if got = append(got, s.Kind); s.Trace == "" || !slices.Contains(c.deeds, s.Cause) {
				t.Errorf("%s: %+v lacks a trace or a cause", name, s)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestThoseWhoMoveInAreTheLevelsOwnWanderersIfItHasAny(t *testing.T) {
	w := warren()
	w.Walked[1].Wanderers = []string{"ghoul"}
	if got := plan(w, nil, emptied); len(got) != 1 || got[0].Band[0].Kind != "ghoul" {
		t.Errorf("got %+v", got)
	}
	w.Walked[1].Quiet = true
	if got := plan(w, nil, emptied); len(got) != 0 {
		t.Errorf("on a quiet level: %+v", got)
	}
}

func TestNoMoreIsPlannedWhileTheMostAreWaiting(t *testing.T) {
	if got := plan(warren(), make([]stir.Stir, stir.Most), emptied); len(got) != stir.Most {
		t.Errorf("there are %d stirs", len(got))
	}
}

func TestAStirIsOvertakenOnceItsChamberIsTaken(t *testing.T) {
	w := warren()
	moveIn := plan(w, nil, emptied)[0]
	if w.Played["den"].Meetings[0].Ending = ""; w.Allows(moveIn) {
		t.Error("they would move in on others")
	}
}
