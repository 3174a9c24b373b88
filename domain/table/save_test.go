package table_test

import (
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/page"
	"chamberlain/domain/table"
)

func TestThePageThatIsDrawnAheadIsThePageThatFollows(t *testing.T) {
	gm, ann, _ := threesome(t)
	gm.longFight()
	for _, c := range []struct {
		who  *person
		form func() table.Submission
	}{
		{ann, func() table.Submission { return ann.form(command.Fight) }},
		{gm, func() table.Submission { return gm.form(command.Undo) }},
		{ann, func() table.Submission { return blank(command.Say, "text", "Hello") }},
		{gm, func() table.Submission { return blank(command.Look, "menu", "players") }},
		{gm, func() table.Submission { return blank(command.RenewLink, "role", string(table.Player)) }},
		{gm, func() table.Submission { return blank(command.RemovePlayer, "player", "Bob") }},
	} {
		var drawn page.Play
		form := c.form()
		check(t, c.who.sitting().Act(t.Context(), form, func(play page.Play) { drawn = play }))
		wantSame(t, "the page after "+string(form.Verb), c.who.page(), drawn)
	}
}

func TestAPanicInDrawingReachesTheRequestAndLeavesTheTableWhole(t *testing.T) {
	gm, _, _ := threesome(t)
	gm.longFight()
	before := gm.step()
	defer func() {
		cause, _ := recover().(string)
		wantWords(t, cause, "a bug")
		wantSame(t, "the step in memory", before+1, gm.step())
		gm.restart()
		wantSame(t, "the step in the store", before+1, gm.step())
	}()
	check(t, gm.sitting().Act(t.Context(), gm.form(command.Fight), func(page.Play) { panic("a bug") }))
}
