package main

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const exampleFile = "../../domain/exchange/example.json"

func TestTheExampleIsPlayedToItsGoalByOneWhoSeesOnlyWhatAPlayerSees(t *testing.T) {
	games := printedJSON[playthrough](t, "", "autoplay --games 5 --seed 1 --adventure "+exampleFile)
	for _, game := range games {
		if game.Outcome != won || game.Depth != 3 || game.EndedOn != 0 {
			t.Errorf("the keeper was not brought home: %+v", game)
		}
	}
	wantSame(t, "games", 5, len(games))
	wantIn(t, "the summary", printed(t, "", "autoplay --games 2 --seed 1 --adventure "+exampleFile),
		"won in town", "won 2 (100.0%)", "ends at hero level")
}

func TestTheBotGoesBackForAnAdversaryThatItRanFrom(t *testing.T) {
	for _, game := range printedJSON[playthrough](t, "", "autoplay --games 3 --seed 1 --levels 3") {
		if game.Outcome == stuck {
			t.Error(game)
		}
	}
}

func TestCheckDescribesAnAdventureAndRefusesOneWithADanglingReference(t *testing.T) {
	wantIn(t, "the report", printed(t, "", "check "+exampleFile), "The Wreckers' Light")
	damaged := strings.Replace(string(readFile(t, exampleFile)), `"id": "handout-19"`, `"id": "handout-91"`, 1)
	invoke(t, damaged, "check", "-").wantFailure(t, `"handout-19", and there is none`)
}

func TestAGeneratedAdventureIsWrittenToAFileThatTheLibraryTakes(t *testing.T) {
	file, line := filepath.Join(t.TempDir(), "adventure.json"), "adventure --seed 7 --levels 2 --depth 4"
	wantSame(t, "a second run", printed(t, "", line), printed(t, "", line))
	args := append(strings.Fields(line), "--out", file)
	wantSame(t, "the exit code", 0, invoke(t, "", args...).exit)
	invoke(t, "", args...).wantFailure(t, "exists")

	s := startServer(t)
	author := s.Follower(s.HostLink)
	author.Upload("/adventures/import", "adventure.json", string(readFile(t, file)))
	wantSame(t, "the library's file", string(readFile(t, file)), author.Download("adventure.json"))
}

func TestAWatabouMapBecomesAnAdventureAtAChosenDepth(t *testing.T) {
	const hall = `{"title": "The Salt Hall", "story": "It drips.", "rects": [{"x": 0, "y": 0, "w": 4, "h": 4},
		{"x": 4, "y": 1, "w": 1, "h": 1}], "notes": [],
		"doors": [{"x": 4, "y": 1, "dir": {"x": -1, "y": 0}, "type": 3}]}`
	s := startServer(t)
	gm := s.Follower(s.HostLink)
	gm.Upload("/adventures/import", "hall.json", hall, "depth", "4")
	gm.Do("start-game")
	wantIn(t, "the town", gm.Text("body"), "The Salt Hall", "It drips.")
	gm.Do("enter-dungeon")
	wantIn(t, "where the party is", gm.Text("header"), "Level 4")
}

func TestNoCodeNamesTheBuiltInAdventuresVillain(t *testing.T) {
	sources := 0
	check(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".go", ".templ", ".js"}, filepath.Ext(path)) &&
			!strings.HasSuffix(path, "_test.go") {
			if sources++; bytes.Contains(bytes.ToLower(readFile(t, path)), []byte("werdna")) {
				t.Errorf("%s names him", path)
			}
		}
		return err
	}))
	if sources < 100 {
		t.Errorf("only %d sources were read", sources)
	}
}
