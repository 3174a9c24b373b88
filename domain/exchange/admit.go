package exchange

import (
	"cmp"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/scene"
)

// admit fills in what a pack's author may leave out, and checks that the game can be played with it.
func (in *importer) admit(pack *content.Pack) error {
	for _, foe := range pack.Foes {
		complete(&foe.Entry, scene.IconStandIn, "A foe of the GM's own making.")
		foe.Row, foe.Number = cmp.Or(foe.Row, content.Front), cmp.Or(foe.Number, dice.Span{Least: 1, Most: 1})
	}
	for _, vessel := range pack.Vessels {
		complete(&vessel.Entry, scene.IconStandIn, "A vessel of the GM's own making.")
	}
	for _, encounter := range pack.Encounters {
		complete(&encounter.Entry, "talk", "An encounter of the GM's own making.")
		nameChoices(encounter)
	}
	for _, trap := range pack.Traps {
		complete(&trap.Entry, "wolf-trap", "A trap of the GM's own making.")
	}
	for _, table := range pack.Tables {
		complete(&table.Entry, "", "")
	}
	if _, err := in.base.With(pack); err != nil {
		return err
	}
	warnReplaced(&in.warnings, "foe", in.base.Foes, pack.Foes)
	warnReplaced(&in.warnings, "vessel", in.base.Vessels, pack.Vessels)
	warnReplaced(&in.warnings, "encounter", in.base.Encounters, pack.Encounters)
	warnReplaced(&in.warnings, "trap", in.base.Traps, pack.Traps)
	warnReplaced(&in.warnings, "table", in.base.Tables, pack.Tables)
	return nil
}

// nameChoices gives each choice that has no ID one made of its label.
func nameChoices(e *content.Encounter) {
	for i, choice := range e.Choices {
		e.Choices[i].ID = cmp.Or(choice.ID, content.IDOf(choice.Label))
	}
}

func complete(e *content.Entry, icon, text string) {
	e.ID, e.Icon, e.Text = idOf(*e), cmp.Or(e.Icon, icon), cmp.Or(e.Text, text)
}

func idOf(e content.Entry) string { return cmp.Or(e.ID, content.IDOf(e.Name)) }

func warnReplaced[T content.Row](w *warnings, noun string, base, rows content.Table[T]) {
	for _, row := range rows {
		if old := base.Get((*row).Head().ID); old != nil {
			w.add("This replaces the %s %q.", noun, (*old).Head().Name)
		}
	}
}
