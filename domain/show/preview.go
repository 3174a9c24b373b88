package show

import (
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/exchange"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// Preview shows what a file holds, with the action that imports it.
func Preview(read exchange.Import, s *game.State, confirm command.Command) scene.Panel {
	tables := s.Content
	top := scene.Section{
		Text:    "Nothing has changed yet. An import is one step, which Undo takes back.",
		Actions: []scene.Action{{Command: confirm, Label: "Import", Primary: true}},
	}
	for _, warning := range read.Warnings {
		top.Rows = append(top.Rows, scene.Row{Icon: scene.IconWarning, Title: "Warning", Text: warning})
	}
	if survey := read.Survey; survey != nil {
		top.Actions[0].Fields = []scene.Field{replaceField(s), yesNo("stock", "Stock it with encounters", false)}
		if s.InDungeon() {
			top.Rows = append(top.Rows, scene.Row{Icon: scene.IconWarning, Title: "Warning", Text: fmt.Sprintf(
				"The party is on level %d. Replacing that level wipes its map, and moves the party to the new stairs up.", s.Place.Depth)})
		}
		return scene.Panel{Title: survey.Level.Name, Sections: []scene.Section{top, surveySection(survey, tables)}}
	}
	if read.Kind == exchange.KindTable {
		top.Actions[0].Fields = []scene.Field{scene.Name("title", "Name", read.Pack.Tables[0].Name)}
	}
	rows, all := read.Pack, tables.Overlay(read.Pack)
	sections := []scene.Section{
		{Heading: "Foes", Rows: entries(rows.Foes, foeFacts)},
		{Heading: "Vessels", Rows: entries(rows.Vessels, vesselFacts)},
		{Heading: "Encounters", Rows: entries(rows.Encounters, func(e *content.Encounter) []string { return encounterFacts(all, e) })},
		{Heading: "Traps", Rows: entries(rows.Traps, nil)},
		{Heading: "Roll tables", Rows: entries(rows.Tables, tableFacts)},
	}
	sections = slices.DeleteFunc(sections, func(section scene.Section) bool { return len(section.Rows) == 0 })
	return scene.Panel{Title: "A " + read.Kind, Sections: append([]scene.Section{top}, sections...)}
}

// replaceField says what replacing each level would lose, and starts at the first where that is least.
func replaceField(s *game.State) scene.Field {
	const unopened, opened, explored, occupied = 0, 1, 2, 3
	remarks := [...]string{unopened: "", opened: " (you have opened it)", explored: " (the party has mapped it)", occupied: " (the party is there)"}
	options, mapped := numberOptions("Level %d", 1, content.MaxDepth), Seat{}.Charted(s)
	losses := make([]int, len(options))
	for i := range options {
		switch depth := i + 1; {
		case s.InDungeon() && s.Place.Depth == depth:
			losses[i] = occupied
		case slices.Contains(mapped, depth):
			losses[i] = explored
		case s.Known[depth] != nil:
			losses[i] = opened
		}
		options[i].Label += remarks[losses[i]]
	}
	return scene.Select("depth", "In place of", options[slices.Index(losses, slices.Min(losses))].Value, options)
}

func tableFacts(t *content.RollTable) []string {
	facts := []string{"Rolled on " + t.Formula}
	for _, row := range t.Rows {
		facts = append(facts, fmt.Sprintf("%s: %s", row.Range, row.Text))
	}
	return facts
}

func surveySection(survey *dungeon.Survey, tables *content.Pack) scene.Section {
	level := survey.Level
	section := scene.Section{
		Heading: fmt.Sprintf("%d × %d, with %s", level.Width, level.Height, event.Count(len(level.Rooms), "chamber")), Text: survey.Story,
		Map: LevelMap(tables, level, map[string]*encounter.Chamber{"": {}}, nil), // its rooms have no chambers yet
	}
	for i, notes := range survey.NotesByRoom() {
		for _, note := range notes {
			section.Rows = append(section.Rows, scene.Row{Title: fmt.Sprint("Chamber ", i+1), Text: note})
		}
	}
	return section
}
