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
	return &scene.Panel{Title: "Oracle and notes", Icon: scene.IconOracle, Answers: true, Sections: sections}
}
