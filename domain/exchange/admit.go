package exchange

import (
	"cmp"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/scene"
)

// admit fills in what a pack's author may leave out, and checks that the game can be played with it.
func (in *importer) admit(pack *content.Pack) error {
	for _, foe := range pack.Foes {
		complete(&foe.Entry, scene.IconStandIn, "A foe of the GM's own making.")
		foe.Row, foe.Number = cmp.Or(foe.Row, content.Front), cmp.Or(foe.Number, single(1))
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

// warnReplaced warns of each row that takes another's place, or only its name. That is no fault, since
// a game may have exported two of one name.
func warnReplaced[T content.Row](w *warnings, noun string, base, rows content.Table[T]) {
	names := map[string]string{} // by ID
	for _, row := range base {
		names[(*row).Head().ID] = (*row).Head().Name
	}
	bearers := map[string]int{} // by name, once the rows are in
	for _, name := range names {
		bearers[nameKey(name)]++
	}
	for _, row := range rows {
		head := (*row).Head()
		if old, replaced := names[head.ID]; replaced {
			w.add("This replaces the %s %q.", noun, old)
			bearers[nameKey(old)]--
		}
		bearers[nameKey(head.Name)]++
	}
	for _, row := range rows {
		head := (*row).Head()
		if key := nameKey(head.Name); bearers[key] > 1 && nameKey(names[head.ID]) != key {
			w.add("More than one %s will be called %q.", noun, head.Name)
			delete(bearers, key)
		}
	}
}

// nameKey is the same for names that read alike.
func nameKey(name string) string { return strings.ToLower(tidyName(name)) }

// namesake returns a row that has a name, or nil.
func namesake[T content.Row](table content.Table[T], name string) *T {
	key := nameKey(name)
	for _, row := range table {
		if nameKey((*row).Head().Name) == key {
			return row
		}
	}
	return nil
}
