package table

import (
	"context"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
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
		r := request{table: t, ctx: ctx, device: device}
		r.Command = command.New(command.AskSeat, "player", player)
		wanted, err := r.player("player")
		if err != nil {
			return err
		}
		defer t.notify("")
		return r.knockFor(wanted)
	})
}

// askSeat is the knock of a player who has sat down beside their own old seat.
func (r request) askSeat() error {
	wanted, seated := r.company.seat(r.sender.Namesake)
	if !seated {
		return refuse.Reason("No other seat has your name.")
	}
	return r.knockFor(wanted)
}

// knockFor replaces the device's last knock. Only the newest are kept, so nobody can fill the owner's page.
func (r request) knockFor(wanted seat) error {
	c := r.company
	c.Knocks = except(c.Knocks, func(k knock) bool { return k.Device == r.device.ID })
	c.Knocks = append(c.Knocks[max(0, len(c.Knocks)+1-MaxPlayers):], knock{
		ID: newID(), Device: r.device.ID, For: wanted.ID, From: r.sender.ID,
	})
	return r.commitCompany(c)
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
func (r request) answered() (knock, company, error) {
	c, named := r.company, func(k knock) bool { return k.ID == r.Get("knock") && !k.Refused }
	k, waiting := c.findKnock(named)
	if !waiting {
		return k, c, refuse.Reason("Nobody is waiting for that any more.")
	}
	c.Knocks = except(c.Knocks, named)
	return k, c, nil
}

func (r request) allowSeat() error {
	k, c, err := r.answered()
	if err != nil {
		return err
	}
	if mistake, seated := c.seat(k.From); seated {
		c = c.without(mistake)
	}
	old, _ := c.seat(k.For)
	d := r.draft(c)
	d.Grant = &Grant{Seat: old.ID, Role: Player, Device: k.Device}
	return r.post(announcement(old.Name+" is back, on another device."), d)
}

func (r request) refuseSeat() error {
	k, c, err := r.answered()
	if err != nil {
		return err
	}
	k.Refused = true
	c.Knocks = append(c.Knocks, k)
	return r.commitCompany(c)
}

// firstKnock is the owner's question about whoever has waited longest, if anyone is waiting.
func (t *table) firstKnock() *scene.Row {
	k, waiting := t.company.findKnock(func(k knock) bool { return !k.Refused })
	if !waiting {
		return nil
	}
	wanted, _ := t.company.seat(k.For)
	return &scene.Row{
		Icon: scene.IconPlayer, Title: "Is this " + wanted.Name + "?", Text: "Another device asks for that seat.",
		Actions: []scene.Action{
			t.offer("Allow", command.New(command.AllowSeat, "knock", k.ID)),
			t.offer("Refuse", command.New(command.RefuseSeat, "knock", k.ID)),
		},
	}
}

// namesakeSection tells a player why their name has a number, and offers them the seat that it may mean.
func (t *table) namesakeSection(s seat) scene.Section {
	old, seated := t.company.seat(s.Namesake)
	if !seated {
		return scene.Section{}
	}
	ask := t.offer("I have played before", command.New(command.AskSeat)).Hinted("ask for " + old.Name + "'s seat")
	switch k, asked := t.company.findKnock(func(k knock) bool { return k.From == s.ID }); {
	case asked && k.Refused:
		ask.Hint = "that was refused; ask again"
	case asked:
		ask.Hint = "asked, and waiting to be let in"
	}
	return scene.Section{Text: old.Name + " has a seat already, so you are " + s.Name + ".", Actions: []scene.Action{ask}}
}
