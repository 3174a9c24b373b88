package show

import (
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/scene"
)

// homebrew lists the game's own rows, and offers to add a row or change any.
func (v viewer) homebrew() *scene.Panel {
	own := v.OwnRows()
	return &scene.Panel{Title: "Homebrew", Icon: scene.IconBook, Sections: []scene.Section{
		{Text: "Your rows turn up in whatever is generated from now on, in this game. Import and export them under Files."},
		shelf(v, "Foes", content.FoeTable, own.Foes, v.Content.Foes),
		shelf(v, "Vessels", content.VesselTable, own.Vessels, v.Content.Vessels),
		shelf(v, "Encounters", content.EncounterTable, own.Encounters, v.Content.Encounters),
		shelf(v, "Traps", content.TrapTable, own.Traps, v.Content.Traps),
		shelf(v, "Roll tables", content.RollTables, own.Tables, nil),
	}}
}

func shelf[T content.Row](v viewer, heading, table string, own, all content.Table[T]) scene.Section {
	section := scene.Section{Heading: heading, Actions: []scene.Action{open("New "+table, formMenu+table)}}
	brief := len(v.OwnRows().Entries()) <= briefHomebrew
	for _, row := range own {
		head := (*row).Head()
		section.Rows = append(section.Rows, scene.Row{Icon: head.Icon, Title: head.Name, Actions: []scene.Action{
			look("Change", "menu", formMenu+table, "of", head.ID), v.removal(table, head.ID, brief),
		}})
	}
	if len(all) > 0 {
		change := open("Change", formMenu+table)
		change.Fields = []scene.Field{scene.Select("of", "Or change one", "", rowOptions(all.ByName()))}
		section.Actions = append(section.Actions, change)
	}
	return section
}

// briefHomebrew is how many rows can all have their removal tried for one page. Each try checks every table.
const briefHomebrew = 12

// removal offers to remove a row. In a long list it takes a press to ask, so that only one row is tried.
func (v viewer) removal(table, id string, brief bool) scene.Action {
	if asked := table + "/" + id; !brief && v.seat.Focus.Row != asked {
		return look("Remove…", "row", asked)
	}
	return v.do("Remove", command.RemoveHomebrew, "table", table, "entry", id)
}

// formMenu starts the name of the menu that holds a table's form.
const formMenu = "form-"

// homebrewForm is the form of a new row, or of the one that the focus names.
func (v viewer) homebrewForm() *scene.Panel {
	table, id := strings.TrimPrefix(v.seat.Focus.Menu, formMenu), v.seat.Focus.Of
	var form rowForm
	switch table {
	case content.FoeTable:
		form = foeForm(v.Content.Foes.Get(id), v.Depth())
	case content.VesselTable:
		form = vesselForm(v.Content.Vessels.Get(id))
	case content.EncounterTable:
		form = v.encounterForm(v.Content.Encounters.Get(id))
	case content.TrapTable:
		form = trapForm(v.Content.Traps.Get(id))
	case content.RollTables:
		form = tableForm(v.Content.Tables.Get(id))
	default:
		return nil
	}
	if form.ID == "" {
		form.Name = v.unusedName(form.Name)
	}
	save := scene.Action{Command: command.New(command.SaveHomebrew, "table", table, "entry", form.ID), Label: "Save", Primary: true, Why: v.seat.Held}
	save.Fields = append([]scene.Field{scene.Name("name", "Name", form.Name)}, form.fields...)
	return &scene.Panel{Title: form.Name, Icon: scene.IconBook, Sections: []scene.Section{
		{Actions: []scene.Action{save, open("Back to the list", homebrewMenu)}}, {Text: form.help},
	}}
}

// unusedName numbers the name that a new row starts with, if a row has kept it.
func (v viewer) unusedName(name string) string {
	rows, free := v.OwnRows().Entries(), name
	for n := 2; slices.ContainsFunc(rows, func(e content.Entry) bool { return strings.EqualFold(e.Name, free) }); n++ {
		free = name + " " + itoa(n)
	}
	return free
}
