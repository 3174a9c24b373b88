package table

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/scene"
)

// hero reads a hero who is to be given to a seat. The ready heroes that the first one made will replace cannot be.
func (r request) hero() *creature.Creature {
	state := r.position.state
	r.Need(!state.Founding, "The party has no hero yet. Make one first.")
	hero := state.Creature(r.Get(field.Who))
	if hero == nil || !hero.IsHero() {
		r.Check(refuse.Unknown("hero", r.Get(field.Who)))
		return &creature.Creature{}
	}
	return hero
}

func (r request) player(from *field.Key) seat {
	s, err := r.company.player(r.Get(from))
	r.Check(err)
	return s
}

func (r request) claim() deed {
	hero := r.hero()
	other, taken := r.company.playerOf(hero.ID)
	r.Need(!taken, "%s is played by %s.", hero.Name, other.Name)
	r.Need(r.sender.Role == Player, "You already play every hero that nobody has claimed.")
	return func() error {
		r.sender.Focus.Menu = scene.NoMenu
		c := r.company.with(r.sender).assign(hero.ID, r.sender.ID)
		return r.announce(r.sender.Name+" plays "+hero.Name+".", r.draft(c))()
	}
}

func (r request) giveBack() deed {
	hero := r.hero()
	r.Need(slices.Contains(r.sender.Heroes, hero.ID), "You do not play %s.", hero.Name)
	return r.announce(r.sender.Name+" gives "+hero.Name+" back.", r.draft(r.company.assign(hero.ID, "")))
}

func (r request) assign() deed {
	hero, to := r.hero(), r.sender
	if r.Has(field.Player) {
		to = r.player(field.Player)
	}
	return r.announce(r.nameOf(to)+" plays "+hero.Name+".", r.draft(r.company.assign(hero.ID, to.ID)))
}

// Who steers, as a form says it. A player's name has a prefix, for they may be called "everyone".
const (
	ownerSteers  = "owner"
	playerSteers = "player:"
)

func (r request) setTable() deed {
	c := r.company
	c.Vague, c.Steerer = field.Vague.In(r.Args), ""
	switch steering := r.Get(field.Steering); steering {
	case "", ownerSteers:
	case everyone:
		c.Steerer = everyone
	default:
		s, ok := c.find(func(s seat) bool { return s.Role == Player && playerSteers+s.Name == steering })
		r.Need(ok, "%v", refuse.Unknown("player", steering))
		c.Steerer = s.ID
	}
	return r.keep(c)
}

// removePlayer takes a seat away, and renews the join link so that the player cannot come back by it.
// Their devices keep a grant to a seat that is not there, which is what lets the owner put it back.
func (r request) removePlayer() deed {
	gone := r.player(field.Player)
	return func() error {
		c := r.company.without(gone)
		earlier := except(c.Removed, func(s seat) bool { return s.Name == gone.Name })
		c.Removed = append([]seat{gone}, earlier[:min(len(earlier), MaxPlayers-1)]...)
		return r.announce(gone.Name+" leaves the table.", r.withNewJoinLink(c))()
	}
}

// reseat takes a removal back. The player has those of their heroes that nobody has claimed since.
func (r request) reseat() deed {
	c, name := r.company, r.Get(field.Player)
	at := slices.IndexFunc(c.Removed, func(s seat) bool { return s.Name == name })
	if !r.Need(at >= 0, "%v", refuse.Unknown("removed player", name)) || !r.Check(c.hasRoom()) {
		return nil
	}
	back := c.Removed[at]
	c.Removed = slices.Delete(slices.Clone(c.Removed), at, at+1)
	back.Name = r.freeName(back.Name)
	back.Heroes = except(back.Heroes, func(hero creature.ID) bool {
		_, taken := c.playerOf(hero)
		return taken
	})
	return r.announce(back.Name+" is back at the table.", r.draft(c.with(back)))
}

// renewLink replaces a link. Players keep their seats; other devices in the owner's seat or the
// screen's lose them.
func (r request) renewLink() deed {
	role := Role(r.Get(field.Role))
	r.Need(r.links[role] != "", "%v", refuse.Unknown("link", string(role)))
	return func() error {
		if role == Player {
			return r.commit(r.withNewJoinLink(r.company))
		}
		d := r.draft(r.company)
		d.Links, d.Revoke = []Link{NewLink(r.id, role)}, r.company.seatFor(role).ID
		if role == Owner {
			d.Grant = &Grant{Seat: r.sender.ID, Role: Owner, Device: r.device.ID}
		}
		if err := r.commit(d); err != nil {
			return err
		}
		for _, w := range r.watchers {
			kept := role == Owner && (w.sitting.device.Host || w.sitting.device.ID == r.device.ID)
			w.revoked = w.revoked || w.sitting.seat == d.Revoke && !kept
		}
		return nil
	}
}
