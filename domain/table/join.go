package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/command"
)

// An Invitation is what a link leads to.
type Invitation struct {
	Title string
	Seat  string // the seat that the device now holds; empty if it must first give a name
}

// Follow exchanges a link for its seat. A join link grants nothing yet, unless the device has joined before.
func (h *Hall) Follow(ctx context.Context, device Device, secret string) (inv Invitation, err error) {
	err = h.through(ctx, secret, func(t *table, link Link) error {
		inv.Title = t.record.Title
		if link.Role == Player {
			inv.Seat, err = h.playerSeat(ctx, device, t.id)
			return err
		}
		inv.Seat = t.company.seatFor(link.Role).ID
		d := t.draft(t.company)
		d.Grant = &Grant{Seat: inv.Seat, Role: link.Role, Device: device.ID}
		return t.save(ctx, d, nil)
	})
	return inv, err
}

// Join gives a device a player's seat under a name, and returns the seat.
func (h *Hall) Join(ctx context.Context, device Device, secret, typedName string) (id string, err error) {
	err = h.through(ctx, secret, func(t *table, link Link) error {
		if link.Role != Player {
			return ErrNotFound
		}
		if id, err = h.playerSeat(ctx, device, t.id); id != "" || err != nil {
			return err
		}
		name, err := command.New("", "name", typedName).Name("name")
		if err != nil {
			return err
		}
		players := t.company.players()
		if len(players) >= MaxPlayers {
			return command.Refuse("The table is full: it seats %d players.", MaxPlayers)
		}
		joiner := seat{ID: newID(), Role: Player, Name: name}
		taken := func(s seat) bool { return strings.EqualFold(t.nameOf(s), joiner.Name) }
		for n := 2; slices.ContainsFunc(t.company.Seats, taken); n++ {
			joiner.Name = fmt.Sprint(name, " ", n)
		}
		id = joiner.ID
		d := t.draft(t.company.with(joiner))
		d.Grant = &Grant{Seat: id, Role: Player, Device: device.ID}
		defer t.notify("")
		return request{table: t, ctx: ctx}.post(announcement(joiner.Name+" sits down at the table."), d)
	})
	return id, err
}

// through runs f at the table of a link that is still good.
func (h *Hall) through(ctx context.Context, secret string, f func(*table, Link) error) error {
	link, err := h.store.Link(ctx, secret)
	if err != nil {
		return err
	}
	return h.at(link.Game, func(t *table) error {
		if err := t.open(ctx); err != nil {
			return err
		}
		if !t.meter(secret).Allow() {
			return ErrTooFast
		}
		// It may have been renewed while this request waited for the table, or by the command line.
		if err := t.readLinks(ctx); err != nil {
			return err
		}
		if t.links[link.Role] != secret {
			return ErrNotFound
		}
		return f(t, link)
	})
}

func (h *Hall) playerSeat(ctx context.Context, device Device, game string) (string, error) {
	listings, err := h.store.List(ctx, device)
	for _, l := range listings {
		if l.ID == game && l.Role == Player {
			return l.Seat, err
		}
	}
	return "", err
}
