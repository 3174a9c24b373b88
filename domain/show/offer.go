package show

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// offer makes an action of a command, and asks the command's own rule whether it is allowed. If the rule
// refuses the fields as they start but would take another of a select's options, they start at that one.
func (v viewer) offer(label string, c command.Command, fields ...scene.Field) scene.Action {
	a := scene.Action{Command: c, Label: label, Fields: fields, Token: game.Token(v.State, c)}
	if game.ForGood(v.State, c.Verb) {
		a.Confirm = "This cannot be undone."
	}
	start := a.Default()
	err := game.Allows(v.State, v.seat.Seat, start)
	if err == nil {
		return a
	}
	for i, field := range fields {
		for _, option := range field.Options {
			if game.Allows(v.State, v.seat.Seat, start.With(field.Name, option.Value)) == nil {
				a.Fields = slices.Clone(fields)
				a.Fields[i].Value = option.Value
				return a
			}
		}
	}
	a.Why = err.Error()
	return a
}

// do offers a verb whose fields are given as name, value, name, value.
func (v viewer) do(label string, verb command.Verb, pairs ...string) scene.Action {
	return v.offer(label, command.New(verb, pairs...))
}

// look offers a change of focus.
func look(label string, pairs ...string) scene.Action {
	return scene.Action{Command: command.New(command.Look, pairs...), Label: label}
}

// open offers a menu.
func open(label, menu string) scene.Action { return look(label, "menu", menu) }

// allowed keeps the actions that can be taken now, where the others would only be clutter.
func allowed(actions ...scene.Action) []scene.Action {
	var kept []scene.Action
	for _, a := range actions {
		if a.Allowed() {
			kept = append(kept, a)
		}
	}
	return kept
}

// leading makes the first action that is allowed the gold button.
func leading(actions []scene.Action) []scene.Action {
	for i := range actions {
		if actions[i].Allowed() {
			actions[i].Primary = true
			break
		}
	}
	return actions
}
