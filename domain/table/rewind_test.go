package table_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/table"
)

func (p *person) wholeJournal() page.Journal {
	p.t.Helper()
	journal, err := p.sitting().Journal(p.t.Context(), table.Reading{Page: 1})
	check(p.t, err)
	return journal
}

func (p *person) take(o scene.Offer) error {
	return p.send(table.Submission{Command: o.Command, Form: rand.Text(), Token: o.Token})
}

// rewindTo takes the offer beside the latest line that has some words.
func (p *person) rewindTo(words string) error {
	p.t.Helper()
	journal := p.wholeJournal()
	for i, line := range journal.Lines {
		if strings.Contains(line.Text, words) && journal.Rewinds[i].Made() {
			return p.take(journal.Rewinds[i])
		}
	}
	p.t.Fatalf("no line with %q offers a rewind", words)
	return nil
}

func (p *person) setGold(gold int) { p.order(command.SetGold, "gold", fmt.Sprint(gold)) }

func (p *person) gold() int { return p.page().Scene.Party.Gold }

func TestARewindWithNoPreparationSinceOnlyMovesTheHeadAndCanBeTakenBack(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.do(command.EnterDungeon)
	gm.setGold(111)
	step, then := gm.step(), ann.page().Scene
	gm.do(command.Explore)
	gm.setGold(222)
	end := gm.step()

	check(t, gm.rewindTo("→ 111"))
	wantSame(t, "the step", step, gm.step())
	wantSame(t, "a player's scene", then, ann.page().Scene)
	check(t, gm.take(gm.wholeJournal().Sidelines[0].BringBack))
	wantSame(t, "the step", end, gm.step())
	wantSame(t, "the gold", 222, gm.gold())
}

func TestTakingBackPlayKeepsWhatWasPreparedAfterIt(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.do(command.EnterDungeon)
	gm.setGold(111)
	then := ann.page().Scene
	gm.do(command.Explore)
	gm.setGold(222)
	check(t, gm.send(fileForm("name,level\nMoth,1\n")))
	gm.order(command.ChartLevel, "depth", "2")
	gm.order(command.RewriteChamber, "chamber", "2-1", "name", "CANARY", "text", "Kept.")
	_, prepared, err := gm.sitting().Adventure(t.Context())
	check(t, err)

	check(t, gm.rewindTo("→ 111"))
	gm.restart()
	_, kept, err := gm.sitting().Adventure(t.Context())
	check(t, err)
	wantSame(t, "the adventure", string(prepared), string(kept))
	now := ann.page().Scene
	wantSame(t, "the party's place", then.Place, now.Place)
	wantSame(t, "its map", then.Map.Cells, now.Map.Cells)
	wantSame(t, "its gold", 111, now.Party.Gold)
	wantSame(t, "a player reads of the preparation", false, strings.Contains(ann.journal(), "prepared"))

	check(t, gm.take(gm.wholeJournal().Sidelines[0].BringBack))
	wantSame(t, "its gold, once the rewind is taken back", 222, gm.gold())
	check(t, gm.rewindTo("→ 111"))
	check(t, gm.rewindTo("gather in town"))
	wantWords(t, gm.pack(), "Moth")
	wantWords(t, gm.journal(), "is kept (change the homebrew, open a level and rewrite the chamber)")
}

func TestWhatCannotBeKeptIsNamedBeforeAnythingChanges(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.do(command.EnterDungeon)
	gm.setGold(111)
	gm.setGold(222)
	gm.order(command.RegenerateLevel, "depth", "1")
	step := gm.step()

	caution, ok := errors.AsType[*table.Caution](gm.rewindTo("→ 111"))
	if !ok {
		t.Fatal("there was no caution")
	}
	wantWords(t, caution.Error(), "Level 1 has been replaced")
	wantSame(t, "the step", step, gm.step())
	check(t, gm.take(caution.Anyway))
	wantSame(t, "the gold", 111, gm.gold())
}

