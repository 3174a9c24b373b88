package table

import (
	"context"
	"encoding/json"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/command"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// giveHandout turns a player's name into the seat that the game knows them by. With no name it is for everyone.
func (r request) giveHandout() deed {
	var to seat
	if r.Has(field.Player) {
		to = r.player(field.Player)
	}
	give := command.HandOut.Of(field.Entry.Is(r.Get(field.Entry)), field.Seat.Is(to.ID), field.Name.Is(to.Name))
	r.Check(r.heldUp())
	r.Check(game.Allows(r.position.state, r.gameSeat(r.sender), give))
	return r.begin(give)
}

// handed returns the company once a step has given handouts: each lies open before those who were free to look,
// and on the shared screen if it was put there. A fight puts them away, or it would wait unseen behind one.
func (t *table) handed(c company, result game.Result) company {
	for _, cue := range result.Cues {
		if cue.Kind == game.HandoutScreened {
			c.Showing, c.Handout = field.ShowHandout, cue.Entry
		}
	}
	before, after := t.position.state, result.State
	if before.Fight == nil && after.Fight != nil {
		for _, s := range c.Seats {
			if s.Focus.Menu == scene.HandoutsMenu {
				s.Focus.Menu = scene.NoMenu
				c = c.with(s)
			}
		}
	}
	if len(after.Progress.Given) == len(before.Progress.Given) || after.Fight != nil {
		return c
	}
	for _, s := range c.Seats {
		if s.Role != Screen && !t.isGM(s) && s.Focus.Menu == scene.NoMenu &&
			len(after.Held(s.ID)) > len(before.Held(s.ID)) {
			s.Focus.Menu = scene.HandoutsMenu
			c = c.with(s)
		}
	}
	return c
}

// SetPicture gives one of the adventure's handouts a picture.
func (s Sitting) SetPicture(ctx context.Context, handout string, file []byte) error {
	if err := s.asGM(ctx, func(*table, seat) error { return nil }); err != nil {
		return err
	}
	picture, err := s.hall.develop(file)
	if err != nil {
		return err
	}
	described, err := json.Marshal(picture.Picture)
	if err != nil {
		return err
	}
	return s.asGM(ctx, func(t *table, sitter seat) error {
		if h := t.position.state.Written.Handouts[handout]; h != nil && h.Picture == picture.Picture {
			return nil // it was sent twice
		}
		defer t.notify("")
		r := t.request(ctx, sitter, command.SetPicture.Of(field.Entry.Is(handout), field.Picture.Is(string(described))))
		r.workshop, r.pictures = true, map[string][]byte{picture.Hash: picture.Body}
		return r.begin(r.Command)()
	})
}

func (h *Hall) develop(file []byte) (exchange.Picture, error) {
	h.darkroom.Lock()
	defer h.darkroom.Unlock()
	return exchange.ReadPicture(file)
}

// Picture returns that of a handout which the seat has. Any other might as well not be there.
func (s Sitting) Picture(ctx context.Context, hash string) ([]byte, error) {
	err := s.at(ctx, func(t *table, sitter seat) error {
		handouts := t.position.state.Held(sitter.ID)
		if t.seesSecrets(sitter) {
			handouts = t.position.state.Written.Handouts.All()
		}
		if hash == "" ||
			!slices.ContainsFunc(handouts, func(h *adventure.Handout) bool { return h.Picture.Hash == hash }) {
			return ErrNoPicture
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.hall.store.Picture(ctx, s.game, hash)
}

// addGiving offers the GM to give each of some handouts, and says which players have it to themselves.
func (o onlooker) addGiving(handouts []secret.Handout) {
	for i := range handouts {
		h, give := &handouts[i], command.GiveHandout.Of(field.Entry.Is(handouts[i].ID))
		if h.OnScreen = h.Handout == o.screened(); h.OnScreen {
			h.Screen = o.unscreen()
		}
		if h.Public {
			continue
		}
		lacking := []scene.Option{{}}
		for _, player := range o.company.players() {
			if o.position.state.Holds(player.ID, h.ID) {
				h.Holders = append(h.Holders, player.Name)
			} else {
				lacking = append(lacking, scene.Option{Value: player.Name, Name: player.Name})
			}
		}
		if h.Give = o.offer(give); len(lacking) > 1 {
			h.Give.Inputs = []scene.Input{scene.Select(field.Player.Is(""), lacking)}
		}
	}
}

// screened returns the handout that is on the shared screen, or nil. Undo may have taken it back.
func (t *table) screened() *adventure.Handout {
	state, id := t.position.state, t.company.Handout
	if t.company.Showing != field.ShowHandout || !state.Holds("", id) {
		return nil
	}
	return state.Written.Handouts[id]
}

// unscreen offers to take it off, if there is one.
func (o onlooker) unscreen() scene.Offer {
	h := o.screened()
	if h == nil {
		return scene.Offer{}
	}
	return o.offer(command.SetScreen.Of(field.OnScreen.Is(field.ShowUsual))).About(h.Name)
}
