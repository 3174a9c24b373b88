package db

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chamberlain/domain/table"
)

const pageSize = 4096

// saveGame stores a game whose values each run over on to a page of their own.
func saveGame(t *testing.T, db *DB, id string) {
	t.Helper()
	noise := make([]byte, pageSize*3/2)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	text := fmt.Appendf(nil, `"%x"`, noise[:len(noise)/2])
	err := db.Save(t.Context(), table.Change{
		Record: table.Record{ID: id, Company: text, Played: time.Now()},
		Steps:  []table.Step{{Body: noise, Parts: map[string][]byte{"core": noise}}},
		Asides: []table.Aside{{Body: text}},
		Links:  []table.Link{table.NewLink(id, table.Owner)},
		Grant:  &table.Grant{Seat: id, Role: table.Owner, Device: "tablet"},
	})
	if err != nil {
		t.Fatal(err)
	}
}

// playedFolder returns a closed data folder with some games in it.
func playedFolder(t *testing.T, games int) string {
	t.Helper()
	dir := t.TempDir()
	db := must(Open(t.Context(), dir))
	defer db.Close()
	for i := range games {
		saveGame(t, db, fmt.Sprint("game-", i))
	}
	return dir
}

// zeroPage blanks a page, numbered from 1, of a closed database.
func zeroPage(t *testing.T, dir string, number int) {
	t.Helper()
	path := filepath.Join(dir, FileName)
	body := must(os.ReadFile(path))
	clear(body[(number-1)*pageSize:][:pageSize])
	writeFile(t, path, body)
}

// firstLeaf returns the number of the page that holds a table's first rows.
func firstLeaf(t *testing.T, dir, name string) (number int) {
	t.Helper()
	if err := connect(filepath.Join(dir, FileName), "mode=rw", func(conn *sql.DB) error {
		const text = `SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'`
		return conn.QueryRowContext(t.Context(), text, name).Scan(&number)
	}); err != nil {
		t.Fatal(err)
	}
	return number
}

func TestAnyZeroedPageIsFoundAndNeverBackedUp(t *testing.T) {
	sound := playedFolder(t, 2)
	if err := Examine(t.Context(), sound); err != nil {
		t.Fatal(err)
	}
	whole := must(os.ReadFile(filepath.Join(sound, FileName)))
	for number := 1; number <= len(whole)/pageSize; number++ {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, FileName), whole)
		zeroPage(t, dir, number)
		_, refusal := Backup(t.Context(), dir, "")
		if err := Examine(t.Context(), dir); !Damaged(err) || !Damaged(refusal) || len(backupsIn(dir)) > 0 {
			t.Errorf("page %d: got %v; the backup gave %v and %v", number, err, refusal, backupsIn(dir))
		}
	}
}

func TestTheGamesOnOtherPagesAreStillListedLastPlayedFirst(t *testing.T) {
	dir := playedFolder(t, 6)
	zeroPage(t, dir, firstLeaf(t, dir, "games"))
	db := Forgiving{openFolder(t, dir)}
	var readable, listed []string
	for i := range 6 {
		record, err := db.Record(t.Context(), fmt.Sprint("game-", i))
		if _, explained := errors.AsType[*table.OpenError](err); err == nil {
			readable = append(readable, record.ID)
		} else if !explained {
			t.Errorf("game %d gave %v, which no page would explain", i, err)
		}
	}
	listings := must(db.List(t.Context(), table.Device{ID: "tablet"}))
	for _, l := range listings {
		listed = append(listed, l.Seat)
	}
	if slices.Sort(listed); len(readable) < 3 || len(readable) == 6 || !slices.Equal(readable, listed) {
		t.Errorf("%v can be read, and %v are listed", readable, listed)
	}
	if !slices.IsSortedFunc(listings, func(a, b table.Listing) int { return b.Played.Compare(a.Played) }) {
		t.Error("they are out of order")
	}
	if others := must(db.List(t.Context(), table.Device{ID: "stranger"})); len(others) > 0 {
		t.Errorf("a stranger is shown %d games", len(others))
	}
}

func TestALostDatabaseIsNotReplacedByANewOneUntilItIsRestored(t *testing.T) {
	crashed, _ := crashedFolder(t)
	log := must(os.ReadFile(filepath.Join(crashed, FileName+"-wal")))
	noTables := filepath.Join(t.TempDir(), FileName)
	if err := connect(noTables, Pragmas, (*sql.DB).Ping); err != nil {
		t.Fatal(err)
	}
	for name, left := range map[string]map[string][]byte{
		"missing":           {},
		"missing, with log": {"-wal": log},
		"empty":             {"": {}},
		"empty, with log":   {"": {}, "-wal": log},
		"one byte":          {"": {'S'}, "-wal": log},
		"no tables":         {"": must(os.ReadFile(noTables))},
	} {
		dir, mark := markedFolder(t)
		backup, path := must(Backup(t.Context(), dir, "")), filepath.Join(dir, FileName)
		for _, suffix := range []string{"", "-wal", "-shm"} {
			os.Remove(path + suffix)
		}
		for suffix, body := range left {
			writeFile(t, path+suffix, body)
		}
		_, claiming := Claim(t.Context(), dir)
		_, opening := Open(t.Context(), dir)
		for _, err := range []error{claiming, opening} {
			if said := fmt.Sprint(Diagnose(dir, err)); !strings.Contains(said, `chamberlain restore "`+backup+`"`) {
				t.Fatalf("%s: got %s", name, said)
			}
		}
		for _, suffix := range []string{"", "-wal"} {
			if after, _ := os.ReadFile(path + suffix); !bytes.Equal(after, left[suffix]) {
				t.Errorf("%s: %s was changed", name, FileName+suffix)
			}
		}
		if must(Restore(t.Context(), dir, backup)); markOf(t, dir) != mark {
			t.Errorf("%s: the backup was not restored", name)
		}
		if !strings.Contains(Remedy(dir), backup) {
			t.Errorf("%s: what was set aside is offered as a backup: %s", name, Remedy(dir))
		}
	}
}

func TestALogWithNoDatabaseIsKeptEvenWithNoBackup(t *testing.T) {
	dir, _ := crashedFolder(t)
	writeFile(t, filepath.Join(dir, FileName), nil)
	if _, err := Claim(t.Context(), dir); !errors.Is(err, errGone) || !hasLog(dir) {
		t.Errorf("got %v; is the log still there? %v", err, hasLog(dir))
	}
}
