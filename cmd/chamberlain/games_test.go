package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chamberlain/db"
)

func TestGamesListsTheGamesAndIssuesANewGMLinkWhileTheServerRuns(t *testing.T) {
	s := startServer(t)
	s.newGame("new-solo")
	lost := s.newGame("new-table")
	lost.do("generate-chamber")
	lost.do("Players")
	old := lost.page.Find(".link:not([open]) a").AttrOr("href", "")

	games := printedJSON[gameReport](t, "", "games --data "+s.Data)
	wantSame(t, "the games listed", 2, len(games))
	wantSame(t, "the steps of the one last played", 1, games[0].Steps)
	wantSame(t, "a link that was not asked for", "", games[0].Link)

	issued := printedJSON[gameReport](t, "", "games --data "+s.Data+" --public-url "+s.URL+" --link "+games[0].ID)[0]
	found := s.follower(issued.Link)
	wantSame(t, "where the link leads", lost.path, found.path)
	wantSame(t, "the link that the GM is shown", issued.Link, found.page.Find(".link:not([open]) a").AttrOr("href", ""))
	s.wantDead(old)
}

func TestGamesNamesAGameOrAFolderThatIsNotThere(t *testing.T) {
	invoke(t, "", "games", "--data", t.TempDir()).wantFailure(t, "there are no games in")
	invoke(t, "", "games", "--data", startServer(t).Data, "--link", "nowhere").wantFailure(t, `no game "nowhere"`)
}

func TestABadPublicURLLeavesTheGMLinkAsItWas(t *testing.T) {
	s := startServer(t)
	gm := s.newGame("new-table")
	gm.do("Players")
	link := gm.page.Find(".link:not([open]) a").AttrOr("href", "")
	id := printedJSON[gameReport](t, "", "games --data "+s.Data)[0].ID
	for _, url := range []string{"nonsense", "", "http://:80", "https://games.test/dungeon", "https://games.test?x", "https://games.test#x"} {
		invoke(t, "", "games", "--data", s.Data, "--link", id, "--public-url", url).wantFailure(t, "--public-url must be")
	}
	wantSame(t, "where the old link leads", gm.path, s.follower(link).path)
}

func TestAFolderThatCannotBeReadIsNotCalledEmpty(t *testing.T) {
	// Not even root can look inside a file.
	for _, name := range []string{"games", "backup"} {
		invoke(t, "", name, "--data", "games_test.go").wantFailure(t, "chamberlain: cannot read the data folder games_test.go: not a directory\n")
	}
}

func TestADamagedDatabasePointsToRestoreWhichMendsIt(t *testing.T) {
	s := startServer(t)
	s.newGame("new-table")
	backup := printedJSON[backupReport](t, "", "backup --data "+s.Data)[0].File
	s.stop()
	path := filepath.Join(s.Data, db.FileName)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// The first three pages hold the schema and its version, so damage after them shows only in use.
	for _, sound := range []int{0, 3 * 4096} {
		if err := os.WriteFile(path, append(whole[:sound:sound], bytes.Repeat([]byte("?"), len(whole)-sound)...), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, line := range []string{"serve --addr 127.0.0.1:0", "games", "backup"} {
			invoke(t, "", append(strings.Fields(line), "--data", s.Data)...).
				wantFailure(t, path+": it is damaged, or is not a database; `chamberlain restore FILE`")
		}
		printed(t, "", "restore "+backup+" --data "+s.Data)
		wantSame(t, "the games restored", 1, len(printedJSON[gameReport](t, "", "games --data "+s.Data)))
	}
}
