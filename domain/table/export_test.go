package table_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/table"
)

// A writerFunc is a download that does something else as it goes.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAnExportIsOfOneMomentWhilePlayGoesOn(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	for range 5 {
		gm.order(command.GenerateChamber)
		gm.order(command.Note, "text", "Before.")
	}
	want := gm.export()
	var open []table.Export // more than the store has readers
	for range 6 {
		open = append(open, gm.startExport())
	}
	var file bytes.Buffer
	check(t, open[0].Write(t.Context(), writerFunc(func(p []byte) (int, error) {
		gm.do(command.Undo)
		gm.do(command.Undo)
		gm.order(command.Note, "text", "During.")
		gm.order(command.GenerateChamber)
		gm.order(command.GenerateChamber)
		return file.Write(p)
	})))
	wantSame(t, "the export that play interrupted", want, gm.importGame(file.String()).export())
	wantSame(t, "an export that waited", want, gm.unzipped(open[5]))
	wantWords(t, gm.export(), "During.")
}

func TestASoloOwnersSecretRollsStayTheirsAloneInAnImportedGame(t *testing.T) {
	e := begin(t, table.Setup{Solo: true})
	e.gm.order(command.RollDice, "formula", "1d1+100", "secret", "yes")
	ann := e.join("Ann")
	e.gm.order(command.RollDice, "formula", "1d1+200", "secret", "yes")
	ann.order(command.RollDice, "formula", "1d1+300", "secret", "yes")
	check(t, e.gm.sitting().ReadyExport(t.Context()))
	want := e.gm.journal()
	wantWords(t, want, "101")
	wantWords(t, want, "201")

	e.gm = e.importGame(e.gm.export())
	wantSame(t, "the owner's journal", want, e.gm.journal())
	if read := e.join("Bob").journal(); strings.Contains(read, "1d1+") {
		t.Errorf("a player reads a secret roll: %s", read)
	}
}

func TestAnExportThatFailsPartWayIsNoWholeFile(t *testing.T) {
	e := begin(t, table.Setup{})
	games, err := e.hall.Games(t.Context(), e.gm.device)
	check(t, err)
	e.gm.page() // which opens the game, before it is damaged
	damage := table.Change{Record: games[0].Record, Steps: []table.Step{{Number: 1, Body: []byte("{")}}}
	check(t, e.store.Save(t.Context(), damage))
	var file bytes.Buffer
	if e.gm.startExport().Write(t.Context(), &file) == nil {
		t.Fatal("a damaged step was exported")
	}
	_, err = e.hall.Import(t.Context(), e.gm.device, &file)
	wantRefusal(t, err, "cannot be imported")
}

// A watchedStore shows each change to a test before it is saved.
type watchedStore struct {
	table.Store
	saving func(table.Change) error
}

func (s watchedStore) Save(ctx context.Context, change table.Change) error {
	if err := s.saving(change); err != nil {
		return err
	}
	return s.Store.Save(ctx, change)
}

// longGame is the export of a game with many steps and notes, all alike.
func longGame(e *evening, steps, notes int) string {
	const wait = `{"body":{"label":"Wait","parts":{"core":0,"party":0}}}` + "\n"
	e.gm.order(command.Note, "text", "Again.")
	lines := strings.SplitAfter(e.gm.export(), "\n")
	header := strings.NewReplacer(`"top":0`, fmt.Sprint(`"top":`, steps), `"asides":1`, fmt.Sprint(`"asides":`, notes))
	return header.Replace(lines[0]) + lines[1] + strings.Repeat(wait, steps) + strings.Repeat(lines[2], notes)
}

func TestALongGameIsStoredInSmallBatchesAndUnseenUntilItIsWhole(t *testing.T) {
	e := begin(t, table.Setup{})
	file, batches := longGame(e, 1200, 700), 0
	e.hall = table.NewHall(watchedStore{e.store, func(change table.Change) error {
		games, err := e.store.List(t.Context(), table.Device{Host: true})
		if rows := len(change.Steps) + len(change.Asides); rows > 0 {
			if batches++; rows > 500 || len(games) != 1 {
				t.Errorf("batch %d has %d rows, while %d games are listed", batches, rows, len(games))
			}
		}
		return err
	}}, content.Builtin())
	wantSame(t, "the game, imported and exported", file, e.importGame(file).export())
	wantSame(t, "batches", 4, batches)
}

func TestAnImportThatFailsLeavesNothingBehind(t *testing.T) {
	e := begin(t, table.Setup{})
	file := longGame(e, 1200, 700)
	for cause, c := range map[string]struct {
		file    io.Reader
		batches int // that the disk has room for
	}{
		"journal note 700 is cut off": {strings.NewReader(file[:len(file)-9]), 9},
		"the end of the file":         {strings.NewReader(file + "{}"), 9},
		"the disk is full":            {strings.NewReader(file), 3},
	} {
		id := ""
		hall := table.NewHall(watchedStore{e.store, func(change table.Change) error {
			if id, c.batches = change.Record.ID, c.batches-1; c.batches < 0 {
				return errors.New("the disk is full")
			}
			return nil
		}}, content.Builtin())
		_, err := hall.Import(t.Context(), e.gm.device, c.file)
		wantWords(t, fmt.Sprint(err), cause)
		_, err = e.store.Record(t.Context(), id)
		wantError(t, err, table.ErrNotFound)
		wantSame(t, "whether anything had been stored", true, id != "")
	}
}

func TestAGameImportsWhateverItsTitleHasBeen(t *testing.T) {
	e := begin(t, table.Setup{})
	check(t, e.gm.sitting().Rename(t.Context(), "Blank"))
	twin := e.importGame(strings.Replace(e.gm.export(), "Blank", "\u200b", 1))
	wantSame(t, "its title", "Untitled", twin.startExport().Title)
}
