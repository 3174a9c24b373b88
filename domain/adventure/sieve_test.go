package adventure

import (
	"slices"
	"testing"
)

func without(b Book, gone Thing) *Adventure {
	sieve := Sieve{Book: b, Keep: func(ref Ref) bool { return ref.To != gone }}
	return sieve.Whole(b.Adventure)
}

func TestSiftingOutAPersonMendsAllThatSpokeOfThemAndLeavesTheOriginal(t *testing.T) {
	b, grik := crypt(), Thing{PersonKind, "grik"}
	b.Chambers["crypt"].Notes = "Ask [[#grik]]."
	b.Factions["gang"] = &Faction{ID: "gang", Leader: "grik"}
	refs := func(a *Adventure) int {
		return len(Book{Adventure: a, Tables: b.Tables}.Refs(func(ref Ref) bool { return ref.To == grik }))
	}

	a := without(b, grik)
	if refs(a) != 0 || refs(b.Adventure) != 4 {
		t.Errorf("%d references are left, and the original has %d of its 4", refs(a), refs(b.Adventure))
	}
	if c := a.Chambers["crypt"]; c.Notes != "Ask Grik." || len(c.Meetings[0].Band) != 1 {
		t.Errorf("the chamber has lost his name or his band: %+v", c)
	}
	if a.Story.Goal != (Goal{}) {
		t.Errorf("the goal is %+v", a.Story.Goal)
	}
	if a.Levels[1] != b.Levels[1] {
		t.Error("a level that did not speak of him is no longer shared")
	}
}

func TestAClueGoesWithItsSecret(t *testing.T) {
	b := crypt()
	for _, id := range []string{"well", "bell"} {
		b.Secrets[id], b.Clues["to-"+id] = &Secret{ID: id}, &Clue{ID: "to-" + id, Secret: id, Chamber: "crypt"}
	}
	if left := without(b, Thing{SecretKind, "well"}).Clues.IDs(); !slices.Equal(left, []string{"to-bell"}) {
		t.Errorf("the clues are %v", left)
	}
}

func TestWhatIsNeededStaysWhateverTheSieveIsTold(t *testing.T) {
	b, goblin := crypt(), Thing{FoeKind, "goblin"}
	refs := b.Refs(func(ref Ref) bool { return ref.To == goblin })
	if want := []Ref{{To: goblin, From: Thing{ChamberKind, "crypt"}, Needed: true}}; !slices.Equal(refs, want) {
		t.Errorf("got %+v, want %+v", refs, want)
	}
	if without(b, goblin).Chambers["crypt"] != b.Chambers["crypt"] {
		t.Error("the chamber has changed")
	}
}
