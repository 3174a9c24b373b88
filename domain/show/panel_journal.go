package show

import (
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/oracle"
	"chamberlain/domain/scene"
)

// notebook holds what lies outside the game's steps: the oracle, and notes.
func (v viewer) notebook() *scene.Panel {
	var odds []scene.Option
	for _, l := range oracle.Likelihoods {
		odds = append(odds, scene.Option{Value: l.ID, Label: fmt.Sprintf("%s, %d%%", l.Name, l.Chance)})
	}
	question := scene.Field{Name: "text", Label: "A yes-or-no question", Most: 200}
	sections := []scene.Section{
		{Heading: "Ask the oracle", Actions: []scene.Action{{
			Command: command.New(command.AskOracle), Label: "Ask", Primary: true,
			Fields: []scene.Field{question, scene.Select("likelihood", "A yes is", "even", odds)},
		}}},
		{Heading: "Write in the journal", Text: "Notes and answers stay when you undo.", Actions: []scene.Action{{
			Command: command.New(command.Note), Label: "Write", Fields: []scene.Field{scene.Prose("text", "Your note", "")},
		}}},
	}
	return &scene.Panel{Title: "Oracle and notes", Icon: scene.IconOracle, Sections: sections}
}

// modeSection offers to hand the game to the automatic GM, or to take it over.
func (v viewer) modeSection() scene.Section {
	if v.seat.GM {
		return scene.Section{Heading: "Play it solo", Text: "The automatic GM takes over, and the secrets are hidden. Undo stops here.",
			Actions: []scene.Action{v.do("Open as a solo game", command.SetMode, "mode", "solo")}}
	}
	return scene.Section{
		Heading: "Open as a table game",
		Text: "This shows you every secret: the whole map, every trap and every ambush. It is noted in the journal, " +
			"ends ironman, and cannot be undone.",
		Actions: []scene.Action{v.do("Show me the secrets", command.SetMode, "mode", "table")},
	}
}

func (v viewer) settings() *scene.Panel {
	if !v.seat.GM && (!v.Rules.AutoGM || v.seat.Guest != nil) {
		return nil
	}
	return &scene.Panel{Title: "Settings", Icon: scene.IconMenu, Sections: []scene.Section{
		{Heading: "Wandering encounters", Actions: []scene.Action{v.rulesForm()}}, v.modeSection(),
	}}
}
