package table

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

const (
	diceMenu   = "dice"
	secretTray = "secret"
)

// trayRoll offers a roll that is as secret as the seat has set its tray.
func (t *table) trayRoll(s seat, label string, c command.Command, fields ...scene.Field) scene.Action {
	if s.Focus.Tray == secretTray {
		return t.offer(label, c.With("secret", "yes"), fields...).Hinted("in secret")
	}
	return t.offer(label, c, fields...)
}

func (t *table) dicePanel(s seat) *scene.Panel {
	rolls := func(heading string, formulas []string) scene.Section {
		section := scene.Section{Heading: heading}
		for _, f := range formulas {
			section.Actions = append(section.Actions, t.trayRoll(s, f, command.New(command.RollDice, "formula", f)))
		}
		return section
	}
	last := "2d6"
	if len(s.Recent) > 0 {
		last = s.Recent[0]
	}
	// The common dice keep their places, so that the same spot rolls the same die again.
	common := []string{"1d6", "1d20", "1d100"}
	recent := slices.DeleteFunc(slices.Clone(s.Recent), func(f string) bool { return slices.Contains(common, f) })
	sections := []scene.Section{t.rollSection(s, last), rolls("Common and recent", append(common, recent...))}
	if len(s.Kept) > 0 {
		sections = append(sections, rolls("Saved", s.Kept))
	}
	if f, err := formula.Parse(last); err == nil {
		about, keep := show.Formula(f), "Save "
		if slices.Contains(s.Kept, last) {
			keep = "Forget "
		}
		about.Actions = []scene.Action{t.offer(keep+last, command.New(command.KeepDice, "formula", last))}
		sections = append(sections, about)
	}
	return &scene.Panel{Title: "Dice", Icon: scene.IconReroll, Answers: true, Sections: append(sections, t.realDiceSection(s))}
}

func (t *table) rollSection(s seat, last string) scene.Section {
	section := scene.Section{Actions: []scene.Action{t.trayRoll(s, "Roll", command.New(command.RollDice),
		scene.Field{Name: "formula", Label: "Dice, such as 4d6kh3 + 2", Value: last, Most: 200},
	).Likeliest()}}
	if tables := t.position.state.Content.Tables; len(tables) > 0 && t.seesSecrets(s) {
		var options []scene.Option
		for _, table := range tables {
			options = append(options, scene.Option{Value: table.ID, Label: table.Name})
		}
		section.Actions = append(section.Actions,
			t.trayRoll(s, "Roll it", command.New(command.RollTable), scene.Select("table", "One of your tables", "", options)))
	}
	secrecy := scene.Action{Command: command.New(command.Look, "tray", secretTray), Label: "Roll in secret", Hint: "everyone sees your rolls now"}
	if s.Focus.Tray == secretTray {
		secrecy = scene.Action{Command: command.New(command.Look, "tray", ""), Label: "Roll openly", Hint: "your rolls are secret now"}
	}
	section.Actions = append(section.Actions, secrecy)
	return section
}
