package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
)

// An Invitation is what a link leads to.
type Invitation struct {
	Title string
	Seat  string // the seat that the device now holds; empty if it must first give a name

	Players []string // those seated, any of whom the device may say that it is
	Asked   string   // the one whose seat it has asked for
	Refused bool     // the owner has said no to that
}

// Follow exchanges a link for its seat. A join link grants nothing yet, unless the device has joined before.
func (h *Hall) Follow(ctx context.Context, device Device, secret string) (inv Invitation, err error) {
	err = h.through(ctx, secret, func(t *table, link Link) error {
		inv.Title = t.record.Title
		if link.Role == Player {
			inv, err = t.invite(ctx, device)
			return err
		}
		inv.Seat = t.company.seatFor(link.Role).ID
		d := t.draft(t.company)
		d.Grant = &Grant{Seat: inv.Seat, Role: link.Role, Device: device.ID}
		return t.save(ctx, d, nil)
	})
	return inv, err
}

func (t *table) invite(ctx context.Context, device Device) (inv Invitation, err error) {
	inv.Title = t.record.Title
	for _, player := range t.company.players() {
		inv.Players = append(inv.Players, player.Name)
	}
	if k, asked := t.company.findKnock(func(k knock) bool { return k.Device == device.ID }); asked {
		wanted, _ := t.company.seat(k.For)
		inv.Asked, inv.Refused = wanted.Name, k.Refused
	}
	inv.Seat, err = t.playerSeat(ctx, device)
	return inv, err
}

// Join gives a device a player's seat under a name, and returns the seat.
func (h *Hall) Join(ctx context.Context, device Device, secret, typedName string) (id string, err error) {
	err = h.atJoinLink(ctx, secret, func(t *table) error {
		if id, err = t.playerSeat(ctx, device); id != "" || err != nil {
			return err
		}
		name, err := field.Name.Read(typedName)
		if err != nil {
			return err
		}
		c := t.company
		if err := c.hasRoom(); err != nil {
			return err
		}
		namesake, _ := c.find(func(s seat) bool { return strings.EqualFold(s.Name, name) })
		joiner := seat{ID: newID(), Role: Player, Name: t.freeName(name), Namesake: namesake.ID}
		id, c.Knocks = joiner.ID, except(c.Knocks, func(k knock) bool { return k.Device == device.ID })
		d := t.draft(c.with(joiner))
		d.Grant = &Grant{Seat: id, Role: Player, Device: device.ID}
		defer t.notify("")
		return request{table: t, ctx: ctx}.announce(joiner.Name+" sits down at the table.", d)()
	})
	return id, err
}

func (c company) hasRoom() error {
	if len(c.players()) >= MaxPlayers {
		return refuse.Because("The table is full: it seats %d players.", MaxPlayers)
	}
	return nil
}

// freeName returns a name, with a number if someone at the table has it already.
func (t *table) freeName(name string) string {
	free := name
	taken := func(s seat) bool { return strings.EqualFold(t.nameOf(s), free) }
	for n := 2; slices.ContainsFunc(t.company.Seats, taken); n++ {
		free = fmt.Sprint(name, " ", n)
	}
	return free
}

// atJoinLink is [Hall.through] for what only the players' link leads to.
func (h *Hall) atJoinLink(ctx context.Context, secret string, f func(*table) error) error {
	return h.through(ctx, secret, func(t *table, link Link) error {
		if link.Role != Player {
			return ErrNotFound
		}
		return f(t)
	})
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

// playerSeat returns the player's seat that a device holds at the table, if it holds one.
func (t *table) playerSeat(ctx context.Context, device Device) (string, error) {
	listings, err := t.store.List(ctx, device)
	for _, l := range listings {
		if s, seated := t.company.seat(l.Seat); seated && s.Role == Player {
			return s.ID, err
		}
	}
	return "", err
}

// Successor returns the seat that the device now plays from, in a game where this one has gone.
func (s Sitting) Successor(ctx context.Context) (id string, err error) {
	err = s.hall.at(s.game, func(t *table) error {
		if err := t.open(ctx); err != nil {
			return err
		}
		if id, err = t.playerSeat(ctx, s.device); err == nil && id == "" {
			return ErrNotFound
		}
		return err
	})
	return id, err
}
