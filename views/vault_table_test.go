package views

import (
	"strings"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/exchange"
	"chamberlain/domain/rolltable"
)

func TestAVaultsTablesImportAgainAndStillCallEachOther(t *testing.T) {
	a := adventure.Blank(dungeon.Site{First: 1, Last: 1})
	a.Homebrew, _ = content.ParsePack([]byte(`tables:
- {id: chest, name: Chest, formula: 1d1-2, rows: [{range: -1, text: "*Wet* | 5 < 6 & [[Gems]]"}]}
- {id: gems, name: Gems, formula: 1d1, rows: [{range: 1, text: 3d1 opals}]}`))
	a.Levels[1].WanderTable = "chest"
	notes, pack := vaultOf(t, a, nil), content.Builtin()
	for _, name := range []string{"Gems", "Chest"} {
		found, err := exchange.Read(name+".md", strings.NewReader(notes[name]), pack)
		if err != nil || found.Warnings != nil {
			t.Fatalf("%v %q, reading:\n%s", err, found.Warnings, notes[name])
		}
		pack = pack.Overlay(found.Pack)
	}
	got := rolltable.Roll(pack.Tables, pack.Tables.Get("chest"), new(dice.NewStream(1, "test"))).Told()
	if want := "*Wet* | 5 < 6 & 3 opals"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
