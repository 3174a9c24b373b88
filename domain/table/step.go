package table

import (
	"errors"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/show"
)

// begin plays a command of the game in the sender's name.
func (r request) begin(c command.Command) error {
	fight := r.position.state.Fight
	fallen := func(e creature.Creature) bool { return e.ID.String() == c.Get("target") && !e.Standing() }
	// Of two players who strike at once, the first may have felled the other's target.
	if fight != nil && slices.ContainsFunc(fight.Enemies, fallen) {
		if c.Verb == command.Subdue || c.Verb == command.Capture || c.Verb == command.Cast && combat.Harms(content.Spell(c.Get("spell"))) {
			return refuse.Reason("That enemy has left the fight. Choose another.")
		}
		c = c.With("target", "")
	}
	return r.play(pending{Command: c, Sender: r.sender.ID})
}

// play runs a command with the faces typed for it so far. If it needs another, it is saved as the
// table's pending command; otherwise it becomes a step.
func (r request) play(p pending) error {
	sender, _ := r.company.seat(p.Sender)
	if waiting := r.company.Pending; waiting != nil && waiting.ID != p.ID {
		return refuse.Reason(r.waitingFor(waiting))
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
	b := body{Command: p.Command, Dice: cup.Rolled(), Seat: sender.ID}
	if r.isGM(sender) && result.State.Told == r.position.state.Told && result.State.Beats == r.position.state.Beats {
		b.Masks = r.position.retraction
	}
	step, after, err := r.position.next(result, b)
	if err != nil {
		return err
	}
	sender.Focus = result.Focus
	d := r.draft(r.company.with(sender).upTo(r.position.state.Party.LastID))
	d.company.Pending = nil
	if result.Hero != 0 {
		d.company = d.company.assign(result.Hero, sender.ID)
	}
	d.Record.Head, d.Record.Top, d.Record.Summary = step.Number, step.Number, show.Summary(result.State)
	if result.Final {
		d.Record.Floor = step.Number
	}
	d.Steps, d.view = []Step{step}, view{position: after, journal: r.journal.after(linesOf(step.Number, result.Events))}
	return r.commit(d)
}

// cannotMove says why a seat cannot move the head one step back or forward, if it cannot.
func (t *table) cannotMove(s seat, by int) string {
	switch {
	case t.position.state.Rules.Ironman:
		return "An ironman game has no undo."
	case t.company.Pending != nil:
		return "Finish or cancel the roll first."
	case s.Role != Owner && (t.position.retraction.Seat != s.ID || t.record.Head == t.record.Floor):
		return "You can undo only your own step, if it is the latest and rolled and revealed nothing."
	case t.record.Head+by < t.record.Floor:
		return "There is nothing to undo."
	case t.record.Head+by > t.record.Top:
		return "There is nothing to redo."
	}
	return ""
}

// moveHead undoes or redoes a step. The dice are part of the state, so they come back with it.
func (r request) moveHead(by int) error {
	if why := r.cannotMove(r.sender, by); why != "" {
		return refuse.Reason(why)
	}
	if r.sender.Role != Owner && r.position.retraction.Stamp != r.position.stamp {
		return refuse.Reason("Your step is no longer the latest. The GM can undo it.")
	}
	record := r.record
	record.Head += by
	v, err := r.read(r.ctx, record)
	if err != nil {
		return err
	}
	record.Summary = show.Summary(v.position.state)
	// A step that turned the GM's page to another chamber turns it back, or forward again.
	if r.position.reading != v.position.reading && r.sender.Role == Owner {
		r.sender.Focus.Chamber = v.position.reading
	}
	return r.commit(draft{Change: Change{Record: record}, company: r.company.with(r.sender), view: v})
}
