package table

import (
	"cmp"
	"context"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/oracle"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
)

// Page returns what the seat is shown now. It changes nothing and rolls nothing.
func (s Sitting) Page(ctx context.Context) (play page.Play, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		play = t.page(sitter, s.Workshop)
		return nil
	})
	return play, err
}

// viewpoint is what the scene's builder needs to know of a seat.
func (t *table) viewpoint(s seat) show.Seat {
	v := show.Seat{Seat: t.gameSeat(s), Focus: s.Focus, Vague: t.reader(s).vague, Players: map[creature.ID]string{}}
	steerer, chosen := t.company.seat(t.company.Steerer)
	if !chosen {
		steerer = t.company.seatFor(Owner)
	}
	v.ID, v.GM, v.Steerer = s.ID, t.seesSecrets(s), t.nameOf(steerer)
	if err := t.heldUp(); err != nil {
		v.Held = err.Error()
	}
	for _, player := range t.company.Seats {
		for _, hero := range player.Heroes {
			v.Players[hero] = player.Name
		}
	}
	return v
}

// An onlooker gathers the table's part of one seat's page.
type onlooker struct {
	*table
	seat
}

// page is a seat's play screen or its workshop, which is all that an adventure in the library has.
func (t *table) page(s seat, workshop bool) page.Play {
	state, v, o := t.position.state, t.viewpoint(s), onlooker{t, s}
	if state.Library || workshop && v.GM {
		return o.workshop(v)
	}
	play := page.Play{
		Title: t.record.Title, Display: s.Role == Screen, Focus: s.Focus, Scene: v.Scene(state), Keypad: o.keypad(),
		Journal: t.journal.lines(t.reader(s), shownLines),
	}
	play.Pins, play.Pinning = o.pinned(v)
	if play.Display {
		if h := t.screened(); h != nil {
			play.Screened = new(secret.AsGiven(h))
		}
		if play.Showing = t.company.showing(&play); play.Showing != field.ShowRecap {
			play.Scene.LastTime = nil // which would crowd out what the GM chose
		}
		return play
	}
	if v.GM {
		if play.Desk = v.Desk(state); v.Foresees(state) {
			play.Desk.Forecast = t.position.stamp + s.Focus.Chamber
		}
		o.addGiving(play.Desk.Handouts)
		play.Desk.Unscreen, play.Desk.Rolled = o.unscreen(), o.lastRolled(v)
	}
	if play.Undo, play.Chat = o.history(command.Undo), o.chat(); s.Role == Owner {
		play.Host, play.Redo = o.host(), o.history(command.Redo)
		if !play.Host.Turned { // the GM's steps have telling names
			play.Undo.Subject, play.Redo.Subject = t.position.label, t.redoLabel
		}
	}
	switch menu := s.Focus.Menu; {
	case menu == scene.OracleMenu:
		play.Oracle = o.oracle()
	case menu == scene.DiceMenu:
		play.Tray = o.tray()
	case s.Role != Player:
	case menu == scene.PlayersMenu, menu == scene.NoMenu && s.Focus.Hero == "" && len(t.heroNames(s)) == 0:
		play.Casting = o.casting()
	}
	return play
}

func (o onlooker) workshop(v show.Seat) page.Play {
	play := page.Play{
		Title: o.record.Title, Focus: o.Focus, Host: &page.Host{Step: o.record.Head},
		Workshop: v.Workshop(o.position.state),
		Undo:     o.history(command.Undo).About(o.position.label), Redo: o.history(command.Redo).About(o.redoLabel),
	}
	if play.Workshop.Stamp = o.position.stamp; game.Prepares(o.position.verb) {
		play.Journal = o.journal.of(o.position.number)
	}
	return play
}

// offer asks the check of one of the table's own commands whether it is allowed.
func (o onlooker) offer(c command.Command, inputs ...scene.Input) scene.Offer {
	offer := scene.Offer{Command: c, Inputs: inputs, Token: o.token(c)}
	r := o.request(context.Background(), o.seat, offer.Default())
	if r.check(); r.Err != nil {
		offer.Why = r.Err.Error()
	}
	return offer
}

func (o onlooker) history(verb command.Verb) scene.Offer {
	offer := o.offer(verb.Of())
	// The usual token changes with every step, secret or not.
	if !offer.Allowed() {
		offer.Token = ""
	} else if o.Role != Owner {
		offer.Token = o.position.retraction.Stamp
	}
	return offer
}

// named lists the players as options, after some others.
func (t *table) named(prefix string, options ...scene.Option) []scene.Option {
	for _, player := range t.company.players() {
		options = append(options, scene.Option{Value: prefix + player.Name, Name: player.Name})
	}
	return options
}

