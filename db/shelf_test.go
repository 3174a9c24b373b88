package db

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var newYear = time.Date(2027, 1, 1, 20, 0, 0, 0, time.UTC)

func TestDailyBackupsGoBackAWeekAndPushOutNoOtherFile(t *testing.T) {
	dir := playedFolder(t, 1)
	db := openFolder(t, dir)
	want := []string{must(Backup(t.Context(), dir, ""))}
	for _, name := range []string{"daily-2020-01-01-mine.db", "daily-notes.db", "schema-1-2020-01-01-120000.db"} {
		want = append(want, writeFile(t, filepath.Join(shelfOf(dir), name), []byte("not the program's to remove")))
	}
	for i := range 10 {
		day := newYear.AddDate(0, 0, i)
		if !must(db.BackUpDaily(t.Context(), day)) || must(db.BackUpDaily(t.Context(), day.Add(time.Hour))) {
			t.Fatalf("day %d did not have exactly one backup", i)
		}
		if i >= 2 {
			want = append(want, filepath.Join(shelfOf(dir), day.Format("daily-2006-01-02.db")))
		}
	}
	must(Restore(t.Context(), t.TempDir(), want[len(want)-1]))
	if slices.Sort(want); !slices.Equal(want, backupsIn(dir)) {
		t.Errorf("the backups are\n%s", strings.Join(backupsIn(dir), "\n"))
	}
}

func TestNeitherADamagedNorAnEmptyDatabasePushesOutADailyBackup(t *testing.T) {
	damaged := playedFolder(t, 1)
	zeroPage(t, damaged, firstLeaf(t, damaged, "links"))
	for dir, isDamaged := range map[string]bool{damaged: true, playedFolder(t, 0): false} {
		db, shelf := openFolder(t, dir), must(makeShelf(dir))
		for i := range dailiesKept + 1 {
			writeFile(t, filepath.Join(shelf, newYear.AddDate(0, 0, i).Format(dailyName)), []byte("good"))
		}
		before := backupsIn(dir)
		made, err := db.BackUpDaily(t.Context(), newYear.AddDate(1, 0, 0))
		if made || Damaged(err) != isDamaged || !slices.Equal(before, backupsIn(dir)) {
			t.Errorf("got %v, %v and the backups %v", made, err, backupsIn(dir))
		}
	}
}

func TestTheRemedyNamesTheNewestBackupWhateverItsName(t *testing.T) {
	dir := t.TempDir()
	if said := Remedy(dir); !strings.Contains(said, "There is no backup in") {
		t.Errorf("with no backup, it is: %s", said)
	}
	for days, name := range []string{"daily-2027-01-01.db", "chamberlain-2027-01-02-200000.db", "new.partial"} {
		path := writeFile(t, filepath.Join(must(makeShelf(dir)), name), []byte("games"))
		if err := os.Chtimes(path, time.Time{}, newYear.AddDate(0, 0, days)); err != nil {
			t.Fatal(err)
		}
	}
	if said := Remedy(dir); !strings.Contains(said, "chamberlain-2027-01-02-200000.db") {
		t.Errorf("it is: %s", said)
	}
}
