package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chamberlain/db"
)

func TestGamesListsTheGamesAndIssuesANewGMLinkWhileTheServerRuns(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-solo")
	lost := s.NewGame("new-table")
	lost.Do("generate-chamber")
	lost.Do("Players")
	old := lost.GMLink()

	games := printedJSON[gameReport](t, "", "games --data "+s.Data)
	wantSame(t, "the games listed", 2, len(games))
	wantSame(t, "the steps of the one last played", 1, games[0].Steps)
	wantSame(t, "a link that was not asked for", "", games[0].Link)

	issued := printedJSON[gameReport](t, "", "games --data "+s.Data+" --public-url "+s.URL+" --link "+games[0].ID)[0]
	found := s.Follower(issued.Link)
	wantSame(t, "where the link leads", lost.Path, found.Path)
	wantSame(t, "the link that the GM is shown", issued.Link, found.GMLink())
	s.WantDead(old)
}

func TestGamesListsADeletedGameApartAndRestoresItWhileTheServerRuns(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-solo")
	gm := s.NewGame("new-table")
	games := "games --data " + s.Data
	both := printedJSON[gameReport](t, "", games)
	id := both[0].ID
	gm.Open("/")
	gm.Do("delete-game")

	live, deleted := printedJSON[gameReport](t, "", games), printedJSON[gameReport](t, "", games+" --deleted")
	if len(live) != 1 || live[0].ID != both[1].ID || len(deleted) != 1 || deleted[0].ID != id {
		t.Fatalf("the live games are %v, and the deleted %v", live, deleted)
	}
	wantSame(t, "how long it is kept", 7*24*time.Hour, deleted[0].KeptUntil.Sub(deleted[0].Deleted))
	wantSame(t, "the fields of a live game", []string{"id", "played", "steps", "summary", "title"},
		slices.Sorted(maps.Keys(printedJSON[map[string]json.RawMessage](t, "", games)[0])))
	first, second, _ := strings.Cut(printed(t, "", games), "\n")
	wantSame(t, "the first line", live[0].String(), first)
	wantIn(t, "the second line", second, id, "deleted", deleted[0].KeptUntil.Format("2006-01-02 15:04"))

	for flags, cause := range map[string]string{
		"--link " + id:                      "is deleted; --restore",
		"--restore " + live[0].ID:           "is not deleted",
		"--restore nowhere":                 `no game "nowhere"`,
		"--restore " + id + " --link " + id: "cannot be given together",
	} {
		invoke(t, "", strings.Fields(games+" "+flags)...).wantFailure(t, cause)
	}
	wantIn(t, "the answer", printed(t, "", games+" --restore "+id), id, "It is restored.")
	wantSame(t, "the live games", 2, len(printedJSON[gameReport](t, "", games)))
	gm.Open("/")
	wantSame(t, "the games on its owner's home page", 1, len(gm.Texts(".games strong")))
}

func TestGamesNamesAGameOrAFolderThatIsNotThere(t *testing.T) {
	invoke(t, "", "games", "--data", t.TempDir()).wantFailure(t, "there are no games in")
	invoke(t, "", "games", "--data", startServer(t).Data, "--link", "nowhere").wantFailure(t, `no game "nowhere"`)
}

func TestABadPublicURLLeavesTheGMLinkAsItWas(t *testing.T) {
	s := startServer(t)
	gm := s.NewGame("new-table")
	gm.Do("Players")
	link := gm.GMLink()
	id := printedJSON[gameReport](t, "", "games --data "+s.Data)[0].ID
	const site = "https://games.test"
	for _, url := range []string{"nonsense", "", "http://:80", site + "/dungeon", site + "?x", site + "#x"} {
		invoke(t, "", "games", "--data", s.Data, "--link", id, "--public-url", url).
			wantFailure(t, "--public-url must be")
	}
	wantSame(t, "where the old link leads", gm.Path, s.Follower(link).Path)
}

func TestAFolderThatCannotBeReadIsNotCalledEmpty(t *testing.T) {
	// Not even root can look inside a file.
	for _, name := range []string{"games", "backup"} {
		invoke(t, "", name, "--data", "games_test.go").
			wantFailure(t, "chamberlain: cannot read the data folder games_test.go: not a directory\n")
	}
}

func TestADamagedDatabasePointsToRestoreWhichMendsIt(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-table")
	backup := printedJSON[backupReport](t, "", "backup --data "+s.Data)[0].File
	s.stop()
	path := filepath.Join(s.Data, db.FileName)
	whole := readFile(t, path)
	// The first three pages hold the schema and its version, so damage after them shows only in use.
	for _, sound := range []int{0, 3 * 4096} {
		writeFile(t, path, append(whole[:sound:sound], bytes.Repeat([]byte("?"), len(whole)-sound)...))
		for _, line := range []string{"serve --addr 127.0.0.1:0", "games", "backup"} {
			invoke(t, "", append(strings.Fields(line), "--data", s.Data)...).
				wantFailure(t, path+": it is damaged, or is not a database; `chamberlain restore FILE`")
		}
		printed(t, "", "restore "+backup+" --data "+s.Data)
		wantSame(t, "the games restored", 1, len(printedJSON[gameReport](t, "", "games --data "+s.Data)))
	}
}
