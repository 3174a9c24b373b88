package main

import (
	"testing"
)

func TestCheckShowsWhatAnImportWouldRead(t *testing.T) {
	for _, c := range []struct{ file, forPeople, asJSON string }{
		{
			"d6 Weather\n1-4 Rain\n5-6 Fog", "1-4  Rain",
			`{"kind":"table","warnings":[],"name":"Weather","formula":"d6","rows":[{"low":1,"high":4,"text":"Rain"},`,
		},
		{
			"name,level\nBog Rat,2-3", "Foe: Bog Rat, level 2-3",
			`{"kind":"bestiary","warnings":[],"foes":[{"id":"bog-rat","name":"Bog Rat","level":2,`,
		},
		{
			"name,level,icon\nBog Rat,2,nope\nAsp,1,village",
			`Warning: There is no icon "nope", so Bog Rat gets a stand-in.`,
			`"warnings":["There is no icon \"nope\", so Bog Rat gets a stand-in."]`,
		},
		{
			"foes: [{name: Asp, levels: 2, mind: beast, implacable: true, doings: [basking]}]", "Foe: Asp",
			`"mind":"beast","implacable":true,"doings":["basking"]`,
		},
		{
			"tables:\n- name: Coin\n  rows: [{range: 1-2, text: Heads}]", "Table: Coin",
			`{"kind":"pack","warnings":[],"foes":[],"tables":["Coin"]}`,
		},
		{
			`{"rects": [{"x": -1, "y": 0, "w": 3, "h": 2}], "doors": [{"x": 0, "y": 0, "type": 6}]}`,
			"Warning: There are no stairs up, so they are added",
			`"width":3,"height":2,"walkable":6,"secret_doors":1,"grid":["\u003eS.","..\u003c"],"notes":[]}`,
		},
	} {
		for line, want := range map[string]string{"check -": c.forPeople, "check - --json": c.asJSON} {
			wantIn(t, line, printed(t, c.file, line), want)
		}
	}
}

func TestCheckPrintsOnlyTheFaultOfAFileThatItRefuses(t *testing.T) {
	invoke(t, "name,level\nAsp,1\nBoar,lots\nCrab,3", "check", "-").wantFailure(t, "row 3, column 2 (level)")
	game := startServer(t).NewGame("new-table").Download("export")
	invoke(t, game, "check", "-").wantFailure(t, "an exported game")
}
