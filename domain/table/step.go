package table

import (
	"errors"
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/show"
)

// begin is the deed that plays a command of the game in the sender's name.
func (r request) begin(c command.Command) deed {
	return r.resume(pending{Command: c, Sender: r.sender.ID})
}

func (r request) resume(p pending) deed { return func() error { return r.play(p) } }

// play runs a command with the faces typed for it so far. If it needs another, it is saved as the
// table's pending command; otherwise it becomes a step.
func (r request) play(p pending) error {
	sender, _ := r.company.seat(p.Sender)
	if waiting := r.company.Pending; waiting != nil && waiting.ID != p.ID {
		return r.heldUp()
	}
	cup := &dice.Cup{Typed: p.Faces, Wants: func(why dice.Purpose) bool { return r.roller(p, why, sender) != "" }}
	result, err := game.Step(r.position.state, r.gameSeat(sender), p.Command, cup)
	if missing, ok := errors.AsType[*dice.MissingError](err); ok {
		p.Told = r.told(p, result.Events)
		return r.prompt(p, cup, missing, sender)
	}
	if err != nil {
		return err
	}
	if r.workshop {
		sender.Focus.Bench = show.FollowAuthor(sender.Focus.Bench, result)
	} else {
		sender.Focus = show.Follow(sender.Focus, result.Cues)
	}
	sender.Rolled = sender.Rolled.after(p.Command, r.position.state, result.State)
	b := body{Command: p.Command, Dice: cup.Rolled(), Seat: sender.ID, Reading: sender.Focus.Chamber}
	b.Masks = r.masking(sender, r.position, result.State)
	d := r.draft(r.handed(r.company.with(sender), result).upTo(r.position.state.Party.LastID))
	d.company.Pending = nil
	if result.Hero != 0 {
		d.company = d.company.assign(result.Hero, sender.ID)
	}
	cut, err := r.setAside(&d)
	if err != nil {
		return err
	}
	// One who undoes an edit to make it again has lost nothing that they need telling of.
	if len(cut.Prepared) > 0 && (cut.Steps > 1 || cut.First != result.Label) {
		result.Events = append(result.Events, event.Event{Text: fmt.Sprintf(
			"What had been undone is set aside, with its preparation (%s). The whole journal can bring it back.",
			event.List(cut.Prepared))})
	}
	return r.advance(d, result, b)
}

// masking returns the undo that stays on offer to a player after a step of the GM's that players cannot know of.
func (t *table) masking(sender seat, from *position, next *game.State) retraction {
	if t.isGM(sender) && next.Told == from.state.Told && next.Beats == from.state.Beats {
		return from.retraction
	}
	return retraction{}
}

// advance commits a draft with one more step, which follows the draft's view.
func (r request) advance(d draft, result game.Result, b body) error {
	step, after, err := d.view.position.next(result, b)
	if err != nil {
		return err
	}
	d.Record = r.describing(result.State)
	d.Record.Head, d.Record.Top = step.Number, step.Number
	if result.Final {
		d.Record.Floor = step.Number
	}
	d.Steps = []Step{step}
	d.view = view{position: after, journal: d.view.journal.after(linesOf(step.Number, result.Events))}
	return r.commit(d)
}

// moveHead undoes or redoes a step. The dice are part of the state, so they come back with it.
func (r request) moveHead(by int) deed {
	own := r.position.retraction.Seat == r.sender.ID && r.record.Head > r.record.Floor
	r.mayGoBack()
	r.Need(r.sender.Role == Owner || own,
		"You can undo only your own step, if it is the latest and rolled and revealed nothing.")
	r.Need(r.record.Head+by >= r.record.Floor, "There is nothing to undo.")
	r.Need(r.record.Head+by <= r.record.Top, "There is nothing to redo.")
	return func() error { return r.moveHeadBy(by) }
}

func (r request) moveHeadBy(by int) error {
	// This is no part of the check, or the button would betray the GM's secret step.
	if r.sender.Role != Owner && r.position.retraction.Stamp != r.position.stamp {
		return refuse.Reason("Your step is no longer the latest. The GM can undo it.")
	}
	return r.goTo(r.record.Head + by)
}

func (r request) mayGoBack() {
	r.Need(!r.position.state.Rules.Ironman, "An ironman game has no undo.")
	r.Need(r.company.Pending == nil, "Finish or cancel the roll first.")
}

// goTo commits the table at another of its steps.
func (r request) goTo(step int) error {
	d, err := r.draftAt(step)
	if err != nil {
		return err
	}
	return r.commit(d)
}

// draftAt starts a draft whose head is at a step.
func (r request) draftAt(step int) (d draft, err error) {
	record := r.record
	record.Head = step
	v, err := r.read(r.ctx, record)
	if err != nil {
		return d, err
	}
	// A step that turned the GM's page to another chamber turns it back, or forward again.
	if r.position.reading != v.position.reading && r.sender.Role == Owner {
		r.sender.Focus.Chamber = v.position.reading
	}
	d = r.draft(r.company.with(r.sender))
	d.view, d.Record = v, r.describing(v.position.state)
	d.Record.Head = step
	return d, nil
}

// describing returns the record as it tells of the next state. A title follows its story's, unless it was given
// another.
func (t *table) describing(next *game.State) Record {
	record, was, now := t.record, t.position.state.Written.Story.Title, next.Written.Story.Title
	if record.Summary = show.Summary(next); was != now && (next.Library || record.Title == was) {
		record.Title = now
	}
	return record
}