func TestStepsThatANewOneCutsOffCanBeBroughtBackEvenInAnImportedGame(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.setGold(1)
	gm.setGold(2)
	check(t, gm.send(fileForm("name,level\nMoth,1\n")))
	gm.do(command.Undo)
	gm.setGold(3) // which cuts off the import
	wantWords(t, gm.journal(), "set aside, with its preparation (change the homebrew)")
	gm.do(command.Undo)
	gm.do(command.Undo)
	gm.setGold(4) // which cuts off the step that the import followed

	file := gm.export()
	twin := gm.importGame(file)
	wantSame(t, "the imported game's export", file, twin.export())
	gm.restart()
	for _, owner := range []*person{gm, twin} {
		for _, gold := range []int{3, 2} {
			aside := owner.wholeJournal().Sidelines
			check(t, owner.take(aside[0].BringBack))
			wantSame(t, "the gold", gold, owner.gold())
			wantError(t, owner.take(aside[0].BringBack), table.ErrTooLate)
		}
		wantWords(t, owner.pack(), "Moth")
		aside := owner.wholeJournal().Sidelines
		wantSame(t, "the lines that have made way", 2, len(aside))
		wantRefusal(t, owner.take(aside[1].BringBack), "What has been prepared since (change the homebrew)")
		for owner.offers(command.Undo) {
			owner.do(command.Undo)
		}
		wantSame(t, "the step that undo reaches", 0, owner.step())
	}
}

func TestARecapThatWasEditedLaterOutlastsARewind(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	gm.setGold(1)
	gm.endEvening()
	gm.setGold(222)
	gm.setGold(333)
	gm.order(command.WriteRecap, "evening", "1", "text", "Mine.")
	check(t, gm.rewindTo("→ 222"))
	wantWords(t, gm.recaps(), "- Mine.")
	wantRefusal(t, gm.rewindTo("gather in town"), "The recap of evening 1, which has been edited")
}

func TestOnlyAnOwnerWhoMayUndoMayRewind(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.setGold(1)
	ann.isRefused(blank(command.Rewind, "step", "0"), "Only the GM")
	gm.isRefused(blank(command.Rewind, "step", "2"), "from 0 to 1")
	gm.isRefused(blank(command.BringBack, "step", "0", "line", "x"), "no longer set aside")
	gm.order(command.Look, "secrets", "hidden")
	gm.isRefused(blank(command.Rewind, "step", "0"), "Show the secrets")

	ironman := begin(t, table.Setup{Solo: true, Ironman: true}).gm
	ironman.do(command.EnterDungeon)
	ironman.isRefused(blank(command.Rewind, "step", "0"), "ironman")
	ironman.isRefused(blank(command.BringBack), "ironman")
	for _, p := range []*person{ann, gm, ironman} {
		wantSame(t, "the rewinds on offer", 0, len(p.wholeJournal().Rewinds))
	}

	solo := begin(t, table.Setup{Solo: true}).gm
	solo.do(command.EnterDungeon)
	check(t, solo.sitting().ReadyExport(t.Context()))
	solo.isRefused(blank(command.Rewind, "step", "0"), "from 2 to 2")
}

func TestAHeroWhoComesBackWithASidelineIsStillTheirPlayers(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.setGold(111)
	ann.open(scene.PlayersMenu)
	ann.do(command.HireHero)
	cast := gm.cast()
	gm.order(command.GenerateChamber)
	check(t, gm.rewindTo("→ 111"))
	check(t, gm.take(gm.wholeJournal().Sidelines[0].BringBack))
	wantSame(t, "who plays whom", cast, gm.cast())
}

func TestPlayersCannotTellARewindThatKeptPreparationFromOneThatHadNone(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.endEvening()
	before := ann.page().Scene
	gm.order(command.WriteSecret, "name", "CANARY")
	gm.setGold(1)
	check(t, gm.rewindTo("Evening 1 ends"))
	wantSame(t, "a player's scene", before, ann.page().Scene)
}
