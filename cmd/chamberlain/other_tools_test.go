package main

import (
	"archive/zip"
	"encoding/json"
	"image/png"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestALevelIsPaintedForTheGMOrForPlayersAndTheSecondIsInItsTabletopFile(t *testing.T) {
	const level = "level --seed 7 --format "
	gm, players := printed(t, "", level+"png"), printed(t, "", level+"png --for players")
	size, err := png.DecodeConfig(strings.NewReader(gm))
	if err != nil || size.Width != 2000 || gm == players {
		t.Errorf("the GM's is %d wide, and the same as the players': %t; %v", size.Width, gm == players, err)
	}
	var file struct{ Image []byte }
	if err := json.Unmarshal([]byte(printed(t, "", level+"uvtt")), &file); err != nil {
		t.Fatal(err)
	}
	wantSame(t, "the file's image is the players'", true, string(file.Image) == players)
	wantSame(t, "the players' SVG tells of a secret door", false,
		strings.Contains(printed(t, "", level+"svg --for players"), "Secret door"))
}

func TestAnAdventureIsWrittenToANewVault(t *testing.T) {
	file := filepath.Join(t.TempDir(), "notes.zip")
	args := append(strings.Fields("adventure --seed 7 --levels 1 --vault"), file)
	wantSame(t, "the exit code", 0, invoke(t, "", args...).exit)
	invoke(t, "", args...).wantFailure(t, "exists")
	archive, err := zip.OpenReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	levels, _ := fs.Glob(archive, "*/Levels/Level 1 - *.md")
	wantSame(t, "the count of levels", 1, len(levels))
}
