package table_test

import (
	"errors"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
)

func (p *person) withdraw(form table.Submission) (done bool) {
	p.t.Helper()
	done, err := p.sitting().Withdraw(p.t.Context(), form.Form)
	check(p.t, err)
	return done
}

func TestAFormWhoseAnswerWasLostIsFoundDoneOrNeverWillBe(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	arrived, delayed := blank(command.SetGold, "gold", "1"), blank(command.SetGold, "gold", "2")
	check(t, gm.send(arrived))
	for range 2 { // the answer to a withdrawal can be lost too
		wantSame(t, "the form that arrived was done", true, gm.withdraw(arrived))
		wantSame(t, "the delayed one was done", false, gm.withdraw(delayed))
		gm.restart()
		wantError(t, gm.send(delayed), table.ErrStale)
	}
	wantSame(t, "the step", 1, gm.step())
}

func TestAFormThatCameTooLateIsToldApartFromOneSentTwice(t *testing.T) {
	gm := begin(t, table.Setup{}).gm
	first, second := gm.form(command.EnterDungeon), gm.form(command.TakeRoad)
	check(t, gm.send(first))
	wantSame(t, "the same form again is too late", false, errors.Is(gm.send(first), table.ErrTooLate))
	wantError(t, gm.send(second), table.ErrTooLate)
}
