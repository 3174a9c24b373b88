package table

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/refuse"
)

// removePlayer takes a seat away, and renews the join link so that the player cannot come back by it.
// Their devices keep a grant to a seat that is not there, which is what lets the owner put it back.
func (r request) removePlayer() error {
	gone, err := r.player("player")
	if err != nil {
		return err
	}
	c := r.company.without(gone)
	earlier := except(c.Removed, func(s seat) bool { return s.Name == gone.Name })
	c.Removed = append([]seat{gone}, earlier[:min(len(earlier), MaxPlayers-1)]...)
	return r.post(announcement(gone.Name+" leaves the table."), r.withNewJoinLink(c))
}

// reseat takes a removal back. The player has those of their heroes that nobody has claimed since.
func (r request) reseat() error {
	c := r.company
	at := slices.IndexFunc(c.Removed, func(s seat) bool { return s.Name == r.Get("player") })
	if at < 0 {
		return refuse.Unknown("removed player", r.Get("player"))
	}
	if why := c.cannotSeat(); why != "" {
		return refuse.Reason(why)
	}
	back := c.Removed[at]
	c.Removed = slices.Delete(slices.Clone(c.Removed), at, at+1)
	back.Name = r.freeName(back.Name)
	back.Heroes = except(back.Heroes, func(hero creature.ID) bool {
		_, taken := c.playerOf(hero)
		return taken
	})
	return r.post(announcement(back.Name+" is back at the table."), r.draft(c.with(back)))
}
