package db_test

import (
	"errors"
	"testing"

	"chamberlain/db"
	"chamberlain/domain/table"
)

func TestAPictureIsSharedByTheGamesThatHoldItAndGoesWithTheLast(t *testing.T) {
	store, err := db.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	hold := func(game string, body []byte) error {
		record := table.Record{ID: game, Company: []byte("{}")}
		return store.Save(t.Context(), table.Change{Record: record, Pictures: map[string][]byte{"hash": body}})
	}
	err = errors.Join(hold("first", []byte("ink")), hold("copy", nil), store.Discard(t.Context(), "first"))
	if err != nil {
		t.Fatal(err)
	}
	if body, err := store.Picture(t.Context(), "copy", "hash"); string(body) != "ink" {
		t.Errorf("the copy has %q: %v", body, err)
	}
	if _, err := store.Picture(t.Context(), "first", "hash"); err == nil {
		t.Error("a game that does not hold the picture can read it")
	}
	if err := store.Discard(t.Context(), "copy"); err != nil || hold("late", nil) == nil {
		t.Errorf("the picture outlasts its games: %v", err)
	}
}
