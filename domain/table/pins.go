package table

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// MaxPins is how many notes the party can have pinned, and the GM as many more in secret.
const MaxPins = 100

// A pin is a note among the loose ends, and perhaps on a map.
type pin struct {
	ID   string     `json:"id,omitempty"`
	Text string     `json:"text"`
	By   string     `json:"by,omitempty"`   // a player's name; none for the owner
	Open bool       `json:"open,omitempty"` // everyone reads it
	At   scene.Spot `json:"at,omitzero"`
	// Mark tells it from the others on a map. Secret notes have a series of their own, so they leave no gap.
	Mark uint8 `json:"mark,omitempty"`
}

// freeMark returns the mark that a note has, or the first that is free if another on a map has that.
func freeMark(others []pin, has uint8) uint8 {
	taken := func(mark uint8) bool {
		return slices.ContainsFunc(others, func(other pin) bool { return other.At.Depth > 0 && other.Mark == mark })
	}
	if !taken(has) {
		return has
	}
	var mark uint8
	for taken(mark) {
		mark++
	}
	return mark
}

func readPins(ctx context.Context, store Store, id string) ([]pin, error) {
	stored, err := store.Pins(ctx, id)
	pins := make([]pin, len(stored))
	for i := range stored {
		if err := json.Unmarshal(stored[i].Body, &pins[i]); err != nil {
			return nil, &OpenError{fmt.Errorf("a pinned note: %w", err)}
		}
	}
	return pins, err
}

func (p pin) stored() (Pin, error) {
	body, err := json.Marshal(p)
	return Pin{p.ID, body}, err
}

// pinsFor lists those that a seat may read.
func (t *table) pinsFor(s seat) []pin {
	return except(t.pins, func(p pin) bool { return !p.Open && !t.seesSecrets(s) })
}

// ownPin reads one that the sender may change: a player's own, or any that the owner can see.
func (r request) ownPin() pin {
	pins := r.pinsFor(r.sender)
	at := slices.IndexFunc(pins, func(p pin) bool { return p.ID == r.Get(field.Pin) })
	if !r.Need(at >= 0, "That note is no longer pinned.") {
		return pin{}
	}
	r.Need(r.sender.Role == Owner || pins[at].By == r.sender.Name, "Only whoever pinned it, or the GM, can change it.")
	return pins[at]
}

// pinNote pins one, or rewrites one that is pinned.
func (r request) pinNote() deed {
	p := pin{By: r.sender.Name}
	if r.Has(field.Pin) {
		p = r.ownPin()
	}
	p.Text = command.Read(r.Reader, field.PinText)
	if open := !r.seesSecrets(r.sender) || p.By != "" || field.PinOpen.In(r.Args); open != p.Open {
		p.Open, p.Mark = open, 0
	}
	at, placed := scene.SpotFrom(r.Get(field.PinPlace))
	r.Need(!r.Has(field.PinPlace) || placed && (at == p.At || r.viewpoint(r.sender).Maps(r.position.state, at)),
		"That place is on no map.")
	others := except(r.pins, func(other pin) bool { return other.Open != p.Open || other.ID == p.ID })
	r.Need(len(others) < MaxPins, "%d notes are pinned already. Take one down first.", MaxPins)
	if p.Text == "" {
		r.Need(p.ID == "", "A note needs words. To be rid of it, take it down.")
		return nothing
	}
	return func() error {
		r.sender.Focus.Row, r.sender.Focus.Of = "", ""
		d := r.draft(r.company.with(r.sender))
		p.At, p.Mark = at, freeMark(others, p.Mark)
		d.pins = slices.Clone(r.pins)
		if p.ID == "" {
			p.ID = newID()[:8]
			d.pins = append(d.pins, p)
		} else {
			d.pins[slices.IndexFunc(d.pins, func(old pin) bool { return old.ID == p.ID })] = p
		}
		stored, err := p.stored()
		if err != nil {
			return err
		}
		d.Pins = []Pin{stored}
		return r.commit(d)
	}
}

// unpinNote takes one down. Its words go in the journal, so that they are not lost.
func (r request) unpinNote() deed {
	p, d := r.ownPin(), r.draft(r.company)
	d.pins, d.Pins = except(r.pins, func(other pin) bool { return other.ID == p.ID }), []Pin{{ID: p.ID}}
	line := event.Event{Text: "A note is taken down: " + p.Text, Tone: event.Aside, Public: p.Open}
	return r.post(aside{Event: line}, d)
}

// pinned is the notes that the seat may read, with what it can do about them while the loose ends are open.
func (o onlooker) pinned(v show.Seat) (pins []page.Pin, add scene.Offer) {
	state, open := o.position.state, o.Focus.Menu == scene.LooseEndsMenu
	for _, p := range o.pinsFor(o.seat) {
		shown := page.Pin{ID: p.ID, Text: p.Text, By: p.By, Secret: !p.Open, Mark: int(p.Mark)}
		if open || p.At.Depth > 0 {
			shown.Site = v.Site(state, p.At, open)
		}
		if it := field.Pin.Is(p.ID); open {
			shown.Unpin = o.offer(command.UnpinNote.Of(it)).IfAllowed()
			if o.Focus.Row == p.ID && shown.Unpin.Made() {
				shown.Edit = o.pinning(v, command.PinNote.Of(it), p)
			}
		}
		pins = append(pins, shown)
	}
	if open {
		tapped, _ := scene.SpotFrom(o.Focus.Of)
		add = o.pinning(v, command.PinNote.Of(), pin{At: tapped})
	}
	return pins, add
}

func (o onlooker) pinning(v show.Seat, c command.Command, p pin) scene.Offer {
	inputs := []scene.Input{scene.Text(field.PinText, p.Text), v.Places(o.position.state, p.At)}
	if o.seesSecrets(o.seat) && p.By == "" {
		inputs = append(inputs, scene.Flag(field.PinOpen, p.Open))
	}
	return scene.Offer{Command: c, Inputs: inputs}
}