func (o onlooker) chat() scene.Offer {
	say, message := command.Say.Of(), scene.Text(field.Message, "")
	switch {
	case len(o.company.players()) == 0:
		return scene.Offer{}
	case o.seesSecrets(o.seat):
		return o.offer(say, message, scene.Select(field.To.Is(""), o.named("", scene.Option{})))
	case o.Role == Player && !o.position.state.Rules.AutoGM:
		gm := scene.Option{Value: "gm", Name: o.nameOf(o.company.seatFor(Owner))}
		return o.offer(say, message, scene.Select(field.To.Is(""), []scene.Option{{}, gm}))
	}
	return o.offer(say, message)
}

func (o onlooker) keypad() *page.Keypad {
	p := o.company.Pending
	if p == nil {
		return nil
	}
	pad := &page.Keypad{Roller: o.rollersName(), Told: p.Told, Own: o.ID == p.Asking.Seat}
	if p.mayRoll(o.seat) {
		pad.Die, pad.Enter = &p.Asking.Die, o.offer(command.EnterDie.Of(), scene.Text(field.Face, ""))
		pad.Offers = scene.Offers{o.offer(command.EnterDie.Of()), o.offer(command.RollTheRest.Of())}
		for _, a := range p.SoFar {
			if a.Seat == o.ID || o.Role == Owner {
				pad.SoFar = append(pad.SoFar, a.Die)
			}
		}
	}
	if p.mayRetract(o.seat) {
		if len(p.Faces) > 0 {
			pad.Offers = append(pad.Offers, o.offer(command.CorrectDie.Of()))
		}
		pad.Offers = append(pad.Offers, o.offer(command.CancelRoll.Of()))
	}
	return pad
}

func (o onlooker) oracle() scene.Offers {
	var odds []scene.Option
	for _, l := range oracle.Likelihoods {
		odds = append(odds, scene.Option{Value: l.ID, Name: l.Name, Figure: l.Chance})
	}
	return scene.Offers{
		o.offer(command.AskOracle.Of(), scene.Text(field.Question, ""),
			scene.Select(field.Likelihood.Is("even"), odds)),
		o.offer(command.Note.Of(), scene.Text(field.Note, "")),
	}
}

func (o onlooker) tray() *page.Tray {
	roll := func(c command.Command, inputs ...scene.Input) scene.Offer {
		if o.Focus.SecretTray() {
			c = c.And(field.Secret.Is(true))
		}
		return o.offer(c, inputs...)
	}
	rolls := func(formulas []string) (offers scene.Offers) {
		for _, f := range formulas {
			offers = append(offers, roll(command.RollDice.Of(field.Formula.Is(f))).About(f))
		}
		return offers
	}
	// The common dice keep their places, so that the same spot rolls the same die again.
	common, last := []string{"1d6", "1d20", "1d100"}, cmp.Or(cmp.Or(o.Recent...), "2d6")
	recent := except(o.Recent, func(f string) bool { return slices.Contains(common, f) })
	tray := &page.Tray{
		Roll: roll(command.RollDice.Of(), scene.Text(field.Formula, last)), Quick: rolls(append(common, recent...)),
		Saved: rolls(o.Kept), Last: o.formula(last), RealDice: o.realDice(),
	}
	if tables := o.position.state.Content.Tables; len(tables) > 0 && o.seesSecrets(o.seat) {
		tray.Table = roll(command.RollTable.Of(), scene.Select(field.RollTable.Is(""), scene.Rows(tables)))
	}
	return tray
}

func (o onlooker) formula(text string) *page.Formula {
	f, err := formula.Parse(text)
	if err != nil {
		return nil
	}
	about := &page.Formula{
		Text: f.String(), Meaning: f.Meaning(), Saved: slices.Contains(o.Kept, text),
		Keep: o.offer(command.KeepDice.Of(field.Formula.Is(text))),
	}
	if d, err := f.Distribution(); err == nil {
		about.Least, about.Most, about.Mean, about.Unbounded = d.Min(), d.Max(), d.Mean(), d.Unbounded
		about.Chart = page.ChartOf(d.Least, d.Chances)
	}
	return about
}

func (o onlooker) realDice() scene.Offer {
	hands := []scene.Input{scene.Flag(field.OwnDice, o.OwnDice)}
	if o.Role == Owner {
		hands = append(hands, scene.Flag(field.EnemyDice, o.company.EnemyDice))
	}
	if o.isGM(o.seat) {
		hands = append(hands, scene.Flag(field.TableDice, o.company.TableDice))
	}
	return o.offer(command.SetDice.Of(), hands...)
}
