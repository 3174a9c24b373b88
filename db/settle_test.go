package db

import (
	"os"
	"path/filepath"
	"testing"

	"chamberlain/domain/table"
)

// gamesInFileAlone counts the games in a copy of a database that is taken without its log.
func gamesInFileAlone(t *testing.T, dir string) int {
	t.Helper()
	elsewhere := t.TempDir()
	writeFile(t, filepath.Join(elsewhere, FileName), must(os.ReadFile(filepath.Join(dir, FileName))))
	return len(must(openFolder(t, elsewhere).List(t.Context(), table.Device{Host: true})))
}

func TestTheLogIsFoldedInOnceWritesPauseAndNoReaderNeedsIt(t *testing.T) {
	dir := t.TempDir()
	db := openFolder(t, dir)
	settle := func(when string, want int) {
		t.Helper()
		if err := db.Settle(t.Context()); err != nil {
			t.Fatal(err)
		}
		if got := gamesInFileAlone(t, dir); got != want {
			t.Fatalf("%s, the file alone holds %d games, want %d", when, got, want)
		}
	}
	saveGame(t, db, "first")
	settle("just after a write", 0)
	settle("after a pause", 1)

	long := must(db.reader.QueryContext(t.Context(), `SELECT * FROM steps`))
	defer long.Close()
	if !long.Next() {
		t.Fatal(long.Err())
	}
	saveGame(t, db, "second")
	settle("just after another", 1)
	settle("during a long read", 1)
	saveGame(t, db, "third")
	long.Close()
	settle("just after a third", 1)
	settle("after the read", 3)
}
