package main

import (
	"database/sql"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chamberlain/db"
)

// execSQL runs a statement on a folder's database, and scans its first row if given where to.
func execSQL(t testing.TB, dir, text string, into ...any) {
	t.Helper()
	conn := must(sql.Open("sqlite", filepath.Join(dir, db.FileName)+"?"+db.Pragmas))
	defer conn.Close()
	rows := must(conn.QueryContext(t.Context(), text))
	defer rows.Close()
	if rows.Next(); len(into) > 0 && rows.Scan(into...) != nil || rows.Err() != nil {
		t.Fatalf("%s gave no row: %v", text, rows.Err())
	}
}

// zeroLeaf blanks a page of a table's rows in a closed database, counting pages from its first.
func zeroLeaf(t *testing.T, dir, table, skip string) {
	t.Helper()
	var end int
	execSQL(t, dir, `SELECT pageno * pgsize FROM dbstat WHERE pagetype = 'leaf' AND name = '`+table+`'
		LIMIT 1 OFFSET `+skip, &end)
	body := readFile(t, dir, db.FileName)
	clear(body[end-4096 : end])
	writeFile(t, filepath.Join(dir, db.FileName), body)
}

// await waits for what the server does in its own time.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func stewardOf(t *testing.T, dir string, out io.Writer) *steward {
	store := must(db.Open(t.Context(), dir))
	t.Cleanup(func() { store.Close() })
	return &steward{store: store, dir: dir, out: out}
}

func dailiesIn(dir string) []string {
	return must(filepath.Glob(filepath.Join(dir, "backups", "daily-*")))
}

func TestACopyOfAnIdleServersFileAloneHoldsTheGames(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	s := startServer(t)
	s.NewGame("new-table").Do("generate-chamber")
	await(t, "the game to be in the file", func() bool {
		elsewhere, body := t.TempDir(), readFile(t, s.Data, db.FileName)
		writeFile(t, filepath.Join(elsewhere, db.FileName), body)
		return strings.Contains(invoke(t, "", "games", "--json", "--data", elsewhere).stdout, `"steps":1`)
	})
}

func TestAServerBacksUpAsItStartsAndThenEachDayAndPurgesWhileItStaysUp(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-solo")
	gm := s.NewGame("new-table")
	gm.Open("/")
	gm.Do("delete-game")
	s.restart()
	await(t, "the first backup", func() bool { return len(dailiesIn(s.Data)) > 0 })
	s.stop()

	steward, now := stewardOf(t, s.Data, t.Output()), time.Now()
	for i, c := range []struct {
		later   time.Duration
		deleted int
	}{{deletedGame - 48*time.Hour, 1}, {deletedGame + time.Hour, 0}} {
		steward.round(t.Context(), now.Add(c.later))
		wantSame(t, "the backups", i+2, len(dailiesIn(s.Data)))
		deleted := printedJSON[gameReport](t, "", "games --deleted --data "+s.Data)
		wantSame(t, "the deleted games", c.deleted, len(deleted))
	}
	wantSame(t, "the warning", "", steward.Warning())
}

func TestABackupThatFailsIsWarnedOfOnceAndUntilOneIsMade(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-solo")
	s.stop()
	obstacle := filepath.Join(s.Data, "backups")
	check(t, errors.Join(os.RemoveAll(obstacle), os.WriteFile(obstacle, nil, 0o600)))
	var out strings.Builder
	steward := stewardOf(t, s.Data, &out)
	for range 2 {
		steward.round(t.Context(), time.Now())
	}
	wantIn(t, "the warning", steward.Warning(), "daily backup", obstacle)
	wantSame(t, "the times it was printed", 1, strings.Count(out.String(), steward.Warning()))
	os.Remove(obstacle)
	steward.round(t.Context(), time.Now())
	wantSame(t, "the warning afterwards", "", steward.Warning())
}

func TestDamageIsWarnedOfAtTheStartAndASoundGameIsStillExported(t *testing.T) {
	for table, skip := range map[string]string{"parts": "1", "secrets": "0", "links": "0", "goose_db_version": "0"} {
		t.Run(table, func(t *testing.T) {
			s := startServer(t)
			for first := s.NewGame("new-table", "seed", "1"); first.Step() < 12; {
				first.Do("generate-chamber")
			}
			sound := s.NewGame("new-table", "seed", "2")
			sound.Do("generate-chamber")
			s.restart()
			await(t, "today's backup", func() bool { return len(dailiesIn(s.Data)) > 0 })
			s.stop()
			zeroLeaf(t, s.Data, table, skip)
			remedy := `chamberlain restore "` + dailiesIn(s.Data)[0] + `" --data "` + s.Data + `"`

			s.start()
			var out strings.Builder
			steward := stewardOf(t, s.Data, &out)
			steward.round(t.Context(), time.Now())
			wantIn(t, "the warning", steward.Warning(), "is damaged", remedy)
			wantIn(t, "what was printed", out.String(), steward.Warning())
			refused := invoke(t, "", "backup", "--data", s.Data)
			refused.wantFailure(t, remedy)
			refused.wantFailure(t, "can be exported")

			host := s.Follower(s.HostLink)
			host.Open("/")
			wantSame(t, "the games on the home page", 2, len(host.Texts(".games strong")))
			export := host.Get(sound.Path + "/export")
			wantSame(t, "the export's status", http.StatusOK, export.Status)
			startServer(t).ImportGame(export.Body).WantStep(1)
		})
	}
}

func TestAnEmptiedDatabaseIsNeverBegunAgainWithoutAWord(t *testing.T) {
	s := startServer(t)
	s.NewGame("new-table")
	backup := printedJSON[backupReport](t, "", "backup --data "+s.Data)[0].File
	s.stop()
	check(t, os.Truncate(filepath.Join(s.Data, db.FileName), 0))
	serve := []string{"serve", "--addr", "127.0.0.1:0", "--data", s.Data}
	for _, args := range [][]string{serve, {"games", "--data", s.Data}, {"backup", "--data", s.Data}} {
		invoke(t, "", args...).wantFailure(t, `chamberlain restore "`+backup+`"`)
	}

	check(t, os.RemoveAll(filepath.Dir(backup)))
	invoke(t, "", "games", "--data", s.Data).wantFailure(t, "whose database is empty")
	got := invoke(t, "", serve...)
	wantSame(t, "with nothing left to lose, the exit code", 0, got.exit)
	wantIn(t, "what it says", got.stderr, "the database was empty", "chamberlain restore")
}

func TestWhatAKilledBackupLeftIsSweptAwayButNotOneThatIsBeingMade(t *testing.T) {
	dir, now := t.TempDir(), time.Now()
	steward := stewardOf(t, dir, t.Output())
	files := []struct {
		name string
		age  time.Duration
		kept bool
	}{
		{"backups/chamberlain-1.partial", 2 * time.Hour, false},
		{"backups/chamberlain-1.partial-journal", 2 * time.Hour, false},
		{"chamberlain-2.partial", 2 * time.Hour, false},
		{"backups/chamberlain-3.partial", time.Minute, true},
		{"backups/chamberlain-mine.partial.db", 2 * time.Hour, true},
	}
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("games"), 0o600),
			os.Chtimes(path, now, now.Add(-file.age)))
		check(t, err)
	}
	steward.round(t.Context(), now)
	for _, file := range files {
		_, err := os.Stat(filepath.Join(dir, file.name))
		wantSame(t, "keeping "+file.name, file.kept, err == nil)
	}
}
