package table

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"chamberlain/domain/command"
	"chamberlain/domain/game"
	"chamberlain/domain/page"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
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

// A request is a command being dealt with, at a table that it has to itself.
type request struct {
	*table
	*command.Reader
	ctx    context.Context
	form   string // the one-use ID that it uses up, if any
	sender seat
	device Device
	draw   func(page.Play)

	workshop bool              // it was sent from there
	pictures map[string][]byte // to be stored with its step
}

func (t *table) request(ctx context.Context, sender seat, c command.Command) request {
	return request{table: t, Reader: &command.Reader{Command: c}, ctx: ctx, sender: sender}
}

// A deed carries out a request that has passed its check.
type deed = func() error

// business is what a table does itself; any other verb is a step of the game. As there, a verb's check
// changes nothing, notes any refusal on the request and returns the deed, and pages ask the same check.
var business map[command.Verb]chore

type chore struct {
	ownerOnly bool
	check     func(request) deed
}

// A deed draws a page, whose offers look their checks up here, so the compiler cannot order this itself.
func init() {
	const anyone, ownerOnly = false, true
	business = map[command.Verb]chore{
		command.Undo:      {anyone, func(r request) deed { return r.moveHead(-1) }},
		command.Redo:      {ownerOnly, func(r request) deed { return r.moveHead(+1) }},
		command.Rewind:    {ownerOnly, request.rewind},
		command.BringBack: {ownerOnly, request.bringBack},

		command.PinNote:   {anyone, request.pinNote},
		command.UnpinNote: {anyone, request.unpinNote},

		command.Note:      {anyone, request.note},
		command.AskOracle: {anyone, request.askOracle},
		command.Say:       {anyone, request.say},
		command.RollDice:  {anyone, request.rollDice},
		command.KeepDice:  {anyone, request.keepFormula},

		command.SetDice:     {anyone, request.setDice},
		command.EnterDie:    {anyone, request.enterDie},
		command.RollTheRest: {anyone, request.rollTheRest},
		command.CorrectDie:  {anyone, request.correctDie},
		command.CancelRoll:  {anyone, request.cancelRoll},

		command.Import:       {ownerOnly, request.importFile},
		command.ImportPack:   {ownerOnly, request.unread},
		command.ImportLevel:  {ownerOnly, request.unread},
		command.SaveHomebrew: {ownerOnly, request.saveHomebrew},
		command.RollTable:    {ownerOnly, request.rollTable},

		command.GiveHandout: {ownerOnly, request.giveHandout},
		command.HandOut:     {ownerOnly, request.unoffered},
		command.SetPicture:  {ownerOnly, request.unoffered},

		command.Claim:        {anyone, request.claim},
		command.GiveBack:     {anyone, request.giveBack},
		command.Assign:       {ownerOnly, request.assign},
		command.SetTable:     {ownerOnly, request.setTable},
		command.SetScreen:    {ownerOnly, request.setScreen},
		command.RemovePlayer: {ownerOnly, request.removePlayer},
		command.Reseat:       {ownerOnly, request.reseat},
		command.RenewLink:    {ownerOnly, request.renewLink},

		command.AskSeat:    {anyone, request.askSeat},
		command.AllowSeat:  {ownerOnly, request.allowSeat},
		command.RefuseSeat: {ownerOnly, request.refuseSeat},
	}
}

// Act carries out what a seat has sent, and returns once it is saved. The error may be [ErrStale],
// a [refuse.Reason] or a [SaveError]; after any error nothing has changed.
//
// If there is anything to save, draw is given the seat's next page while the disk is busy. It can be
// nil. What it makes must not be shown unless Act succeeds.
func (s Sitting) Act(ctx context.Context, sent Submission, draw func(page.Play)) error {
	return s.at(ctx, func(t *table, sender seat) error {
		if sender.Role == Screen {
			return ErrForbidden
		}
		defer t.notify(sent.Tab) // even if drawing panics, for the change may have been made
		r := t.request(ctx, sender, sent.Command)
		r.device, r.draw, r.workshop = s.device, draw, s.Workshop || t.company.Library
		return r.carryOut(sent)
	})
}

func (r request) carryOut(sent Submission) error {
	own, isBusiness := business[r.Verb]
	switch {
	case r.Verb == command.Look: // which needs no ID: looking twice does no harm
		return r.look()
	case own.ownerOnly && r.sender.Role != Owner:
		return refuse.Reason("Only the GM can do that.")
	case !isBusiness && !game.Knows(r.Verb):
		return refuse.Unknown("action", string(r.Verb))
	case sent.Form == "":
		return errIncomplete
	}
	r.form = sent.Form
	switch fate, err := r.fateOf(r.ctx, r.form); {
	case err != nil:
		return err
	case fate != unheard:
		return ErrStale
	case !r.timely(sent.Token):
		return ErrTooLate
	case !isBusiness:
		return r.begin(r.Command)()
	}
	return r.do(r.check())
}

