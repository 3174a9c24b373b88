package table

import (
	"context"
	"slices"

	"chamberlain/domain/field"
)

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
