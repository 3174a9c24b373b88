package table

import (
	"context"
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Page returns what the seat is shown now. It changes nothing and rolls nothing.
func (s Sitting) Page(ctx context.Context) (page scene.Page, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		page = t.page(sitter)
		return nil
	})
	return page, err
}

// viewpoint is what the scene's builder needs to know of a seat.
func (t *table) viewpoint(s seat) show.Seat {
	v := show.Seat{Seat: t.gameSeat(s), Players: map[creature.ID]string{}}
	steerer, chosen := t.company.seat(t.company.Steerer)
	if !chosen {
		steerer = t.company.seatFor(Owner)
	}
	v.GM, v.Steerer = t.seesSecrets(s), t.nameOf(steerer)
	v.Vague = t.reader(s).vague
	if p := t.company.Pending; p != nil {
		v.Held = t.waitingFor(p)
	}
	for _, player := range t.company.Seats {
		for _, hero := range player.Heroes {
			v.Players[hero] = player.Name
		}
	}
	return v
}

func (t *table) page(s seat) scene.Page {
	state, v := t.position.state, t.viewpoint(s)
	page := scene.Page{Title: t.record.Title, Journal: t.journal.lines(t.reader(s), shownLines)}
	switch {
	case s.Role == Screen:
		page.Scene, page.Display = v.Display(state), true
	case v.GM:
		page.Scene, page.Secrets = v.GMScene(state)
		if v.Foresees(state) {
			page.Secrets.Forecast = t.position.stamp + s.Focus.Chamber
		}
	default:
		page.Scene = v.Scene(state)
	}
	if t.company.Pending != nil {
		page.Scene.Stage.Boxes, page.Scene.Stage.Pad, page.Scene.Stage.Keypad = nil, nil, t.keypad(s)
	}
	if s.Role != Screen {
		t.addTools(&page, s)
	}
	if panel := page.Scene.Panel; panel != nil && panel.Answers {
		panel.Answer = latestAnswer(page.Journal, s.Focus.Menu == diceMenu && s.Focus.Tray == secretTray)
	}
	if state.Party.Lost() {
		page.Scene.Stage.Last = lastBlows(page.Journal)
	}
	return page
}

// addTools gives a seat's page what belongs to the table rather than to the game.
func (t *table) addTools(page *scene.Page, s seat) {
	sc, players := &page.Scene, t.company.players()
	facingPlayers := t.isGM(s) && page.Secrets == nil
	people := show.Toggle("Players", playersMenu, s.Focus).Pictured(scene.IconPlayer)
	sc.Tools = append(sc.Tools, show.Toggle("Dice", diceMenu, s.Focus).Pictured(scene.IconReroll).Keyed("/"))
	page.History = []scene.Action{t.history("Undo", command.Undo, s, -1).Keyed("Backspace")}
	switch {
	case s.Role == Player:
		people.Label = "Heroes"
		sc.Tools = append(sc.Tools, people)
	case facingPlayers:
		sc.Tools = append(sc.Tools, show.Unhide())
	default:
		if len(players) > 0 {
			people.Label = fmt.Sprint("Players · ", len(players))
		}
		sc.Tools, page.Links = append(sc.Tools, people), []scene.Link{t.link(Player), t.link(Screen)}
	}
	if s.Role == Owner {
		page.Knock = t.firstKnock()
		page.Step, page.History = new(t.record.Head), append(page.History, t.history("Redo", command.Redo, s, +1).Keyed("y"))
	}
	if s.Role == Owner && !facingPlayers { // the GM's steps have telling names
		page.History[0].Hint, page.History[1].Hint = t.position.label, t.redoLabel
	}
	if len(players) > 0 {
		page.Chat = new(t.chat(s))
	}
	if panel := t.panel(s, facingPlayers); panel != nil {
		sc.Panel = panel
	}
}

func (t *table) panel(s seat, facingPlayers bool) *scene.Panel {
	switch menu := s.Focus.Menu; {
	case menu == diceMenu:
		return show.Closable(t.dicePanel(s), s.Focus)
	case menu == playersMenu && s.Role == Owner && !facingPlayers:
		return show.Closable(t.playersPanel(s), s.Focus)
	case s.Role == Player && (menu == playersMenu || menu == "" && s.Focus.Hero == "" && len(t.heroNames(s)) == 0):
		panel := show.Closable(t.heroPanel(s), s.Focus)
		panel.Close.Command = panel.Close.With("hero", "later")
		return panel
	}
	return nil
}

func (t *table) history(label string, verb command.Verb, s seat, by int) scene.Action {
	a := t.offer(label, command.New(verb)).Repeating()
	// The usual token changes with every step, secret or not.
	if a.Why = t.cannotMove(s, by); !a.Allowed() {
		a.Token = ""
	} else if s.Role != Owner {
		a.Token = t.position.retraction.Stamp
	}
	return a
}

func (t *table) chat(s seat) scene.Action {
	to := []scene.Option{{Label: "Everyone"}}
	if t.seesSecrets(s) {
		for _, player := range t.company.players() {
			to = append(to, scene.Option{Value: player.Name, Label: player.Name})
		}
	} else if s.Role == Player && !t.position.state.Rules.AutoGM {
		to = append(to, scene.Option{Value: "gm", Label: "The GM"})
	}
	fields := []scene.Field{{Name: "text", Label: "Say", Placeholder: "Say something", Most: MaxChat}}
	if len(to) > 1 {
		fields = append(fields, scene.Select("to", "To", "", to))
	}
	return t.offer("Send", command.New(command.Say), fields...)
}
