package table_test

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"chamberlain/domain/autoplay"
	"chamberlain/domain/chronicle"
	"chamberlain/domain/command"
	"chamberlain/domain/exchange"
	"chamberlain/domain/scene"
	"chamberlain/domain/table"
)

// embark moves the owner to a new game of a generated adventure.
func (e *evening) embark(seed uint64, levels int, setup table.Setup) {
	e.t.Helper()
	var err error
	e.gm.seat, err = e.hall.Write(e.t.Context(), e.gm.device, table.Outline{Depth: 1, Levels: levels, Seed: &seed})
	check(e.t, err)
	setup.Seed = &seed
	e.gm.seat, err = e.gm.sitting().Start(e.t.Context(), setup)
	check(e.t, err)
}

func (p *person) open(menu scene.Menu, more ...string) {
	p.t.Helper()
	p.order(command.Look, append([]string{"menu", string(menu)}, more...)...)
}

func (p *person) endEvening() {
	p.t.Helper()
	p.open(scene.EveningMenu)
	p.do(command.EndEvening)
	p.open(scene.NoMenu)
}

func (p *person) recaps() string {
	p.t.Helper()
	recaps, err := p.sitting().Recaps(p.t.Context())
	check(p.t, err)
	return string(exchange.Recaps(recaps))
}

func TestThreeEveningsOfAGeneratedAdventureWithARestartBetweenThem(t *testing.T) {
	t.Parallel()
	e := begin(t, table.Setup{})
	e.embark(11, 3, table.Setup{Solo: true})
	ann, bot := e.player("Ann"), autoplay.New(autoplay.Sharp)
	for evening := 1; evening <= 3; evening++ {
		// It ends where the bot has no menu open, and so nothing in hand.
		for presses := 0; presses < 70 || e.gm.page().Focus.Menu != scene.NoMenu; presses++ {
			o := bot.Next(new(e.gm.page().Scene))
			check(t, e.gm.send(table.Submission{Command: o.Default(), Form: rand.Text(), Token: o.Token}))
		}
		e.gm.endEvening()
		e.restart()

		last := ann.page().Scene.LastTime
		t.Logf("Evening %d:\n%s", last.Evening, last.Text)
		lines := strings.Split(last.Text, "\n")
		if last.Evening != evening || len(lines) < 3 || len(lines) > chronicle.MaxLines || ann.page().Desk != nil {
			t.Errorf("after evening %d a player is greeted with %+v", evening, last)
		}
		wantWords(t, ann.reads("#last-time"), lines[0])
		wantWords(t, ann.recaps(), fmt.Sprintf("## Evening %d\n\n- %s\n", evening, lines[0]))
		wantWords(t, lines[len(lines)-1], fmt.Sprintf("has %d gold", ann.page().Scene.Party.Gold))

		journal, err := ann.sitting().Journal(t.Context(), table.Reading{Evening: evening})
		check(t, err)
		wantSame(t, "its journal's last line", fmt.Sprintf("Evening %d ends.", evening), journal.Lines[0].Text)
		wantSame(t, "the ends of evenings in its journal", 1, strings.Count(textOf(journal.Lines), " ends.\n"))
	}
	check(t, e.gm.sitting().ReadyExport(t.Context()))
	wantWords(t, e.importGame(e.gm.export()).recaps(), ann.recaps())
}

func TestPlayersReadTheRecapAsTheGMEditsItAndNeverTheGMsOwnHalf(t *testing.T) {
	gm, ann, _ := threesome(t)
	ann.order(command.Say, "text", "CHAT")
	gm.do(command.EnterDungeon)
	gm.order(command.WriteClock, "name", "CANARY", "steps", "4", "pace", "hand")
	gm.endEvening()
	wantWords(t, gm.reads("#last-time"), "Coming: “CANARY”, in 4 steps.")
	wantWords(t, ann.reads("#last-time"), "(level 1)")
	for reader, want := range map[*person]bool{gm: true, ann: false} {
		journal, err := reader.sitting().Journal(t.Context(), table.Reading{})
		check(t, err)
		wantSame(t, "the whole journal has the GM's half", want, strings.Contains(journal.Halves[1], "CANARY"))
	}
	gm.open(scene.EveningMenu)
	wantWords(t, gm.reads(".panel"), "Coming: “CANARY”, in 4 steps.")
	wantSame(t, "an evening in which nothing happened can be ended", false, gm.offers(command.EndEvening))

	gm.open(scene.EveningMenu, "row", "edit")
	gm.do(command.WriteRecap, "text", "We *ran*.\r\n<b>Twice.</b>", "notes", "CANARY")
	wantSame(t, "recap.md", "\n## Evening 1\n\n- We \\*ran\\*.\n- &lt;b&gt;Twice.&lt;/b&gt;\n",
		gm.recaps()[strings.Index(gm.recaps(), "\n")+1:])
	ann.open(scene.EveningMenu)
	wantWords(t, ann.reads(".panel"), "<b>Twice.</b>")
	if seen := ann.reads("#screen") + ann.recaps(); strings.Contains(seen, "CANARY") || ann.offers(command.WriteRecap) {
		t.Errorf("a player has the GM's half, or can edit the recap: %s", seen)
	}
}

func TestLastTimeGreetsALatePlayerUntilTheyPutItAway(t *testing.T) {
	gm, ann, _ := threesome(t)
	screen := gm.screen()
	gm.endEvening()
	greeted := func() string {
		return fmt.Sprint(gm.reads("#last-time") != "", screen.reads("#last-time") != "", ann.reads("#last-time") != "")
	}
	gm.order(command.GenerateChamber)
	wantSame(t, "after some preparation", "true true true", greeted())
	gm.order(command.Look, "chamber", "")
	gm.do(command.EnterDungeon)
	wantSame(t, "once play has begun", "false false true", greeted())
	check(t, ann.send(table.Submission{Command: ann.page().Scene.LastTime.PutAway.Command}))
	wantSame(t, "once it is put away", "false false false", greeted())
}