// check asks whether one of the table's own verbs can be carried out, and returns its deed.
func (r request) check() deed {
	// Nothing may change who does or rolls what while a command is pending, which it could strand or
	// whose faces it could misplace.
	switch r.Verb {
	case command.Claim, command.GiveBack, command.Assign, command.Reseat, command.SetTable, command.SetDice:
		r.Check(r.heldUp())
	}
	return business[r.Verb].check(r)
}

// unoffered refuses a command that only the table itself may make.
func (r request) unoffered() deed {
	r.Check(refuse.Unknown("action", string(r.Verb)))
	return nil
}

// do does a deed, unless the request has been refused.
func (r request) do(d deed) error {
	if r.Err != nil {
		return r.Err
	}
	return d()
}

func (r request) look() error {
	if r.workshop {
		r.sender.Focus.Bench = show.AuthorLooks(r.position.state, r.sender.Focus.Bench, r.Command)
		return r.commit(r.draft(r.company.with(r.sender)))
	}
	r.sender.Focus = r.sender.Focus.After(r.Command)
	if r.sender.Focus.Menu == scene.PlayersMenu {
		// The command line can issue a link behind the table's back.
		if err := r.readLinks(r.ctx); err != nil {
			return err
		}
	}
	return r.commit(r.draft(r.company.with(r.sender)))
}

// commit saves a draft, which uses up the request's form.
func (r request) commit(d draft) error {
	d.Form, d.Pictures = r.form, r.pictures
	if r.draw == nil {
		return r.save(r.ctx, d, nil)
	}
	sender, _ := d.company.seat(r.sender.ID)
	return r.save(r.ctx, d, func(next *table) { r.draw(next.page(sender, r.workshop)) })
}

// keep is the deed of a change to the company alone.
func (r request) keep(c company) deed { return func() error { return r.commit(r.draft(c)) } }

// timely reports whether a form's token belongs to the present moment.
func (r request) timely(token string) bool {
	offered := retraction{Seat: r.sender.ID, Stamp: token} == r.position.retraction
	scripted := token == "" && (r.Verb == command.Rewind || r.Verb == command.BringBack) // which knows its steps
	return token == r.token(r.Command) || scripted || r.Verb == command.Undo && r.sender.Role == Player && offered
}

// token names the moment that a command belongs to.
func (t *table) token(c command.Command) string {
	switch c.Verb {
	case command.Undo, command.Redo:
		return t.position.stamp
	case command.Rewind, command.BringBack:
		return strconv.Itoa(t.company.Forks)
	case command.EnterDie, command.RollTheRest, command.CorrectDie, command.CancelRoll:
		if p := t.company.Pending; p != nil {
			return fmt.Sprint(p.ID, len(p.Faces))
		}
	}
	return game.Token(t.position.state, c)
}

// isGM reports whether a seat runs the game, which under the automatic GM nobody does.
func (t *table) isGM(s seat) bool { return s.Role == Owner && !t.position.state.Rules.AutoGM }

// seesSecrets reports whether a seat is the GM's, and not turned to face the players.
func (t *table) seesSecrets(s seat) bool { return t.isGM(s) && !s.Focus.HiddenSecrets() }

// gameSeat is what the rules need to know of a seat.
func (t *table) gameSeat(s seat) game.Seat {
	gs := game.Seat{GM: t.isGM(s)}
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
		return hostName
	}
	return s.Name
}

// A fate is what has become of a form.
type fate int

const (
	unheard fate = iota
	carriedOut
	withdrawn
)

// withdrawal is the one-use ID that a form's withdrawal uses up. No page gives a form one like it.
func withdrawal(form string) string { return "withdrawn " + form }

func (t *table) fateOf(ctx context.Context, form string) (fate, error) {
	if used, err := t.store.FormUsed(ctx, t.id, form); used || err != nil {
		return carriedOut, err
	}
	if used, err := t.store.FormUsed(ctx, t.id, withdrawal(form)); used || err != nil {
		return withdrawn, err
	}
	return unheard, nil
}

// Withdraw settles a form whose answer was lost, and reports whether it had been carried out. One
// that had not never will be, even if it is still on its way, so the answer is the same each time.
func (s Sitting) Withdraw(ctx context.Context, form string) (done bool, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		switch {
		case sitter.Role == Screen:
			return ErrForbidden
		case form == "":
			return errIncomplete
		}
		fate, err := t.fateOf(ctx, form)
		if done = fate == carriedOut; err != nil || fate != unheard {
			return err
		}
		d := t.draft(t.company)
		d.Form = withdrawal(form)
		return t.save(ctx, d, nil)
	})
	return done, err
}

const errIncomplete = refuse.Reason("The form is incomplete. Reload the page and try again.")
