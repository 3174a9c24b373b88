package table

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
)

// ErrStale means that a form had been sent before, or belonged to a moment that has passed.
// It did nothing, and the sender needs only the current page.
var ErrStale = errors.New("the form is out of date")

// ErrTooLate is the [ErrStale] of a form whose moment has passed, and which was therefore never carried out.
var ErrTooLate = fmt.Errorf("%w: the game has moved on", ErrStale)

// A Submission is a command as a form sends it.
type Submission struct {
	command.Command
	Form  string // its one-use ID
	Token string // the moment that it was offered in
	Tab   string // the page that sent it, which needs no telling of the change
}

// A request is a submission being dealt with, at a table that it has to itself.
type request struct {
	*table
	Submission
	ctx    context.Context
	sender seat
	device Device
	draw   func(scene.Page)
}

// business is what a table does itself. Any other verb is a step of the game.
var business = map[command.Verb]struct {
	ownerOnly bool
	do        func(request) error
}{
	command.Undo: {false, func(r request) error { return r.moveHead(-1) }},
	command.Redo: {true, func(r request) error { return r.moveHead(+1) }},

	command.Note:      {false, request.note},
	command.AskOracle: {false, request.askOracle},
	command.Say:       {false, request.say},
	command.RollDice:  {false, request.rollDice},
	command.KeepDice:  {false, request.keepFormula},

	command.SetDice:     {false, request.setDice},
	command.EnterDie:    {false, request.enterDie},
	command.RollTheRest: {false, request.rollTheRest},
	command.CorrectDie:  {false, request.correctDie},
	command.CancelRoll:  {false, request.cancelRoll},

	command.Import:       {true, request.importFile},
	command.ImportPack:   {true, request.unread},
	command.ImportLevel:  {true, request.unread},
	command.SaveHomebrew: {true, request.saveHomebrew},
	command.RollTable:    {true, request.rollTable},

	command.Claim:        {false, request.claim},
	command.GiveBack:     {false, request.giveBack},
	command.Assign:       {true, request.assign},
	command.SetTable:     {true, request.setTable},
	command.RemovePlayer: {true, request.removePlayer},
	command.Reseat:       {true, request.reseat},
	command.RenewLink:    {true, request.renewLink},

	command.AskSeat:    {false, request.askSeat},
	command.AllowSeat:  {true, request.allowSeat},
	command.RefuseSeat: {true, request.refuseSeat},
}

// Act carries out what a seat has sent, and returns once it is saved. The error may be [ErrStale],
// a [refuse.Reason] or a [SaveError]; after any error nothing has changed.
//
// If there is anything to save, draw is given the seat's next page while the disk is busy. It can be
// nil. What it makes must not be shown unless Act succeeds.
func (s Sitting) Act(ctx context.Context, sent Submission, draw func(scene.Page)) error {
	return s.at(ctx, func(t *table, sender seat) error {
		if sender.Role == Screen {
			return ErrForbidden
		}
		defer t.notify(sent.Tab) // even if drawing panics, for the change may have been made
		return request{table: t, Submission: sent, ctx: ctx, sender: sender, device: s.device, draw: draw}.carryOut()
	})
}

func (r request) carryOut() error {
	if r.Verb == command.Look {
		return r.look()
	}
	own, isBusiness := business[r.Verb]
	if own.ownerOnly && r.sender.Role != Owner {
		return refuse.Reason("Only the GM can do that.")
	}
	if !isBusiness && !game.Knows(r.Verb) {
		return refuse.Unknown("action", string(r.Verb))
	}
	if r.Form == "" {
		return errIncomplete
	}
	fate, err := r.fateOf(r.ctx, r.Form)
	switch {
	case err != nil:
		return err
	case fate != unheard:
		return ErrStale
	case !r.timely():
		return ErrTooLate
	case r.heldUp(r.Verb) != "":
		return refuse.Reason(r.heldUp(r.Verb))
	case isBusiness:
		return own.do(r)
	}
	return r.begin(r.Command)
}

func (r request) look() error {
	r.sender.Focus = r.sender.Focus.After(r.Command)
	if r.sender.Focus.Menu == playersMenu {
		// The command line can issue a link behind the table's back.
		if err := r.readLinks(r.ctx); err != nil {
			return err
		}
	}
	r.Form = "" // looking twice does no harm
	return r.commitCompany(r.company.with(r.sender))
}

// commit saves a draft, which uses up the request's form.
func (r request) commit(d draft) error {
	d.Form = r.Form
	if r.draw == nil {
		return r.save(r.ctx, d, nil)
	}
	sender, _ := d.company.seat(r.sender.ID)
	return r.save(r.ctx, d, func(next *table) { r.draw(next.page(sender)) })
}

// commitCompany saves a change to the company alone.
func (r request) commitCompany(c company) error { return r.commit(r.draft(c)) }

// timely reports whether the request's form belongs to the present moment.
func (r request) timely() bool {
	offered := retraction{Seat: r.sender.ID, Stamp: r.Token}
	return r.Token == r.token(r.Command) || r.Verb == command.Undo && r.sender.Role == Player && offered == r.position.retraction
}

// token names the moment that a command belongs to.
func (t *table) token(c command.Command) string {
	switch c.Verb {
	case command.Undo, command.Redo:
		return t.position.stamp
	case command.EnterDie, command.RollTheRest, command.CorrectDie, command.CancelRoll:
		if p := t.company.Pending; p != nil {
			return fmt.Sprint(p.ID, len(p.Faces))
		}
	}
	return game.Token(t.position.state, c)
}

// offer makes an action of one of the table's own commands.
func (t *table) offer(label string, c command.Command, fields ...scene.Field) scene.Action {
	return scene.Action{Command: c, Label: label, Fields: fields, Token: t.token(c), Why: t.heldUp(c.Verb)}
}

// isGM reports whether a seat runs the game, which under the automatic GM nobody does.
func (t *table) isGM(s seat) bool { return s.Role == Owner && !t.position.state.Rules.AutoGM }

// seesSecrets reports whether a seat is the GM's, and not turned to face the players.
func (t *table) seesSecrets(s seat) bool { return t.isGM(s) && s.Focus.Secrets != scene.Hidden }

// gameSeat is what the rules need to know of a seat.
func (t *table) gameSeat(s seat) game.Seat {
	gs := game.Seat{GM: t.isGM(s), Focus: s.Focus}
	if s.Role != Owner {
		steers := s.Role == Player && (t.company.Steerer == everyone || t.company.Steerer == s.ID)
		gs.Guest = &game.Guest{ID: s.ID, Heroes: s.Heroes, Steers: steers}
	}
	return gs
}

// nameOf is what the others call a seat.
func (t *table) nameOf(s seat) string {
	switch {
	case t.isGM(s):
		return "The GM"
	case s.Role == Owner:
		return "The host"
	}
	return s.Name
}

// refusal makes a sentence of an error that is about what someone typed.
func refusal(err error) error {
	return refuse.Reason(event.Title(strings.TrimSuffix(err.Error(), ".")) + ".")
}
