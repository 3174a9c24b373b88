package adventure

import (
	"testing"

	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
)

func TestALinkIsWordedForWhereItStandsInItsSentence(t *testing.T) {
	a := New(Story{Site: dungeon.Site{First: 1, Last: 1}})
	a.Install(dungeon.Draw(1, "###", "#1#", "###"), []*encounter.Chamber{{ID: "crypt", Name: "The Crypt", Depth: 1}})
	b := Book{Adventure: a, Tables: content.Builtin()}
	for notes, want := range map[Notes]string{
		"[[#crypt]] is cold. [[#crypt]], 'and [[#crypt]]'": "The Crypt (1) is cold. The Crypt (1), 'and the Crypt (1)'",
		"- [[#item:dagger]]":                           "- The Dagger",
		"Under the [[#crypt]], a **[[#item:dagger]]**": "Under the Crypt (1), a **Dagger**",
		"They bathe [[#item:dagger]]":                  "They bathe the Dagger",
	} {
		if got := b.Plain(notes); got != want {
			t.Errorf("%s: got %q, want %q", notes, got, want)
		}
	}
	if got := b.Aloud("Try [[#crypt]]."); got != "Try the Crypt." {
		t.Errorf("players hear %q", got)
	}
}
