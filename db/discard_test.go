package db_test

import (
	"errors"
	"testing"

	"chamberlain/db"
	"chamberlain/domain/table"
)

func TestAnImportThatAStopCutShortIsDiscardedAndADeletedGameIsNot(t *testing.T) {
	store, err := db.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	save := func(id string, links ...table.Link) error {
		record := table.Record{ID: id, Deleted: true, Company: []byte("{}")}
		steps := []table.Step{{Body: []byte("{}")}}
		return store.Save(t.Context(), table.Change{Record: record, Links: links, Steps: steps})
	}
	err = errors.Join(save("unfinished"), save("deleted", table.NewLink("deleted", table.Owner)))
	if err = errors.Join(err, store.DiscardUnfinished(t.Context())); err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]int{"unfinished": 0, "deleted": 1} {
		if steps, err := store.Steps(t.Context(), id, 0, 1); err != nil || len(steps) != want {
			t.Errorf("the %s game has %d steps, want %d: %v", id, len(steps), want, err)
		}
	}
}
