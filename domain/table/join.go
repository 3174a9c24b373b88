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

// A knock is a device asking the owner for the seat that its player had on another.
type knock struct {
	ID      string `json:"id"` // stands for it on the owner's page, where the device's name must not
	Device  string `json:"device"`
	For     string `json:"for"`
	From    string `json:"from,omitempty"` // a seat that the device took by mistake, and would give up
	Refused bool   `json:"refused,omitempty"`
}

// Knock asks the owner to let a device have a named player's seat. It needs no room at the table.
func (h *Hall) Knock(ctx context.Context, device Device, secret, player string) error {
	return h.atJoinLink(ctx, secret, func(t *table) error {
		wanted, err := t.company.player(player)
		if err != nil {
			return err
		}
		defer t.notify("")
		return request{table: t, ctx: ctx, device: device}.knockFor(wanted)()
	})
}

// askSeat is the knock of a player who has sat down beside their own old seat.
func (r request) askSeat() deed {
	wanted, seated := r.company.seat(r.sender.Namesake)
	r.Need(seated, "No other seat has your name.")
	return r.knockFor(wanted)
}

// knockFor replaces the device's last knock. Only the newest are kept, so nobody can fill the owner's page.
func (r request) knockFor(wanted seat) deed {
	return func() error {
		c := r.company
		c.Knocks = except(c.Knocks, func(k knock) bool { return k.Device == r.device.ID })
		c.Knocks = append(c.Knocks[max(0, len(c.Knocks)+1-MaxPlayers):], knock{
			ID: newID(), Device: r.device.ID, For: wanted.ID, From: r.sender.ID,
		})
		return r.commit(r.draft(c))
	}
}

// withNewJoinLink returns a draft that renews the join link, and sends away those who knocked by the old one.
func (r request) withNewJoinLink(c company) draft {
	c.Knocks = except(c.Knocks, func(k knock) bool { return k.From == "" })
	d := r.draft(c)
	d.Links = []Link{NewLink(r.id, Player)}
	return d
}

func (c company) findKnock(match func(knock) bool) (knock, bool) {
	if at := slices.IndexFunc(c.Knocks, match); at >= 0 {
		return c.Knocks[at], true
	}
	return knock{}, false
}

// answered reads a knock that is waiting, and returns the company without it.
func (r request) answered() (knock, company) {
	c, named := r.company, func(k knock) bool { return k.ID == r.Get(field.Knock) && !k.Refused }
	k, waiting := c.findKnock(named)
	r.Need(waiting, "Nobody is waiting for that any more.")
	c.Knocks = except(c.Knocks, named)
	return k, c
}

func (r request) allowSeat() deed {
	k, c := r.answered()
	if mistake, seated := c.seat(k.From); seated {
		c = c.without(mistake)
	}
	old, _ := c.seat(k.For)
	d := r.draft(c)
	d.Grant = &Grant{Seat: old.ID, Role: Player, Device: k.Device}
	return r.announce(old.Name+" is back, on another device.", d)
}

func (r request) refuseSeat() deed {
	k, c := r.answered()
	k.Refused = true
	c.Knocks = append(c.Knocks, k)
	return r.keep(c)
}
