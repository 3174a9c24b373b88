package table

import (
	"context"
	"errors"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/show"
)

// ErrStale means that a form had been sent before, or belonged to a moment that has passed.
// It did nothing, and the sender needs only the current page.
var ErrStale = errors.New("the form is out of date")

// A Submission is a command as a form sends it.
type Submission struct {
	command.Command
	Form  string // its one-use ID
	Token string // the moment that it was offered in
}

// Act carries out what a seat has sent, and returns once it is saved.
// The error may be [ErrStale], a [command.Refusal] or a [SaveError]; after any error nothing has changed.
func (s Sitting) Act(ctx context.Context, sent Submission) error {
	return s.at(ctx, func(t *table) error {
		if t.record.Deleted {
			return ErrNotFound
		}
		if sent.Verb == command.Look {
			return t.save(ctx, Change{Record: t.record}, s.seat, t.seats[s.seat].focus.After(sent.Command))
		}
		if err := t.checkFresh(ctx, sent); err != nil {
			return err
		}
		switch sent.Verb {
		case command.Undo:
			return t.moveHead(ctx, s.seat, sent, -1)
		case command.Redo:
			return t.moveHead(ctx, s.seat, sent, +1)
		case command.Note, command.AskOracle:
			return t.addAside(ctx, s.seat, sent)
		}
		return t.step(ctx, s.seat, sent)
	})
}

func (t *table) checkFresh(ctx context.Context, sent Submission) error {
	if sent.Form == "" {
		return command.Refusal("The form is incomplete. Reload the page and try again.")
	}
	used, err := t.store.FormUsed(ctx, t.record.ID, sent.Form)
	if err == nil && (used || sent.Token != t.token(sent.Command)) {
		return ErrStale
	}
	return err
}

func (t *table) token(c command.Command) string {
	if c.Verb == command.Undo || c.Verb == command.Redo {
		return strconv.Itoa(t.record.Head)
	}
	return game.Token(t.position.state, c)
}

// isGM reports whether a seat runs the game, which under the automatic GM nobody does.
func (t *table) isGM(s *seat) bool { return s.role == Owner && !t.position.state.Rules.AutoGM }

func (t *table) step(ctx context.Context, seatID string, sent Submission) error {
	s, cup := t.seats[seatID], &dice.Cup{}
	result, err := game.Step(t.position.state, game.Seat{GM: t.isGM(s), Focus: s.focus}, sent.Command, cup)
	if err != nil {
		return err
	}
	step, after, err := t.position.next(result, sent.Command, cup.Rolled())
	if err != nil {
		return err
	}
	record := t.record
	record.Head, record.Top, record.Summary = step.Number, step.Number, show.Summary(result.State)
	if result.Final {
		record.Floor = step.Number
	}
	if err := t.save(ctx, Change{Record: record, Form: sent.Form, Step: &step}, seatID, result.Focus); err != nil {
		return err
	}
	t.show(view{position: after, journal: t.journal.after(linesOf(step.Number, result.Events))})
	return nil
}

// cannotMove says why the head cannot move one step back or forward, if it cannot.
func (t *table) cannotMove(by int) string {
	switch {
	case t.position.state.Rules.Ironman:
		return "An ironman game has no undo."
	case t.record.Head+by < t.record.Floor:
		return "There is nothing to undo."
	case t.record.Head+by > t.record.Top:
		return "There is nothing to redo."
	}
	return ""
}

// moveHead undoes or redoes a step. The dice are part of the state, so they come back with it.
func (t *table) moveHead(ctx context.Context, seatID string, sent Submission, by int) error {
	if why := t.cannotMove(by); why != "" {
		return command.Refusal(why)
	}
	record := t.record
	record.Head += by
	v, err := t.read(ctx, record)
	if err != nil {
		return err
	}
	record.Summary = show.Summary(v.position.state)
	focus := t.seats[seatID].focus
	// A chamber whose making is redone is the one to read.
	if was, now := t.position.state.Prep, v.position.state.Prep; now.Made > was.Made {
		focus.Chamber = now.Chambers[len(now.Chambers)-1]
	}
	if err := t.save(ctx, Change{Record: record, Form: sent.Form}, seatID, focus); err != nil {
		return err
	}
	t.show(v)
	return nil
}
