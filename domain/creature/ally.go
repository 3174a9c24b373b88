package creature

import (
	"fmt"
	"slices"

	"chamberlain/domain/refuse"
)

// MaxAllies is how many foes and vessels can fight for a party of their own will.
const MaxAllies = 6

// ForGood is the pact of an ally that stays until it falls or is sent away.
const ForGood = -1

// CanAlly says why the party has no room for n more allies, if it has not.
func (p *Party) CanAlly(n int) error {
	if room := MaxAllies - len(p.Allies); n > room {
		return refuse.Because("A party has %d allies at most, and has room for %d.", MaxAllies, room)
	}
	return nil
}

// Ally brings foes or vessels over to the party as they are, and returns them there.
// Those that have no name of their own are numbered.
func (p *Party) Ally(group []Creature, pact int) []Creature {
	for _, c := range group {
		taken := func(other Creature) bool { return other.Name == c.Name }
		if c.Tag() != "" || slices.ContainsFunc(p.Allies, taken) || c.Common && len(group) > 1 {
			for n, free := 1, false; !free; n++ {
				c.Name, c.Common = fmt.Sprint(c.Species, " ", n), false
				free = !slices.ContainsFunc(p.Allies, taken)
			}
		}
		c.ID, c.Pact, c.Stance = p.NewID(), pact, Stance{Acted: c.Stance.Acted}
		p.Allies = append(p.Allies, c)
	}
	return p.Allies[len(p.Allies)-len(group):]
}

// Serve counts a fight against an ally's stay, and reports whether that was its last.
func (c *Creature) Serve() (done bool) {
	stay := &c.Pact
	if c.IsHero() {
		stay = &c.Hero.Stay
	}
	if *stay > 1 {
		*stay--
		return false
	}
	return *stay == 1
}
