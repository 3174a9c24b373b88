package adventure

import (
	"slices"
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

func TestGapsAreWhatNoPartyCouldReachOrFinish(t *testing.T) {
	for name, c := range map[string]struct {
		change func(Book)
		want   []GapKind
	}{
		"as it is": {func(Book) {}, nil},
		"nothing is drawn": {func(b Book) {
			b.Levels[1], b.Story.Goal = BlankLevel(1), Goal{}
		}, []GapKind{EmptyLevel}},
		"the goal is nowhere":  {func(b Book) { b.Chambers["crypt"].Meetings = nil }, []GapKind{GoalAstray}},
		"a secret has no clue": {func(b Book) { b.Secrets["well"] = &Secret{ID: "well"} }, []GapKind{NoClues}},
		"a secret has a clue": {func(b Book) {
			b.Secrets["well"] = &Secret{ID: "well"}
			b.Clues["rope"] = &Clue{ID: "rope", Secret: "well", Chamber: "crypt"}
		}, nil},
		"a trigger waits for no mark that is set": {func(b Book) {
			b.Triggers["bell"] = &Trigger{ID: "bell", On: Marking, Of: "rung", Effects: []content.Effect{Nothing}}
		}, []GapKind{MarkNeverSet}},
	} {
		b := crypt()
		c.change(b)
		var got []GapKind
		for _, gap := range b.Gaps() {
			got = append(got, gap.Kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want the kinds %v", name, b.Gaps(), c.want)
		}
	}
}

func TestADoorsKeyIsAGapUntilItLiesOnTheNearSide(t *testing.T) {
	b, door := crypt(), dungeon.Point{X: 3, Y: 1}
	key := &content.Item{Entry: content.Entry{ID: "bone-key", Name: "Bone Key"}, Kind: content.DoorKey}
	b.Homebrew = &content.Pack{Items: content.Table[content.Item]{key}}
	b.Tables = b.Tables.Overlay(b.Homebrew)
	*b.Levels[1].Spot(door).Door = dungeon.Door{Lock: 1, Key: key.ID}
	astray := func(g Gap) bool { return g.Kind == KeyAstray && g.Fault.At == door && g.Name == key.Name }
	if !slices.ContainsFunc(b.Gaps(), astray) {
		t.Errorf("with no key: %+v", b.Gaps())
	}
	hoard := &encounter.Treasure{Items: []string{key.ID}}
	if b.Chambers["crypt"].Treasure = hoard; !slices.ContainsFunc(b.Gaps(), astray) {
		t.Errorf("with the key behind its own door: %+v", b.Gaps())
	}
	b.Levels[1].SetSpot(dungeon.Spot{At: dungeon.Point{X: 2, Y: 1}, Cache: hoard})
	if len(b.Gaps()) > 0 {
		t.Errorf("with the key in the corridor: %+v", b.Gaps())
	}
}
