package table

import (
	"context"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Page returns what the seat is shown now. It changes nothing and rolls nothing.
func (s Sitting) Page(ctx context.Context) (page scene.Page, err error) {
	err = s.at(ctx, func(t *table) error {
		if t.record.Deleted {
			return ErrNotFound
		}
		page = t.page(t.seats[s.seat])
		return nil
	})
	return page, err
}

// seesSecrets reports whether a seat is the GM's, and not turned to face the players.
func (t *table) seesSecrets(s *seat) bool { return t.isGM(s) && s.focus.Secrets != scene.Hidden }

func (t *table) page(s *seat) scene.Page {
	state, secrets := t.position.state, t.seesSecrets(s)
	page := scene.Page{Title: t.record.Title, Step: t.record.Head, Journal: t.journal.lines(secrets, shownLines)}
	undo, redo := t.history("Undo", command.Undo, -1).Keyed("Backspace"), t.history("Redo", command.Redo, +1).Keyed("y")
	if secrets {
		sc, hidden := show.GM(state, s.focus)
		page.Scene, page.Secrets = sc, &hidden
	} else {
		page.Scene = show.Player(state, s.focus)
	}
	if t.isGM(s) && !secrets {
		page.Scene.Tools = append(page.Scene.Tools, show.Unhide())
	} else {
		undo.Hint, redo.Hint = t.position.label, t.redoLabel // the GM's steps have telling names
	}
	page.History = []scene.Action{undo, redo}
	return page
}

func (t *table) history(label string, verb command.Verb, by int) scene.Action {
	c := command.New(verb)
	return scene.Action{Command: c, Label: label, Why: t.cannotMove(by), Token: t.token(c)}
}
